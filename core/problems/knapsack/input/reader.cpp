// Start here for knapsacks. It reads weight:value pairs, a table under a header, named lists, a
// table with a column for each item, and rows of plain numbers.
#include <algorithm>
#include <map>

#include "core/input/quantity.hpp"
#include "core/problems/knapsack/input/builder.hpp"
#include "core/reading/clean_table.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

bool is_item(const Row& row) {
  int numbers = 0;
  return std::ranges::any_of(
      row.cells, [&](const std::string& cell) { return is_quantity(cell) && ++numbers == 2; });
}

bool starts_with_number(const Row& row) {
  return !row.cells.empty() && is_quantity(row.cells.front());
}

/// Between semicolons, a comma is a decimal comma.
std::string_view pair_separators(std::string_view text) {
  return contains(text, ';') ? " \t;\"" : list_separators;
}

Cells pair_words(const Row& row) {
  return row.is_literal() ? row.cells : words_of(row.text, pair_separators(row.text));
}

bool is_pair_list(const Row& row) {
  std::string_view text = row.is_literal() && !row.cells.empty() ? row.cells.front() : row.text;
  const std::string_view word = take_word(text, pair_separators(text));
  return word.find(':') + 1 < word.size() && contains(word, ':') && !is_letter(word.front());
}

/// Turns "Item 1: value 60, weight 10" into the rows "value 60" and "weight 10". Other rows give
/// none.
std::vector<Row> worded_amounts(const Row& row) {
  const Cells words =
      row.is_literal() || row.text.size() > 200 ? Cells() : words_of(row.text, " \t,;:=()");
  std::vector<Row> amounts;
  std::size_t numbers = 0;
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (!is_quantity(words[i])) continue;
    const Role role = words[i - 1].size() > 1 ? role_of(words[i - 1]) : Role::none;
    if (role == Role::weight || role == Role::value)
      amounts.push_back({.line = row.line, .cells = {words[i - 1], words[i]}});
    if (role != Role::name) ++numbers;
  }
  return amounts.size() == 2 && numbers == 2 ? amounts : std::vector<Row>();
}

/// Whether a comment or a declaration names the weight or the value first.
Role first_named(std::string_view text) {
  std::vector<Role> roles;
  for (const std::string& word : words_of(text.substr(0, 200), " \t,;:()[]{}")) {
    const Role role = word.size() > 1 ? role_of(word) : Role::none;
    if (role == Role::weight || role == Role::value) roles.push_back(role);
  }
  return roles.size() == 2 && roles[0] != roles[1] ? roles[0] : Role::none;
}

bool is_money(const std::string& cell) {
  const auto quantity = parse_quantity(cell);
  return quantity && dimension_of(quantity->unit) == Dimension::money;
}

class Reader {
 public:
  Reader(ParseContext& context, Entry& entry)
      : context_(context), entry_(entry), builder_(context) {}

  Sack read() {
    CleanTable(context_, {&builder_.capacity, &count_, UnnamedTotal::likely})
        .each_row([this](const Row& row) { take(row); });
    if (!header_ && !pair_columns_ && !read_named_lists()) read_plain_rows();
    for (const Row& row : kept_) context_.skip(row);
    if (const auto count = count_.resolve(context_);
        count && builder_.size() > 0 &&
        parse_integer(count->text) != static_cast<Step>(builder_.size()))
      refuse_count(*count, builder_.size());
    return builder_.finish();
  }

 private:
  [[noreturn]] static void refuse_count(const Line& count, std::size_t found) {
    const int announced =
        require_int(count.text, {"the number of items", 1, max_items}, count.number);
    refuse_line(count.number, "this line announces {} but {} follow", count_of(announced, "item"),
                found);
  }

  void take(Row row) {
    if (builder_.capacity.take(row) || count_.take(row)) return;
    if (const Row named = with_label(row); key_of(named.label) == "items" && is_pair_list(named))
      row = named;
    const std::vector<Row> amounts = header_ ? std::vector<Row>() : worded_amounts(row);
    const auto columns = row.kind != RowKind::list && amounts.empty() && !is_item(row)
                             ? read_header(row.cells)
                             : std::nullopt;
    if (columns && !pair_columns_) {
      begin_table(std::move(row), *columns);
    } else if (header_) {
      add_under_header(std::move(row));
    } else if (pair_columns_ || (kept_items_ == 0 && is_pair_list(row))) {
      add_pairs(row);
    } else if (!amounts.empty()) {
      for (const Row& amount : amounts) keep(amount);
    } else {
      keep(std::move(row));
    }
  }

