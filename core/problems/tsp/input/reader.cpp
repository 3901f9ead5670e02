// Start here for tours: `read` picks among TSPLIB, a list of roads, a list of places, and a matrix.
#include "core/problems/costs/input/reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/tsp/input/roads.hpp"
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
  auto name = find("name city town place label stadt ort ville ciudad città");
  if (!name) name = find("id node no");
  const auto longitude = find("lon lng long longitude longitud longitudine längengrad länge");
  const auto latitude = find("lat latitude latitud latitudine breitengrad breite");
  if (longitude && latitude) {
    const bool has_names =
        std::min(*longitude, *latitude) > 0 && !costs::is_cost(grid.rows[0].cells[0]);
    if (!name && has_names) name = 0;
    return PlaceColumns{*longitude, *latitude, name, Metric::globe};
  }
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

/// Cities may have the names of columns, such as X and Y. Their matrix has those names down its
/// side too, or else has zeros on its diagonal and nowhere else.
bool is_headed_by_cities(const Grid& grid) {
  const Row& top = grid.header ? *grid.header : grid.rows.front();
  const auto rows = std::span(grid.rows).subspan(grid.header ? 0 : 1);
  if (rows.size() < 2 || top.width() < rows.size()) return false;
  const auto names = top.filled().last(rows.size());
  bool has_names = grid.header || !costs::is_cost(top.cells[0]) || top.cells[0].empty();
  bool has_zeros = grid.header && rows.size() > 2 && key_of(top.cells[0]) != "name";
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto cells = rows[i].filled();
    has_names &= !cells.empty() && cells[0] == names[i];
    has_zeros &=
        cells.size() == rows.size() && cells[i] == "0" && std::ranges::count(cells, "0") == 1;
  }
  return has_names || has_zeros;
}

std::optional<PlaceColumns> place_columns(ParseContext& context, const Grid& grid) {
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
      context.settle({"the table",
                      {{"matrix", "a matrix"}, {"places", "numbered places"}},
                      0,
                      "read",
                      Need::remote}) == "matrix")
    return std::nullopt;
  if (grid.header) context.skip(*grid.header);
  return width == 2 ? PlaceColumns{} : PlaceColumns{1, 2, 0};
}

Cities from_places(ParseContext& context, const Grid& grid, PlaceColumns columns, Entry& entry) {
  require_int(std::to_string(grid.rows.size()), {"the number of cities", 1, costs::max_size});
  entry.loose = !named_columns(grid);
  const auto has_coordinates = [](const Row& row) { return RowPattern(row.cells).numbers() > 1; };
  entry.has_form = 2 * std::ranges::count_if(grid.rows, has_coordinates) > std::ssize(grid.rows);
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
  context.note_look_alikes(map.names, "cities");
  Cities cities = cities_on(std::move(map));
  entry.form = "coordinates";
  context.note(fmt::format(
      "lengths are {}, rounded to {}",
      columns.metric == Metric::globe ? "great circles in km" : "straight lines",
      cities.lengths.places == 0 ? "whole numbers" : count_of(cities.lengths.places, "decimal")));
  return cities;
}

/// Whether it looks like a matrix of distances: most of the diagonal is zero or empty, and little
/// else is zero.
bool has_diagonal(const Grid& grid) {
  std::size_t loops = 0;
  std::ptrdiff_t zeros = 0;
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    const Cells& cells = grid.rows[i].cells;
    const std::size_t place = i + (costs::is_cost(cells[0]) ? 0 : 1);
    if (place < cells.size() && (cells[place] == "0" || means_none(cells[place]))) ++loops;
    zeros += std::ranges::count(cells, "0");
  }
  return 2 * loops > grid.rows.size() && std::cmp_less_equal(zeros, grid.rows.size() + 2);
}

costs::Table from_matrix(ParseContext& context, const Grid& grid, Entry& entry) {
  entry.has_form = grid.is_about_square() && has_diagonal(grid);
  costs::Table table = read_table(context, grid, costs::Diagonal::ignored, entry);
  for (std::size_t city = 0; !table.columns.empty() && city < table.rows.size(); ++city) {
    if (!look_alike(table.rows[city], table.columns[city]))
      refuse("the row {} has no column of its name", in_quotes(table.rows[city]));
  }
  if (table.rows.empty()) table.rows = table.columns;
  if (std::ranges::count(table.cells, 0) > 0 &&
      context.settle({"a 0 between two cities", {{"zeros", "a length"}, {"gaps", "no edge"}}}) ==
          "gaps")
    std::ranges::replace(table.cells, costs::Cost{0}, costs::infinite);
  const auto is_long = [](costs::Cost cost) { return cost > 1 && cost != costs::infinite; };
  entry.loose = table.size < 4 || std::ranges::count(table.cells, 0) > table.size ||
                std::ranges::none_of(table.cells, is_long) || costs::Matrix(table).asymmetry();
  return table;
}

Cities read_cities(ParseContext& context, Entry& entry) {
  entry.has_form = is_tsplib(context.document);
  if (entry.has_form) return read_tsplib(context, entry);
  std::optional<costs::Table> roads = read_typed_roads(context, entry);
  const Grid grid = roads ? Grid() : costs::read_grid(context);
  if (!roads && !is_headed_by_cities(grid)) {
    roads = read_roads(context, grid, entry);
    if (const auto columns = roads ? std::nullopt : place_columns(context, grid))
      return from_places(context, grid, *columns, entry);
  }
  costs::Table table = roads ? std::move(*roads) : from_matrix(context, grid, entry);
  table.columns = table.rows;
  return {costs::Matrix(std::move(table))};
}

}  // namespace

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    Cities cities = read_cities(context, entry);
    if (cities.lengths.size < 2) refuse("a tour needs at least two cities");
    entry.instance = make_instance(std::move(cities));
  });
}

}  // namespace backtrack::tsp
