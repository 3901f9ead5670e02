#include "core/reading/number_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/input/quantity.hpp"
#include "core/input/totals.hpp"
#include "core/reading/amounts.hpp"
#include "core/reading/clean_table.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The one column of a table that holds numbers, if its others hold names or number the rows.
std::optional<std::size_t> only_number_column(std::span<const Row> rows, const Row* header) {
  const std::size_t width = rows.empty() ? 0 : std::max(rows.front().width(), rows.back().width());
  const auto is_alike = [&](const Row& row) {
    return row.width() <= width && row.cells.size() >= width && with_label(row).label.empty();
  };
  if (width < 2 || width > 100 || rows.size() < 2 || !std::ranges::all_of(rows, is_alike))
    return std::nullopt;
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < width; ++column) {
    const auto number_in = [&](const Row& row) {
      return parse_integer(row.cells[column]).value_or(-1);
    };
    const bool is_index = header != nullptr && header->width() == width &&
                          is_index_header(header->cells[column]) &&
                          number_in(rows.back()) - number_in(rows.front()) == std::ssize(rows) - 1;
    const auto numbers =
        std::ranges::count_if(rows, [&](const Row& row) { return is_quantity(row.cells[column]); });
    if (!is_index && 2 * numbers >= std::ssize(rows)) found.push_back(column);
  }
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

/// Whether each row is one cell, so that a comma in it belongs to its number. Rows that all have
/// one comma are two columns, unless the header has only one.
bool is_one_column(std::span<const Row> rows, const Row* header) {
  const auto cell = [](const Row& row) { return trimmed(row.text, " \t;"); };
  const auto is_one_cell = [&](const Row& row) {
    return !row.is_literal() && !contains_any(cell(row), " \t;|") &&
           is_quantity(trimmed(cell(row), "\""));
  };
  const auto may_be_two = [&](const Row& row) {
    return contains(row.text, ',') && !contains_any(row.text, "\";");
  };
  if (rows.size() < 2 || !std::ranges::all_of(rows, is_one_cell)) return false;
  if (header != nullptr) return !contains(cell(*header), ',');
  // A first line such as "3,2" may give the count and the parameter.
  return !std::ranges::all_of(rows, may_be_two) &&
         std::ranges::any_of(rows.subspan(1),
                             [](const Row& row) { return contains(row.text, ','); });
}

/// Whether the row is like "Ann: 3".
bool is_named_number(const Row& written) {
  const Row row = with_label(written);
  return row.kind == RowKind::line && !row.label.empty() && is_quantity(row.text) &&
         !contains(row.text, ',');
}

class ListReader {
 public:
  ListReader(ParseContext& context, const ListRule& rule)
      : context_(context), rule_(rule), parameter_(rule.parameter.what, rule.names) {}

  NumberList read(Entry& entry) {
    const CleanTable table(context_, {&parameter_, &count_, UnnamedTotal::likely});
    find_column(table.head(), table.header_line());
    entry.has_form = are_mostly_numbers(table.head());
    entry.loose = std::ranges::none_of(
        table.head(), [&](const Row& row) { return parameter_.in(row).has_value(); });
    entry.form = column_ ? "one column of a table" : "a list";
    table.each_row([this](const Row& row) { take(row); });
    // If there are no numbers below it, a line like "sizes,4,5,6" is the data, and not a title.
    if (numbers_.empty() && title_)
      add_text(
          title_->text.substr(std::min(title_->text.find_first_of(" \t,;"), title_->text.size())),
          title_->line);
    if (numbers_.empty()) refuse("there are no numbers");
    entry.loose = !parameter_.is_set();
    entry.is_far_fetched = entry.loose && numbers_.size() < 2;
    take_off_count();
    check_count();
    const auto stated = parameter_.resolve(context_);
    if (!stated) {
      context_.ask_for(rule_.parameter.what);
      refuse("the {} is missing", parameter_name());
    }
    return {std::move(numbers_), whole_number(stated->text, rule_.parameter, stated->number)};
  }

 private:
  static std::int64_t whole_number(std::string_view text, IntegerRule rule, int line) {
    const auto quantity = parse_quantity(text);
    if (!quantity || quantity->doubtful_mark == '.') return require_integer(text, rule, line);
    return require_integer(quantity->as_thousands(), rule, line);
  }

  std::string_view parameter_name() const {
    return rule_.parameter.what == "groups" ? "number of groups" : rule_.parameter.what;
  }

  /// Whether the text looks like a list of numbers: one column of a table, or nearly all numbers
  /// and no matrix.
  bool are_mostly_numbers(std::span<const Row> rows) const {
    std::size_t words = 0;
    std::size_t numbers = 0;
    for (const Row& row : rows) {
      const RowPattern pattern(row.cells);
      words += parameter_.in(row) ? 0 : pattern.words();
      numbers += pattern.numbers();
    }
    const bool is_matrix =
        rows.size() > 2 && rows[1].width() > 1 && rows.back().width() == rows[1].width();
    return column_ || (numbers > 2 && words <= 1 + numbers / 10 && !is_matrix);
  }

