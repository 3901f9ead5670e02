// Works out the links at a step, and which rows and columns of a large matrix to show.
#include <set>

#include "core/text/wording.hpp"
#include "visualizers/problems/exact_cover/view.hpp"

namespace backtrack::exact_cover {
namespace {

/// Keeps the first `room` distinct numbers that it is offered.
class Shortlist {
 public:
  explicit Shortlist(int room) : room_(static_cast<std::size_t>(std::max(room, 1))) {}
  bool full() const { return kept_.size() >= room_; }
  void offer(int number) {
    if (number >= 0 && !full()) kept_.insert(number);
  }
  void offer_all(int count, auto wanted) {
    for (int number = 0; number < count && !full(); ++number) {
      if (wanted(number)) offer(number);
    }
  }
  std::vector<int> sorted() const { return {kept_.begin(), kept_.end()}; }

 private:
  std::size_t room_;
  std::set<int> kept_;
};

int place_in(const std::vector<int>& list, int wanted) {
  const auto found = std::ranges::lower_bound(list, wanted);
  return found != list.end() && *found == wanted ? static_cast<int>(found - list.begin()) : -1;
}

}  // namespace

LinkState::LinkState(const BoardInput& input)
    : rules(*input.search.rules_as<Rules>()),
      matrix(rules.matrix()),
      event(input.search.event()),
      why(input.detail ? Explanation{.event = event} : input.why()),
      answerable(input.answerable),
      whole_(&rules.links()),
      covered_(matrix.items.size()) {
  for (const Event& played : input.search.played()) {
    chosen.push_back(played.move.value);
    for (const int item : matrix.option(played.move.value)) covered_[item] = true;
  }
  if (const int open = rules.memory().open_item; open != no_item) covered_[open] = true;
  if (!input.detail) return;

  const Dance dance(rules, event);
  const auto done = static_cast<std::size_t>(*input.detail) + 1;
  partial_ = dance.links_after(done);
  change = dance.changes()[done - 1];
  for (const LinkChange later : dance.changes().subspan(done)) {
    if (whole_->is_header(later.node)) covered_[later.node] = event.kind == EventKind::unchoose;
  }
}

bool LinkState::is_linked(int node) const {
  return links().is_header(node) ? !covered_[node] : links()[links()[node].up].down == node;
}

bool LinkState::is_live(int option) const {
  return matrix.is_usable(option) &&
         std::ranges::none_of(matrix.option(option), [this](int item) { return covered_[item]; });
}

int LinkState::Excerpt::row_of(int option) const { return place_in(options, option); }
int LinkState::Excerpt::column_of(int item) const { return place_in(items, item); }

LinkState::Excerpt LinkState::excerpt(int rows, int columns) const {
  Shortlist options(rows);
  Shortlist items(columns);
  const int focus = change ? change->item : event.move.var;
  items.offer(focus);
  if (change && !links().is_header(change->node)) {
    const Node& node = links()[change->node];
    items.offer(node.item);
    for (const int near : {change->node, node.up, node.down}) {
      if (!links().is_header(near)) options.offer(option_of(near));
    }
  }
  items.offer(why.event.move.var);
  for (const Cause& cause : why.causes.because) {
    options.offer(cause.move.value);
    options.offer(cause.excludes.value);
  }
  options.offer(event.move.value);
  if (event.move.value >= 0) {
    for (const int item : matrix.option(event.move.value)) items.offer(item);
  }
  for (int node = focus < 0 ? focus : links()[focus].down; node != focus && !options.full();
       node = links()[node].down) {
    options.offer(option_of(node));
  }
  for (const int option : chosen) options.offer(option);
  options.offer_all(matrix.option_count(), [this](int option) { return is_live(option); });
  options.offer_all(matrix.option_count(), [](int) { return true; });

  Excerpt excerpt{options.sorted(), {}};
  for (const int option : excerpt.options) {
    for (const int item : matrix.option(option)) items.offer(item);
  }
  items.offer_all(matrix.item_count(), [](int) { return true; });
  excerpt.items = items.sorted();
  return excerpt;
}

std::string LinkState::caption(const Excerpt& excerpt) const {
  std::vector<std::string> parts;
  if (std::ssize(excerpt.options) < matrix.option_count()) {
    parts.push_back(fmt::format("{} of {} options", excerpt.options.size(),
                                with_commas(matrix.option_count())));
  }
  if (std::ssize(excerpt.items) < matrix.item_count()) {
    parts.push_back(
        fmt::format("{} of {} items", excerpt.items.size(), with_commas(matrix.item_count())));
  }
  return listed(parts);
}

}  // namespace backtrack::exact_cover
