// Reads adjacency lists: "A: B, C", a dict of lists, a row for each vertex, or a list of lists that
// is indexed by vertex.
#include <algorithm>

#include "core/problems/coloring/input/rows.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::coloring {
namespace {

/// Whether list i holds the neighbours of vertex i. `[[1, 2], [0, 2], [0, 1]]` may also be three
/// edges.
bool are_indexed(GraphRows& rows) {
  std::set<std::pair<Step, Step>> pairs;
  std::set<std::size_t> widths;
  Step count = 0;
  for (const Row& row : rows.sample()) {
    if (row.kind != RowKind::list || row.depth == 0) continue;
    for (const std::string& cell : row.cells)
      pairs.emplace(count, parse_integer(cell).value_or(-1));
    widths.insert(row.cells.size());
    ++count;
  }
  const auto is_numbered = [](const auto& pair) { return pair.second >= 0; };
  if (count == 0 || rows.section() == "edges" || !std::ranges::all_of(pairs, is_numbered))
    return false;
  if (widths.size() > 1 || *widths.begin() < 2 || *widths.begin() > 3) return true;
  const bool is_mutual = std::ranges::all_of(pairs, [&](const auto& pair) {
    return pair.first != pair.second && pairs.contains({pair.second, pair.first});
  });
  const bool is_likely =
      *widths.begin() == 3 || rows.section() == "graph" || rows.section().starts_with("adj");
  return is_mutual &&
         rows.context.settle({"each list",
                              {{"edges", "an edge"}, {"neighbours", "the neighbours of a vertex"}},
                              is_likely ? 1 : 0}) == "neighbours";
}

/// Whether each row is a vertex and then its neighbours. "A B C" may also be an edge with a remark.
bool are_headed_by_vertices(GraphRows& rows) {
  const std::span<const Row> sample = rows.sample();
  const auto wide =
      std::ranges::find_if(sample, [](const Row& row) { return row.cells.size() > 2; });
  if (wide == sample.end()) return false;
  std::set<std::string> heads;
  for (const Row& row : sample) heads.insert(row.cells.empty() ? "" : row.cells[0]);
  const bool is_closed =
      heads.size() == sample.size() && std::ranges::all_of(sample, [&](const Row& row) {
        return std::ranges::all_of(row.cells,
                                   [&](const std::string& cell) { return heads.contains(cell); });
      });
  const bool is_weighted = are_weighted(sample);
  if (is_weighted && !is_closed) return false;
  return rows.context.settle({.subject = "a row of more than two cells",
                              .interpretations = {{"edges", "an edge with more about it"},
                                                  {"neighbours", "a vertex and its neighbours"}},
                              .usual = is_weighted ? 0
                                       : is_closed ? std::optional<std::size_t>(1)
                                                   : std::nullopt,
                              .line = wide->line}) == "neighbours";
}

/// Whether the rows are like "A: B, C", or are the entries of a dict.
bool are_headed_by_labels(const GraphRows& rows) {
  const auto is_value = [](const Row& row) { return row.kind == RowKind::value; };
  const auto is_labelled_list = [&](const Row& row) {
    return !row.label.empty() &&
           (row.kind == RowKind::list || (rows.are_labelled() && !is_value(row)));
  };
  return std::ranges::any_of(rows.sample(), is_labelled_list) ||
         (rows.are_labelled() && std::ranges::all_of(rows.sample(), is_value));
}

void add_star(const std::string& centre, std::span<const std::string> others, int line,
              Builder& builder) {
  const int vertex = builder.vertex(centre, line);
  for (const std::string& other : others) builder.edge(vertex, builder.vertex(other, line));
}

void read_labelled(GraphRows& rows) {
  const bool is_code = std::ranges::count(rows.sample(), RowKind::list, &Row::kind) > 0;
  Cells keys;  // In {"A": {"B": 5}}, the neighbours are the keys.
  rows.each([&](const Row& row) {
    if (row.kind == RowKind::keys) {
      keys = row.cells;
      rows.context.note("the edges' weights are not used");
    } else if (row.label.empty() && row.kind == RowKind::list && row.cells.size() > 1) {
      refuse_line(row.line, "this list has no vertex's name, as the others have");
    } else if (row.label.empty() || (is_code && row.kind == RowKind::value && row.depth == 0)) {
      // A lone name is a vertex with no neighbours.
      const bool is_name = row.cells.size() == 1 && !row.is_literal() && rows.builder.size() > 0 &&
                           !contains(row.cells[0], ' ');
      is_name ? add_star(row.cells[0], {}, row.line, rows.builder) : rows.context.skip(row);
    } else if (is_chain(row.label) && row.cells.size() == 1 && parse_decimal(row.cells[0]) &&
               !rows.builder.has(row.cells[0])) {
      add_chain(row.label, row.line, rows.builder);
      rows.context.note("the edges' weights are not used");
    } else {
      add_star(row.label, keys.size() == row.cells.size() ? keys : row.cells, row.line,
               rows.builder);
    }
  });
}

}  // namespace

bool read_neighbours(GraphRows& rows, Entry& entry) {
  if (find_edge_header(rows.sample())) return false;
  entry.form = "lists of neighbours";
  if (are_headed_by_labels(rows)) {
    read_labelled(rows);
    // Any named lists look like this, but only in a graph do the names come again as neighbours.
    std::set<std::string> labels;
    for (const Row& row : rows.sample()) labels.insert(row.label);
    entry.loose = std::ranges::none_of(rows.sample(), [&](const Row& row) {
      return std::ranges::any_of(row.cells,
                                 [&](const std::string& cell) { return labels.contains(cell); });
    });
    entry.is_far_fetched = entry.loose && std::ranges::any_of(rows.sample(), [](const Row& row) {
                             return row.kind == RowKind::list && row.depth == 0;
                           });
    return true;
  }
  rows.skip_titles();
  if (rows.sample().empty()) return false;
  const bool is_literal = rows.sample().front().is_literal();
  entry.loose = true;
  if (!(is_literal ? are_indexed(rows) : are_headed_by_vertices(rows))) return false;
  if (is_literal) entry.form += ", one for each vertex from 0";
  int count = 0;
  rows.each([&](const Row& row) {
    if (is_literal ? row.kind != RowKind::list : row.cells.empty()) return rows.context.skip(row);
    add_star(is_literal ? std::to_string(count++) : row.cells[0],
             std::span(row.cells).subspan(is_literal ? 0 : 1), row.line, rows.builder);
  });
  if (is_literal && rows.builder.size() > count)
    refuse("there are {} lists of neighbours, but they name {} vertices", count,
           rows.builder.size());
  return true;
}

}  // namespace backtrack::coloring
