#include "core/problems/tsp/tsp.hpp"

#include "core/problems/tsp/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/search/frontier/frontier_engine.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

std::vector<Option> options() {
  return {
      search_option(Traversal::best),
      {.name = "bound",
       .title = "Bound",
       .values = {{"row-minima", "Row minima",
                   "Cut a node if leaving each city by its cheapest edge could not beat the best. "
                   "More → All options has stronger bounds."},
                  {"two-edges", "Two edges a city",
                   "Cut a node if half the sum of each city's two cheapest edges could not beat "
                   "the best."},
                  {"one-tree", "Spanning tree",
                   "The strongest bound, Held and Karp's 1-tree: a spanning tree of the unvisited "
                   "cities, linked to both ends of the path. It is the shortest once each city's "
                   "penalty is added to its edges."},
                  {"none", "No bound", "Try every tour."}},
       .plain = "none"},
      {.name = "symmetry",
       .title = "Symmetry",
       .values = {{"off", "Both directions", "Try each tour forwards and backwards."},
                  {"on", "One direction",
                   "A tour backwards is as long, so visit the second city before the third."}},
       .plain = "off"},
  };
}

std::optional<Objection> objection_to(const Cities& cities, const Settings& settings) {
  const std::string_view option =
      settings.is("bound", "two-edges") || settings.is("bound", "one-tree") ? "bound"
      : settings.is("symmetry", "on")                                       ? "symmetry"
                                                                            : "";
  const std::optional<Edge> odd = option.empty() ? std::nullopt : cities.lengths.asymmetry();
  if (!odd) return std::nullopt;
  return Objection{
      option,
      fmt::format("{} needs a symmetric matrix, but from {} to {} is {} and back is {}",
                  option == "bound" ? fmt::format("the bound {}", settings.value("bound").name)
                                    : "symmetry",
                  cities.phrase(odd->from), cities.phrase(odd->to),
                  cities.lengths.text(cities.lengths.at(*odd)),
                  cities.lengths.text(cities.lengths.at(odd->to, odd->from)))};
}

InstanceText generate(Random& random) {
  Map map{Metric::euc_2d};
  // One city to a square of a grid, so that none hides another.
  std::vector<int> squares{0, 1, 2, 3, 4, 5, 6, 7, 8};
  random.shuffle(squares);
  squares.resize(static_cast<std::size_t>(random.between(5, 7)));
  for (const int square : squares) {
    const int x = square % 3 * 14 + random.between(1, 9);
    const int y = square / 3 * 11 + random.between(1, 7);
    map.places.push_back({static_cast<double>(x), static_cast<double>(y)});
  }
  return {map_text(map)};
}

/// A symmetric matrix of lengths, so that students need no square roots.
InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  const int size = request.size;
  std::vector<std::vector<int>> lengths(static_cast<std::size_t>(size),
                                        std::vector<int>(static_cast<std::size_t>(size)));
  for (int from = 0; from < size; ++from) {
    for (int to = 0; to < from; ++to) lengths[from][to] = lengths[to][from] = random.between(1, 19);
  }
  std::string text;
  for (const std::vector<int>& row : lengths) text += (text.empty() ? "" : "/") + joined(row, ",");
  return {text};
}

}  // namespace

Problem problem() {
  return {.name = "tsp",
          .title = "Salesman",
          .about = "Find the shortest tour through all cities, by branch and bound.",
          .inline_example = "0,3,1,5,8/3,0,6,7,9/1,6,0,4,2/5,7,4,0,3/8,9,2,3,0",
          .options = options(),
          .parameters = {read_parameter(
              "zeros|gaps|matrix|places|roads|thousands|decimals|names|comments|totals|triangle|"
              "verbatim|header|costs|same|different")},
          .read = read,
          .generate = generate,
          .mistakes = mistakes(),
          .ordering = {.fixed = "Cities are tried in the order of the matrix."},
          .ladder = {{"bound: the cheapest way out of each city", "bound", "row-minima"},
                     {"one direction only", "symmetry", "on"},
                     {"best first", "search", "best"}},
          .objection =
              [](const Instance& instance, const Settings& settings) {
                return objection_to(*shared_data<Cities>(instance), settings);
              },
          .homework = {4, 16, for_homework},
          .strongest_bound = "one-tree"};
}

std::string summarise(const Cities& cities) {
  return count_of(cities.lengths.size, "city", "cities") +
         (cities.lengths.asymmetry() ? ", not symmetric" : "");
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Cities>& cities,
                                     const Settings& settings) {
  if (const auto objection = objection_to(*cities, settings)) throw InputError(objection->why);
  const Rules rules(cities, settings.get<BoundRule>("bound"), settings.is("symmetry", "on"));
  return traverse<Rules>(make_search<costs::hooks>(rules), traversal_of(settings));
}

}  // namespace backtrack::tsp
