// Maps the forms to cities: TSPLIB, a list of places, a list of roads, or a matrix.
#include "core/problems/costs/reader.hpp"

#include <algorithm>
#include <cmath>

#include "core/problems/tsp/tsp.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

using costs::Grid;

struct PlaceColumns {
  std::size_t x = 0;
  std::size_t y = 1;
  std::optional<std::size_t> name = {};
  Metric metric = Metric::plane;
};

std::optional<PlaceColumns> named_columns(const Grid& grid) {
  const auto find = [&](std::string_view keys) { return grid.column(keys); };
  const auto name =
      find("name city town place label") ? find("name city town place label") : find("id node no");
  const auto longitude = find("lon lng long longitude");
  const auto latitude = find("lat latitude");
  if (longitude && latitude) return PlaceColumns{*longitude, *latitude, name, Metric::globe};
  const auto x = find("x xcoord xcoordinate");
  const auto y = find("y ycoord ycoordinate");
  // Cities may be called X, Y and Z.
  if (!grid.header || !x || !y || (find("z") && grid.header->cells.size() >= grid.rows.size()))
    return std::nullopt;
  if (find("z")) refuse_line(grid.header->line, "places have two coordinates, and no z");
  return PlaceColumns{*x, *y,
                      name                   ? name
                      : std::min(*x, *y) > 0 ? std::optional<std::size_t>(0)
                                             : std::nullopt};
}

std::optional<PlaceColumns> place_columns(Intake& intake, const Grid& grid) {
  if (const auto named = named_columns(grid)) return named;
  const std::size_t width = grid.rows.front().width();
  const auto is_as_wide = [&](const Row& row) { return row.width() == width; };
  if (width < 2 || width > 3 || grid.rows.size() < 3 || !std::ranges::all_of(grid.rows, is_as_wide))
    return std::nullopt;
  const auto is_first_cell = [&](std::size_t row, std::string_view text) {
    return grid.rows[row].cells[0] == text;
  };
  const bool is_named = !costs::is_cost(grid.rows.back().cells[0]);
  const bool is_numbered =
      (is_first_cell(0, "1") && is_first_cell(1, "2") && is_first_cell(2, "3")) ||
      (is_first_cell(0, "0") && is_first_cell(1, "1") && is_first_cell(2, "2"));
  if (width == 3 && !is_named && (!is_numbered || grid.rows[0].cells[1].empty()))
    return std::nullopt;
  if (width == 3 && !is_named && grid.rows.size() == 3 &&
      intake.settle({"the table",
                     {{"matrix", "a matrix"}, {"places", "numbered places"}},
                     0,
                     "read",
                     Need::remote}) == "matrix")
    return std::nullopt;
  if (grid.header) intake.skip(*grid.header);
  return width == 2 ? PlaceColumns{} : PlaceColumns{1, 2, 0};
}

Cities from_places(Intake& intake, const Grid& grid, PlaceColumns columns, Entry& entry) {
  require_int(std::to_string(grid.rows.size()), {"the number of cities", 1, costs::max_size});
  Map map{columns.metric};
  for (const Row& row : grid.rows) {
    if (row.width() <= std::max(columns.x, columns.y) ||
        row.cells.size() <= columns.name.value_or(0))
      refuse_line(row.line, "a city needs two coordinates");
    const Place place{costs::coordinate(row.cells[columns.x], row.line),
                      costs::coordinate(row.cells[columns.y], row.line)};
    if (map.metric == Metric::globe && std::abs(place.y) > 90)
      refuse_line(row.line, "a latitude is between -90 and 90, not {}", place.y);
    map.places.push_back(place);
    if (columns.name || !row.label.empty())
      map.names.push_back(printable(columns.name ? row.cells[*columns.name] : row.label));
  }
  if (map.names.size() != map.places.size()) map.names.clear();
  costs::require_distinct(map.names);
  Cities cities = cities_on(std::move(map));
  entry.form = "coordinates";
  entry.loose = !named_columns(grid);
  intake.note(fmt::format(
      "lengths are {}, rounded to {}",
      columns.metric == Metric::globe ? "great circles in km" : "straight lines",
      cities.lengths.places == 0 ? "whole numbers" : count_of(cities.lengths.places, "decimal")));
  return cities;
}

bool is_road(const Row& row) {
  return row.width() == 3 && !costs::is_cost(row.cells[0]) && !costs::is_cost(row.cells[1]);
}

