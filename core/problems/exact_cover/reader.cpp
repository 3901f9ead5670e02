// Maps the forms to an exact cover problem: a 0/1 matrix, sets with or without names, Knuth's DLX1,
// or "pentominoes 6x10".
#include <algorithm>
#include <set>

#include "core/problems/exact_cover/builder.hpp"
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
  if (word.find_first_not_of("01") == std::string_view::npos || word.size() > 30)
    return std::nullopt;
  const auto number = parse_decimal(word);
  if (number == Decimal{0} || lowercase(word) == "false") return '0';
  return number == Decimal{1} || lowercase(word) == "true" ? std::optional('1') : std::nullopt;
}

bool is_packed_row(std::string_view word) {
  return word.size() > 1 && word.find_first_not_of("01") == std::string_view::npos;
}

/// None, one, or several where each is packed into a word: "101,010".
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

/// Above the rows may stand a title, the number of columns, or their names.
struct MatrixTop {
  int start = 0;  ///< The line of its first row.
  std::size_t width = 0;
  bool has_names = false;
  int header = 0;  ///< The line that counts or names the columns, if any.
  Cells items = {};
};

std::optional<MatrixTop> find_top(std::span<const Row> rows, bool has_names) {
  const auto width_of = [&](const Row& row) {
    const std::vector<BitRow> found = bit_rows(row, has_names);
    return found.empty() ? 0 : found.front().bits.size();
  };
  auto first = std::ranges::find_if(
      rows, [&](const Row& row) { return width_of(row) > (has_names ? 1 : 0); });
  if (first == rows.end() || first - rows.begin() > 3) return std::nullopt;
  // "10" above rows of ten is their width, and ",0,1" above named rows is a header.
  if (first + 1 != rows.end() && width_of(first[1]) > 0 &&
      ((first->width() == 1 &&
        parse_integer(first->cells[0]) == static_cast<Step>(width_of(first[1])) &&
        width_of(*first) != width_of(first[1])) ||
       (has_names && !first->cells.empty() && first->cells[0].empty())))
    ++first;
  // Sets of small numbers are no matrix, even if the first is {0, 1}.
  const auto is_set = [&](const Row& row) {
    return (row.kind == RowKind::list || !with_label(row).label.empty()) &&
           row.kind != RowKind::value && width_of(row) != width_of(*first);
  };
  if (first->is_literal() || has_names
          ? std::any_of(rows.begin(), rows.end(),
                        [&](const Row& row) { return row.kind != RowKind::heading && is_set(row); })
          : false)
    return std::nullopt;
  MatrixTop top{first->line, width_of(*first), has_names};
  if (first == rows.begin() || first[-1].kind == RowKind::heading) return top;
  const Row& above = first[-1];
  Cells names(above.filled().begin(), above.filled().end());
  if (names.size() != top.width + (has_names ? 1 : 0) && !above.is_literal())
    names = words_of(above.text, " \t,;|\"");
  if (top.width > 1 && (names.size() == top.width || (has_names && names.size() == top.width + 1)))
    top.items.assign(names.end() - static_cast<int>(top.width), names.end());
  const bool is_size = !names.empty() && names.size() <= 2 &&
                       std::ranges::any_of(names, [&](const std::string& name) {
                         return parse_integer(name) == static_cast<Step>(top.width);
                       });
  if (is_size || !top.items.empty()) top.header = above.line;
  return top;
}

std::optional<MatrixTop> find_matrix(const Document& document) {
  const auto plain = find_top(document.head(), false);
  const auto named = find_top(document.head(), true);
  // A spreadsheet's rows may be numbered from 0, under an empty corner.
  const bool has_corner =
      named && named->header > 0 && std::ranges::any_of(document.head(), [&](const Row& row) {
        return row.line == named->header && row.cells.size() == named->width + 1 &&
               (row.cells[0].empty() || !plain);
      });
  return plain && !has_corner ? plain : named;
}

void read_matrix(Intake& intake, MatrixTop top, Builder& builder) {
  std::vector<int> items;
  intake.each_row(
      [&](const Row& row) {
        if (row.kind == RowKind::heading || (row.line == top.header && row.line < top.start) ||
            row.kind == RowKind::keys)
          return;
        const std::vector<BitRow> rows = bit_rows(row, top.has_names);
        if (row.line < top.start || row.kind == RowKind::value) return intake.skip(row);
        if (rows.empty())
          refuse_line(row.line, "each row of this matrix must be {} 0s and 1s", top.width);
        // The first rows may have been cut short.
        if (builder.item_count() == 0) top.width = rows.front().bits.size();
        for (std::size_t column = builder.item_count(); column < top.width; ++column) {
          const std::string letter(1, static_cast<char>('A' + column % 26));
          builder.add_item(column < top.items.size() ? top.items[column]
                           : top.width <= 26         ? letter
                                                     : fmt::format("c{}", column),
                           row.line);
          builder.end_primary_items();
        }
        for (const auto& [bits, name] : rows) {
          if (bits.size() != top.width)
            refuse_line(row.line, "each row of this matrix must be {} 0s and 1s", top.width);
          items.clear();
          for (int column = 0; column < std::ssize(bits); ++column) {
            if (bits[column] == '1') items.push_back(column);
          }
          builder.add_option(items, row.line, name);
        }
      },
      Also::marked_names);
}

