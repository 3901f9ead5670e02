// Reads roads that have no columns, such as "Rome - Milan 10" and "A->B: 5 km". Names may hold
// dashes and numbers too, so a road can often be split in several ways. The other roads decide.
#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <set>
#include <utility>

#include "core/input/quantity.hpp"
#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/tsp/input/roads.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

/// One way to split a road.
struct Road {
  std::string from;
  std::string to;
  std::string length;
};

struct Link {
  std::string_view sign;
  int rank;  ///< Beside a link of lower rank, this one is part of a name.
};

constexpr std::array<Link, 11> links{{{"<->", 0},
                                      {"↔", 0},
                                      {"->", 1},
                                      {"=>", 1},
                                      {"→", 1},
                                      {"--", 2},
                                      {"–", 3},
                                      {"—", 4},
                                      {" - ", 4},
                                      {" to ", 4},
                                      {"-", 5}}};

/// As in "Lima -77.0 -12.0".
bool is_minus_sign(std::string_view text, std::size_t at) {
  return text[at] == '-' && at + 1 < text.size() && is_digit(text[at + 1]) &&
         (at == 0 || contains(" \t(", text[at - 1]));
}

/// The links of the lowest rank that stand outside quotes in the text.
std::vector<std::string_view> links_in(std::string_view text) {
  constexpr std::size_t most = 20;
  std::vector<std::string_view> found;
  int rank = INT_MAX;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size() && found.size() < most; ++at) {
    if (text[at] == '"') is_quoted = !is_quoted;
    if (is_quoted || is_minus_sign(text, at)) continue;
    for (const Link& link : links) {
      if (link.rank > rank || !text.substr(at).starts_with(link.sign)) continue;
      if (link.rank < std::exchange(rank, link.rank)) found.clear();
      found.push_back(text.substr(at, link.sign.size()));
    }
  }
  return found;
}

/// Every way to split the text into two cities and a length. Those with longer lengths come first.
std::vector<Road> splits_of(std::string_view text) {
  const auto name = [](std::string_view end) { return std::string(trimmed(end, " \t-\"")); };
  const auto is_one_cell = [&](std::string_view end) {
    return !name(end).empty() && split_outside_quotes(trimmed(end), "\t,;|").size() == 1;
  };
  std::vector<Road> splits;
  for (auto [ends, length] : split_off_quantity(without_bullet(text))) {
    const bool ends_in_quotes = trimmed(ends).ends_with('"');
    // A spreadsheet may have put both cities in one pair of quotes.
    if (links_in(ends).empty()) ends = trimmed(ends, "\"");
    for (const std::string_view link : links_in(ends)) {
      std::string_view from(ends.data(), link.data());
      const std::string_view to(link.data() + link.size(), ends.data() + ends.size());
      if (link == " to " && lowercase(from).starts_with("from ")) from.remove_prefix(5);
      if (is_one_cell(from) && is_one_cell(to) && !contains(to, ": ("))
        splits.push_back({name(from), name(to), std::string(length)});
    }
    if (ends_in_quotes) break;
  }
  return splits;
}

/// The roads on a line, which has several if it is like "A-B 10, B-C 20".
std::vector<std::string_view> roads_on(std::string_view line) {
  auto pieces = split_outside_quotes(trimmed(line, " \t,;"), ",;");
  const auto can_be_split = [](std::string_view piece) { return !splits_of(piece).empty(); };
  if (pieces.size() > 1 && std::ranges::all_of(pieces, can_be_split)) return pieces;
  return can_be_split(line) ? std::vector{line} : std::vector<std::string_view>();
}

/// Picks, of the ways to split a road, the one whose cities other roads have too.
class SplitPicker {
 public:
  void count(const std::vector<Road>& splits) {
    std::set<std::string> names;
    for (const Road& road : splits) names.insert({road.from, road.to});
    for (const std::string& name : names) ++roads_with_[name];
    const std::string& from = splits.front().from;
    starts_.insert(from);
    if (splits.front().to != splits.back().to) ends_before_groups_.insert(splits.front().to);
    const std::size_t space = from.rfind(' ');
    if (space != std::string::npos && is_integer(from.substr(space + 1)))
      numbered_.insert(from.substr(0, space));
  }

  Cells pick(std::vector<Road> splits, int line) const {
    // "A-Room 2 100" ends at Room 2 if another road starts at a place like Room 1.
    const bool is_numbered = numbered_.contains(splits.front().to);
    if (is_numbered) std::ranges::reverse(splits);
    const auto known = [this](const Road& road) {
      return (roads_with_.at(road.from) > 1 ? 1 : 0) + (roads_with_.at(road.to) > 1 ? 1 : 0);
    };
    const Road& best = *std::ranges::max_element(splits, {}, known);
    for (const Road& road : splits) {
      if (known(road) < known(best)) continue;
      if (road.from != best.from)
        refuse_line(line, "this road may start at {} or at {}; put each name in quotes",
                    in_quotes(best.from), in_quotes(road.from));
      if (road.to != best.to && !is_numbered && !groups_digits())
        refuse_line(line, "this road may end at {} or at {}; put each name in quotes",
                    in_quotes(best.to), in_quotes(road.to));
    }
    return {best.from, best.to, best.length};
  }

 private:
  /// Whether lengths surely have spaces in them, as "A-B 1 200" has if a road starts at B.
  bool groups_digits() const {
    const auto is_start = [this](const std::string& end) { return starts_.contains(end); };
    return numbered_.empty() && std::ranges::any_of(ends_before_groups_, is_start);
  }

  std::map<std::string, int> roads_with_;
  std::set<std::string> starts_;
  std::set<std::string> ends_before_groups_;  ///< "B", for "A-B 1 200".
  std::set<std::string> numbered_;            ///< "Room", if a road starts at "Room 1".
};

