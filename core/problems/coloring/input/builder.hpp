// Collects the vertices and edges of a graph while it is being read, and declares the readers of
// the formats that only graphs have.
#pragma once

#include <set>
#include <unordered_map>

#include "core/problems/coloring/coloring.hpp"
#include "core/reading/stated_number.hpp"
#include "core/search/bits.hpp"

namespace backtrack::coloring {

class Builder {
 public:
  /// Returns the vertex's index, and adds it if it is new.
  int vertex(std::string_view name, int line);
  /// Adds `count` vertices, numbered from `first`.
  void number_vertices(int first, int count, int line);
  /// Whether all vertices so far are among the `count` numbers from `first`.
  bool fits(int first, Step count) const;
  bool has(const std::string& name) const { return index_.contains(name); }
  int size() const { return static_cast<int>(names_.size()); }
  void edge(int one, int other);
  void place(int vertex, Place where) { places_[vertex] = where; }

  /// Whether few names occur twice, which suggests that the text is not a graph.
  bool is_sparse() const;
  /// Whether many names look like code or prose.
  bool has_odd_names() const;
  Graph finish(ParseContext& context) const;

 private:
  void note_odd_names(ParseContext& context) const;

  std::vector<std::string> names_;
  Step mentions_ = 0;
  bool has_edges_ = false;
  std::unordered_map<std::string, int> index_;  // Only looked up, so its order cannot matter.
  std::vector<int> numbered_ =
      std::vector(2 * std::size_t{max_vertices}, -1);  ///< A faster `index_` for numbers.
  /// For each vertex, which earlier ones it is joined to. Repeated edges then cost nothing.
  std::vector<std::vector<Bits>> joined_;
  std::map<int, Place> places_;
  std::set<std::string> loops_;
};

// These return false, having read nothing, for any other text.
bool read_saved_form(const Document& document, Builder& builder, Entry& entry);
bool read_dimacs(ParseContext& context, Builder& builder, StatedNumber& colors);
bool read_dot(ParseContext& context, Builder& builder, StatedNumber& colors);
/// "A-B, B-C" and "A -> B".
bool read_typed_edges(ParseContext& context, Builder& builder, StatedNumber& colors, Entry& entry);

/// Throws `InputError` if the names suggest that the text was in some other format.
void refuse_misreading(const Graph& graph, std::string_view text);

/// Whether the text is vertices with a dash or an arrow between them.
bool is_chain(std::string_view text);
/// Adds such a path. Returns its last vertex.
int add_chain(std::string_view text, int line, Builder& builder);
/// Reads the "3:4" of "A@3:4".
Place read_place(std::string_view text, int line);

}  // namespace backtrack::coloring