/// Under a header that names them, a road's three cells may stand anywhere.
bool put_roads_in_order(Intake& intake, Grid& grid) {
  const auto from = grid.column("from source origin");
  const auto to = grid.column("to target destination");
  const auto length = grid.column("length distance dist cost weight km miles time minutes");
  if (!grid.header || !from || !to || !length) return false;
  if (grid.header->width() > 3)
    intake.note("only the columns of the two cities and the length are used");
  for (Row& row : grid.rows) {
    row.cells.resize(grid.header->cells.size());
    row.cells = {row.cells[*from], row.cells[*to], row.cells[*length]};
  }
  return true;
}

/// A road leads both ways, unless its opposite is listed too.
costs::Table from_roads(Intake& intake, const Grid& list, Entry& entry) {
  Cells names;
  const auto number_of = [&](const std::string& name) {
    const auto found =
        static_cast<std::size_t>(std::ranges::find(names, printable(name)) - names.begin());
    if (found == costs::max_size) refuse("there are more than {} cities", costs::max_size);
    if (found == names.size()) names.push_back(printable(name));
    return found;
  };
  std::vector<std::array<std::size_t, 2>> ends;
  for (const Row& row : list.rows) {
    if (row.width() != 3) refuse_line(row.line, "a road needs two cities and a length");
    if (!costs::is_cost(row.cells[2]))
      refuse_line(row.line, "the length {} is no number", in_quotes(row.cells[2]));
    ends.push_back({number_of(row.cells[0]), number_of(row.cells[1])});
  }
  if (list.header && std::ranges::count(names, list.header->cells.front()) > 0)
    refuse_line(list.header->line, "a road needs two cities and a length");
  Grid grid{std::vector<Row>(names.size(), Row{.cells = Cells(names.size(), "-")})};

  for (const std::size_t way : {1, 0}) {
    for (std::size_t i = 0; i < ends.size(); ++i)
      grid.rows[ends[i].at(way)].cells[ends[i].at(1 - way)] = list.rows[i].cells[2];
  }
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (grid.rows[ends[i][0]].cells[ends[i][1]] != list.rows[i].cells[2])
      refuse_line(list.rows[i].line, "this road is listed again, with another length");
  }
  costs::Table table = costs_in(intake, grid, costs::Diagonal::ignored);
  table.rows = std::move(names);
  entry.form = "a list of roads";
  entry.loose = true;
  intake.note("a road leads both ways, unless its opposite is listed too");
  return table;
}

costs::Table from_matrix(Intake& intake, const Grid& grid, Entry& entry) {
  costs::Table table = read_table(intake, grid, costs::Diagonal::ignored, entry);
  for (std::size_t city = 0; !table.columns.empty() && city < table.rows.size(); ++city) {
    if (lowercase(table.rows[city]) != lowercase(table.columns[city]))
      refuse("the row {} is not in the order of the columns", in_quotes(table.rows[city]));
  }
  if (table.rows.empty()) table.rows = table.columns;
  if (std::ranges::count(table.cells, 0) > 0 &&
      intake.settle({"a 0 between two cities", {{"zeros", "a length"}, {"gaps", "no edge"}}}) ==
          "gaps")
    std::ranges::replace(table.cells, costs::Cost{0}, costs::infinite);
  const auto is_long = [](costs::Cost cost) { return cost > 1 && cost != costs::infinite; };
  entry.loose = table.size < 4 || std::ranges::count(table.cells, 0) > table.size ||
                std::ranges::none_of(table.cells, is_long) || costs::Matrix(table).asymmetry();
  return table;
}

Cities read_cities(Intake& intake, Entry& entry) {
  if (is_tsplib(intake.document)) return read_tsplib(intake, entry);
  Grid grid = costs::read_grid(intake);
  const bool has_roads = put_roads_in_order(intake, grid) || is_road(grid.rows.back());
  if (const auto columns = has_roads ? std::nullopt : place_columns(intake, grid))
    return from_places(intake, grid, *columns, entry);
  costs::Table table =
      has_roads ? from_roads(intake, grid, entry) : from_matrix(intake, grid, entry);
  table.columns = table.rows;
  return {costs::Matrix(std::move(table))};
}

}  // namespace

void map_forms(Intake& intake) {
  intake.add(0, [&](Entry& entry) {
    Cities cities = read_cities(intake, entry);
    if (cities.lengths.size < 2) refuse("a tour needs at least two cities");
    entry.instance = make_instance(std::move(cities));
  });
}

}  // namespace backtrack::tsp
