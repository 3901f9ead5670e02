// Reads knapsacks: weight:value pairs, tables with or without a header, "n capacity" lists, and
// Pisinger's files of many instances.
#include <algorithm>

#include "core/problems/knapsack/knapsack.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

constexpr Amount largest_sum = 1'000'000'000'000'000'000;

struct Columns {
  std::size_t weight = 0;
  std::size_t value = 1;
  std::optional<std::size_t> name = {};
};

bool is_number(std::string_view text) { return parse_decimal(text).has_value(); }

Decimal read_amount(std::string_view text, std::string_view what, int line) {
  const std::size_t comma = text.find(',');
  if (comma != std::string_view::npos && text.size() - comma == 4 && comma <= 3 &&
      !text.starts_with('0')) {
    refuse_line(line, "the comma in {} may mark thousands or decimals; drop it or write a point",
                in_quotes(text));
  }
  const auto number = parse_decimal(text);
  if (!number) {
    refuse_line(line, "the {} {} is not a number of at most 18 digits", what, in_quotes(text));
  }
  if (number->units < 0) refuse_line(line, "the {} {} is negative", what, in_quotes(text));
  return *number;
}

/// An instance whose numbers are not yet in common units.
class Draft {
 public:
  explicit Draft(const Choices& parameters) : parameters_(parameters) {}

  void set_capacity(std::string_view text, int line) {
    capacity_ = read_amount(text, "capacity", line);
  }

  void add(const TableRow& row, const Columns& columns) {
    if (row.cells.size() <= std::max(columns.weight, columns.value)) {
      refuse_line(row.line, "an item needs both a weight and a value");
    }
    if (items_.size() == max_items) {
      refuse_line(row.line, "there are more than {} items", with_commas(max_items));
    }
    const bool named = columns.name && *columns.name < row.cells.size();
    items_.push_back({read_amount(row.cells[columns.weight], "weight", row.line),
                      read_amount(row.cells[columns.value], "value", row.line),
                      named ? row.cells[*columns.name] : ""});
  }

  /// The two columns at `first`, in the order that `--columns` gives, or else in the format's own.
  Columns assume_columns(std::size_t first, bool weight_first, Entry& entry) const {
    if (const auto given = find_parameter(parameters_, "columns")) {
      if (*given != "weight,value" && *given != "value,weight") {
        refuse("--columns takes weight,value or value,weight, not {}", in_quotes(*given));
      }
      weight_first = *given == "weight,value";
    } else {
      entry.notes.push_back(
          fmt::format("each item is read as {0}, then {1}; --columns {1},{0} swaps them",
                      weight_first ? "weight" : "value", weight_first ? "value" : "weight"));
    }
    return weight_first ? Columns{first, first + 1} : Columns{first + 1, first};
  }

  Sack finish() {
    if (const auto given = find_parameter(parameters_, "capacity")) set_capacity(*given, 0);
    if (items_.empty()) refuse("there are no items; write each as WEIGHT:VALUE");
    if (!capacity_) refuse("the capacity is missing; give it with --capacity");

    Sack sack{.items = {}, .weight_places = capacity_->places};
    for (const DraftItem& item : items_) {
      sack.weight_places = std::max(sack.weight_places, item.weight.places);
      sack.value_places = std::max(sack.value_places, item.value.places);
    }
    Amount weights = 0;
    Amount values = 0;
    sack.capacity = add_up(weights, *capacity_, sack.weight_places);
    for (DraftItem& item : items_) {
      sack.items.push_back({add_up(weights, item.weight, sack.weight_places),
                            add_up(values, item.value, sack.value_places), std::move(item.name)});
    }
    return sack;
  }

 private:
  struct DraftItem {
    Decimal weight;
    Decimal value;
    std::string name;
  };

  static Amount add_up(Amount& sum, Decimal number, int places) {
    const auto units = in_units(number, places);
    if (!units || *units > largest_sum - sum) {
      refuse("the weights or values add up to more than 18 digits, decimals included");
    }
    sum += *units;
    return *units;
  }

  const Choices& parameters_;
  std::vector<DraftItem> items_;
  std::optional<Decimal> capacity_;
};

bool is_pair_list(std::string_view line) {
  const auto words = split_words(line, list_separators);
  return !words.empty() && !is_heading(line) && words.front().find(':') != std::string_view::npos;
}

