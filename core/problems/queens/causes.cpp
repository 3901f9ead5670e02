#include "core/problems/queens/narration.hpp"

namespace backtrack::queens {
namespace {

std::vector<Move> with_pins(const Rules& rules, Played played) {
  std::vector<Move> queens = rules.board().pinned;
  std::ranges::sort(queens, {}, &Move::var);
  queens.insert(queens.end(), played.begin(), played.end());
  return queens;
}

/// The oldest attacker of the square, or of each square in the row if `place` has no column.
std::vector<Cause> attackers(const Rules& rules, Played queens, Move place) {
  std::vector<Cause> causes;
  for (int column = 0; column < rules.size(); ++column) {
    const Move square{place.var, column};
    if (place.value >= 0 && place != square) continue;
    blame_oldest(causes, queens, square,
                 [&](Move queen) { return attack_between(queen, square) != Attack::none; });
  }
  return causes;
}

}  // namespace

Causes causes(const Rules& rules, const Event& event, Played played) {
  const std::vector<Move> queens = with_pins(rules, played);
  switch (event.move.var < 0 ? Reason::none : event.reason) {
    case Reason::conflict: return {attackers(rules, queens, event.move)};
    case Reason::naked_single:
    case Reason::wipeout: return {attackers(rules, queens, {event.move.var, -1})};
    case Reason::symmetry: return {whole_path(queens)};
    default: return {};
  }
}

Causes inspect(const Rules& rules, Move place, Played played) {
  const std::vector<Move> queens = with_pins(rules, played);
  const auto holder = latest_of(queens, place.var);
  if (holder && (place.value < 0 || holder == place)) return {.holder = holder};
  return {.because = attackers(rules, queens, place)};
}

}  // namespace backtrack::queens
