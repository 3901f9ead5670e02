// Reads roads that have no columns, such as "Rome - Milan 10" and "A->B: 5 km". Names may hold
// dashes and numbers too, so a line can often be split in several ways. The other lines decide.
#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <set>
#include <utility>

#include "core/input/quantity.hpp"
#include "core/problems/tsp/input/roads.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

/// One way to read a line.
struct Road {
  std::string from;
  std::string to;
  std::string length;

  Row row() const { return {.cells = {from, to, length}}; }
};

struct Link {
  std::string_view sign;
  int rank;  ///< Beside a link of lower rank, this one is part of a name.
};

constexpr std::array<Link, 9> links{{{"<->", 0},
                                     {"->", 1},
                                     {"--", 2},
                                     {"↔", 0},
                                     {"→", 1},
                                     {"–", 3},
                                     {" - ", 4},
                                     {" to ", 4},
                                     {"-", 5}}};

/// The links of the lowest rank that stand outside quotes in the text.
std::vector<std::string_view> links_in(std::string_view text) {
  constexpr std::size_t most = 20;
  std::vector<std::string_view> found;
  int rank = INT_MAX;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size() && found.size() < most; ++at) {
    if (text[at] == '"') is_quoted = !is_quoted;
    if (is_quoted) continue;
    for (const Link& link : links) {
      if (link.rank > rank || !text.substr(at).starts_with(link.sign)) continue;
      if (link.rank < std::exchange(rank, link.rank)) found.clear();
      found.push_back(text.substr(at, link.sign.size()));
    }
  }
  return found;
}

/// Every way to read the line as a road.
std::vector<Road> roads_in(std::string_view line) {
  const auto name = [](std::string_view text) { return std::string(trimmed(text, " \t-\"")); };
  const auto is_one_cell = [](std::string_view text) {
    return split_outside_quotes(trimmed(text), "\t,;|").size() == 1;
  };
  std::vector<Road> roads;
  for (auto [ends, length] : split_off_quantity(line)) {
    // A spreadsheet may have put both cities in one pair of quotes.
    if (links_in(ends).empty()) ends = trimmed(ends, "\"");
    for (const std::string_view link : links_in(ends)) {
      std::string_view from(ends.data(), link.data());
      const std::string_view to(link.data() + link.size(), ends.data() + ends.size());
      if (link == " to " && lowercase(from).starts_with("from ")) from.remove_prefix(5);
      if (is_one_cell(from) && is_one_cell(to))
        roads.push_back({name(from), name(to), std::string(length)});
    }
  }
  return roads;
}

/// Picks, of the ways to read a line, the one whose cities other lines have too.
class RoadPicker {
 public:
  void count(const std::vector<Road>& ways) {
    std::set<std::string> names;
    for (const Road& road : ways) names.insert({road.from, road.to});
    for (const std::string& name : names) ++lines_with_[name];
    if (ways.empty()) return;
    const std::string& from = ways.front().from;
    has_numbered_names_ |= contains(from, ' ') && is_integer(from.substr(from.rfind(' ') + 1));
  }

  Row pick(std::vector<Road> ways, const Line& line) const {
    // The ways with longer lengths come first: "A-Room 2 100" may be 2,100 long.
    if (has_numbered_names_) std::ranges::reverse(ways);
    const Road* best = &ways.front();
    for (const Road& road : ways) {
      if (known_cities(road) > known_cities(*best)) best = &road;
    }
    for (const Road& road : ways) {
      if (road.from != best->from && known_cities(road) == known_cities(*best))
        refuse_line(line.number, "this road may start at {} or at {}; put each name in quotes",
                    in_quotes(best->from), in_quotes(road.from));
    }
    return {.line = line.number, .text = line.text, .cells = best->row().cells};
  }

 private:
  int known_cities(const Road& road) const {
    return (lines_with_.at(road.from) > 1 ? 1 : 0) + (lines_with_.at(road.to) > 1 ? 1 : 0);
  }

  std::map<std::string, int> lines_with_;
  bool has_numbered_names_ = false;
};

/// Whether the row is a name with a hyphen and then several numbers, as "Saint-Denis,5,9" is.
bool is_hyphenated_city(const Row& row) {
  return row.width() > 2 && !links_in(row.cells[0]).empty() &&
         std::ranges::all_of(row.filled().subspan(1), costs::is_cost);
}

}  // namespace

bool has_typed_roads(const Document& document) {
  const std::vector<Line>& lines = document.first_lines();
  std::vector<Road> roads;
  for (const Line& line : lines) {
    if (const std::vector<Road> ways = roads_in(line.text); !ways.empty() && is_road(ways[0].row()))
      roads.push_back(ways[0]);
  }
  const auto leads_on = [&](const Road& road) {
    return road.from != road.to && std::ranges::count(roads, road.to, &Road::from) > 0;
  };
  // In a table, a hyphen is part of a name. But "A-B, 10,5" is a road if another starts at B.
  const bool may_be_cities = std::ranges::none_of(roads, leads_on);
  const auto is_table_row = [&](const Row& row) {
    return is_road(row) || (may_be_cities && is_hyphenated_city(row));
  };
  const bool is_table = std::ranges::count_if(document.head(), is_table_row) >= std::ssize(roads);
  return roads.size() > 1 && 3 * roads.size() >= 2 * lines.size() && !is_table;
}

costs::Grid typed_roads(ParseContext& context) {
  std::vector<Line> lines;
  RoadPicker picker;
  context.each_line(
      [&](const Line& line) {
        const std::vector<Road> ways = roads_in(line.text);
        if (ways.empty() && lines.empty()) return context.skip(line);  // It is a title.
        if (ways.empty()) refuse_line(line.number, "a road needs two cities and a length");
        if (lines.size() == std::size_t{costs::max_size} * costs::max_size)
          refuse_line(line.number, "there are more roads than {} cities can have", costs::max_size);
        lines.push_back(line);
        picker.count(ways);
      },
      Also::marked_names);
  costs::Grid list;
  for (const Line& line : lines) list.rows.push_back(picker.pick(roads_in(line.text), line));
  return list;
}

}  // namespace backtrack::tsp
