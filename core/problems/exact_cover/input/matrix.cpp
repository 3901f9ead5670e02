// Reads a 0/1 matrix. Its size or the names of its columns may stand above it, and its rows may
// have names.
#include <algorithm>
#include <utility>

#include "core/problems/exact_cover/input/builder.hpp"
#include "core/reading/clean_table.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

/// A row of a 0/1 matrix.
struct BitRow {
  std::string bits;
  std::string name = {};
};

std::optional<char> bit_of(std::string_view word) {
  if (word.size() == 1) return word == "0" || word == "1" ? std::optional(word[0]) : std::nullopt;
  if (has_only(word, "01") || word.size() > 30) return std::nullopt;
  const auto number = parse_decimal(word);
  if (number == Decimal{0} || lowercase(word) == "false") return '0';
  return number == Decimal{1} || lowercase(word) == "true" ? std::optional('1') : std::nullopt;
}

bool is_packed_row(std::string_view word) { return word.size() > 1 && has_only(word, "01"); }

/// The matrix rows on this line: none, one, or several if each is written as one word, as in
/// "101,010".
std::vector<BitRow> bit_rows(const Row& written, bool has_names) {
  const Row row = has_names ? with_label(written) : written;
  const Cells words = row.is_literal() ? row.cells : words_of(row.text, " \t,;/|\"[](){}");
  std::span<const std::string> cells = words;
  BitRow result{"", row.label};
  if (has_names && row.label.empty() && cells.size() > 1) {
    result.name = row.is_literal() ? cells.front() : row.cells.front();
    cells = cells.last(std::min(cells.size(), std::max<std::size_t>(row.width(), 1)) - 1);
  }
  if (cells.empty() || row.kind == RowKind::keys || row.kind == RowKind::value) return {};
  if (std::ranges::all_of(cells, is_packed_row)) {
    std::vector<BitRow> rows;
    for (const std::string& word : cells)
      rows.push_back({word, cells.size() == 1 ? result.name : ""});
    return rows;
  }
  for (const std::string& cell : cells) {
    const auto bit = bit_of(cell);
    if (!bit) return {};
    result.bits += *bit;
  }
  return {result};
}

/// Where the matrix begins, and what stands above it.
struct MatrixTop {
  int start = 0;  ///< The line of its first row.
  std::size_t width = 0;
  bool has_names = false;
  const Row* header = nullptr;  ///< The row that counts or names the columns, if any.
  Cells items = {};
};

std::size_t bits_in(const Row& row, bool has_names) {
  const std::vector<BitRow> found = bit_rows(row, has_names);
  return found.empty() ? 0 : found.front().bits.size();
}

/// Whether the row is a header that happens to be 0s and 1s: "10" above rows of ten is their width,
/// and ",0,1" above named rows numbers the columns.
bool only_looks_like_bits(const Row& row, const Row& next, bool has_names) {
  const std::size_t width = bits_in(next, has_names);
  if (width == 0 || row.cells.empty()) return false;
  if (has_names && row.cells[0].empty()) return true;
  return row.width() == 1 && parse_integer(row.cells[0]) == static_cast<Step>(width) &&
         bits_in(row, has_names) != width;
}

/// "1,x,0,1" is a row with a bad cell, but "0,1,2" numbers the columns.
bool is_faulty_row(const Row& above, const MatrixTop& top) {
  Cells cells(above.cells.begin() + (top.has_names && above.cells.size() > 1 ? 1 : 0),
              above.cells.end());
  if (cells.size() == 1) {
    const std::string packed = std::move(cells.front());
    cells.clear();
    for (const char c : packed) cells.emplace_back(1, c);
  }
  const auto is_bit = [](const std::string& cell) { return bit_of(cell).has_value(); };
  return top.width > 2 && cells.size() == top.width &&
         std::cmp_equal(std::ranges::count_if(cells, is_bit) + 1, top.width) &&
         joined(cells, "") != "012";
}

void read_header(const Row& above, MatrixTop& top) {
  const std::size_t cells = top.width + (top.has_names ? 1 : 0);
  Cells names(above.filled().begin(), above.filled().end());
  if (names.size() != cells && !above.is_literal()) names = words_of(above.text, " \t\n,;|\"");
  if (top.width > 1 && (names.size() == top.width || names.size() == cells))
    top.items.assign(names.end() - static_cast<int>(top.width), names.end());
  const bool is_size =
      names.size() <= 2 && std::ranges::count(names, std::to_string(top.width)) > 0;
  if (is_size || !top.items.empty()) top.header = &above;
}

