#include "core/problems/coloring/input/connectors.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "core/problems/coloring/input/rows.hpp"
#include "core/text/byte_set.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::coloring {
namespace {

/// Whether the cell is like "CS-101" or "ann@x.org". "A-B", "3-12" and arrows are plainly edges.
bool may_be_name(const std::string& cell) {
  const Cells ends = ends_of(cell, any_connectors);
  if (ends.size() == 1) return contains(cell, '@') && !contains(cell, ':');
  const auto is_one_letter = [](const std::string& end) {
    return end.size() == 1 && is_letter(end[0]);
  };
  const bool is_edge = is_arrow(find_sign(cell, any_connectors)) ||
                       std::ranges::all_of(ends, is_one_letter) ||
                       (ends.size() == 2 && std::ranges::all_of(ends, is_integer));
  return !is_edge && std::ranges::count(ends, "") == 0;
}

bool is_most(std::span<const Row> rows, const std::function<bool(const Row&)>& is_such) {
  return rows.size() > 1 && 2 * std::ranges::count_if(rows, is_such) >= std::ssize(rows);
}

bool is_matrix_row(const Row& row) {
  const auto is_digit_of_matrix = [](const std::string& cell) {
    return cell == "0" || cell == "1";
  };
  return row.width() > 2 && std::ranges::all_of(row.filled().subspan(1), is_digit_of_matrix);
}

/// Of the cells that may be names, the share that come more than once.
double repeated_share(std::span<const Row> rows) {
  std::map<std::string, int> mentions;
  int all = 0;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) {
      if (!may_be_name(cell)) continue;
      ++mentions[cell];
      ++all;
    }
  }
  const auto once = std::ranges::count(mentions | std::views::values, 1);
  return 1 - static_cast<double>(once) / all;
}

}  // namespace

std::string_view find_sign(std::string_view text, Signs signs) {
  constexpr ByteSet first_bytes(" <-=@\xe2");
  bool in_quotes = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_quotes = !in_quotes;
    if (in_quotes || !first_bytes.has(text[at])) continue;
    for (const std::string_view sign : signs) {
      if (text.substr(at).starts_with(sign)) return text.substr(at, sign.size());
    }
  }
  return {};
}

bool is_arrow(std::string_view connector) {
  return connector.ends_with('>') || trimmed(connector) == "→" || connector == "⟶";
}

Cells ends_of(std::string_view text, Signs signs) {
  Cells ends;
  Cells cell;
  for (bool more = true; more && ends.size() <= max_row_cells;) {
    const std::string_view connector = find_sign(text, signs);
    more = !connector.empty();
    const std::size_t length =
        more ? static_cast<std::size_t>(connector.data() - text.data()) : text.size();
    split_row(text.substr(0, length), '\n', cell);
    ends.push_back(std::move(cell.front()));
    text.remove_prefix(length + connector.size());
  }
  return ends;
}

Signs connectors_in(std::span<const Line> lines) {
  const auto is_wide = [](std::string_view item) {
    return !find_sign(item, wide_connectors).empty();
  };
  const auto has_hyphenated_end = [&](std::string_view item) {
    return is_wide(item) &&
           ends_of(item, any_connectors).size() > ends_of(item, wide_connectors).size();
  };
  std::size_t wide_lines = 0;
  bool has_hyphens = false;
  for (const Line& line : lines) {
    const auto items = split_outside_quotes(trimmed(line.text, " \t,;"), item_separators);
    wide_lines += !items.empty() && is_wide(items.front()) ? 1 : 0;
    has_hyphens |= std::ranges::any_of(items, has_hyphenated_end);
  }
  if (has_hyphens && 2 * wide_lines >= lines.size()) return wide_connectors;
  const auto has_ascii = [](const Line& line) {
    return is_chain(line.text) && !find_sign(line.text, ascii_connectors).empty();
  };
  return std::ranges::any_of(lines, has_ascii) ? ascii_connectors : any_connectors;
}

bool is_table_of_names(ParseContext& context) {
  const std::vector<Row>& rows = context.document.head();
  const Row* header = find_edge_header(rows);
  const auto is_under_header = [&](const Row& row) {
    return header != nullptr && &row > header && row.width() == header->width();
  };
  if (is_most(rows, is_under_header) || is_most(rows, is_matrix_row)) return true;

  // Between spaces, a cell may be a piece of an edge, as in "Room 1-Room 2".
  const auto has_names = [&](const Row& row) {
    const auto names = std::ranges::count_if(row.filled(), may_be_name);
    return row.width() > 1 && names > 0 &&
           (context.document.delimiter() != ' ' || std::cmp_equal(names, row.width()));
  };
  const auto is_two_names = [](const Row& row) {
    return row.width() == 2 && std::ranges::all_of(row.filled(), may_be_name);
  };
  if (!is_most(rows, has_names)) return false;
  // The name of a vertex comes again and again, but an edge is listed once.
  const double repeated = repeated_share(rows);
  if (repeated == 0 && !is_most(rows, is_two_names)) return false;
  return context.settle({"each cell",
                         {{"names", "the name of a vertex"}, {"paths", "an edge"}},
                         repeated >= 0.5 ? 0 : 1}) == "names";
}

}  // namespace backtrack::coloring
