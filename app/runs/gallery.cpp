#include "app/runs/gallery.hpp"

#include <utility>

namespace backtrack {
namespace {

bool has_mirror(const Search& search) {
  const auto mirror = view_for(search).thumbnails.mirror;
  return mirror != nullptr && mirror(search, {0, 0}) && !search.traits().stops_at_first;
}

}  // namespace

Gallery::Gallery(const Timeline& timeline, bool may_pair)
    : cursor_(timeline), index_(timeline), paired_(may_pair && has_mirror(cursor_.search())) {}

Move Gallery::image_of(Move move) const {
  return view_for(cursor_.search()).thumbnails.mirror(cursor_.search(), move).value_or(move);
}

/// `node` is its own mirror image. So each child is its own image too, or else a sibling's.
void Gallery::add_stretches(TreeNode& node, const Search& now) {
  index_.scan(node, now.step());
  if (node.solved_at && *node.solved_at <= now.step())
    stretches_.emplace_back(node.before.solutions + 1, 1);
  std::vector<Move> entered;
  for (TreeNode* child : node.children) {
    if (child->entered > now.step()) break;
    if (child->rejected()) continue;
    const Move move = entered.emplace_back(child->event.move);
    if (image_of(move) == move) {
      add_stretches(*child, now);
    } else if (std::ranges::count(entered, image_of(move)) == 0) {
      const Step so_far = now.counts().solutions() - child->before.solutions;
      stretches_.emplace_back(child->before.solutions + 1,
                              child->last ? std::min(child->size.solutions, so_far) : so_far);
    }
  }
}

Step Gallery::begin(const Search& now, Deadline deadline) {
  deadline_ = deadline;
  constexpr std::size_t most_cached = 300;
  if (cache_.size() > most_cached) cache_.clear();
  has_worked_ = unfinished_ = false;
  stretches_.clear();
  if (!paired_) return stretches_.emplace_back(1, now.counts().solutions()).second;
  index_.begin(deadline);
  if (TreeNode* root = index_.root(0)) add_stretches(*root, now);
  Step count = 0;
  for (const Stretch& stretch : stretches_) count += stretch.second;
  return count;
}

void Gallery::locate(Thumbnail& image) {
  for (TreeNode* node = index_.root(0); node != nullptr && index_.scan(*node);) {
    if (node->solved_at) {
      image.ordinal = node->before.solutions + 1;
      image.step = *node->solved_at;
    }
    const auto next = std::ranges::find_if(node->children, [&](const TreeNode* child) {
      return !child->rejected() &&
             std::ranges::count(image.played, child->event.move, &Event::move) > 0;
    });
    node = next == node->children.end() ? nullptr : *next;
  }
}

ThumbnailCard* Gallery::card_of(Step ordinal) {
  if (!cache_.contains(ordinal)) {
    unfinished_ |= std::exchange(has_worked_, true) && deadline_.passed();
    if (unfinished_ || !cursor_.seek_nth({EventKind::solution}, ordinal)) return nullptr;
    ThumbnailCard& made = cache_[ordinal] = {{ordinal, cursor_.step(), cursor_.search().played()}};
    std::vector<Event> image = made.first.played;
    for (Event& event : image) event.move = paired_ ? image_of(event.move) : event.move;
    if (image != made.first.played) made.mirror = Thumbnail{.played = std::move(image)};
  }
  ThumbnailCard& card = cache_[ordinal];
  if (card.mirror && card.mirror->ordinal == 0) locate(*card.mirror);
  return &card;
}

Step Gallery::latest_card(const Search& now) {
  Step ordinal = now.counts().solutions();
  const ThumbnailCard* latest = paired_ && ordinal > 0 ? card_of(ordinal) : nullptr;
  if (latest && latest->mirror && latest->mirror->ordinal > 0)
    ordinal = std::min(ordinal, latest->mirror->ordinal);
  Step before = 0;
  for (const auto& [start, length] : stretches_)
    before += std::clamp<Step>(ordinal - start, 0, length);
  return before;
}

std::vector<ThumbnailCard> Gallery::cards(Step first, int count) {
  std::vector<ThumbnailCard> page;
  for (const auto& [start, length] : stretches_) {
    for (; first < length && std::ssize(page) < count; ++first) {
      const ThumbnailCard* card = card_of(start + first);
      if (card == nullptr) return page;
      page.push_back(*card);
    }
    first = std::max<Step>(0, first - length);
  }
  return page;
}

}  // namespace backtrack
