#include "core/problems/game/narration.hpp"

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::game {
namespace {

std::string number(const Rules& rules, int value) { return rules.positions().text_of(value); }
int depth_of(const Rules& rules) { return static_cast<int>(rules.calls().size()) - 1; }
bool is_leaf(const Rules& rules, int node) { return rules.positions().node(node).moves == 0; }

/// The call's own bound, which its children move.
std::string own_bound(const Call& call) { return call.is_max ? "α" : "β"; }

std::string worth_of_leaf(const Rules& rules) {
  const Positions& positions = rules.positions();
  const std::string value = number(rules, rules.call().value);
  if (!positions.has_boards()) return fmt::format("This leaf is worth {}.", value);
  const Board board = positions.board(rules.call().node);
  if (board.winner() != 0)
    return fmt::format("{} has won, which is worth {}.", player(rules, board.winner() > 0), value);
  if (board.is_over()) return "It is a draw, which is worth 0.";
  return fmt::format("It looks no further: X has {} lines open and O has {}, which is worth {}.",
                     Board::lines_open_against(board.noughts),
                     Board::lines_open_against(board.crosses), value);
}

std::string going_down(const Rules& rules, Move move) {
  const Call& call = rules.call();
  const bool has_boards = rules.positions().has_boards();
  const std::string played = has_boards
                                 ? fmt::format("{} tries the {}. ", player(rules, !call.is_max),
                                               square_names.at(move.value))
                                 : "";
  if (is_leaf(rules, call.node)) return played + worth_of_leaf(rules);
  const std::string turn =
      has_boards ? fmt::format("{} is to move", player(rules, call.is_max))
                 : fmt::format("At {}, {} is to move", name_at(rules, depth_of(rules)),
                               player(rules, call.is_max));
  if (!rules.prunes()) return played + turn + ".";
  return fmt::format("{}{}, with {} from above.", played, turn, window_text(rules));
}

std::string going_up(const Rules& rules) {
  const Call& call = rules.call();
  const int returned = rules.results().back().value;
  const std::string who(player(rules, call.is_max));
  const std::string start =
      fmt::format("{} goes up to {}", number(rules, returned), name_at(rules, depth_of(rules)));
  if (returned != call.value)
    return fmt::format("{}, but {} already has {} there, which is better.", start, who,
                       number(rules, call.value));
  const int bound = call.is_max ? call.alpha : call.beta;
  if (rules.prunes() && bound != returned)
    return fmt::format("{}. {} has {} further up, which is better, so {} stays.", start, who,
                       number(rules, bound), own_bound(call));
  // It only equals the bound, and may stand for a worse value.
  if (rules.results().back().bound == (call.is_max ? Bound::at_most : Bound::at_least))
    return fmt::format("{}. That is no better than what {} has, so {} stays.", start, who,
                       own_bound(call));
  const std::string now = fmt::format("{}, where {} can now get {} or {}", start, who,
                                      number(rules, returned), call.is_max ? "more" : "less");
  return rules.prunes() ? fmt::format("{}. {} is {}.", now, own_bound(call), number(rules, bound))
                        : now + ".";
}

std::string cutting(const Rules& rules) {
  const Call& call = rules.call();
  return fmt::format(
      "{} can get {} or {} here, but {} already has {} at {}, and so will not come here. The other "
      "moves are pruned.",
      player(rules, call.is_max), number(rules, call.value), call.is_max ? "more" : "less",
      player(rules, !call.is_max), number(rules, call.is_max ? call.beta : call.alpha),
      name_at(rules, rules.source_of_bound().value_or(0)));
}

}  // namespace

std::string_view player(const Rules& rules, bool is_max) {
  if (rules.positions().has_boards()) return is_max ? "X" : "O";
  return is_max ? "MAX" : "MIN";
}

std::string name_at(const Rules& rules, int depth) {
  if (!rules.positions().has_boards()) return rules.positions().name(rules.calls()[depth].node);
  return depth == 0 ? "the start" : "the position after " + count_of(depth, "move");
}

std::string window_text(const Rules& rules) {
  const Call& call = rules.call();
  return fmt::format("α = {} and β = {}", number(rules, call.alpha), number(rules, call.beta));
}

std::string sentence(const Rules& rules, const Event& event) {
  switch (event.kind) {
    case EventKind::choose: return going_down(rules, event.move);
    case EventKind::unchoose: return going_up(rules);
    case EventKind::cut: return cutting(rules);
    default:
      return fmt::format("{} wants a high value, and {} a low one. {} moves first.",
                         player(rules, true), player(rules, false),
                         player(rules, rules.call().is_max));
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  const Positions& positions = rules.positions();
  const Call& call = rules.call();
  if (is_leaf(rules, call.node) && !positions.has_boards()) return {"", number(rules, call.value)};
  if (event.kind == EventKind::start || !positions.has_boards())
    return {"", positions.name(call.node)};
  return {std::string(square_names.at(event.move.value)), std::string(player(rules, !call.is_max)),
          is_leaf(rules, call.node) ? number(rules, call.value) : ""};
}

std::string verdict(const Rules& rules, const Event& /*event*/) {
  return fmt::format("{} ≥ {}", number(rules, rules.call().alpha),
                     number(rules, rules.call().beta));
}

std::string move_name(const Rules& rules, Move move) {
  const Positions& positions = rules.positions();
  if (positions.has_boards() && move.value >= 0 && move.value < squares)
    return fmt::format("{} at the {}", player(rules, positions.is_max_at(move.var)),
                       square_names.at(move.value));
  const bool is_known = move.var >= 0 && move.var <= depth_of(rules) && move.value >= 0 &&
                        move.value < positions.node(rules.calls()[move.var].node).moves;
  if (!is_known) return fmt::format("child {}", move.value);
  const int child = positions.child(rules.calls()[move.var].node, move.value);
  return is_leaf(rules, child) ? "leaf " + number(rules, positions.node(child).value)
                               : positions.name(child);
}

Variable variable(const Rules& rules, int depth) {
  const std::string who(player(rules, rules.positions().is_max_at(depth)));
  const bool has_name = !rules.positions().has_boards() && depth >= 0 && depth <= depth_of(rules);
  return {has_name ? fmt::format("{}'s move at {}", who, name_at(rules, depth)) : who + "'s move"};
}

Pseudocode pseudocode(const Rules& rules) {
  const std::string_view window = rules.prunes() ? ", α, β" : "";
  Pseudocode code;
  code.line(rules.prunes() ? "solve(node, α, β):" : "solve(node):", EventKind::start);
  code.line("  if it is a leaf: return its value");
  code.line("  best = −∞ for MAX, ∞ for MIN");
  code.line(rules.order() == Order::given  ? "  for each child:"
            : rules.order() == Order::best ? "  for each child, best first:"
                                           : "  for each child, worst first:",
            EventKind::choose);
  code.line(fmt::format("    v = solve(child{})", window), CodeLine::Role::calls);
  code.line("    best = the better of best and v", EventKind::unchoose);
  if (rules.prunes()) {
    code.line("    for MAX: α = max(α, v)");
    code.line("    for MIN: β = min(β, v)");
    code.line("    if α ≥ β: break", EventKind::cut, cutoff);
  }
  code.line("  return best", CodeLine::Role::returns);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* /*moves*/) {
  const Positions& positions = rules.positions();
  const int value = rules.calls()[0].value;
  if (std::abs(value) == infinity) return {};
  // A later child that was cut may return the same number, though it is worth less.
  int best = INT_MAX;
  for (const int move : positions.moves(0)) {
    const int child = positions.child(0, move);
    if (rules.result_of(child) && positions.node(child).value == value) best = std::min(best, move);
  }
  const std::string text = number(rules, value);
  const std::string digits = value < 0 ? "-" + number(rules, -value) : text;
  return {std::vector<std::int64_t>{best},
          fmt::format("{} is the best move, and is worth {}\n", move_name(rules, {0, best}), text),
          digits, std::to_string(best)};
}

std::vector<Measure> measures(const Rules& rules) {
  return {{"leaves", rules.leaves(), "positions whose value was looked at"}};
}

Causes causes(const Rules& rules, const Event& event, Played played) {
  const std::optional<int> source =
      event.kind == EventKind::cut ? rules.source_of_bound() : std::nullopt;
  // The cause is the move into the node that has the bound, and the root has no such move.
  return source.value_or(0) > 0 ? Causes{{{played[source.value_or(0) - 1]}}} : Causes{};
}

Causes inspect(const Rules& /*rules*/, Move place, Played played) {
  if (std::ranges::count(played, place) > 0) return {.holder = place};
  return {.remark =
              "This move is not on the path. The figure has its value once it has been searched."};
}

std::optional<NumberQuestion> number_question(const Rules& rules, const Event& event) {
  const Call& call = rules.call();
  const auto question = [&](std::string prompt, int value, std::string_view what) {
    const std::string digits = number(rules, std::abs(value));
    return NumberQuestion{
        std::move(prompt),
        (value < 0 ? -1 : 1) * to_double(parse_decimal(digits).value_or(Decimal{})),
        fmt::format("It is {}.", number(rules, value)), what};
  };
  const std::string here =
      rules.positions().has_boards() ? "this position" : name_at(rules, depth_of(rules));
  if (event.kind == EventKind::choose) {
    if (!rules.prunes() || is_leaf(rules, call.node) || !rules.source_of_bound())
      return std::nullopt;
    return question(fmt::format("Which {} does {} start with?", call.is_max ? "β" : "α",
                                move_name(rules, event.move)),
                    call.is_max ? call.beta : call.alpha, "a bound from above");
  }
  if (event.kind != EventKind::unchoose) return std::nullopt;
  const Result& child = rules.results().back();
  if (!is_leaf(rules, child.node))
    return question(
        fmt::format("Which value does {} return?",
                    rules.positions().has_boards() ? here : move_name(rules, event.move)),
        child.value, "a node's value");
  if (!rules.prunes()) return std::nullopt;
  return question(fmt::format("After this leaf, what is {} at {}?", own_bound(call),
                              rules.positions().has_boards() ? "its parent" : here),
                  call.is_max ? call.alpha : call.beta, "α or β");
}

}  // namespace backtrack::game