/// Takes off labels such as "Leg 1:", unless a road ends at a city of that whole name.
void remove_labels(std::vector<Row>& roads) {
  std::set<std::string> ends;
  for (const Row& road : roads) ends.insert(road.cells[1]);
  for (Row& road : roads) {
    std::string& from = road.cells[0];
    if (contains(from, ": ") && !ends.contains(from) && !contains(road.cells[1], ": "))
      from = trimmed(from.substr(from.find(": ") + 2));
  }
}

/// Skips a first line such as "Distances - Europe (2024)", whose cities have no other road.
void skip_title(ParseContext& context, std::vector<Row>& roads) {
  if (roads.size() < 4 || !is_heading(roads[0].text) || roads[1].line == roads[0].line) return;
  const auto meets_first = [&](const Row& road) {
    const auto cities = first_few(road.cells, 2);
    return std::ranges::find_first_of(cities, first_few(roads[0].cells, 2)) != cities.end();
  };
  if (std::ranges::count_if(roads, meets_first) > 1) return;
  context.skip(roads[0]);
  roads.erase(roads.begin());
}

/// In "Rome to Milan is 10", the second city would be "Milan is", and so have only one road.
void refuse_words_before_length(std::span<const Row> roads) {
  std::vector<Cells> pairs;
  std::set<std::string_view> starts;
  for (const Row& road : roads) {
    pairs.push_back({road.cells[0], road.cells[1]});
    starts.insert(road.cells[0]);
  }
  if (are_linked(pairs)) return;
  for (const Row& road : roads) {
    for (const std::string_view part : parts_of_name(road.cells[1])) {
      if (part != road.cells[0] && starts.contains(part) &&
          !may_be_quoted(road.cells[1], road.text))
        refuse_line(road.line,
                    "{} looks like the city {} with a remark, so take that away; if it is one "
                    "name, put it in quotes",
                    in_quotes(road.cells[1]), in_quotes(part));
    }
  }
}

/// Whether the row is a name with a hyphen and then several numbers, as "Saint-Denis,5,9" is.
bool is_hyphenated_city(const Row& row) {
  return row.width() > 2 && !links_in(row.cells[0]).empty() &&
         std::ranges::all_of(row.filled().subspan(1), costs::is_cost);
}

/// "a) A-B 10", "e1: A-B 10" and "A-B = 10" have three cells too, but not two cities.
bool is_road_in_cells(const Row& row) {
  return is_road(row) && without_bullet(row.text) == row.text && !row.cells[0].ends_with(':') &&
         !has_only(row.cells[1], ":=");
}

/// "5 8 - 3 2 7" is a row of a matrix, and no road from "5 8" to "3 2".
bool is_name(const std::string& end) { return !std::ranges::all_of(words_of(end), costs::is_cost); }

}  // namespace

bool has_typed_roads(const Document& document) {
  const std::vector<Line>& lines = document.first_lines();
  // The program saves its tables under such a header, and their names may be like "A-B" and "B-C".
  const std::vector<Row>& rows = document.head();
  if (!rows.empty() && rows[0].width() > 2 && key_of(rows[0].cells[0]) == "name") return false;
  std::vector<Cells> roads;
  std::size_t road_lines = 0;
  std::size_t named_lines = 0;
  const auto is_city = [](const std::string& end) { return is_name(end) || is_quantity(end); };
  for (const Line& line : lines) {
    const auto texts = roads_on(line.text);
    if (texts.empty()) continue;
    const Road first = splits_of(texts.front()).front();
    if (!is_city(first.from) || !is_city(first.to)) continue;
    ++road_lines;
    named_lines += is_name(first.from) && is_name(first.to) ? 1 : 0;
    for (const std::string_view text : first_few(texts, 20)) {
      const Road road = splits_of(text).front();
      roads.push_back({road.from, road.to});
    }
  }
  // In a table, a hyphen is part of a name. But "A-B, 10,5" is a road if another starts at B.
  const bool may_be_cities = !are_linked(roads);
  const auto is_table_row = [&](const Row& row) {
    return (is_road_in_cells(row) && roads.size() == road_lines) ||
           (may_be_cities && is_hyphenated_city(row));
  };
  const bool is_table =
      std::cmp_greater_equal(std::ranges::count_if(document.head(), is_table_row), road_lines);
  // "5 - 3 2" may be a row of a matrix too, but then the other rows look different.
  const bool are_all_roads =
      road_lines + (is_heading(lines.empty() ? "" : lines[0].text) ? 1 : 0) >= lines.size();
  return roads.size() > 1 && !is_table &&
         (3 * named_lines >= 2 * lines.size() ||
          (are_all_roads && !may_be_cities && roads.size() > 2));
}

costs::Grid typed_roads(ParseContext& context) {
  costs::Grid list;
  SplitPicker picker;
  context.each_line(
      [&](const Line& line) {
        const auto texts = roads_on(line.text);
        if (texts.empty() && list.rows.empty()) return context.skip(line);  // It is a title.
        if (texts.empty()) refuse_line(line.number, "a road needs two cities and a length");
        if (list.rows.size() + texts.size() > std::size_t{costs::max_size} * costs::max_size)
          refuse_line(line.number, "there are more roads than {} cities can have", costs::max_size);
        for (const std::string_view text : texts) {
          list.rows.push_back({.line = line.number, .text = text});
          picker.count(splits_of(text));
        }
      },
      Also::marked_names);
  for (Row& road : list.rows) road.cells = picker.pick(splits_of(road.text), road.line);
  remove_labels(list.rows);
  skip_title(context, list.rows);
  refuse_words_before_length(first_few(list.rows, 200));
  return list;
}

}  // namespace backtrack::tsp
