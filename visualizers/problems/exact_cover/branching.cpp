#include "visualizers/problems/exact_cover/branching.hpp"

#include "core/problems/exact_cover/names.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

std::vector<int> options_chosen(const Search& search) {
  std::vector<int> options;
  for (const Event& played : search.played()) options.push_back(played.move.value);
  return options;
}

}  // namespace

Branching::Branching(const BoardInput& input, const Explanation& why)
    : matrix(input.search.rules_as<Rules>()->matrix()),
      standing(options_chosen(input.search)),
      path(why.then ? options_chosen(*why.then) : standing),
      covered(matrix.items.size()),
      ways_left(matrix.items.size()),
      latest_(input.search.event().kind),
      is_steered_(input.answerable && !input.asking) {
  find_node(input, why);
  for (const int option : path) {
    for (const int taken : matrix.option(option)) covered[taken] = true;
  }
  for (int option = 0; option < matrix.option_count(); ++option) {
    if (!is_possible(option)) continue;
    for (const int member : matrix.option(option)) {
      ++ways_left[member];
      if (member == item) ways.push_back(option);
    }
  }
  if (outcome == Outcome::exhausted) tried_ = static_cast<int>(ways.size());
  if (outcome != Outcome::trying) return;
  current = static_cast<int>(std::ranges::find(ways, why.event.move.value) - ways.begin());
  if (!is_steered_) tried_ = current;
  has_fewest = input.search.rules_as<Rules>()->options().pick == Pick::fewest;
  for (int other = 0; other < matrix.primary; ++other)
    has_fewest = has_fewest && (covered[other] || ways_left[other] >= ways_left[item]);
}

void Branching::find_node(const BoardInput& input, const Explanation& why) {
  const Event& event = why.event;
  if (input.selected >= 0) {
    outcome = Outcome::open;
    item = input.selected;
    path = standing;
  } else if (why.about == Explanation::About::failure && path.size() > standing.size() + 1) {
    // The failure lies deeper. The node that has just been left had tried all its options.
    path.resize(standing.size() + 1);
    if (is_steered_) return;
    outcome = Outcome::exhausted;
    item = why.then->node_at(input.search.depth() + 2).move.var;
  } else if (event.kind == EventKind::choose && why.about != Explanation::About::failure) {
    outcome = Outcome::trying;
    item = event.move.var;
    path.pop_back();
  } else if (event.move.var >= 0 && event.move.value < 0) {
    outcome = event.kind == EventKind::cut ? Outcome::dead_end : Outcome::open;
    item = event.move.var;
  }
}

bool Branching::is_possible(int option) const {
  return matrix.is_usable(option) &&
         std::ranges::none_of(matrix.option(option), [this](int other) { return covered[other]; });
}

std::span<const int> Branching::taken_back() const {
  return std::span(path).subspan(std::min(standing.size(), path.size()));
}

Tone Branching::tone(const Theme& theme) const {
  switch (outcome) {
    case Outcome::open: return theme.accent;
    case Outcome::trying: return theme.guess;
    case Outcome::dead_end: return theme.prune;
    default: return theme.tone(latest_);
  }
}

std::string Branching::heading() const {
  if (outcome == Outcome::none) {
    if (latest_ == EventKind::solution) return "Nothing is left to cover";
    return latest_ == EventKind::unchoose ? "Going back, to look for other solutions" : "";
  }
  const std::string task = task_of(matrix, item);
  if (ways.empty()) return "No way to " + task;
  if (outcome == Outcome::open) return count_of(std::ssize(ways), "way") + " to " + task;
  if (outcome == Outcome::exhausted) return "Already tried every way to " + task;
  if (ways.size() == 1) return "Only one way to " + task;
  return fmt::format("Way {} of {} to {}{}", current + 1, ways.size(), task,
                     has_fewest ? ": nothing has fewer" : "");
}

}  // namespace backtrack::exact_cover
