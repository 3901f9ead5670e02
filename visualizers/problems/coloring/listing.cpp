// What the listings need to know of an instance and of a call.
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/coloring/view.hpp"

namespace backtrack::coloring {

NamedValues listing_facts(const ListingSubject& subject, Language /*language*/) {
  const Graph& graph = *shared_data<Graph>(subject.instance);
  require_depth(graph.size(), "vertices");
  std::vector<std::string> lists;
  for (const std::vector<int>& neighbours : graph.neighbours)
    lists.push_back("[" + joined(neighbours, ", ") + "]");
  return {{"neighbours", in_rows(lists, 1)},
          {"colors", std::to_string(graph.colors ? *graph.colors : color_bounds(graph).clique)},
          {"fewest-colors", graph.colors ? "no" : "yes"}};
}

ListingCall listing_call(const Search& /*search*/, std::span<const Move> /*path*/, Move trying) {
  return {"", fmt::format("v={}, c={}", trying.var, trying.value)};
}

}  // namespace backtrack::coloring