  /// Settles which of the two columns from `first` is the weight: as the user says, or else as is
  /// usual for the format.
  Columns assume_columns(std::size_t first, Role usual, Need need = Need::close) {
    const bool weight_first = context_.settle({"each item",
                                               {{"weight,value", "weight, then value"},
                                                {"value,weight", "value, then weight"}},
                                               usual == Role::weight ? 0 : 1,
                                               "columns",
                                               need}) == "weight,value";
    return weight_first ? Columns{first, first + 1} : Columns{first + 1, first};
  }

  void add_pairs(const Row& row) {
    entry_.form = "pairs";
    entry_.has_form |= RowPattern(pair_words(row)).numbers() > 1;
    if (!pair_columns_) pair_columns_ = assume_columns(0, Role::weight, Need::remote);
    for (const std::string& word : pair_words(row)) {
      if (std::ranges::count(word, ':') != 1)
        refuse_line(row.line, "write each item as WEIGHT:VALUE, not {}", in_quotes(word));
      builder_.add({.line = row.line, .cells = split_cells(word, ':')}, *pair_columns_);
    }
  }

  /// A header may come again, where files were joined or records have their keys in another order.
  void begin_table(Row header, const Columns& columns) {
    if (const auto item = std::ranges::find_if(kept_, starts_with_number);
        item != kept_.end() && is_item(*item))
      refuse_line(item->line, "this row of numbers stands above the header, on line {}",
                  header.line);
    if (header_ && builder_.size() == 0) context_.skip(*header_);
    entry_.form = header.kind == RowKind::keys ? "records" : "a table with a header";
    context_.note_unused_columns(header, {columns.weight, columns.value, columns.name});
    builder_.name_weights(header.cells[columns.weight]);
    header_ = std::move(header);
    columns_ = columns;
  }

  void add_under_header(Row row) {
    if (row.kind == RowKind::heading) return;
    if (row.kind == RowKind::keys) refuse_line(row.line, "this record lacks a weight or a value");
    if (row.kind == RowKind::value || row.is_literal() != header_->is_literal())
      return context_.skip(row);
    entry_.has_form |= RowPattern(row.cells).numbers() > 0 &&
                       row.cells.size() + 1 >= header_->width() &&
                       context_.skipped() + kept_.size() < 5;
    if (row.width() > header_->width())
      refuse_line(row.line, "this row has more cells than the header; quote any with a comma");
    builder_.add(row, columns_);
  }

  /// Keeps a row whose meaning shows only once all rows are read. Its label, if it has one, becomes
  /// its first cell.
  void keep(Row row) {
    if (Row named = with_label(row); named.kind == RowKind::heading ||
                                     role_of(named.label) != Role::none ||
                                     std::ranges::all_of(named.cells, is_quantity))
      row = std::move(named);
    if (row.label.empty() && role_of(heading_) != Role::name && starts_with_number(row))
      row.label = heading_;
    if (row.kind == RowKind::heading) {
      heading_ = role_of(row.label) == Role::none ? "" : row.label;
      return;
    }
    if (!row.label.empty()) row.cells.insert(row.cells.begin(), std::exchange(row.label, {}));
    row.cells.resize(row.width());
    kept_cells_ += row.cells.size();
    kept_items_ += is_item(row) ? 1 : 0;
    if (kept_.size() > 3 * std::size_t{max_items} || kept_items_ > max_items + 9 ||
        kept_cells_ > 7 * std::size_t{max_items})
      refuse_line(row.line, "there are more than {} items", with_commas(max_items));
    if (!row.cells.empty()) kept_.push_back(std::move(row));
  }

  static void check_lengths(int line, const Cells& weights, const Cells& values,
                            const Cells& names) {
    if (weights.size() == values.size() && (names.empty() || names.size() == values.size())) return;
    refuse_line(line, "there are {} and {}{}", count_of(std::ssize(weights), "weight"),
                count_of(std::ssize(values), "value"),
                names.empty() ? "" : ", with " + count_of(std::ssize(names), "name"));
  }

