// Reads TSPLIB's format: "KEY: value" lines, and sections of numbers.
#include <map>

#include "core/problems/costs/input/reader.hpp"
#include "core/problems/tsp/tsp.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::tsp {
namespace {

struct Word {
  std::string text;
  int line;
};

struct Parts {
  std::map<std::string, Word> settings;
  std::map<std::string, std::vector<Word>> sections;

  Word setting(const std::string& key, std::string_view otherwise = {}) const {
    const auto found = settings.find(key);
    if (found == settings.end() && otherwise.empty()) refuse("a TSPLIB file needs its {}", key);
    return found == settings.end() ? Word{std::string(otherwise), 0} : found->second;
  }
};

std::string key_in(std::string_view line) {
  return uppercase(std::string(take_word(line, " \t,;\":")));
}

Parts parts_of(ParseContext& context) {
  Parts parts;
  std::vector<Word>* section = nullptr;
  bool has_ended = false;
  context.each_line([&](const Line& line) {
    std::string_view rest = trimmed(line.text, cell_padding);
    const std::string key = key_in(rest);
    const bool is_setting =
        is_among(key,
                 "NAME TYPE COMMENT DIMENSION CAPACITY EDGE_WEIGHT_TYPE EDGE_WEIGHT_FORMAT "
                 "EDGE_DATA_FORMAT NODE_COORD_TYPE DISPLAY_DATA_TYPE");
    if (has_ended || (section == nullptr && !is_setting && !key.ends_with("_SECTION")))
      return context.skip(line);
    has_ended = key == "EOF";
    if (has_ended) return;
    if (is_setting || key.ends_with("_SECTION"))
      rest = trimmed(rest.substr(rest.find_first_not_of(':') + key.size()), " \t,;\":");
    if (is_setting) {
      if (key == "DIMENSION")
        require_int(rest, {"the number of cities", 1, costs::max_size}, line.number);
      parts.settings[key] = {std::string(rest), line.number};
      return;
    }
    if (key.ends_with("_SECTION")) {
      if (!is_among(key, "NODE_COORD_SECTION EDGE_WEIGHT_SECTION DISPLAY_DATA_SECTION"))
        refuse_line(line.number, "{} is not supported: only plain tours are", in_quotes(key));
      section = &parts.sections[key];
    }
    for (std::string& word : words_of(rest, cell_padding))
      section->push_back({std::move(word), line.number});
    if (section->size() > std::size_t{costs::max_size + 3} * costs::max_size)
      refuse_line(line.number, "there are numbers for more than {} cities", costs::max_size);
  });
  return parts;
}

void read_places(const std::vector<Word>& words, int size, Map& map) {
  for (std::size_t at = 0; at < words.size(); at += 3) {
    if (at + 2 >= words.size() || words[at + 2].line != words[at].line)
      refuse_line(words[at].line, "a city needs its number and two coordinates");
    const double first = costs::coordinate(words[at + 1].text, words[at].line);
    const double second = costs::coordinate(words[at + 2].text, words[at].line);
    map.places.push_back(map.metric == Metric::geo ? Place{second, first} : Place{first, second});
    map.names.push_back(printable(words[at].text));
  }
  if (std::ssize(map.places) != size)
    refuse("DIMENSION is {}, but there are coordinates for {}", size,
           count_of(std::ssize(map.places), "city", "cities"));
  costs::require_distinct(map.names);
}

/// Puts the numbers into the cells of a square, as the layout says. A triangle listed by columns is
/// the opposite triangle listed by rows.
costs::Grid spread(const std::vector<Word>& words, int size, const Word& format) {
  const std::string layout = uppercase(format.text);
  if (!is_among(layout,
                "FULL_MATRIX UPPER_ROW LOWER_ROW UPPER_DIAG_ROW LOWER_DIAG_ROW UPPER_COL LOWER_COL "
                "UPPER_DIAG_COL LOWER_DIAG_COL"))
    refuse_line(format.line, "{} is no layout of TSPLIB's, such as FULL_MATRIX or LOWER_DIAG_ROW",
                in_quotes(format.text));
  const bool is_full = layout == "FULL_MATRIX";
  const bool is_upper = layout.starts_with("UPPER") == layout.ends_with("ROW");
  const bool has_diagonal = contains(layout, "DIAG");
  const int wanted = is_full ? size * size : size * (size + (has_diagonal ? 1 : -1)) / 2;
  if (std::ssize(words) != wanted)
    refuse("{} of {} cities has {} numbers, but there are {}", layout, size, wanted, words.size());

  costs::Grid grid{std::vector<Row>(static_cast<std::size_t>(size),
                                    Row{.cells = Cells(static_cast<std::size_t>(size))})};
  auto word = words.begin();
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (!is_full && (row == column ? !has_diagonal : (column > row) != is_upper)) continue;
      grid.rows[row].line = word->line;
      grid.rows[row].cells[column] = (word++)->text;
    }
  }
  return grid;
}

}  // namespace

bool is_tsplib(const Document& document) {
  return std::ranges::any_of(document.first_lines(), [](const Line& line) {
    return is_among(key_in(line.text.substr(0, 60)),
                    "EDGE_WEIGHT_TYPE NODE_COORD_SECTION EDGE_WEIGHT_SECTION TOUR_SECTION");
  });
}

Cities read_tsplib(ParseContext& context, Entry& entry) {
  Parts parts = parts_of(context);
  const Word type = parts.setting("TYPE", "TSP");
  if (!is_among(key_in(type.text), "TSP ATSP"))
    refuse_line(type.line, "the TYPE is {}, but only TSP and ATSP are tours", in_quotes(type.text));
  const int size = require_int(parts.setting("DIMENSION").text, {"DIMENSION", 1, costs::max_size});
  const Word rule = parts.setting("EDGE_WEIGHT_TYPE");
  const auto known =
      std::ranges::find(tsplib_metrics, uppercase(rule.text)) - tsplib_metrics.begin();
  if (known == std::ssize(tsplib_metrics))
    refuse_line(rule.line, "the EDGE_WEIGHT_TYPE {} is not supported; these are: {}",
                in_quotes(rule.text), joined(tsplib_metrics, ", "));
  Map map{static_cast<Metric>(known)};
  entry.form = fmt::format("TSPLIB's {}", tsplib_metrics.at(known));
  if (parts.settings.contains("NAME")) entry.name = printable(parts.setting("NAME").text);

  const bool is_explicit = map.metric == Metric::given;
  const auto& places = parts.sections[parts.sections.contains("DISPLAY_DATA_SECTION") && is_explicit
                                          ? "DISPLAY_DATA_SECTION"
                                          : "NODE_COORD_SECTION"];
  if (!is_explicit || !places.empty()) read_places(places, size, map);
  if (!is_explicit) return cities_on(std::move(map));

  for (int city = 1; std::ssize(map.names) < size; ++city)
    map.names.push_back(std::to_string(city));
  costs::Table table = costs::costs_in(
      context,
      spread(parts.sections["EDGE_WEIGHT_SECTION"], size, parts.setting("EDGE_WEIGHT_FORMAT")),
      costs::Diagonal::ignored);
  table.rows = table.columns = map.names;
  return {costs::Matrix(std::move(table)), std::move(map)};
}

}  // namespace backtrack::tsp