  void find_column(std::vector<Row> rows, int header_line) {
    std::erase_if(rows, [&](const Row& row) {
      return parameter_.in(row) || count_.in(row) || row.kind == RowKind::heading;
    });
    is_one_row_ = rows.size() == 1;
    const auto is_list = [](const Row& row) {
      return !is_named_number(row) &&
             RowPattern(words_of(row.text.substr(0, 200), list_separators)).numbers() > 1;
    };
    const auto named = std::ranges::count_if(rows, is_named_number);
    are_named_ = named > 1 && named + 1 >= std::ssize(rows) && std::ranges::none_of(rows, is_list);
    const auto first = std::ranges::find_if(rows, [&](const Row& row) {
      return header_line > 0 ? row.line > header_line : std::ranges::any_of(row.cells, is_quantity);
    });
    // pandas prints a series with its rows numbered, and only the "dtype:" line below them shows
    // that.
    const bool is_series = first != rows.end() && contains(rows.back().text, "dtype:");
    const Row unnamed{.cells = {"", "values"}};
    const Row* header = first != rows.begin() ? &first[-1] : is_series ? &unnamed : nullptr;
    is_one_column_ = is_one_column({first, rows.end()}, header);
    column_ = only_number_column({first, rows.end() - (is_series ? 1 : 0)}, header);
    if (!column_) return;
    column_start_ = first->line;
    if (header != nullptr && header->width() == std::max(first->width(), rows.back().width()))
      header_line_ = header->line;
    context_.note(fmt::format("only column {} is used", header_line_ > 0
                                                            ? in_quotes(header->cells[*column_])
                                                            : std::to_string(*column_ + 1)));
  }

  void take(const Row& written) {
    if (parameter_.take(written) || count_.take(written) || written.kind == RowKind::keys) return;
    if (column_) return add_from_column(written);
    if (are_named_) return add_named(written);
    const std::string_view text = trimmed(trimmed(written.text, " |"), list_separators);
    const Row row = !text.empty() && is_letter(text.front()) ? with_label(written) : written;
    if (is_literal_ && !is_closed_ && written.kind == RowKind::line && written.width() == 1 &&
        !parameter_.is_set() && parse_integer(written.cells[0])) {
      parameter_.set(written.cells[0], written.line);
      context_.note(fmt::format("line {} is read as the {}", written.line, parameter_name()));
      return;
    }
    // A second name starts something else, such as the expected output.
    is_closed_ |= !numbers_.empty() &&
                  (!row.label.empty() || (is_literal_ && !row.is_literal() && is_heading(text)));
    if (is_closed_ || (row.kind == RowKind::value && !contains_any(row.cells.front(), ", "))) {
      context_.skip(written);
    } else if (numbers_.empty() && row.label.empty() && !row.is_literal() && is_heading(text)) {
      if (title_) context_.skip(*title_);
      title_ = row;
    } else if (row.kind != RowKind::heading) {
      add_row(row);
    }
  }

  void add_named(const Row& written) {
    const Row row = with_label(written);
    if (row.kind == RowKind::heading) return;
    if (row.label.empty() || names_total(row.label)) return context_.skip(written);
    add(row.text, row.line);
  }

  void add_from_column(const Row& row) {
    if (row.line < column_start_ || row.kind == RowKind::heading) {
      if (row.kind != RowKind::heading && row.line != header_line_) context_.skip(row);
    } else if (contains(row.text, "dtype:")) {
      context_.skip(row);
    } else {
      add(*column_ < row.cells.size() ? row.cells[*column_] : "", row.line);
    }
  }

  void add_row(const Row& row) {
    if (title_) context_.skip(*std::exchange(title_, std::nullopt));
    const bool is_first = numbers_.empty();
    is_literal_ = row.is_literal();
    if (row.kind == RowKind::list) {
      for (const std::string& cell : row.cells) add(cell, row.line);
    } else {
      add_text(row.is_literal() ? row.cells.front() : row.text, row.line);
    }
    if (is_first && !is_literal_) first_row_ = {row.line, numbers_.size()};
  }

  void add_text(std::string_view text, int line) {
    text = trimmed(text, " \t,;|");
    // Beside semicolons or tabs, a comma inside a word is part of a number: "1,5" is not two.
    const bool has_other_separator = contains_any(text, ";\t");
    const bool is_alone = is_one_row_ && !contains(text, ' ');
    while (!text.empty()) {
      const std::string_view word = trimmed(take_piece(text, " \t;|"), ",");
      if (has_other_separator && !word.empty()) {
        add(trimmed(word, "\"[](){}"), line);
      } else if (is_unit(word) && !numbers_.empty()) {
        check_unit(parse_quantity("0 " + std::string(word)).value().unit, line);
      } else {
        add_word(word, is_alone, line);
      }
    }
  }

