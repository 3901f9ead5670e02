// Start here for exact cover: `read` picks among a 0/1 matrix, sets with or without names, Knuth's
// DLX1, and "pentominoes 6x10".
#include <algorithm>

#include "core/problems/exact_cover/input/builder.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

Matrix read_pentominoes(std::string_view size) {
  const Cells sides = words_of(size, " :x");
  const auto side = [&](std::size_t i) {
    return sides.size() == 2 ? parse_integer(sides[i]).value_or(0) : 0;
  };
  const std::int64_t rows = std::min(side(0), side(1));
  if (rows < 3 || rows > 6 || std::max(side(0), side(1)) != 60 / rows) {
    refuse("the pentominoes fill 3x20, 4x15, 5x12 or 6x10, not {}", in_quotes(trimmed(size)));
  }
  return pentominoes(static_cast<int>(rows), static_cast<int>(60 / rows));
}

}  // namespace

void read(ParseContext& context) {
  const std::vector<Line>& lines = context.document.first_lines();
  context.add(0, [&](Entry& entry) {
    constexpr std::string_view keyword = "pentominoes";
    const bool is_dlx_format = is_dlx(context);
    if (!is_dlx_format && lines.size() == 1 && trimmed(lines[0].text).starts_with(keyword)) {
      entry.form = "the size of the board";
      entry.instance =
          make_instance(read_pentominoes(trimmed(lines[0].text).substr(keyword.size())));
      return;
    }
    Builder builder;
    if (is_dlx_format ||
        (!read_matrix(context, builder, entry) && !read_sets(context, builder, entry)))
      read_dlx(context, builder, entry);
    entry.instance = make_instance(builder.finish(context));
  });
}

}  // namespace backtrack::exact_cover
