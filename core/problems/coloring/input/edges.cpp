// Reads a table with one edge in each row, perhaps under a header or under the numbers of vertices
// and edges.
#include <algorithm>

#include "core/input/similar_names.hpp"
#include "core/problems/coloring/input/rows.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

/// The columns of an edge's two ends, if the row is a header that names them.
std::optional<std::pair<std::size_t, std::size_t>> end_columns(const Row& row) {
  if ((row.is_literal() && row.kind != RowKind::keys) || !row.label.empty() ||
      row.cells.size() > 100)
    return std::nullopt;
  const auto find = [&](std::string_view names) {
    const auto is_named = [&](std::string cell) {
      std::erase_if(cell, [](char c) { return c == ' ' || c == '_'; });
      return is_among(lowercase(cell), names);
    };
    return first_index(row.cells, is_named);
  };
  const std::size_t one = find("source from u src node1 vertex1");
  const std::size_t other = find("target to v dst dest destination node2 vertex2");
  if (std::max(one, other) == row.cells.size()) return std::nullopt;
  return std::pair(std::min(one, other), std::max(one, other));
}

class EdgeTable {
 public:
  explicit EdgeTable(GraphRows& rows) : rows_(rows), is_weighted_(are_weighted(rows.sample())) {}

  void take(const Row& row) {
    if (row.kind == RowKind::value || !row.label.empty()) return rows_.context.skip(row);
    const bool may_be_header =
        count_ == 0 || (header_width_ > 0 && !row.cells.empty() && !is_digit(row.cells[0][0]));
    if (const auto columns = may_be_header ? end_columns(row) : std::nullopt) {
      ends_ = *columns;
      header_width_ = row.cells.size();
      rows_.context.note_unused_columns(row, {ends_.first, ends_.second});
    } else if (row.kind == RowKind::keys) {
      refuse_line(row.line, "these keys name no source and target");
    } else if (may_count(row)) {
      top_.push_back(row);
    } else if (!row.cells.empty()) {
      add(row);
      ++count_;
    }
  }

  /// Returns whether a header or the counts show that the table is meant as a graph.
  bool finish() {
    const bool is_counted = !top_.empty() && are_counts();
    if (is_counted) rows_.number_vertices({top_[0].cells[0], top_[0].line});
    for (const Row& row : is_counted ? std::vector<Row>() : top_) add(row);
    if (!lone_.empty())
      rows_.context.note(
          fmt::format("a name alone is read as a vertex, on line {}", listed(lone_)));
    return is_counted || header_width_ > 0;
  }

 private:
  /// Whether the row may hold the numbers of vertices and edges. That shows only once all edges are
  /// read, so such rows wait in `top_`.
  bool may_count(const Row& row) const {
    const std::size_t before = top_.empty() ? 0 : top_.size() + top_[0].cells.size() - 1;
    return header_width_ == 0 && count_ == 0 && !row.is_literal() && !row.cells.empty() &&
           before + row.cells.size() <= 2 && (top_.empty() || row.cells.size() == 1) &&
           std::ranges::all_of(row.cells, is_integer) &&
           std::ranges::all_of(rows_.sample(), [](const Row& other) {
             return other.cells.empty() || parse_integer(other.cells[0]);
           });
  }

  /// Decides whether the rows in `top_` are counts, or part of the graph.
  bool are_counts() {
    const Builder& builder = rows_.builder;
    const std::string& first = top_[0].cells[0];
    const std::string& last = top_.back().cells.back();
    const Step size = parse_integer(first).value();
    if (count_ == 0 || (!builder.fits(0, size) && !builder.fits(1, size))) return false;
    const bool has_two = &first != &last;
    const bool is_likely = has_two ? parse_integer(last) == count_
                                   : builder.fits(0, size) && !builder.fits(0, size - 1);
    const bool are_not_vertices = !builder.has(first) && !builder.has(last) && count_ > 2;
    return (is_likely || are_not_vertices) &&
           rows_.context.settle({fmt::format("line {}", top_[0].line),
                                 {{"count", has_two ? "the numbers of vertices and edges"
                                                    : "the number of vertices"},
                                  {"data", "part of the graph"}},
                                 is_likely ? 0 : 1,
                                 "read",
                                 is_likely && are_not_vertices ? Need::remote : Need::close}) ==
               "count";
  }

  void add(const Row& row) {
    if (row.cells.size() > std::max<std::size_t>(header_width_, 2)) {
      const bool is_weight = is_weighted_ && row.cells.size() == 3;
      if (!is_weight && !rows_.context.is_picked("edges"))
        refuse_line(row.line, "an edge is two vertices, but this row has {} cells",
                    row.cells.size());
      if (is_weight) rows_.context.note("the third column is read as a weight, and ignored");
    }
    Builder& builder = rows_.builder;
    const int one =
        builder.vertex(ends_.first < row.cells.size() ? row.cells[ends_.first] : "", row.line);
    if (ends_.second < row.cells.size()) {
      builder.edge(one, builder.vertex(row.cells[ends_.second], row.line));
    } else if (lone_.size() < max_vertices) {
      lone_.push_back(std::to_string(row.line));
    }
  }

  GraphRows& rows_;
  bool is_weighted_;
  std::size_t header_width_ = 0;
  std::pair<std::size_t, std::size_t> ends_{0, 1};
  std::vector<Row> top_;
  Step count_ = 0;
  std::vector<std::string> lone_;
};

}  // namespace

const Row* find_edge_header(std::span<const Row> rows) {
  for (const Row& row : first_few(rows, 5)) {
    if (end_columns(row)) return &row;
  }
  return nullptr;
}

bool are_weighted(std::span<const Row> rows) {
  for (int counts = 0; counts < 2 && rows.size() > 1 && rows[0].cells.size() < 3; ++counts)
    rows = rows.subspan(1);
  return std::ranges::all_of(rows, [](const Row& row) {
    return row.cells.size() == 3 && (parse_decimal(row.cells[2]) || row.cells[2] == "{}");
  });
}

void read_edges(GraphRows& rows, Entry& entry) {
  const Row* header = find_edge_header(rows.sample());
  if (header) rows.skip(static_cast<std::size_t>(header - rows.sample().data()));
  const auto is_pair = [](const Row& row) {
    return row.cells.size() == 2 && std::ranges::none_of(row.cells, looks_like_code);
  };
  entry.loose = header == nullptr;
  entry.has_form = (!entry.loose && std::ranges::none_of(header->cells, looks_like_code)) ||
                   (rows.sample().size() > 2 &&
                    std::ranges::count_if(rows.sample(), is_pair) + 1 >= std::ssize(rows.sample()));
  EdgeTable table(rows);
  rows.each([&](const Row& row) { table.take(row); });
  entry.form = std::ranges::count(rows.sample(), RowKind::line, &Row::kind) > 0 ? "a table of edges"
                                                                                : "a list of edges";
  // Roads of which one lacks its length are more likely meant for a tour.
  const auto is_short = [&](const Row& row) {
    return row.cells.size() == 2 && rows.sample()[0].cells.size() > 2;
  };
  entry.loose = !table.finish() || std::ranges::count_if(rows.sample(), is_short) == 1;
}

}  // namespace backtrack::coloring
