#include "core/problems/coloring/input/notation.hpp"

#include <algorithm>

#include "core/input/literal.hpp"
#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/coloring/input/builder.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

bool is_vertex_list(const Row& row) {
  const bool is_count = row.cells.size() == 1 && is_integer(row.cells[0]);
  return is_among(key_of(row.label), "vertices nodes isolated") && !is_count;
}

bool joins_a_date(std::string_view edge) {
  return std::ranges::any_of(ends_of(edge, all_connectors), has_date);
}

/// An edge is seldom listed twice. So if paths share "Hub - North", that may well be one name.
void note_repeated_pair(ParseContext& context, std::span<const std::string_view> paths,
                        Signs connectors) {
  std::set<std::string> pairs;
  for (const std::string_view path : paths) {
    const Cells ends = ends_of(path, connectors);
    for (std::size_t i = 1; i < ends.size() && ends.size() > 2; ++i) {
      const std::string pair = ends[i - 1] + " - " + ends[i];
      if (!pairs.insert(pair).second && is_heading(pair) && contains(path, pair))
        return context.note(fmt::format(
            "{} is read as an edge; if it is one name, put it in quotes", in_quotes(pair)));
    }
  }
}

}  // namespace

std::string_view without_place(std::string_view item) {
  const std::size_t at = item.rfind('@');
  const std::string_view place = item.substr(std::min(at, item.size()));
  const bool is_place = (contains(place, ':') && !contains(place, '"')) ||
                        (has_only(place, "@0123456789.- ") && std::ranges::count(place, '.') < 3);
  return is_place ? item.substr(0, at) : item;
}

Notation::Notation(const Document& document, const StatedNumber& colors)
    : colors_(colors), sample_(document.first_lines()) {
  // Long lines show the notation soon enough, and each rule reads the whole sample.
  constexpr std::size_t most_bytes = 60'000;
  std::size_t bytes = 0;
  sample_.resize(first_index(
      sample_, [&](const Line& line) { return (bytes += line.text.size()) > most_bytes; }));
  std::erase_if(sample_, [&](const Line& line) { return states_colors(line.text); });
  const auto dated = std::ranges::count_if(sample_, has_date, &Line::text);
  has_dated_names_ = dated == std::ssize(sample_) || meets_another_edge(sample_, joins_a_date);
  std::erase_if(sample_, [&](const Line& line) { return is_dated_remark(line.text); });
  has_labels_ = labels_name_edges();
  std::erase_if(sample_, [&](const Line& line) {
    return lists_vertices(line.text) || data_in(line.text).empty();
  });
  for (Line& line : sample_) line.text = data_in(line.text);
  connectors_ = connectors_in(sample_);
  const auto is_title = [&](const Line& line) {
    return !has_sign(line.text) &&
           trimmed(line.text, " \t,;").find(',') == std::string_view::npos &&
           trimmed(line.text).find(' ') != std::string_view::npos && !starts_literal(line.text) &&
           sample_.size() > 1;
  };
  sample_.erase(sample_.begin(), std::ranges::find_if_not(sample_, is_title));
  weights_ = find_weights(sample_, connectors_);
}

bool Notation::fits() const {
  if (sample_.empty() || starts_literal(sample_.front().text)) return false;
  if (weights_ != Weights::none) return true;
  if (!with_label({.text = sample_.front().text}).label.empty()) return false;
  // The sample is cut short, so a very long line may have its first dash further on.
  if (sample_.size() == 1)
    return has_sign(sample_[0].text) || trimmed(sample_[0].text).ends_with(',') ||
           sample_[0].text.size() >= 10'000;
  const auto dashed = std::ranges::count_if(sample_, [this](const Line& line) {
    const auto items = split_outside_quotes(trimmed(line.text, " \t,;"), item_separators);
    const auto joined = std::ranges::count_if(items, [this](std::string_view item) {
      return has_sign(item) && !parse_decimal(trimmed(item));
    });
    return joined == std::ssize(items) ||
           (joined > 0 && (items.size() > 3 || is_arrow(find_sign(items[0], connectors_))));
  });
  return 2 * dashed >= std::ssize(sample_);
}

bool Notation::is_mostly_edges() const {
  const auto is_name = [](const std::string& end) {
    return !end.empty() && !looks_like_code(end) && std::ranges::count(end, ' ') < 3;
  };
  std::size_t items = 0;
  std::size_t edges = 0;
  for (const Line& line : sample_) {
    for (const std::string_view item : split_outside_quotes(line.text, item_separators)) {
      const Cells ends = ends_of(without_place(item), connectors_);
      items += ends.size() > 1 || (!trimmed(item).empty() && !is_name(ends.front())) ? 1 : 0;
      edges += ends.size() > 1 && std::ranges::all_of(ends, is_name) ? 1 : 0;
    }
  }
  return 2 * edges > items;
}

