// Works out the lengths between cities from their coordinates, and writes an instance as text.
#include <cmath>
#include <numbers>

#include "core/problems/tsp/tsp.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

/// The angle between two places on the earth, given in radians.
double arc(Place one, Place other) {
  const double across = std::cos(one.x - other.x);
  const double cosine =
      0.5 * ((1 + across) * std::cos(one.y - other.y) - (1 - across) * std::cos(one.y + other.y));
  return std::acos(std::clamp(cosine, -1.0, 1.0));
}

/// TSPLIB writes degrees and minutes as DDD.MM, and its published optima rest on this short pi.
double geo_radians(double written) {
  constexpr double short_pi = 3141592 / 1e6;
  const double degrees = std::trunc(written);
  return short_pi * (degrees + 5 * (written - degrees) / 3) / 180;
}

double length_between(Metric metric, Place one, Place other) {
  const double across = std::abs(one.x - other.x);
  const double down = std::abs(one.y - other.y);
  const double squares = across * across + down * down;
  constexpr double degree = std::numbers::pi / 180;
  switch (metric) {
    case Metric::ceil_2d: return std::ceil(std::sqrt(squares));
    case Metric::man_2d: return across + down;
    case Metric::max_2d: return std::max(across, down);
    case Metric::att: return std::ceil(std::sqrt(squares / 10));
    case Metric::geo:
      return std::floor(6378.388 * arc({geo_radians(one.x), geo_radians(one.y)},
                                       {geo_radians(other.x), geo_radians(other.y)}) +
                        1);
    case Metric::globe:
      return 6371 * arc({one.x * degree, one.y * degree}, {other.x * degree, other.y * degree});
    default: return std::sqrt(squares);
  }
}

std::string tsplib_text(const Map& map, const std::string& weights) {
  std::string text =
      fmt::format("TYPE: TSP\nDIMENSION: {}\nEDGE_WEIGHT_TYPE: {}\n{}", map.places.size(),
                  tsplib_metrics.at(static_cast<std::size_t>(map.metric)),
                  weights.empty() ? "NODE_COORD_SECTION\n" : weights + "DISPLAY_DATA_SECTION\n");
  for (int city = 0; const auto& [x, y] : map.places) {
    const std::string name = map.names.empty() ? letters_for(city) : map.names[city];
    text += map.metric == Metric::geo ? fmt::format("{} {} {}\n", name, y, x)
                                      : fmt::format("{} {} {}\n", name, x, y);
    ++city;
  }
  return text;
}

}  // namespace

Cities cities_on(Map map) {
  const auto size = static_cast<int>(map.places.size());
  std::vector<double> lengths;
  for (const Place one : map.places) {
    for (const Place other : map.places) lengths.push_back(length_between(map.metric, one, other));
  }
  const double longest = std::ranges::max(lengths);
  if (!(longest <= static_cast<double>(costs::max_cost)))
    refuse("two cities are more than 10^15 apart");
  // Plain coordinates have no rule of their own, so the longest edge keeps three digits.
  costs::Table table{size, 0, {}, map.names, map.names, true};
  while (map.metric >= Metric::plane && longest > 0 && table.places < 15 &&
         longest * std::pow(10, table.places) < 100)
    ++table.places;
  for (const double length : lengths)
    table.cells.push_back(std::llround(length * std::pow(10, table.places)));
  for (int city = 0; city < size; ++city) table.cells[city * size + city] = costs::infinite;
  return {costs::Matrix(std::move(table)), std::move(map)};
}

std::string map_text(const Map& map) {
  if (map.metric < Metric::plane) return tsplib_text(map, "");
  const bool is_globe = map.metric == Metric::globe;
  std::string text = is_globe ? "name,longitude,latitude\n" : "name,x,y\n";
  // Above cities called x and y, that would be the header of a matrix.
  if (text == "name," + joined(map.names, ",") + "\n") text = uppercase(text);
  for (int city = 0; const auto& [x, y] : map.places) {
    text += fmt::format("{},{},{}\n",
                        map.names.empty() ? letters_for(city) : costs::name_cell(map.names[city]),
                        x, y);
    ++city;
  }
  return text;
}

std::string Cities::phrase(int city) const {
  const std::string name = lengths.row_name(city);
  return is_digit(name.front()) ? "city " + name : name;
}

InstanceText write_text(const Cities& cities) {
  if (cities.map.metric != Metric::given) return as_own_text(problem(), {map_text(cities.map)});
  const costs::Matrix& lengths = cities.lengths;
  std::vector<std::string> cells = cells_of(lengths);
  for (int city = 0; city < lengths.size; ++city) cells[city * lengths.size + city] = "0";
  if (cities.map.places.empty())
    return as_own_text(problem(), {costs::table_text(cells, lengths.rows, lengths.rows)});
  std::string weights = "EDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n";
  for (std::size_t row = 0; row < cells.size(); row += lengths.size)
    weights += joined(std::span(cells).subspan(row, lengths.size), " ") + "\n";
  return {tsplib_text(cities.map, weights)};
}

}  // namespace backtrack::tsp
