#include "core/problems/tsp/input/roads.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/input/similar_names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

/// Under a header that names them, a road's three cells may stand anywhere.
bool put_roads_in_order(ParseContext& context, costs::Grid& grid) {
  const auto from = grid.column("from source origin von");
  const auto to = grid.column("to target destination nach");
  const auto length = grid.column("length distance dist cost weight km miles time minutes");
  if (!grid.header || !from || !to || !length) return false;
  if (grid.header->width() > 3)
    context.note("only the columns of the two cities and the length are used");
  for (Row& row : grid.rows) {
    row.cells.resize(grid.header->cells.size());
    row.cells = {row.cells[*from], row.cells[*to], row.cells[*length]};
  }
  return true;
}

/// Decides whether rows like "1 2 10" are roads. They may also be a 3×3 matrix, or numbered places.
bool are_numbered_roads(ParseContext& context, const costs::Grid& grid) {
  if (grid.rows.size() < 3 || grid.column("x y")) return false;
  std::multiset<std::string> starts;
  std::multiset<std::string> ends;
  for (const Row& row : grid.rows) {
    if (row.width() != 3 || !parse_integer(row.cells[0]) || !parse_integer(row.cells[1]) ||
        row.cells[0] == row.cells[1])
      return false;
    starts.insert(row.cells[0]);
    ends.insert(row.cells[1]);
  }
  const auto has_two_roads = [&](const std::string& city) {
    return starts.count(city) + ends.count(city) > 1;
  };
  const bool is_closed =
      std::ranges::all_of(starts, has_two_roads) && std::ranges::all_of(ends, has_two_roads);
  const bool has_repeats = std::ranges::adjacent_find(starts) != starts.end();
  if (grid.rows.size() > 3 && has_repeats) return true;
  const bool is_square = grid.rows.size() == 3;
  const auto diagonal = [&](std::size_t i) { return grid.rows[i].cells[i]; };
  if (!is_closed || (is_square && diagonal(0) == diagonal(1) && diagonal(1) == diagonal(2)))
    return false;
  return context.settle({"each row",
                         {{"roads", "a road"},
                          is_square ? Interpretation{"matrix", "a row of a matrix"}
                                    : Interpretation{"places", "a numbered place"}}}) == "roads";
}

/// Numbers the cities as they come. "Rome" and "rome" are one, but "a" and "A" may well be two.
class CityNumbers {
 public:
  explicit CityNumbers(ParseContext& context) : context_(context) {}

  std::size_t number_of(const std::string& written) {
    const auto [known, is_new] = numbers_.emplace(written, 0);
    if (is_new) known->second = find_or_add(printable(written));
    return known->second;
  }

  Cells names;

 private:
  std::size_t find_or_add(const std::string& name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end() && name.size() > 1) {
      found = std::ranges::find_if(
          names, [&](const std::string& known) { return are_one_name(known, name); });
      const std::string same = found == names.end() ? "" : "the city " + in_quotes(*found);
      if (found != names.end() &&
          context_.settle({.subject = in_quotes(name),
                           .interpretations = {{"same", same}, {"different", "a city of its own"}},
                           .need = Need::remote}) == "different")
        found = names.end();
    }
    const auto number = static_cast<std::size_t>(found - names.begin());
    if (number == costs::max_size) refuse("there are more than {} cities", costs::max_size);
    if (number == names.size()) names.push_back(name);
    return number;
  }

  ParseContext& context_;
  std::map<std::string, std::size_t> numbers_;  ///< For each spelling.
};

/// No tour passes a city with one road. Such a city is often a title or a typing error.
void note_dead_end(ParseContext& context, const costs::Grid& matrix, const Cells& names) {
  const std::size_t city = first_index(matrix.rows, [](const Row& row) {
    return std::ranges::count(row.cells, "-") + 1 == std::ssize(row.cells);
  });
  if (names.size() > 2 && city < names.size())
    context.note(fmt::format("{} has only one road, so there is no tour", in_quotes(names[city])));
}

costs::Table join_roads(ParseContext& context, const costs::Grid& list) {
  CityNumbers cities(context);
  std::vector<std::array<std::size_t, 2>> ends;
  for (const Row& row : list.rows) {
    if (row.width() != 3 || row.cells[0].empty() || row.cells[1].empty())
      refuse_line(row.line, "a road needs two cities and a length");
    if (!costs::is_cost(row.cells[2]))
      refuse_line(row.line, "the length {} is no number", in_quotes(row.cells[2]));
    ends.push_back({cities.number_of(row.cells[0]), cities.number_of(row.cells[1])});
  }
  const Cells& names = cities.names;
  if (list.header && std::ranges::count(names, list.header->cells.front()) > 0)
    refuse_line(list.header->line, "a road needs two cities and a length");
  costs::Grid grid{std::vector<Row>(names.size(), Row{.cells = Cells(names.size(), "-")})};

  for (const std::size_t way : {1, 0}) {
    for (std::size_t i = 0; i < ends.size(); ++i)
      grid.rows[ends[i].at(way)].cells[ends[i].at(1 - way)] = list.rows[i].cells[2];
  }
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (grid.rows[ends[i][0]].cells[ends[i][1]] != list.rows[i].cells[2])
      refuse_line(list.rows[i].line, "this road is listed again, with another length");
    if (ends[i][0] == ends[i][1]) context.skip(list.rows[i]);
  }
  costs::Table table = costs_in(context, grid, costs::Diagonal::ignored);
  context.note_look_alikes(names, "cities");
  note_dead_end(context, grid, names);
  context.note("a road leads both ways, unless its opposite is listed too");
  table.rows = names;
  return table;
}

}  // namespace

bool is_road(const Row& row) {
  return row.width() == 3 && !costs::is_cost(row.cells[0]) && !costs::is_cost(row.cells[1]);
}

std::optional<costs::Table> read_roads(ParseContext& context, costs::Grid list, Entry& entry) {
  if (list.column("lat latitude")) return std::nullopt;
  const bool is_named = put_roads_in_order(context, list);
  const auto roads = std::ranges::count_if(list.rows, is_road);
  // Programming contests put the numbers of cities and roads above them.
  const Row first = list.rows.front();
  const bool is_counted = !is_named && first.width() == 2 && parse_integer(first.cells[0]) &&
                          parse_integer(first.cells[1]) == std::ssize(list.rows) - 1;
  if (is_counted) list.rows.erase(list.rows.begin());
  if (list.rows.empty() ||
      (!is_named && !is_road(list.rows.back()) && 2 * roads <= std::ssize(list.rows) &&
       !are_numbered_roads(context, list)))
    return std::nullopt;
  if (is_counted)
    context.note(fmt::format("line {} is read as the numbers of cities and roads", first.line));
  entry.has_form = (is_named || roads > 1) && context.skipped() <= list.rows.size();
  entry.loose = !is_named || !list.column("length distance dist km miles");
  costs::Table table = join_roads(context, list);
  if (list.header && !is_named) context.skip(*list.header);
  entry.form = "a list of roads";
  return table;
}

std::optional<costs::Table> read_typed_roads(ParseContext& context, Entry& entry) {
  if (!has_typed_roads(context.document)) return std::nullopt;
  entry.has_form = true;
  entry.form = "a list of roads";
  const costs::Grid list = typed_roads(context);
  // "0 -> 1 2" may list neighbours.
  entry.loose =
      std::ranges::none_of(list.rows, is_road) && contains_any(context.document.text(), ">\xe2");
  return join_roads(context, list);
}

}  // namespace backtrack::tsp
