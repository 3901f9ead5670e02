#include "core/problems/tiles/narration.hpp"

#include "core/text/wording.hpp"

namespace backtrack::tiles {
namespace {

/// The tile goes the opposite way to the blank.
std::string_view tile_direction(int direction) {
  constexpr std::array<std::string_view, 4> words{"down", "right", "left", "up"};
  return words.at(static_cast<std::size_t>(direction));
}

std::string why_hopeless(const Rules& rules) {
  const bool blank_last = rules.options().goal == Goal::blank_last;
  const bool other_works =
      can_reach(rules.board(), blank_last ? Goal::blank_first : Goal::blank_last);
  return fmt::format(
      "Unsolvable by parity: two tiles would have to swap, and no slides can do that.{}",
      other_works ? fmt::format(" The other goal, {}, can be reached.",
                                blank_last ? "blank-first" : "blank-last")
                  : "");
}

}  // namespace

std::string sentence(const Rules& rules, const Event& event) {
  const auto [tile, direction] = event.move;
  switch (event.kind) {
    case EventKind::choose:
      return fmt::format("Slide {} {}: {} made and at least {} to go is within the limit, {}.",
                         tile, tile_direction(direction), count_of(rules.g(), "move"), rules.h(),
                         rules.limit());
    case EventKind::unchoose:
      return fmt::format("Nothing within the limit follows: slide {} back.", tile);
    case EventKind::reject:
      return fmt::format("Sliding {} {} makes {}, with at least {} to go: over the limit, {}.",
                         tile, tile_direction(direction), count_of(rules.g() + 1, "move"),
                         rules.h_after(event.move), rules.limit());
    case EventKind::solution:
      return fmt::format("Solved in {}, and no shorter way exists.", count_of(rules.g(), "move"));
    case EventKind::deepen:
      return fmt::format(
          "No solution within that limit. Start again with {}, the smallest total that was "
          "refused.",
          rules.limit());
    default:
      if (rules.hopeless()) return why_hopeless(rules);
      return fmt::format(
          "Slide the tiles into order in the fewest moves. The first limit on moves is the "
          "estimate, {}.",
          rules.h());
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::reject) {
    return {move_name(rules, event.move), "",
            fmt::format("{}+{}", rules.g() + 1, rules.h_after(event.move))};
  }
  return {event.kind == EventKind::choose ? move_name(rules, event.move)
                                          : fmt::format("limit {}", rules.limit()),
          fmt::format("{}+{}", rules.g(), rules.h())};
}

std::string verdict(const Rules& /*rules*/, const Event& /*event*/) { return "goal"; }

std::string move_name(const Rules& /*rules*/, Move move) {
  return fmt::format("{} {}", move.var, tile_direction(move.value));
}

Variable variable(const Rules& /*rules*/, int tile) { return {fmt::format("tile {}", tile)}; }

Pseudocode pseudocode(const Rules& rules) {
  constexpr std::array estimates{"h = the tiles' distances from home",
                                 "h = distances + 2 per linear conflict",
                                 "h = the number of misplaced tiles", "h = 0"};
  Pseudocode code;
  code.line(estimates.at(static_cast<std::size_t>(rules.options().heuristic)));
  code.line("limit = h", EventKind::start);
  code.line("until search(0) succeeds:");
  code.line("  limit = the smallest g + h refused", EventKind::deepen);
  code.line("search(g):");
  code.line("  if this is the goal: return true", EventKind::solution);
  code.line("  for each move but the way back:");
  code.line("    if g + 1 + new h > limit: continue", EventKind::reject);
  code.choose_explore_unchoose("slide(move)", "search(g + 1)", "slide back", true);
  return code;
}

Answer answer(const Rules& /*rules*/, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::string letters;
  std::string slid;
  for (const auto [tile, direction] : *moves) {
    letters += direction_letters[direction];
    slid += fmt::format(" {}", tile);
  }
  return {letters, fmt::format("the blank moves: {}\nthe tiles slid:{}\n", letters, slid),
          std::to_string(moves->size())};
}

std::vector<Detail> details(const Rules& rules, const Event& event) {
  if (event.kind != EventKind::solution) return {};
  std::vector<Detail> frames{
      {fmt::format("The starting board. The solution takes {}.", count_of(rules.g(), "move"))}};
  for (int move = 1; move <= rules.g(); ++move) {
    frames.push_back({fmt::format("Playing the solution: move {} of {}.", move, rules.g())});
  }
  for (Detail& frame : frames) {
    frame.headline = "REPLAY";
    frame.kind = &frame == frames.data() ? EventKind::start : EventKind::choose;
  }
  return frames;
}

}  // namespace backtrack::tiles
