// Reads a graph from a table or a literal: an adjacency matrix, adjacency lists, or one edge in
// each row.
#pragma once

#include "core/problems/coloring/input/builder.hpp"
#include "core/reading/clean_table.hpp"

namespace backtrack::coloring {

/// The rows that describe edges. This class handles what may stand around them in any of the three
/// formats: the number of colours, a list or a count of the vertices, titles and code.
class GraphRows {
 public:
  GraphRows(ParseContext& source, Builder& graph, StatedNumber& colors);

  /// The first rows, without those that `skip` and `pass` have removed.
  std::span<const Row> sample() const { return std::span(sample_).subspan(passed_); }
  /// Whether most rows start with a name and a colon.
  bool are_labelled() const { return are_labelled_; }
  /// The key of the latest heading, such as "edges".
  const std::string& section() const { return section_; }

  /// `skip` removes rows from the front of the sample as titles, which get a note. `pass` removes
  /// one as part of the format, such as a header, which gets none.
  void skip(std::size_t count) { passed_ += count; }
  void pass() { structure_.insert(sample_.at(passed_++).line); }
  void skip_titles();

  /// Passes on all rows from the first of the sample, without the empty cells at their ends.
  void each(const RowSink& take);
  /// Adds the vertices that a count implies. Returns false if those so far do not fit it.
  bool number_vertices(const Line& count);

  ParseContext& context;
  Builder& builder;

 private:
  Row tidy(const Row& written) const;
  bool flatten(Row& row);
  Cells names_in(const Row& row) const;
  bool is_setting(const Row& written) const;
  bool is_section(const Row& row, const Row& written) const;
  bool lists_vertices(const Row& row) const;
  bool is_about_graph(const Row& row) const;
  void take_setting(const Row& written);
  void take_about_graph(const Row& row);

  StatedNumber& colors_;
  StatedNumber size_{"the number of vertices", "n N V vertices nodes numnodes"};
  CleanTable table_;
  std::vector<Row> sample_;
  std::size_t passed_ = 0;
  std::size_t table_width_ = 0;  ///< If the rows are surely a table, as under "source,target".
  std::set<int> structure_;
  std::string section_;
  Row owner_;  ///< The vertex whose neighbours are each a tuple or a dict, if its label is set.
  int edge_depth_ = INT_MAX;  ///< The depth of the latest edge. Deeper rows are its attributes.
  std::optional<std::size_t> name_column_;  ///< In the records that list the vertices.
  bool are_labelled_ = false;
  bool are_packed_ = false;
  bool has_spaced_names_ = false;
  bool has_edge_list_ = false;
};

// The first two return false, having read nothing, if the rows have another shape.
bool read_matrix(GraphRows& rows, Entry& entry);
bool read_neighbours(GraphRows& rows, Entry& entry);
void read_edges(GraphRows& rows, Entry& entry);

/// A header such as "source,target" among the first rows, or null.
const Row* find_edge_header(std::span<const Row> rows);
/// Whether the rows are edges with a weight each, below any counts.
bool are_weighted(std::span<const Row> rows);

}  // namespace backtrack::coloring