  /// A word with commas in it, such as "1,500", may be one number or several.
  void add_word(std::string_view word, bool is_alone, int line) {
    const std::string_view bare = trimmed(word, "\"");
    const bool is_grouped = bare.size() - bare.rfind(',') == 4 && bare.find(',') <= 4;
    const bool may_be_one = bare.size() < 24 && contains(bare, ',') && is_quantity(bare) &&
                            (is_grouped || is_one_column_);
    const bool is_padded = contains(bare, ",0");
    const bool looks_one = is_one_column_ || is_padded ||
                           (bare.size() < word.size() && !is_alone) ||
                           (!bare.empty() && !is_digit(bare.front()));
    if (may_be_one && (looks_one || !is_alone || context_.parameters.contains("read")) &&
        context_.settle({in_quotes(bare),
                         {{"thousands", "one number"}, {"commas", "several numbers"}},
                         looks_one ? 0 : 1}) == "thousands")
      return add(bare, line);
    std::string_view rest = word;
    if (contains(word, '"') && take_piece(rest, ",") != word) {
      while (!word.empty()) add_word(take_piece(word, ","), false, line);
      return;
    }
    for (rest = trimmed(bare, list_separators); !rest.empty();)
      add(take_word(rest, list_separators), line);
  }

  void add(std::string_view word, int line) {
    if (numbers_.size() == max_numbers + 2) refuse_too_many(line);
    if (const auto quantity = parse_quantity(word)) {
      check_unit(quantity->unit, line);
      scales_.add(*quantity, {word, line});
    }
    numbers_.push_back(whole_number(word, {"each number", rule_.least, max_number}, line));
  }

  void check_unit(const std::string& unit, int line) {
    if (unit_.empty()) unit_ = unit;
    if (!unit.empty() && unit != unit_)
      refuse_line(line, "this is in {}, but earlier numbers are in {}; use one unit", unit, unit_);
  }

  [[noreturn]] static void refuse_too_many(int line) {
    refuse_line(line, "there are more than {} numbers", with_commas(max_numbers));
  }

  /// Programming contests put the count, and perhaps the parameter, on a line above the numbers.
  void take_off_count() {
    const auto [line, width] = first_row_;
    if (width == 0 || width > 2 || numbers_.size() == width || count_.is_set() ||
        numbers_.front() != std::ssize(numbers_) - static_cast<Step>(width))
      return;
    const bool lacks_parameter =
        !parameter_.is_set() && !context_.parameters.contains(rule_.parameter.what);
    const std::string both = fmt::format("their count and the {}", parameter_name());
    if (context_.settle({fmt::format("line {}", line),
                         {{"count", width == 1 ? std::string_view("their count") : both},
                          {"data", width == 1 ? "one of the numbers" : "two of the numbers"}},
                         width == 2 && lacks_parameter ? 0 : 1}) == "data")
      return;
    if (width == 2) parameter_.set(std::to_string(numbers_[1]), line);
    numbers_.erase(numbers_.begin(), numbers_.begin() + static_cast<Step>(width));
  }

  void check_count() const {
    if (numbers_.size() > max_numbers) refuse_too_many(0);
    const auto count = count_.resolve(context_);
    if (count && parse_integer(count->text) != std::ssize(numbers_))
      refuse_line(count->number, "this line announces {} numbers, but there are {}", count->text,
                  numbers_.size());
  }

  ParseContext& context_;
  const ListRule& rule_;
  StatedNumber parameter_;
  StatedNumber count_{"the count", "n N count length"};
  std::optional<std::size_t> column_;
  int column_start_ = 0;
  int header_line_ = 0;
  std::optional<Row> title_;
  std::pair<int, std::size_t> first_row_;  ///< Its line, and how many numbers it has.
  std::vector<std::int64_t> numbers_;
  std::string unit_;
  ScaleCheck scales_;
  bool are_named_ = false;  ///< Each number has a line and a name.
  bool is_one_row_ = false;
  bool is_one_column_ = false;
  bool is_literal_ = false;
  bool is_closed_ = false;  ///< The list has ended, so later rows are skipped.
};

}  // namespace

NumberList read_number_list(ParseContext& context, const ListRule& rule, Entry& entry) {
  return ListReader(context, rule).read(entry);
}

std::vector<int> order_of(std::span<const std::int64_t> numbers, Sorting sorting) {
  std::vector<int> order(numbers.size());
  std::iota(order.begin(), order.end(), 0);
  if (sorting != Sorting::none) {
    const int sign = sorting == Sorting::ascending ? 1 : -1;
    std::ranges::stable_sort(order, {}, [&](int index) { return sign * numbers[index]; });
  }
  return order;
}

}  // namespace backtrack