void read_pairs(const std::vector<Line>& lines, Draft& draft, Entry& entry) {
  const Columns columns = draft.assume_columns(0, true, entry);
  if (!is_pair_list(lines.front().text))
    entry.notes.push_back(skipped_note(lines.front().number, lines.front().text));
  for (const Line& line :
       std::span(std::ranges::find_if(lines, is_pair_list, &Line::text), lines.end())) {
    // Between semicolons, a comma is a decimal comma.
    const bool semicolons = line.text.find(';') != std::string_view::npos;
    for (const std::string_view word :
         split_words(line.text, semicolons ? " \t;\"" : list_separators)) {
      if (std::ranges::count(word, ':') != 1) {
        refuse_line(line.number, "write each item as WEIGHT:VALUE, not {}", in_quotes(word));
      }
      draft.add({split_cells(word, ':'), line.number}, columns);
    }
  }
}

std::optional<Columns> read_header(const TableRow& row) {
  const auto find =
      [&](std::initializer_list<std::string_view> names) -> std::optional<std::size_t> {
    for (const std::string_view name : names) {
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string cell = lowercase(row.cells[i]);
        const auto words = split_words(cell, " _-()[]");
        const auto is_name = [&](std::string_view word) {
          return word == name || (word.ends_with('s') && word.substr(0, word.size() - 1) == name);
        };
        const bool is_ratio =
            cell.find('/') != std::string::npos || std::ranges::count(words, "per") > 0;
        if (!is_ratio && std::ranges::any_of(words, is_name)) return i;
      }
    }
    return std::nullopt;
  };
  const auto weight = find({"weight", "w", "size"});
  const auto value = find({"value", "profit", "v", "p"});
  if (!weight || !value || weight == value) return std::nullopt;
  const auto name = find({"name", "item"});
  return Columns{*weight, *value, name == weight || name == value ? std::nullopt : name};
}

/// "n capacity", then n lines of value and weight, then perhaps the optimum as a line of flags.
void read_counted_list(std::span<const TableRow> rows, Draft& draft, Entry& entry) {
  const TableRow& head = rows.front();
  const auto count = static_cast<std::size_t>(
      require_int(head.cells[0], {"the number of items", 1, max_items}, head.line));
  draft.set_capacity(head.cells[1], head.line);
  rows = rows.subspan(1);
  const auto is_flag = [](const std::string& cell) { return cell == "0" || cell == "1"; };
  if (rows.size() == count + 1 && rows.back().cells.size() == count &&
      std::ranges::all_of(rows.back().cells, is_flag)) {
    rows = rows.first(count);
  }
  if (rows.size() != count) {
    refuse_line(head.line,
                "this line announces {} but {} follow; if it is itself an item, give --capacity",
                count_of(static_cast<std::int64_t>(count), "item"), rows.size());
  }
  const Columns columns = draft.assume_columns(0, false, entry);
  for (const TableRow& row : rows) {
    if (row.cells.size() != 2) refuse_line(row.line, "an item is two numbers: value and weight");
    draft.add(row, columns);
  }
}

/// Rows of two numbers, or of a name and two numbers.
void read_bare_table(std::span<const TableRow> rows, Draft& draft, Entry& entry) {
  const std::size_t width = rows.front().cells.size();
  entry.loose = true;
  const bool name_last = width == 3 && !is_number(rows.front().cells[2]);
  if (width != 2 && width != 3) {
    refuse_line(rows.front().line,
                "cannot tell the weight and value among {}; add a header that names them",
                count_of(static_cast<std::int64_t>(width), "column"));
  }
  Columns columns = draft.assume_columns(width == 3 && !name_last ? 1 : 0, true, entry);
  if (width == 3) columns.name = name_last ? 2 : 0;
  for (const TableRow& row : rows) {
    if (row.cells.size() != width) {
      refuse_line(row.line, "this row has {} cells, but the first has {}", row.cells.size(), width);
    }
    draft.add(row, columns);
  }
}

/// The header is the first row, and may come again where files were joined.
void read_headed_table(std::span<const TableRow> rows, const Columns& columns, Draft& draft,
                       Entry& entry) {
  const TableRow& header = rows.front();
  for (const TableRow& row : rows.subspan(1)) {
    if (row.cells.size() > header.cells.size()) {
      refuse_line(row.line, "this row has more cells than the header; quote any with a comma");
    }
    if (!row.cells.empty() && lowercase(row.cells.front()) == "total") {
      entry.notes.push_back(fmt::format("the total on line {} is left out", row.line));
    } else if (row.cells != header.cells) {
      draft.add(row, columns);
    }
  }
}

