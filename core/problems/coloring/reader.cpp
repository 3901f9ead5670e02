// Reads graphs: DIMACS, a table with an edge to a row, or a list such as "A-B,B-C,D".
#include <algorithm>
#include <numeric>
#include <set>

#include "core/problems/coloring/coloring.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

class Builder {
 public:
  int vertex(std::string_view name, int line) {
    if (name.empty()) refuse_line(line, "an edge needs a vertex at each end, as in A-B");
    const auto number = parse_integer(name);
    if (number && *number < 0) refuse_line(line, "the vertex {} is negative", in_quotes(name));
    const std::string key = number ? std::to_string(*number) : std::string(name);
    if (const auto known = index_.find(key); known != index_.end()) return known->second;
    if (names_.size() == max_vertices)
      refuse_line(line, "there are more than {} vertices", with_commas(max_vertices));
    names_.push_back(key);
    return index_[key] = static_cast<int>(names_.size()) - 1;
  }

  void edge(int one, int other) {
    if (one == other) {
      loops_.insert(names_[one]);
    } else {
      edges_.emplace_back(one, other);
    }
  }
  void place(int vertex, Place where) { places_[vertex] = where; }

  Graph finish(std::vector<std::string>& notes) const {
    if (names_.empty()) refuse("there are no vertices; write each edge as A-B");
    if (!loops_.empty()) {
      notes.push_back(
          fmt::format("the self-loop at vertex {} is ignored, since no colouring could satisfy it",
                      listed(std::vector(loops_.begin(), loops_.end()))));
    }
    note_look_alikes(notes);
    if (!places_.empty() && places_.size() < names_.size()) {
      notes.emplace_back("not every vertex has a position, so all are laid out afresh");
    }
    std::vector<int> order(names_.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ranges::all_of(
            names_, [](const std::string& name) { return parse_integer(name).has_value(); })) {
      std::ranges::sort(order, {}, [&](int vertex) { return parse_integer(names_[vertex]); });
    }

    Graph graph{{}, std::vector<std::vector<int>>(order.size())};
    std::vector<int> rank(order.size());
    for (const int vertex : order) {
      rank[vertex] = graph.size();
      graph.names.push_back(names_[vertex]);
      if (places_.size() == names_.size()) graph.given_places.push_back(places_.at(vertex));
    }
    for (const auto& [one, other] : edges_) {
      graph.neighbours[rank[one]].push_back(rank[other]);
      graph.neighbours[rank[other]].push_back(rank[one]);
    }
    for (std::vector<int>& list : graph.neighbours) {
      std::ranges::sort(list);
      list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return graph;
  }

 private:
  /// Names that differ only in case, accents or punctuation are likely one name mistyped.
  void note_look_alikes(std::vector<std::string>& notes) const {
    std::map<std::string, int> by_letters;
    for (int vertex = 0; vertex < std::ssize(names_); ++vertex) {
      std::string letters = lowercase(names_[vertex]);
      std::erase_if(letters,
                    [](char c) { return (c & 0x80) != 0 || (!is_letter(c) && !is_digit(c)); });
      const auto [twin, is_new] = by_letters.emplace(letters, vertex);
      if (is_new || letters.size() < 2) continue;
      notes.push_back(fmt::format("{} and {} are read as two vertices",
                                  in_quotes(names_[twin->second]), in_quotes(names_[vertex])));
      return;
    }
  }
  std::vector<std::string> names_;
  std::map<std::string, int> index_;
  std::vector<std::pair<int, int>> edges_;
  std::map<int, Place> places_;
  std::set<std::string> loops_;
};

bool is_dimacs_header(const Line& line) {
  const auto words = split_words(line.text, list_separators);
  return words.size() == 4 && lowercase(words[0]) == "p" && is_heading(words[1]) &&
         is_digit(words[2].front());
}

void read_dimacs(const std::vector<Line>& lines, Builder& builder,
                 std::vector<std::string>& notes) {
  int size = 0;
  Step announced = 0;
  Step found = 0;
  for (const Line& line : lines) {
    const auto words = split_words(line.text, list_separators);
    const std::string kind = words.empty() ? "c" : lowercase(words[0]);
    if (size == 0 && is_dimacs_header(line)) {
      size = require_int(words[2], {"the number of vertices", 1, max_vertices}, line.number);
      announced = parse_integer(words[3]).value_or(0);
      for (int vertex = 1; vertex <= size; ++vertex)
        builder.vertex(std::to_string(vertex), line.number);
    } else if (kind == "e" && size > 0 && words.size() >= 3) {
      builder.edge(require_int(words[1], {"a vertex", 1, size}, line.number) - 1,
                   require_int(words[2], {"a vertex", 1, size}, line.number) - 1);
      ++found;
    } else if (kind == "f") {
      refuse_line(line.number,
                  "'f' lines restrict the colours of a vertex, which is not supported; "
                  "delete them to colour the plain graph");
    } else if (!kind.starts_with('c') && kind != "n" && (size > 0 || !is_heading(line.text))) {
      refuse_line(line.number, "after one 'p edge' line, expected 'e VERTEX VERTEX', not {}",
                  in_quotes(line.text));
    }
  }
  // Some files count each edge in both directions.
  if (found < announced && 2 * found != announced) {
    notes.push_back(
        fmt::format("the header announces {} edges but there are {}; is the file cut short?",
                    announced, found));
  }
}

Place read_place(std::string_view text, int line) {
  const auto numbers = split_words(text, ": ");
  const auto x = numbers.size() == 2 ? parse_decimal(numbers[0]) : std::nullopt;
  const auto y = numbers.size() == 2 ? parse_decimal(numbers[1]) : std::nullopt;
  if (!x || !y) refuse_line(line, "write a position as NAME@X:Y, not @{}", in_quotes(text));
  return {static_cast<float>(to_double(*x)), static_cast<float>(to_double(*y))};
}

/// "A-B" and "A-B-C" are edges, "A" is a vertex, and "A@3:4" also says where to draw it.
void read_list(const std::vector<Line>& lines, Builder& builder) {
  for (const Line& line : lines) {
    for (const std::string_view item : split_outside_quotes(line.text, ",;\t")) {
      if (trimmed(item).empty()) continue;
      const auto parts = split_outside_quotes(item, "@");
      int previous = -1;
      for (const std::string_view end : split_outside_quotes(parts[0], "-")) {
        const int vertex = builder.vertex(split_cells(end, '\n').front(), line.number);
        if (previous >= 0) builder.edge(previous, vertex);
        previous = vertex;
      }
      if (parts.size() > 1) builder.place(previous, read_place(parts[1], line.number));
    }
  }
}

bool is_numeric(const TableRow& row) {
  return row.cells.size() >= 2 && parse_integer(row.cells[0]) && parse_integer(row.cells[1]);
}

bool is_header(const TableRow& row) {
  constexpr std::array names{"source", "from", "u", "node1", "vertex1", "node 1", "vertex 1"};
  constexpr std::array partners{"target", "to", "v", "node2", "vertex2", "node 2", "vertex 2"};
  const auto is_among = [](const auto& words, const std::string& cell) {
    return std::ranges::count(words, lowercase(cell)) > 0;
  };
  return row.cells.size() >= 2 &&
         ((is_among(names, row.cells[0]) && is_among(partners, row.cells[1])) ||
          (is_among(partners, row.cells[0]) && is_among(names, row.cells[1])));
}

/// A first row of "vertices edges" is known by both numbers fitting the rows below it.
bool take_counts(std::span<const TableRow>& rows, Builder& builder) {
  if (!std::ranges::all_of(rows, is_numeric) || rows.size() < 2 ||
      parse_integer(rows[0].cells[1]) != std::ssize(rows) - 1) {
    return false;
  }
  std::int64_t lowest = no_limit;
  std::int64_t highest = 0;
  for (const TableRow& row : rows.subspan(1)) {
    for (const std::string& cell : std::span(row.cells).first(2)) {
      lowest = std::min(lowest, parse_integer(cell).value_or(0));
      highest = std::max(highest, parse_integer(cell).value_or(0));
    }
  }
  const std::int64_t size = parse_integer(rows[0].cells[0]).value_or(0);
  const int base = highest == size && lowest > 0 ? 1 : 0;
  if (highest >= size + base) return false;
  require_int(rows[0].cells[0], {"the number of vertices", 1, max_vertices}, rows[0].line);
  for (int vertex = 0; vertex < size; ++vertex)
    builder.vertex(std::to_string(base + vertex), rows[0].line);
  rows = rows.subspan(1);
  return true;
}

/// Cells past the second are allowed under a header that names them, or as a weight in every row.
void read_edges(std::span<const TableRow> rows, std::size_t named_columns, Builder& builder,
                std::vector<std::string>& notes) {
  const bool weighted = !rows.empty() && std::ranges::all_of(rows, [](const TableRow& row) {
    return row.cells.size() == 3 && (parse_decimal(row.cells[2]) || row.cells[2] == "{}");
  });
  if (weighted && named_columns == 2)
    notes.emplace_back("the third column is read as a weight, and ignored");
  std::vector<std::string> lone;
  for (const TableRow& row : rows) {
    if (row.cells.empty()) continue;
    if (row.cells.size() > named_columns && !weighted) {
      refuse_line(row.line, "an edge is two vertices, but this row has {} cells", row.cells.size());
    }
    const int one = builder.vertex(row.cells[0], row.line);
    if (row.cells.size() > 1) {
      builder.edge(one, builder.vertex(row.cells[1], row.line));
    } else {
      lone.push_back(std::to_string(row.line));
    }
  }
  if (!lone.empty())
    notes.push_back(fmt::format("a name alone is read as a vertex, on line {}", listed(lone)));
}

void read_table(const std::vector<Line>& lines, Builder& builder, Entry& entry) {
  std::vector<std::string>& notes = entry.notes;
  const char delimiter = guess_delimiter(lines);
  std::vector<TableRow> all;
  for (const Line& line : lines) all.push_back({filled_cells(line.text, delimiter), line.number});

  // Above the data may stand a title and a header: known by name, or by not being numbers.
  const auto first_numeric = std::ranges::find_if(all, is_numeric);
  const auto header = std::ranges::find_if(all, is_header);
  auto first = header - all.begin() < std::min<std::ptrdiff_t>(5, std::ssize(all)) ? header + 1
                                                                                   : all.begin();
  if (all.end() - first_numeric > first_numeric - all.begin() &&
      std::all_of(first_numeric, all.end(), is_numeric)) {
    first = std::find_if(first, first_numeric, [](const TableRow& row) {
      return row.cells.empty() || !is_heading(row.cells[0]);
    });
    if (first < first_numeric && header + 1 == first_numeric) first = first_numeric;
  }
  std::span<const TableRow> rows(first, all.end());
  entry.loose = header == all.end();
  if (take_counts(rows, builder)) {
    entry.loose = false;
    notes.push_back(
        fmt::format("line {} is read as the numbers of vertices and edges", first->line));
  }
  const bool headed = first != all.begin() && first - 1 == header;
  if (first != all.begin() && !headed)
    notes.push_back(skipped_note(lines.front().number, lines.front().text));
  read_edges(rows, headed ? header->cells.size() : 2, builder, notes);
}

/// In a table, a dash is part of a name, and most rows have none.
bool is_list(const std::vector<Line>& lines) {
  if (lines.size() == 1)
    return lines[0].text.find_first_of("-@") != std::string_view::npos ||
           trimmed(lines[0].text).ends_with(',');
  const auto dashed = std::ranges::count_if(lines, [](const Line& line) {
    const auto items = split_outside_quotes(trimmed(line.text, " \t,;"), ",;\t");
    const auto joined = std::ranges::count_if(
        items, [](std::string_view item) { return split_outside_quotes(item, "-@").size() > 1; });
    return joined == std::ssize(items) || (joined > 0 && items.size() > 3);
  });
  return 2 * dashed >= std::ssize(lines);
}

}  // namespace

std::vector<Entry> read(std::string_view text, const Choices& parameters) {
  return {read_entry(0, [&](Entry& entry) {
    std::vector<Line> lines = data_lines(text);
    std::optional<int> colors;
    std::erase_if(lines, [&](const Line& line) {
      const auto stated = keyed_value(line.text, "colors");
      if (stated) colors = require_int(*stated, {"colors", 1, max_colors}, line.number);
      return stated.has_value();
    });
    if (const auto given = find_parameter(parameters, "colors"))
      colors = require_int(*given, {"--colors", 1, max_colors});

    Builder builder;
    if (std::ranges::any_of(lines, is_dimacs_header)) {
      read_dimacs(lines, builder, entry.notes);
    } else if (is_list(lines)) {
      const auto is_title = [](const Line& line) {
        return line.text.find_first_of("-@,") == std::string_view::npos &&
               split_words(line.text).size() > 1;
      };
      lines.erase(lines.begin(), std::ranges::find_if_not(lines, is_title));
      read_list(lines, builder);
    } else {
      read_table(lines, builder, entry);
    }
    Graph graph = builder.finish(entry.notes);
    graph.colors = colors;
    entry.instance = make_instance(std::move(graph));
  })};
}

}  // namespace backtrack::coloring
