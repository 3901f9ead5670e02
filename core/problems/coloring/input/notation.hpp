// Works out from its first lines how a text writes its edges: which signs join the vertices,
// whether weights or labels stand beside the edges, and which lines are only remarks.
#pragma once

#include <set>

#include "core/problems/coloring/input/weights.hpp"
#include "core/reading/stated_number.hpp"

namespace backtrack::coloring {

class Notation {
 public:
  Notation(const Document& document, const StatedNumber& colors);

  /// Whether the text is typed edges. In a table, a dash is part of a name, and most rows have
  /// none.
  bool fits() const;
  /// Whether most items are short names with a dash between them. Prose, dates and code have dashes
  /// too, but not like that.
  bool is_mostly_edges() const;
  /// Settles what may need the user's choice. Call it once the text is known to fit.
  void settle(ParseContext& context);

  /// The line without its bullet, and without a label such as "Borders:".
  std::string_view data_in(std::string_view line) const;
  bool states_colors(std::string_view line) const;
  /// Whether the line is like "Vertices: A B C".
  bool lists_vertices(std::string_view line) const;
  /// Whether the line is a title, a header or a footnote.
  bool is_remark(const Line& line) const;
  /// Whether the text has a connector or a position.
  bool has_sign(std::string_view text) const;

  Signs connectors() const { return connectors_; }
  Weights weights() const { return weights_; }
  /// Whether "0 -> 1 -> 4" is a vertex and its neighbours, as textbooks draw a linked list.
  bool chains_are_stars() const { return chains_are_stars_; }
  /// The names in the first lines that are surely one vertex each.
  const std::set<std::string>& sure_names() const { return sure_names_; }

 private:
  bool labels_name_edges() const;
  bool is_dated_remark(std::string_view line) const;
  bool is_header(std::string_view line) const;
  bool settle_stars(ParseContext& context) const;

  const StatedNumber& colors_;
  std::vector<Line> sample_;  ///< The data in the first lines, from the first that is no title.
  Signs connectors_;
  std::set<std::string> sure_names_;
  Weights weights_ = Weights::none;
  bool has_labels_ = false;
  bool has_dated_names_ = false;
  bool chains_are_stars_ = false;
};

/// The item without its "@3:4". The sign in "ann@x.org" or "@ann" is part of a name.
std::string_view without_place(std::string_view item);

}  // namespace backtrack::coloring
