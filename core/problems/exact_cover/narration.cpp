#include "core/problems/exact_cover/narration.hpp"

#include "core/problems/exact_cover/dance.hpp"
#include "core/problems/exact_cover/names.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

std::string changed_items(const Rules& rules, const Event& event) {
  std::vector<std::string> names;
  for (const int item : Dance::items_of(rules, event)) names.push_back(rules.matrix().items[item]);
  return names.empty() ? "nothing more" : listed(names, "and", 7);
}

std::string tiling_picture(const Matrix& matrix, const Tiling& tiling,
                           std::span<const std::int64_t> options) {
  const auto width = 2 * static_cast<std::size_t>(tiling.columns);
  std::string picture;
  for (int row = 0; row < tiling.rows; ++row) picture += std::string(width - 1, ' ') + '\n';
  for (const std::int64_t option : options) {
    const auto items = matrix.option(static_cast<int>(option));
    const int piece = tiling.piece_in(items);
    for (const int item : items) {
      if (item != piece)
        picture[2 * static_cast<std::size_t>(tiling.cell_of[item])] = matrix.items[piece].front();
    }
  }
  return picture;
}

std::string describe(const Rules& rules, LinkChange change, bool unlinks) {
  const Matrix& matrix = rules.matrix();
  const std::string column = item_heading(matrix, rules.links()[change.node].item);
  if (rules.links().is_header(change.node)) {
    if (change.node >= matrix.primary) {
      return fmt::format("{} is secondary: its header links only to itself, so no link changes.",
                         column);
    }
    return unlinks ? fmt::format(
                         "Unlink the header {} from the item list. It keeps its left and right.",
                         column)
                   : fmt::format(
                         "Last of all, relink the header {}, by the left and right that it kept.",
                         column);
  }
  const std::string option =
      option_in_words(matrix, matrix.option_of_entry(rules.links().entry_of(change.node)));
  const std::string item = item_heading(matrix, change.item);
  return unlinks ? fmt::format(
                       "Covering {}: unlink {} from column {}. The node keeps its own up "
                       "and down.",
                       item, option, column)
                 : fmt::format(
                       "Uncovering {}: {} relinks into column {}, by the up and down that "
                       "it kept.",
                       item, option, column);
}

/// Speaks of the puzzle's own moves, and leaves the covering to the details.
std::string puzzle_sentence(const Rules& rules, const Event& event) {
  const Matrix& matrix = rules.matrix();
  const auto [item, option] = event.move;
  switch (event.kind) {
    case EventKind::choose:
      if (rules.links().size(item) == 1) {
        return fmt::format("There is only one way to {}: {}.", task_of(matrix, item),
                           option_in_words(matrix, option));
      }
      return fmt::format("There are {} ways to {}. Try {}.", rules.links().size(item),
                         task_of(matrix, item), option_in_words(matrix, option));
    case EventKind::unchoose: return fmt::format("Take back {}.", option_in_words(matrix, option));
    case EventKind::cut:
      return fmt::format("Dead end: no way is left to {}.", task_of(matrix, item));
    case EventKind::solution: return "All that must be covered is covered exactly once.";
    default:
      return matrix.tiling ? "Place the pieces so that each cell is covered exactly once."
                           : "Each move is an option, and each thing that the puzzle needs is an "
                             "item. Cover each of those exactly once.";
  }
}

}  // namespace

std::string sentence(const Rules& rules, const Event& event) {
  const Matrix& matrix = rules.matrix();
  if (is_puzzle(matrix)) return puzzle_sentence(rules, event);
  const auto [item, option] = event.move;
  switch (event.kind) {
    case EventKind::choose:
      return fmt::format("{} has {}. Try {}, and cover {}.", matrix.items[item],
                         count_of(rules.links().size(item), "option"),
                         option_in_words(matrix, option), changed_items(rules, event));
    case EventKind::unchoose:
      return fmt::format("Take back {}: uncover {}, in reverse order.",
                         option_in_words(matrix, option), changed_items(rules, event));
    case EventKind::cut:
      return fmt::format("Dead end: no option is left that could cover {}.", matrix.items[item]);
    case EventKind::solution:
      return "The item list is empty: every primary item is covered exactly once.";
    default:
      return fmt::format(
          "Choose options so that each {}item is covered exactly once{}.",
          matrix.primary < matrix.item_count() ? "primary " : "",
          matrix.primary < matrix.item_count() ? ", and no secondary one twice" : "");
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::start) return {};
  const Matrix& matrix = rules.matrix();
  if (!matrix.tiling) return {option_in_words(matrix, event.move.value), ""};
  return {matrix.items[matrix.tiling->piece_in(matrix.option(event.move.value))], ""};
}

std::string move_name(const Rules& rules, Move move) {
  // A file must tell all options apart, and two placements of a piece may share their first cell.
  if (rules.numbering() == Numbering::as_in_files) return rules.matrix().option_name(move.value);
  return option_in_words(rules.matrix(), move.value);
}

Variable variable(const Rules& rules, int item) {
  return {item_in_words(rules.matrix(), item), count_of(rules.links().size(item), "option")};
}

Pseudocode pseudocode(const Rules& rules) {
  const bool first = rules.find() == Find::first;
  Pseudocode code;
  code.line("solve():", EventKind::start);
  code.line(first ? "  if no item is left: return true" : "  if no item is left: report; return",
            EventKind::solution);
  code.line(rules.options().pick == Pick::first ? "  item = the first in the list"
                                                : "  item = the one with fewest options");
  code.line("  if it has no option: return", EventKind::cut);
  code.line("  cover(item)");
  code.line("  for option in item's column:");
  code.line("    cover its other items, left to right", EventKind::choose);
  code.line(first ? "    if solve(): return true" : "    solve()", CodeLine::Role::calls);
  code.line("    uncover them, right to left", EventKind::unchoose);
  code.line("  uncover(item); return", CodeLine::Role::returns);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (!moves) return {};
  const Matrix& matrix = rules.matrix();
  if (matrix.origin) {
    std::vector<Move> placed;
    for (const Move move : *moves) placed.push_back(matrix.origin->moves[move.value]);
    return matrix.origin->answer(placed);
  }
  std::vector<std::int64_t> options;
  for (const Move move : *moves) options.push_back(move.value);
  std::ranges::sort(options);
  if (matrix.tiling)
    return {options, tiling_picture(matrix, *matrix.tiling, options), std::nullopt};
  std::string picture;
  for (const std::int64_t option : options) {
    picture += fmt::format("option {}: {}\n", option, matrix.option_name(static_cast<int>(option)));
  }
  return {options, picture, std::nullopt};
}

std::vector<Detail> details(const Rules& rules, const Event& event) {
  const bool unlinks = event.kind == EventKind::choose;
  const Dance dance(rules, event);
  std::vector<Detail> slices;
  int current = no_item;
  for (const LinkChange change : dance.changes()) {
    slices.push_back({.text = describe(rules, change, unlinks),
                      .headline = unlinks ? "COVER" : "UNCOVER",
                      .kind = unlinks ? EventKind::choose : EventKind::unchoose});
    if (std::exchange(current, change.item) == change.item) continue;
    const std::string name = item_in_words(rules.matrix(), change.item);
    slices.back().group =
        unlinks
            ? fmt::format("Cover {}: every option that has it leaves the other columns.", name)
            : fmt::format("Uncover {}: its options return, in the reverse of the order they left.",
                          name);
  }
  return slices;
}

std::vector<Measure> measures(const Rules& rules) {
  return {
      {"updates", rules.memory().updates, "one for each cover, and one for each node unlinked"}};
}

}  // namespace backtrack::exact_cover
