#include "core/problems/coloring/coloring.hpp"

#include "core/problems/coloring/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

std::vector<Option> options() {
  return {
      {.name = "pick",
       .title = "Which vertex next",
       .values = {{"fewest", "Most constrained first",
                   "Colour the vertex with the fewest colours left; on a tie, the one with most "
                   "neighbours."},
                  {"degree", "Most neighbours first",
                   "Colour the vertex with the most neighbours."},
                  {"first", "Given order", "Colour the vertices as they are listed."}},
       .plain = "first"},
      {.name = "propagate",
       .title = "Looking ahead",
       .values = {{"none", "No look-ahead", "Notice a stuck vertex only on reaching it."},
                  {"forward", "Forward checking",
                   "Abandon a node as soon as any vertex has no colour left."},
                  {"arc", "Arc consistency",
                   "Forward checking, and colour a vertex at once when it has one colour left."}},
       .plain = "none"},
      {.name = "symmetry",
       .title = "Symmetry",
       .values = {{"on", "Colour symmetry", "Unused colours are all alike, so try only the first."},
                  {"off", "Every colour", "Try every colour, as if their names mattered."}},
       .plain = "off"},
      find_option(),
      candidates_option(),
  };
}

InstanceText random_graph(Random& random, int size) {
  std::string edges;
  for (int vertex = 1; vertex < size; ++vertex) {
    const int anchor = random.below(vertex);
    for (int other = 0; other < vertex; ++other) {
      if (other == anchor || random.below(std::max(10, size)) < 3)
        edges += fmt::format("{}{}-{}", edges.empty() ? "" : ",", other, vertex);
    }
  }
  return {edges};
}

}  // namespace

std::int64_t Graph::edge_count() const {
  std::int64_t ends = 0;
  for (const std::vector<int>& list : neighbours) ends += std::ssize(list);
  return ends / 2;
}

Problem problem() {
  return {
      .name = "coloring",
      .title = "Graph colouring",
      .about = "Colour the vertices of a graph so that no two neighbours match.",
      .inline_example = "0-1,0-2,1-2 --colors 3",
      .options = options(),
      .parameters =
          {{"colors", "K", "How many colours; the fewest by default."},
           read_parameter(
               "count|data|edges|neighbours|paths|title|vertices|names|comments|totals|verbatim")},
      .read = read,
      .generate = [](Random& random) { return random_graph(random, random.between(7, 10)); },
      .validator = make_validator,
      .ladder = {{"one new colour at a time", "symmetry", "on"},
                 {"forward checking", "propagate", "forward"},
                 {"most constrained vertex first", "pick", "fewest"},
                 {"a vertex with one colour left is forced", "propagate", "arc"}},
      .homework = {
          4, 40, [](Random& random, const GeneratorRequest& wanted) {
            // A draw reads thousands of graphs, and the saved form is read soonest.
            std::string text;
            for (int vertex = 0; vertex < wanted.size; ++vertex) text += fmt::format("{},", vertex);
            return InstanceText{text + random_graph(random, wanted.size).input, {{"colors", "3"}}};
          }}};
}

std::string summarise(const Graph& graph) {
  return fmt::format("{}, {}{}", count_of(graph.size(), "vertex", "vertices"),
                     count_of(graph.edge_count(), "edge"),
                     graph.colors ? ", " + count_of(*graph.colors, "colour") : "");
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Graph>& graph,
                                     const Settings& settings) {
  constexpr Hooks hooks{.memory = true,
                        .deepen = true,
                        .open_variables = true,
                        .variable = true,
                        .causes = true,
                        .clash = true};
  return make_search<hooks>(
      Rules(graph, {settings.get<Pick>("pick"), settings.get<Propagate>("propagate"),
                    settings.is("symmetry", "on"), settings.get<Find>("find"),
                    settings.get<Candidates>("candidates")}));
}

}  // namespace backtrack::coloring
