#include "core/problems/exact_cover/names.hpp"

#include "core/text/wording.hpp"

namespace backtrack::exact_cover {

std::string item_in_words(const Matrix& matrix, int item) {
  if (matrix.origin) return matrix.origin->need(item).name;
  if (!matrix.tiling) return matrix.items[item];
  if (matrix.tiling->is_piece(item)) return "piece " + matrix.items[item];
  return fmt::format("row {}, column {}", matrix.tiling->row_of(item) + 1,
                     matrix.tiling->column_of(item) + 1);
}

std::string item_heading(const Matrix& matrix, int item) {
  if (!matrix.tiling || matrix.tiling->is_piece(item)) return matrix.items[item];
  return fmt::format("r{}c{}", matrix.tiling->row_of(item) + 1, matrix.tiling->column_of(item) + 1);
}

std::string task_of(const Matrix& matrix, int item) {
  if (matrix.origin) return matrix.origin->need(item).task;
  if (matrix.tiling && matrix.tiling->is_piece(item)) return "place " + matrix.items[item];
  return "cover " + item_in_words(matrix, item);
}

std::string option_in_words(const Matrix& matrix, int option) {
  if (matrix.origin || !matrix.option_names.empty()) return matrix.option_name(option);
  const std::span<const int> items = matrix.option(option);
  if (matrix.tiling) {
    return fmt::format("{} at {}", matrix.items[matrix.tiling->piece_in(items)],
                       item_in_words(matrix, matrix.tiling->first_cell_in(items)));
  }
  constexpr std::size_t most = 8;
  std::string names;
  for (const int item : items.first(std::min(most, items.size())))
    names += (names.empty() ? "" : ", ") + matrix.items[item];
  return "{" + names + (items.size() > most ? ", …}" : "}");
}

}  // namespace backtrack::exact_cover
