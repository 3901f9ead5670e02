// Reads edges as people write them by hand: "A-B, B-C", "A -> B" and "A-B-C". "D" alone is a
// vertex, and "A@3:4" also says where to draw it.
#include <algorithm>
#include <set>

#include "core/input/literal.hpp"
#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/coloring/input/builder.hpp"
#include "core/problems/coloring/input/connectors.hpp"
#include "core/problems/coloring/input/weights.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

/// Joins each end to the one before it, or with `is_star` to the first. Returns the last.
int add_ends(const Cells& ends, bool is_star, int line, Builder& builder) {
  if (ends.size() > max_row_cells)
    refuse_line(line, "this path has more than {} vertices", with_commas(max_row_cells));
  int from = builder.vertex(ends.front(), line);
  int latest = from;
  for (const std::string& end : std::span(ends).subspan(1)) {
    if (is_star && &end == &ends.back() && is_among(lowercase(end), "null none nil /")) break;
    latest = builder.vertex(end, line);
    builder.edge(from, latest);
    if (!is_star) from = latest;
  }
  return latest;
}

/// The item without its "@3:4". The sign in "ann@x.org" is part of a name.
std::string_view without_place(std::string_view item) {
  const std::size_t at = item.rfind('@');
  const std::string_view place = item.substr(std::min(at, item.size()));
  const bool is_address =
      contains(place, '.') && !contains(place, ':') && std::ranges::any_of(place, is_letter);
  return is_address || contains(place, '"') ? item : item.substr(0, at);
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

class NotationReader {
 public:
  NotationReader(ParseContext& context, Builder& builder, StatedNumber& colors)
      : context_(context),
        builder_(builder),
        colors_(colors),
        sample_(context.document.first_lines()) {
    std::erase_if(sample_, [&](const Line& line) { return states_colors(line); });
    has_dated_names_ = sample_.size() == 1 || meets_another_edge(sample_, joins_a_date);
    std::erase_if(sample_, [&](const Line& line) { return is_dated_remark(line.text); });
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

  /// Whether the text is in this notation. In a table, a dash is part of a name, and most rows have
  /// none.
  bool fits() const {
    if (sample_.empty() || starts_literal(sample_.front().text)) return false;
    if (is_weighted()) return true;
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

  /// Whether most items are short names with a dash between them. Prose, dates and code have dashes
  /// too, but not like that.
  bool is_mostly_edges() const {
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

  bool is_weighted() const { return weights_ != Weights::none; }

  void read() {
    if (is_weighted()) context_.note("the edges' weights are not used");
    std::vector<std::string_view> edges;
    for (const Line& line : sample_) {
      for (std::string_view rest = line.text; !rest.empty();) {
        const std::string_view item = take_item(rest, weights_);
        if (!find_sign(item, connectors_).empty()) edges.push_back(item);
      }
    }
    connectors_ = without_dashes_in_names(context_, edges, connectors_);
    for (const std::string_view edge : edges) {
      const Cells ends = ends_of(edge, connectors_);
      known_.insert(ends.front());
      if (!contains(ends.back(), ' ')) known_.insert(ends.back());
    }
    are_stars_ = chains_are_stars();
    if (!are_stars_) note_repeated_pair(context_, edges, connectors_);
    context_.each_line(
        [this](const Line& line) {
          if (states_colors(line)) {
            colors_.take({.line = line.number, .text = line.text});
          } else if (line.number < sample_.front().number || is_header(line) ||
                     is_footnote(line.text)) {
            context_.skip(line);
          } else {
            add_line(line);
          }
        },
        Also::marked_names);
  }

 private:
  bool states_colors(const Line& line) const {
    return colors_.in({.text = line.text}) &&
           std::ranges::count(trimmed(line.text, " \t,;"), ',') < 2;
  }
  bool has_sign(std::string_view text) const {
    return !find_sign(text, connectors_).empty() || without_place(text).size() < text.size();
  }
  /// Whether the line is like "Homework 2 - 2026-03-01". A date in quotes is part of a name.
  bool is_dated_remark(std::string_view text) const {
    return !has_dated_names_ && has_date(text.substr(0, text.find('"')));
  }
  /// Whether it is the first line, and is like "Edges" or "Road,km". It may also list vertices.
  bool is_header(const Line& line) const {
    if (line.number != sample_.front().number || has_sign(line.text)) return false;
    const Cells words = words_of(line.text, cell_padding);
    const auto is_known = [&](const std::string& word) { return known_.contains(word); };
    return std::ranges::none_of(words, is_known) &&
           (is_weighted() || is_among(key_of(line.text), "edge edges graph"));
  }
  bool is_footnote(std::string_view text) const {
    return is_dated_remark(text) ||
           (!has_sign(text) && !contains(text, '"') &&
            is_prose(trimmed(text.substr(0, text.find_first_of(item_separators)))));
  }

  /// Whether "0 -> 1 -> 4" is a vertex and its neighbours, as textbooks draw a linked list, and not
  /// a path.
  bool chains_are_stars() {
    std::set<std::string> heads;
    std::set<std::pair<std::string, std::string>> pairs;
    for (const Line& line : sample_) {
      const Cells ends = ends_of(line.text, connectors_);
      if (contains_any(line.text, item_separators) ||
          !is_arrow(find_sign(line.text, connectors_)) || !heads.insert(ends.front()).second)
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
    return context_.settle({"each line",
                            {{"paths", "a path"}, {"neighbours", "a vertex and its neighbours"}},
                            is_mutual ? 1 : 0}) == "neighbours";
  }

  void add_line(const Line& line) {
    // After "A -> B", lone names on the line are more neighbours of A.
    std::optional<int> head;
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view item = take_item(rest, weights_);
      if (item.empty()) continue;
      if (!has_sign(item) && head) {
        builder_.edge(*head, builder_.vertex(ends_of(trimmed(item, "]} "), connectors_).front(),
                                             line.number));
        continue;
      }
      const bool is_spaced = is_several(item);
      for (std::string_view words = item; !words.empty();) {
        const std::string_view chain = is_spaced ? take_word(words) : std::exchange(words, {});
        head = add_item(chain, line.number);
      }
    }
  }

  /// "A-B B-C" is two edges, but "Le Havre-Paris" is one.
  bool is_several(std::string_view item) const {
    if (!contains(item, ' ') || contains(item, '"')) return false;
    while (!item.empty()) {
      const Cells ends = ends_of(take_word(item), connectors_);
      if (ends.size() < 2 || std::ranges::count(ends, "") > 0) return false;
    }
    return true;
  }

  /// Whether the words after an arrow are neighbours, as in "0 -> 1 2 3", or a name, as in
  /// "Rome -> La Paz".
  bool lists_neighbours(const std::string& end, const Cells& words) {
    const auto is_known = [&](const std::string& word) { return known_.contains(word); };
    const auto is_short = [](const std::string& word) {
      return word.size() <= 3 || is_integer(word);
    };
    const auto is_code = [](const std::string& word) {
      return !is_integer(word) && (!is_heading(word) || word == uppercase(word));
    };
    if (is_known(end)) return false;
    if (std::ranges::all_of(words, is_known) || std::ranges::all_of(words, is_integer)) return true;
    if (!std::ranges::all_of(words, is_short)) return false;
    if (std::ranges::all_of(words, is_code)) return true;
    const auto has_space = [](const std::string& name) { return contains(name, ' '); };
    return std::ranges::none_of(known_, has_space) &&
           context_.settle({in_quotes(end),
                            {{"neighbours", "several vertices"}, {"names", "one vertex"}},
                            std::ranges::any_of(words, is_known) ? 0 : 1}) == "neighbours";
  }

  /// Returns the vertex that an arrow leaves, if the item is just one arrow.
  std::optional<int> add_item(std::string_view item, int line) {
    const std::string_view chain = without_place(item);
    Cells ends = ends_of(chain, connectors_);
    const bool is_one_arrow = ends.size() == 2 && is_arrow(find_sign(chain, connectors_));
    if (is_one_arrow && !contains(chain, '"')) {
      const Cells words = words_of(ends.back(), " []{}");
      if (words.size() < 2 || lists_neighbours(ends.back(), words)) {
        ends.pop_back();
        ends.insert(ends.end(), words.begin(), words.end());
      }
    }
    const int last = add_ends(ends, is_one_arrow || are_stars_, line, builder_);
    if (chain.size() < item.size())
      builder_.place(last, read_place(item.substr(chain.size() + 1), line));
    return is_one_arrow ? std::optional(builder_.vertex(ends.front(), line)) : std::nullopt;
  }

  ParseContext& context_;
  Builder& builder_;
  StatedNumber& colors_;
  std::vector<Line> sample_;
  Signs connectors_;
  /// The names in the sample that are surely one vertex each.
  std::set<std::string> known_;
  Weights weights_ = Weights::none;
  bool has_dated_names_ = false;
  bool are_stars_ = false;
};

}  // namespace

bool is_chain(std::string_view text) {
  return !find_sign(text, all_connectors).empty() && !parse_decimal(text);
}

int add_chain(std::string_view text, int line, Builder& builder) {
  return add_ends(ends_of(text, all_connectors), false, line, builder);
}

Place read_place(std::string_view text, int line) {
  const Cells numbers = words_of(text.substr(0, 100), ": ");
  const auto x = numbers.size() == 2 ? parse_decimal(numbers[0]) : std::nullopt;
  const auto y = numbers.size() == 2 ? parse_decimal(numbers[1]) : std::nullopt;
  if (!x || !y) refuse_line(line, "write a position as NAME@X:Y, not @{}", in_quotes(text));
  return {static_cast<float>(to_double(*x)), static_cast<float>(to_double(*y))};
}

bool read_notation(ParseContext& context, Builder& builder, StatedNumber& colors, Entry& entry) {
  NotationReader reader(context, builder, colors);
  if (!reader.fits() || is_table_of_names(context)) return false;
  entry.has_form = reader.is_mostly_edges();
  entry.loose = reader.is_weighted();  // Such edges are more likely the roads of a tour.
  reader.read();
  // A graph with no edges is its vertices, each with a comma.
  const bool is_one_line = context.document.first_lines().size() == 1;
  entry.is_far_fetched = entry.has_form
                             ? !is_one_line && builder.has_odd_names()
                             : !is_one_line || !trimmed(context.document.text()).ends_with(',');
  return true;
}

}  // namespace backtrack::coloring