void Notation::settle(ParseContext& context) {
  std::vector<std::string_view> edges;
  for (const Line& line : sample_) {
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view item = take_item(rest, weights_);
      if (!find_sign(item, connectors_).empty()) edges.push_back(item);
    }
  }
  connectors_ = without_dashes_in_names(context, edges, connectors_);
  for (const std::string_view edge : edges) {
    const Cells ends = ends_of(edge, connectors_);
    sure_names_.insert(ends.front());
    if (!contains(ends.back(), ' ')) sure_names_.insert(ends.back());
  }
  chains_are_stars_ = settle_stars(context);
  if (!chains_are_stars_) note_repeated_pair(context, edges, connectors_);
}

std::string_view Notation::data_in(std::string_view line) const {
  line = without_bullet(line);
  return has_labels_ ? with_label({.text = line}).text : line;
}

bool Notation::states_colors(std::string_view line) const {
  return colors_.in({.text = line}) && std::ranges::count(trimmed(line, " \t,;"), ',') < 2;
}

bool Notation::lists_vertices(std::string_view line) const {
  return has_labels_ && is_vertex_list(with_label({.text = line}));
}

bool Notation::is_remark(const Line& line) const {
  const std::string_view text = data_in(line.text);
  if (line.number < sample_.front().number || is_dated_remark(line.text)) return true;
  if (line.number == sample_.front().number && is_header(text)) return true;
  return !has_sign(text) && !contains(text, '"') &&
         is_prose(trimmed(text.substr(0, text.find_first_of(item_separators))));
}

bool Notation::has_sign(std::string_view text) const {
  return !find_sign(text, connectors_).empty() || without_place(text).size() < text.size();
}

/// Whether labels stand before edges, as in "Borders: A-B", and not before a vertex's neighbours,
/// as in "Paris: Saint-Denis".
bool Notation::labels_name_edges() const {
  std::multiset<std::string> items;
  std::set<std::string> labels;
  for (const Line& line : sample_) {
    const Row row = with_label({.text = without_bullet(line.text)});
    if (starts_literal(line.text) || is_chain(row.label)) return false;
    if (!row.label.empty()) labels.insert(key_of(row.label));
    if (is_vertex_list(row)) continue;
    if (!row.label.empty() && !row.text.empty() && !is_chain(row.text)) return false;
    for (const std::string_view item : split_outside_quotes(row.text, item_separators)) {
      if (is_chain(item)) items.emplace(trimmed(item));
    }
  }
  // An edge is listed once, and "Ann: 9-10" above "Bob: 10-11" gives their hours.
  const auto is_range = [](const std::string& item) { return has_only(item, "0123456789:-"); };
  const bool may_be_names =
      std::ranges::adjacent_find(items) != items.end() || std::ranges::all_of(items, is_range);
  const auto may_be_vertex = [](const std::string& label) {
    return !is_among(label, "edges vertices nodes");
  };
  if (may_be_names && std::ranges::count_if(labels, may_be_vertex) > 1) return false;
  return !labels.empty() && are_surely_edges(items);
}

/// Whether the line is like "Homework 2 - 2026-03-01". A date in quotes is part of a name.
bool Notation::is_dated_remark(std::string_view line) const {
  return !has_dated_names_ && has_date(line.substr(0, line.find('"')));
}

/// Whether the line is like "Edges" or "From - To", or like "Road,km" above weighted edges.
bool Notation::is_header(std::string_view line) const {
  const Cells ends = ends_of(line, connectors_);
  const auto has_first_end = [&](const Line& other) { return contains(other.text, ends.front()); };
  if (sample_.size() > 1 && is_among(key_of(line), "edge edges graph fromto sourcetarget"))
    return std::ranges::count_if(sample_, has_first_end) == 1;
  const auto is_name = [&](const std::string& word) { return sure_names_.contains(word); };
  return weights_ != Weights::none && !has_sign(line) &&
         std::ranges::none_of(words_of(line, cell_padding), is_name);
}

bool Notation::settle_stars(ParseContext& context) const {
  std::set<std::string> heads;
  std::set<std::pair<std::string, std::string>> pairs;
  for (const Line& line : sample_) {
    const Cells ends = ends_of(line.text, connectors_);
    if (contains_any(line.text, item_separators) || !is_arrow(find_sign(line.text, connectors_)) ||
        !heads.insert(ends.front()).second)
      return false;
    for (const std::string& end : std::span(ends).subspan(1)) pairs.emplace(ends.front(), end);
  }
  if (heads.size() < 2 || pairs.size() == heads.size()) return false;
  const bool is_mutual =
      std::ranges::all_of(
          pairs,
          [&](const auto& pair) {
            return !heads.contains(pair.second) || pairs.contains({pair.second, pair.first});
          }) &&
      std::ranges::any_of(pairs, [&](const auto& pair) { return heads.contains(pair.second); });
  return context.settle({"each line",
                         {{"paths", "a path"}, {"neighbours", "a vertex and its neighbours"}},
                         is_mutual ? 1 : 0}) == "neighbours";
}

}  // namespace backtrack::coloring