std::optional<MatrixTop> find_top(std::span<const Row> rows, bool has_names) {
  const std::size_t least = has_names ? 2 : 1;
  auto first =
      std::ranges::find_if(rows, [&](const Row& row) { return bits_in(row, has_names) >= least; });
  if (first == rows.end() || first - rows.begin() > 3) return std::nullopt;
  if (first + 1 != rows.end() && only_looks_like_bits(*first, first[1], has_names)) ++first;
  MatrixTop top{first->line, bits_in(*first, has_names), has_names};
  if (rows.end() - first > 2 && bits_in(first[1], has_names) == bits_in(first[2], has_names) &&
      !first->is_literal())
    top.width = std::max(top.width, bits_in(first[1], has_names));
  // Sets of small numbers are no matrix, even if the first is {0, 1}.
  const auto is_other_set = [&](const Row& row) {
    return is_set(with_label(row)) && bits_in(row, has_names) != top.width;
  };
  if ((first->is_literal() || has_names) && std::ranges::any_of(rows, is_other_set))
    return std::nullopt;
  if (first == rows.begin() || first[-1].kind == RowKind::heading) return top;
  if (is_faulty_row(first[-1], top)) {
    top.start = first[-1].line;
  } else {
    read_header(first[-1], top);
  }
  return top;
}

std::optional<MatrixTop> find_matrix(std::span<const Row> rows) {
  if (std::ranges::count(rows, "universe", &Row::label) > 0) return std::nullopt;
  const auto plain = find_top(rows, false);
  const auto named = find_top(rows, true);
  // A spreadsheet's rows may be numbered from 0, under an empty corner.
  const bool has_corner = named && named->header != nullptr &&
                          named->header->cells.size() == named->width + 1 &&
                          named->header->cells[0].empty();
  return plain && !has_corner ? plain : named;
}

void add_columns(const MatrixTop& top, std::size_t width, Builder& builder) {
  for (std::size_t column = 0; column < width; ++column) {
    const std::string letter(1, static_cast<char>('A' + column % 26));
    builder.add_item(column < top.items.size() ? top.items[column]
                     : width <= 26             ? letter
                                               : fmt::format("c{}", column),
                     top.start);
  }
  builder.end_primary_items();
}

void refuse_bad_cell(const Row& row, bool has_names) {
  const auto cells = row.filled().subspan(has_names && row.width() > 0 ? 1 : 0);
  const auto is_bad = [](const std::string& cell) { return !bit_of(cell); };
  if (cells.size() > 2 && std::ranges::count_if(cells, is_bad) == 1)
    refuse_line(row.line, "{} is neither 0 nor 1", in_quotes(*std::ranges::find_if(cells, is_bad)));
}

void add_bits(std::span<const BitRow> rows, int line, Builder& builder) {
  const auto is_whole = [&](const BitRow& row) {
    return std::ssize(row.bits) == builder.item_count();
  };
  if (rows.empty() || !std::ranges::all_of(rows, is_whole))
    refuse_line(line, "each row of this matrix must be {} 0s and 1s", builder.item_count());
  std::vector<int> items;
  for (const auto& [bits, name] : rows) {
    items.clear();
    for (int column = 0; column < std::ssize(bits); ++column) {
      if (bits[column] == '1') items.push_back(column);
    }
    builder.add_option(items, line, name);
  }
}

}  // namespace

bool read_matrix(ParseContext& context, Builder& builder, Entry& entry) {
  const CleanTable table(context, {});
  const auto top = find_matrix(table.head());
  if (!top) return false;
  entry.form = "a 0/1 matrix";
  const auto is_whole = [&](const Row& row) { return bits_in(row, top->has_names) == top->width; };
  entry.has_form = top->width > 2 &&
                   2 * std::ranges::count_if(table.head(), is_whole) > std::ssize(table.head());
  table.each_row([&](const Row& row) {
    const bool is_header =
        top->header != nullptr && row.line == top->header->line && row.line < top->start;
    if (is_header || row.kind == RowKind::heading || row.kind == RowKind::keys) return;
    if (row.line < top->start || row.kind == RowKind::value) return context.skip(row);
    const std::vector<BitRow> rows = bit_rows(row, top->has_names);
    // The sample may have cut a very wide row short.
    if (builder.item_count() == 0)
      add_columns(*top, rows.empty() ? top->width : std::max(top->width, rows.front().bits.size()),
                  builder);
    if (rows.empty()) refuse_bad_cell(row, top->has_names);
    add_bits(rows, row.line, builder);
  });
  entry.is_far_fetched = builder.is_far_fetched(context.skipped());
  return true;
}

}  // namespace backtrack::exact_cover
