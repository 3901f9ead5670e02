// Works out the links at a step, and which rows and columns of a large matrix to show.
#include <set>

#include "core/problems/exact_cover/names.hpp"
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
      branching(input, why),
      answerable(input.answerable),
      whole_(&rules.links()),
      covered_(matrix.items.size()) {
  // The causes are those of a deeper node than the one on show.
  if (why.about == Explanation::About::failure && branching.outcome != Branching::Outcome::dead_end)
    why.causes = {};
  for (const int option : branching.standing) {
    for (const int item : matrix.option(option)) covered_[item] = true;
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
  const int focus = change ? change->item : branching.item;
  items.offer(focus);
  if (change && !links().is_header(change->node)) {
    const Node& node = links()[change->node];
    items.offer(node.item);
    for (const int near : {change->node, node.up, node.down}) {
      if (!links().is_header(near)) options.offer(option_of(near));
    }
  }
  items.offer(event.move.var);
  options.offer(event.move.value);
  for (const Cause& cause : why.causes.because) {
    if (!options.full()) items.offer(shared_item(matrix, cause));
    options.offer(cause.move.value);
    options.offer(cause.excludes.value);
  }
  if (event.move.value >= 0) {
    for (const int item : matrix.option(event.move.value)) items.offer(item);
  }
  for (int node = focus < 0 ? focus : links()[focus].down; node != focus && !options.full();
       node = links()[node].down) {
    options.offer(option_of(node));
  }
  for (const int option : branching.ways) options.offer(option);
  for (const int option : options.sorted()) {
    for (const int item : matrix.option(option)) items.offer(item);
  }
  items.offer_all(matrix.item_count(), [](int) { return true; });

  // The other rows are those that have something to show in these columns.
  Excerpt excerpt{{}, items.sorted()};
  const auto shows = [&](int option) {
    return std::ranges::any_of(matrix.option(option),
                               [&](int item) { return excerpt.column_of(item) >= 0; });
  };
  options.offer_all(matrix.option_count(), [&](int option) {
    return shows(option) && (is_live(option) || is_chosen(option));
  });
  options.offer_all(matrix.option_count(), shows);
  options.offer_all(matrix.option_count(), [](int) { return true; });
  excerpt.options = options.sorted();
  return excerpt;
}

void LinkState::describe(Scene& scene, Rect line, const Excerpt& excerpt) const {
  std::vector<std::string> parts;
  if (std::ssize(excerpt.options) < matrix.option_count()) {
    parts.push_back(fmt::format("{} of {} options", excerpt.options.size(),
                                with_commas(matrix.option_count())));
  }
  if (std::ssize(excerpt.items) < matrix.item_count()) {
    parts.push_back(
        fmt::format("{} of {} items", excerpt.items.size(), with_commas(matrix.item_count())));
  }
  if (!parts.empty()) {
    scene.inscribe(line, "showing " + listed(parts),
                   {least_text, scene.theme().muted, Font::regular, Align::centre});
  }
  for (const int item : {excerpt.items.front(), excerpt.items.back()}) {
    if (item_heading(matrix, item) != item_in_words(matrix, item))
      scene.add_to_key(
          {item_heading(matrix, item), item_in_words(matrix, item), scene.theme().ink});
  }
}

std::string LinkState::row_name(int option) const {
  if (!matrix.tiling) return option_in_words(matrix, option);
  const std::span<const int> items = matrix.option(option);
  return fmt::format("{} at {}", matrix.items[matrix.tiling->piece_in(items)],
                     item_heading(matrix, matrix.tiling->first_cell_in(items)));
}

float LinkState::name_width(const Scene& scene) const {
  float widest = 0;
  for (int option = 0; option < matrix.option_count(); option += 1 + matrix.option_count() / 64)
    widest = std::max(widest, scene.width(row_name(option), {least_text, {}}));
  return widest + 12;
}

float LinkState::heading_width(const Scene& scene) const {
  float widest = 0;
  for (int item = 0; item < matrix.item_count(); item += 1 + matrix.item_count() / 100)
    widest =
        std::max(widest, scene.width(item_heading(matrix, item), {least_text, {}, Font::bold}));
  return std::clamp(widest + 5, 18.F, 110.F);
}

int shared_item(const Matrix& matrix, const Cause& cause) {
  return *std::ranges::find_first_of(matrix.option(cause.excludes.value),
                                     matrix.option(cause.move.value));
}

}  // namespace backtrack::exact_cover