  /// Reads a list of weights and one of values, or a table with a row for each. Returns false if
  /// there are none.
  bool read_named_lists() {
    std::map<Role, Cells> lists;
    std::vector<Row> others;
    int line = 0;
    bool is_declared = false;
    for (const Row& row : kept_) {
      const Role role = role_of(row.cells.front());
      const bool is_list = role != Role::none && row.cells.size() > 1 &&
                           (role == Role::name || is_quantity(row.cells[1]));
      if (is_list) {
        lists[role].insert(lists[role].end(), row.cells.begin() + 1, row.cells.end());
        line = row.line;
        is_declared |= row.kind == RowKind::list && row.depth == 0 && role != Role::name;
        if (role == Role::weight) builder_.name_weights(row.cells.front());
      } else {
        others.push_back(row);
      }
      // So many rows are items, some of which happen to be called v or w.
      if (others.size() > 9 || std::ranges::count_if(others, is_item) > 2) return false;
    }
    const Cells& weights = lists[Role::weight];
    const Cells& values = lists[Role::value];
    const Cells& names = lists[Role::name];
    // Alone, `weights = [3, 4]` would pass for one item.
    if (is_declared && weights.empty() != values.empty())
      refuse_line(line, "there is no list of {} to go with this one; write out its numbers",
                  weights.empty() ? "weights" : "values");
    if (weights.empty() || values.empty()) return false;
    entry_.has_form = true;
    check_lengths(line, weights, values, names);
    entry_.form = "a list of weights and one of values";
    for (std::size_t i = 0; i < weights.size(); ++i)
      builder_.add(
          {.line = line, .label = names.empty() ? "" : names[i], .cells = {weights[i], values[i]}},
          {});
    kept_ = std::move(others);
    return true;
  }

  void read_plain_rows() {
    entry_.loose = true;
    // Only titles and code may be passed over: a line that starts with a number is a faulty item.
    std::vector<Row> rows;
    for (Row& row : std::exchange(kept_, {})) {
      const bool is_code = row.kind == RowKind::value ||
                           (!rows.empty() && rows.back().is_literal() && !row.is_literal());
      const bool is_data = is_item(row) || starts_with_number(row) || (!rows.empty() && !is_code);
      (is_data ? rows : kept_).push_back(std::move(row));
    }
    std::span<const Row> items = rows;
    const std::vector<Row> lone = take_lone_numbers(items);
    if (items.empty()) return;
    const std::size_t width = items.front().cells.size();
    const auto is_plain_item = [](const Row& row) {
      return row.cells.size() <= 3 && RowPattern(row.cells).numbers() == 2;
    };
    entry_.has_form =
        items.size() > 2 && std::ranges::count_if(items, is_plain_item) + 1 >= std::ssize(items);
    const bool is_counted =
        !lone.empty() && parse_integer(lone.front().cells.front()) == static_cast<Step>(width);
    if (items.size() == 2 && (width > 3 || (width == 3 && is_counted))) {
      read_two_lists(items[0], items[1]);
    } else if (lone.empty() && read_first_line(items)) {
      entry_.form = "a count and a capacity above rows of two numbers";
      entry_.loose = false;
      add_rows(items, Role::value);
    } else {
      entry_.form = "a table with no header";
      add_rows(items, Role::weight);
    }
    for (const Row& row : lone) {
      const bool is_count = !count_.is_set() &&
                            parse_integer(row.cells.front()) == static_cast<Step>(builder_.size());
      (is_count ? count_ : builder_.capacity).set(row.cells.front(), row.line);
      context_.note(fmt::format("line {} is read as the {}", row.line,
                                is_count ? "number of items" : "capacity"));
    }
  }

  /// The count and the capacity may each have a line, above or below the items.
  static std::vector<Row> take_lone_numbers(std::span<const Row>& rows) {
    const auto is_lone = [](const Row& row) {
      return row.cells.size() == 1 && starts_with_number(row);
    };
    std::vector<Row> lone;
    // Above two lists, they may share a line.
    if (rows.size() == 3 && rows[0].cells.size() == 2 && rows[1].cells.size() > 2 &&
        parse_integer(rows[0].cells[0]) == std::ssize(rows[1].cells)) {
      for (const std::string& cell : rows[0].cells)
        lone.push_back({.line = rows[0].line, .cells = {cell}});
      rows = rows.subspan(1);
    }
    for (; lone.size() < 2 && !rows.empty() && is_lone(rows.front()); rows = rows.subspan(1))
      lone.push_back(rows.front());
    if (lone.size() == 1 && !rows.empty() && is_lone(rows.back())) {
      lone.push_back(rows.back());
      rows = rows.first(rows.size() - 1);
    }
    return lone;
  }

  void read_two_lists(const Row& one, const Row& other) {
    if (one.cells.size() != other.cells.size())
      refuse_line(other.line, "this row has {} cells, but the first has {}", other.cells.size(),
                  one.cells.size());
    entry_.form = "two rows of numbers, with an item to a column";
    const Columns columns = assume_columns(0, Role::value);
    for (std::size_t i = 0; i < one.cells.size(); ++i)
      builder_.add({.line = one.line, .cells = {one.cells[i], other.cells[i]}}, columns);
  }