void read_table(const std::vector<Line>& lines, bool has_capacity, Draft& draft, Entry& entry) {
  const char delimiter = guess_delimiter(lines);
  std::vector<TableRow> all;
  for (const Line& line : lines) {
    TableRow row{filled_cells(line.text, delimiter), line.number};
    const bool is_rule = trimmed(line.text, " \t|-:=+").empty();
    if (!is_rule) all.push_back(std::move(row));
  }

  const auto is_data = [](const TableRow& row) {
    return std::ranges::count_if(row.cells, is_number) >= 2;
  };
  const auto first_data = std::ranges::find_if(all, is_data);
  for (auto row = first_data; row != all.begin();) {
    const auto columns = read_header(*--row);
    if (!columns) continue;
    read_headed_table({row, all.end()}, *columns, draft, entry);
    return;
  }

  // Only titles may be passed over: a line that starts with a number is a faulty item.
  const auto start = std::find_if(all.begin(), first_data, [](const TableRow& row) {
    return !row.cells.empty() && is_number(row.cells.front());
  });
  const std::span<const TableRow> rows(start, all.end());
  if (rows.empty()) return;
  for (const TableRow& row : std::span(all.begin(), start)) {
    if (row.cells.size() > 1) entry.notes.push_back(skipped_note(row.line, row.cells.front()));
  }
  const auto& head = rows.front().cells;
  const auto announced = head.size() == 2 ? parse_integer(head[0]) : std::nullopt;
  const bool count_fits =
      announced && (*announced == std::ssize(rows) - 1 ||
                    (*announced == std::ssize(rows) - 2 && rows.back().cells.size() > 2));
  if (count_fits || (announced && !has_capacity && rows.size() > 1)) {
    if (has_capacity) {
      entry.notes.push_back(
          fmt::format("line {} is read as the number of items and a capacity", rows.front().line));
    }
    read_counted_list(rows, draft, entry);
  } else {
    read_bare_table(rows, draft, entry);
  }
}

bool is_keyed(const Line& line, std::string_view key) {
  const auto words = split_words(line.text, " \t,;\"");
  return words.size() == 2 && words[0] == key && is_number(words[1]);
}

/// A name, "n 50", "c 995", other keyed lines, then rows of index, value, weight and a flag.
Entry read_pisinger_block(std::span<const Line> lines, const Choices& parameters) {
  return read_entry(lines.front().number, [&](Entry& entry) {
    Draft draft(parameters);
    int missing = require_int(split_words(lines[0].text, " \t,;\"")[1], {"n", 1, max_items});
    draft.set_capacity(split_words(lines[1].text, " \t,;\"")[1], lines[1].number);
    for (const Line& line : lines.subspan(2)) {
      const auto words = split_words(line.text, " \t,;\"");
      if (!is_digit(words.front().front())) continue;
      draft.add({{words.begin(), words.end()}, line.number}, {.weight = 2, .value = 1});
      --missing;
    }
    if (missing != 0) refuse("the number of items differs from n by {}", std::abs(missing));
    entry.instance = make_instance(draft.finish());
  });
}

std::vector<Entry> read_pisinger(std::span<const Line> lines, const Choices& parameters) {
  std::vector<std::size_t> starts;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (is_keyed(lines[i], "n") && is_keyed(lines[i + 1], "c")) starts.push_back(i);
  }
  std::vector<Entry> entries;
  for (std::size_t k = 0; k < starts.size(); ++k) {
    const std::size_t end = k + 1 < starts.size() ? starts[k + 1] : lines.size();
    entries.push_back(read_pisinger_block(lines.first(end).subspan(starts[k]), parameters));
    if (starts[k] > 0 && is_heading(lines[starts[k] - 1].text)) {
      entries.back().name = trimmed(lines[starts[k] - 1].text, " \t,;\"");
    }
  }
  return entries;
}

}  // namespace

std::vector<Entry> read(std::string_view text, const Choices& parameters) {
  std::vector<Line> lines = data_lines(text);
  if (auto entries = read_pisinger(lines, parameters); !entries.empty()) return entries;
  return {read_entry(0, [&](Entry& entry) {
    Draft draft(parameters);
    bool has_capacity = parameters.contains("capacity");
    std::erase_if(lines, [&](const Line& line) {
      const auto capacity = keyed_value(line.text, "capacity");
      if (capacity) draft.set_capacity(*capacity, line.number);
      has_capacity |= capacity.has_value();
      return capacity.has_value();
    });
    const auto first = std::ranges::find_if_not(lines, is_heading, &Line::text);
    const bool headed = std::any_of(lines.begin(), first, [](const Line& line) {
      return read_header({split_cells(line.text, guess_delimiter({line}))}).has_value();
    });
    if (!headed && first != lines.end() && is_pair_list(first->text)) {
      read_pairs(lines, draft, entry);
    } else {
      read_table(lines, has_capacity, draft, entry);
    }
    entry.instance = make_instance(draft.finish());
  })};
}

}  // namespace backtrack::knapsack
