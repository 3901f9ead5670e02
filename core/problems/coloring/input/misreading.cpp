// Any text can be a name, so a text in an unknown format would still give some graph. These checks
// know the usual signs of that, and refuse the graph.
#include <algorithm>
#include <unordered_map>

#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/coloring/input/builder.hpp"
#include "core/problems/coloring/input/connectors.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

/// A name that is probably none, and what it looks like instead.
struct Suspect {
  std::string name;
  std::string likeness;
};

/// Whether an edge joins two of the marked vertices.
bool has_edge_among(const Graph& graph, const std::vector<bool>& marked) {
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    const auto is_marked = [&](int other) { return marked[other]; };
    if (marked[vertex] && std::ranges::any_of(graph.neighbours[vertex], is_marked)) return true;
  }
  return false;
}

/// "{A" is a piece of a set, and "->" a piece of an edge.
std::optional<Suspect> find_piece(const Graph& graph) {
  for (const std::string& name : graph.names) {
    const auto count = [&](std::string_view marks) {
      return std::ranges::count_if(name, [&](char c) { return contains(marks, c); });
    };
    if (count("([{") != count(")]}") || contains(name, "->"))
      return Suspect{name, "a piece of a list or an edge"};
  }
  return std::nullopt;
}

/// Under "A-B,red", the edges would be vertices, each joined only to a remark.
std::optional<Suspect> find_edge_as_name(const Graph& graph) {
  std::vector<bool> are_chains;
  std::vector<Cells> edges;
  std::string_view example;
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    const std::string& name = graph.names[vertex];
    are_chains.push_back(is_chain(name));
    // An edge is listed once, and "9-10" may be an hour.
    if (!are_chains.back() || graph.degree(vertex) > 1 || has_only(name, "0123456789:-")) continue;
    if (edges.empty()) example = name;
    edges.push_back(ends_of(name, all_connectors));
  }
  if (3 * std::ssize(edges) >= graph.size() && are_linked(edges) &&
      !has_edge_among(graph, are_chains))
    return Suspect{std::string(example), "an edge, so write nothing beside it"};
  return std::nullopt;
}

/// In "A-B same room", the second end would be a new vertex. The sign is that most edges end
/// at a name that is another with more words, and that edges run only between the two kinds.
std::optional<Suspect> find_name_with_remark(const Graph& graph) {
  std::unordered_map<std::string_view, int> vertex_of;
  for (const std::string& name : graph.names) vertex_of.emplace(name, vertex_of.size());
  std::vector<bool> are_long(graph.size());
  std::vector<bool> are_short(graph.size());
  std::pair<int, int> first{-1, -1};
  for (int vertex = 0; vertex < graph.size(); ++vertex) {
    for (const std::string_view part : parts_of_name(graph.names[vertex])) {
      const auto found = vertex_of.find(part);
      if (found == vertex_of.end()) continue;
      if (std::ranges::binary_search(graph.neighbours[vertex], found->second)) return std::nullopt;
      are_long[vertex] = are_short[found->second] = true;
      if (first.first < 0) first = {vertex, found->second};
    }
  }
  std::int64_t edges_at_long = 0;
  for (int vertex = 0; vertex < graph.size(); ++vertex)
    edges_at_long += are_long[vertex] ? graph.degree(vertex) : 0;
  if (edges_at_long > 1 && 3 * edges_at_long >= 2 * graph.edge_count() &&
      !has_edge_among(graph, are_long) && !has_edge_among(graph, are_short))
    return Suspect{graph.names[first.first],
                   fmt::format("the vertex {} with a remark, so take that away",
                               in_quotes(graph.names[first.second]))};
  return std::nullopt;
}

}  // namespace

void refuse_misreading(const Graph& graph, std::string_view text) {
  for (const auto find : {find_piece, find_edge_as_name, find_name_with_remark}) {
    if (const auto suspect = find(graph); suspect && !may_be_quoted(suspect->name, text))
      refuse("{} looks like {}; if it is one name, put it in quotes", in_quotes(suspect->name),
             suspect->likeness);
  }
}

}  // namespace backtrack::coloring