bool is_set(const Row& row) {
  return row.kind == RowKind::list || (row.kind == RowKind::line && !row.label.empty());
}

/// The line of the set that holds every item, if there is one. Unless it is called the universe, it
/// may as well be one more set.
const Row* find_universe(Intake& intake, std::span<const Row> sets) {
  const auto is_called = [](const Row& row, std::string_view names) {
    return is_among(key_of(row.label), names);
  };
  const auto named = std::ranges::find_if(sets, [&](const Row& row) {
    return row.depth <= 1 && is_called(row, "universe elements items");
  });
  if (named != sets.end()) return &*named;
  if (sets.size() < 2 || !is_among(sets[0].label, "U X u x")) return nullptr;
  const std::set<std::string> all(sets[0].cells.begin(), sets[0].cells.end());
  const bool holds_all = std::ranges::all_of(sets, [&](const Row& row) {
    return is_among(row.label, "S F") ||
           std::ranges::all_of(row.cells,
                               [&](const std::string& cell) { return all.contains(cell); });
  });
  return holds_all && intake.settle({sets[0].label,
                                     {{"universe", "the items to cover"},
                                      {"set", "one of the sets"}}}) == "universe"
             ? sets.data()
             : nullptr;
}

bool read_sets(Intake& intake, Builder& builder) {
  std::vector<Row> sets;
  std::set<std::string> labels;
  for (const Row& written : intake.document.head()) {
    if (Row row = with_label(written); is_set(row)) sets.push_back(std::move(row));
  }
  const auto lines = std::ranges::count(intake.document.head(), RowKind::line, &Row::kind);
  if (sets.empty() || (sets[0].kind == RowKind::line && 2 * std::ssize(sets) <= lines))
    return false;
  for (const Row& row : sets) labels.insert(row.label);
  const Row* universe = find_universe(intake, sets);
  const auto is_universe = [&](const Row& row) {
    return universe != nullptr && row.line == universe->line && row.label == universe->label;
  };
  const auto add_universe = [&](const Row& written) {
    const Row row = with_label(written);
    for (const std::string& cell :
         is_set(row) && is_universe(row) && builder.item_count() == 0 ? row.cells : Cells())
      builder.add_item(cell, row.line);
  };
  if (universe) intake.each_row(add_universe);

  std::vector<int> items;
  intake.each_row([&](const Row& written) {
    const Row row = with_label(written);
    // S = {A, B, C} only lists the sets.
    const auto is_set_name = [&](const std::string& cell) {
      return labels.contains(cell) && !builder.find_item(cell);
    };
    if (row.kind == RowKind::heading || is_universe(row)) return;
    if (!is_set(row) ||
        (row.depth == 0 && row.cells.size() + 2 >= sets.size() && row.cells.size() > 1 &&
         is_among(row.label, "S F") && std::ranges::all_of(row.cells, is_set_name)))
      return intake.skip(written);
    items.clear();
    for (const std::string& cell : row.cells) {
      const auto item = builder.find_item(cell);
      if (!item && universe)
        refuse_line(row.line, "{} is not among the items on line {}", in_quotes(cell),
                    universe->line);
      items.push_back(item ? *item : builder.add_item(cell, row.line));
    }
    builder.end_primary_items();
    builder.add_option(items, row.line, row.label);
  });
  return true;
}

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

void map_forms(Intake& intake) {
  const std::vector<Line>& lines = intake.document.first_lines();
  intake.add(0, [&](Entry& entry) {
    constexpr std::string_view keyword = "pentominoes";
    if (lines.size() == 1 && trimmed(lines[0].text).starts_with(keyword)) {
      entry.form = "the size of the board";
      entry.instance =
          make_instance(read_pentominoes(trimmed(lines[0].text).substr(keyword.size())));
      return;
    }
    Builder builder;
    const bool is_knuths = is_dlx(intake.document);
    if (const auto top = is_knuths ? std::nullopt : find_matrix(intake.document)) {
      entry.form = "a 0/1 matrix";
      read_matrix(intake, *top, builder);
    } else if (!is_knuths && read_sets(intake, builder)) {
      entry.form = "sets";
      entry.loose = std::ranges::count_if(lines, [](const Line& line) {
                      return line.text.find("= {") != std::string_view::npos &&
                             line.text.find('}') != std::string_view::npos;
                    }) < 3;
    } else {
      entry.form = "DLX1";
      read_dlx(intake, builder);
    }
    entry.instance = make_instance(builder.finish(intake));
  });
}

std::vector<Entry> read(std::string_view text, const Choices& parameters) {
  return entries_in(text, parameters, map_forms);
}

}  // namespace backtrack::exact_cover
