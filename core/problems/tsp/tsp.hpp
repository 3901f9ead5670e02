// The travelling salesman: the instance, and the problem's entry in the catalog.
#pragma once

#include <array>

#include "core/catalog/problem.hpp"
#include "core/problems/costs/matrix.hpp"
#include "core/reading/entry.hpp"

namespace backtrack::tsp {

/// How the length of an edge follows from the coordinates of its ends. Those named in
/// `tsplib_metrics` round as TSPLIB does.
enum class Metric : std::uint8_t { given, euc_2d, ceil_2d, man_2d, max_2d, geo, att, plane, globe };
inline constexpr std::array<std::string_view, 7> tsplib_metrics{
    "EXPLICIT", "EUC_2D", "CEIL_2D", "MAN_2D", "MAX_2D", "GEO", "ATT"};

/// A city's coordinates. On the earth, `x` is the longitude.
struct Place {
  double x = 0;
  double y = 0;
};

struct Map {
  Metric metric = Metric::given;
  /// One for each city, or none. With `Metric::given` they are only used for drawing.
  std::vector<Place> places = {};
  std::vector<std::string> names = {};
};

struct Cities {
  costs::Matrix lengths;  ///< No city has an edge to itself. Rows and columns have the same names.
  Map map = {};

  /// "Lyon", but "city 3".
  std::string phrase(int city) const;
};

/// Throws `InputError` if a length is too large.
Cities cities_on(Map map);
std::string map_text(const Map& map);

Problem problem();
std::vector<Mistake> mistakes();
void read(ParseContext& context);
bool is_tsplib(const Document& document);
Cities read_tsplib(ParseContext& context, Entry& entry);
InstanceText write_text(const Cities& cities);
std::string summarise(const Cities& cities);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Cities>& cities,
                                     const Settings& settings);

}  // namespace backtrack::tsp