  /// Takes off a first line with the count and the capacity, and a last line with the optimal
  /// solution as 0s and 1s. Returns whether there was such a first line.
  bool read_first_line(std::span<const Row>& rows) {
    const Row& first = rows.front();
    if (first.cells.size() != 2 || first.is_literal() || rows.size() < 2) return false;
    const Cells& last = rows.back().cells;
    const bool has_flags =
        last.size() + 2 == rows.size() &&
        (last.size() > 2 || parse_integer(first.cells[0]) == std::ssize(last)) &&
        std::ranges::all_of(last,
                            [](const std::string& cell) { return cell == "0" || cell == "1"; }) &&
        (last.size() > 2 || !builder_.has_capacity());
    const std::size_t count = rows.size() - (has_flags ? 2 : 1);
    const auto counts = [&](std::size_t cell) {
      return parse_integer(first.cells[cell]) == static_cast<Step>(count);
    };
    if (!counts(0) && !counts(1)) {
      if (builder_.has_capacity() || !parse_integer(first.cells[0])) return false;
      context_.ask_for("capacity");
      refuse_count({first.cells[0], first.line}, count);
    }
    const Interpretation counted{"count", counts(0) ? "the number of items and a capacity"
                                                    : "a capacity and the number of items"};
    if (!counts(0) || builder_.has_capacity() || context_.parameters.contains("read")) {
      const bool is_item = !counts(0) && builder_.has_capacity();
      if (context_.settle({fmt::format("line {}", first.line),
                           {counted, {"data", "an item"}},
                           is_item ? 1 : 0,
                           "read",
                           builder_.has_capacity() ? Need::close : Need::remote}) == "data")
        return false;
    }
    if (!builder_.capacity.is_set())
      builder_.capacity.set(first.cells[counts(0) ? 1 : 0], first.line);
    rows = rows.subspan(1, count);
    return true;
  }

  /// Guesses whether the weight or the value comes first, from a currency sign or from the text
  /// above the items.
  Role likelier_first(const std::string& one, const std::string& other, Role usual) const {
    if (is_money(one) != is_money(other)) return is_money(one) ? Role::value : Role::weight;
    Role named = first_named(context_.document.caption());
    for (const Row& title : context_.document.head())
      named = named == Role::none && !is_item(title) ? first_named(title.text) : named;
    return named == Role::none ? usual : named;
  }

  /// Rows of two numbers, or of a name and two numbers.
  void add_rows(std::span<const Row> rows, Role usual_first) {
    const std::size_t width = rows.front().cells.size();
    const Cells caption = split_cells(context_.document.caption(), context_.document.delimiter());
    auto columns = caption.size() == width ? read_header(caption) : std::nullopt;
    if (columns) entry_.form = "a table with its header in a comment";
    if (!columns && width != 2 && width != 3) {
      refuse_line(rows.front().line,
                  "cannot tell the weight and value among {}; add a header that names them",
                  count_of(static_cast<Step>(width), "column"));
    }
    if (!columns) {
      const bool name_last = width == 3 && !is_quantity(rows.front().cells[2]);
      const std::size_t first = width == 3 && !name_last ? 1 : 0;
      columns = assume_columns(first, likelier_first(rows.front().cells[first],
                                                     rows.front().cells[first + 1], usual_first));
      if (width == 3) columns->name = name_last ? 2 : 0;
      if (width == 3 && starts_with_number(rows.front()) && !name_last)
        context_.note("the first column is read as names");
    }
    for (const Row& row : rows) {
      if (row.cells.size() != width)
        refuse_line(row.line, "this row has {}, but the first has {}",
                    count_of(std::ssize(row.cells), "cell"), width);
      builder_.add(row, *columns);
    }
  }

  ParseContext& context_;
  Entry& entry_;
  Builder builder_;
  StatedNumber count_{"the number of items", "n N count items nitems numitems numberofitems"};
  std::optional<Row> header_;
  Columns columns_;
  std::optional<Columns> pair_columns_;
  std::string heading_;
  std::vector<Row> kept_;
  std::size_t kept_cells_ = 0;
  int kept_items_ = 0;
};

}  // namespace

void read(ParseContext& context) {
  if (read_pisinger(context)) return;
  context.add(0,
              [&](Entry& entry) { entry.instance = make_instance(Reader(context, entry).read()); });
}

}  // namespace backtrack::knapsack
