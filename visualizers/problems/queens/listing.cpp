// What the listings need to know of an instance and of a call.
#include "core/problems/queens/narration.hpp"
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/queens/view.hpp"

namespace backtrack::queens {
namespace {

/// Whether the row always equals the depth. It is then an argument of `solve`, as in the textbooks.
bool goes_row_by_row(const Options& options, const Board& board) {
  return options.pick == Pick::first && options.propagate != Propagate::forced &&
         board.pinned.empty();
}

}  // namespace

NamedValues listing_facts(const ListingSubject& subject, Language language) {
  const Board& board = *shared_data<Board>(subject.instance);
  std::vector<std::string> columns(board.size, language == Language::python ? "None" : "NONE");
  for (const auto [row, column] : board.pinned) columns[row] = std::to_string(column);
  const Options options{subject.settings.get<Pick>("pick"),
                        subject.settings.get<Propagate>("propagate")};
  return {{"size", std::to_string(board.size)},
          {"columns", in_rows(columns, 8)},
          {"row-by-row", goes_row_by_row(options, board) ? "yes" : "no"}};
}

ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying) {
  const Rules& rules = *search.rules_as<Rules>();
  const auto [row, column] = in_words(rules, trying);
  if (goes_row_by_row(rules.options(), rules.board()))
    return {fmt::format("row={}", std::ssize(path) + rules.board().base),
            fmt::format("col={}", column)};
  return {"", fmt::format("row={}, col={}", row, column)};
}

}  // namespace backtrack::queens
