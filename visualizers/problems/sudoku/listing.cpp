// What the listings need to know of an instance and of a call.
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::sudoku {

NamedValues listing_facts(const ListingSubject& subject, Language /*language*/) {
  const Puzzle& puzzle = *shared_data<Puzzle>(subject.instance);
  const auto& shape = puzzle.shape;
  return {{"side", std::to_string(shape.side())},
          {"box-height", std::to_string(shape.box_height())},
          {"box-width", std::to_string(shape.box_width())},
          {"grid", in_rows(puzzle.givens, shape.side())}};
}

ListingCall listing_call(const Search& /*search*/, std::span<const Move> /*path*/, Move trying) {
  return {"", fmt::format("cell={}, digit={}", trying.var, trying.value)};
}

}  // namespace backtrack::sudoku
