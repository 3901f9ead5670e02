// Reads edges as people write them by hand: "A-B, B-C", "A -> B" and "A-B-C". "D" alone is a
// vertex, and "A@3:4" also says where to draw it.
#include <algorithm>

#include "core/input/quantity.hpp"
#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/coloring/input/builder.hpp"
#include "core/problems/coloring/input/notation.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

constexpr std::string_view unused_weights = "weights and remarks beside the edges are not used";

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

/// In "A - B  B - C", only spaces end the first edge, so "B  B" would be a vertex of a path. But
/// "Rome - La Paz - Oslo" is a path.
void refuse_edges_run_together(const Cells& ends, std::string_view chain, int line) {
  constexpr std::size_t most_compared = 100;
  if (ends.size() < 3) return;
  const auto inner = first_few(std::span(ends).subspan(1, ends.size() - 2), most_compared);
  const auto has_space = [](const std::string& end) { return contains(end, ' '); };
  if (!std::ranges::all_of(inner, has_space) || may_be_quoted(inner.front(), chain)) return;
  const bool has_plain_names = !has_space(ends.front()) && !has_space(ends.back());
  const auto is_two_names = [&](const std::string& end) {
    const auto is_end = [&](std::string_view part) {
      return part == ends.front() || part == ends.back() || end == fmt::format("{0} {0}", part);
    };
    return contains(end, "  ") || std::ranges::any_of(parts_of_name(end), is_end) ||
           (has_plain_names &&
            (inner.size() > 2 || end.size() == 3 || has_only(end, "0123456789 ")));
  };
  if (const auto end = std::ranges::find_if(inner, is_two_names); end != inner.end())
    refuse_line(line,
                "{} looks like the ends of two edges, so put a comma between them; if it is one "
                "name, put it in quotes",
                in_quotes(*end));
}

class TypedEdgeReader {
 public:
  TypedEdgeReader(ParseContext& context, Builder& builder, const Notation& notation)
      : context_(context), builder_(builder), notation_(notation) {}

  void take(const Line& line) {
    const std::string_view data = notation_.data_in(line.text);
    if (notation_.lists_vertices(line.text)) {
      for (const std::string& name : with_label({.text = line.text}).cells)
        builder_.vertex(name, line.number);
    } else if (!data.empty()) {
      notation_.is_remark(line) ? context_.skip(line) : add_line({data, line.number});
    }
  }

 private:
  void add_line(const Line& line) {
    // After "A -> B", lone names on the line are more neighbours of A.
    std::optional<int> head;
    for (std::string_view rest = line.text; !rest.empty();) {
      std::string_view item = take_item(rest, notation_.weights());
      if (item.starts_with("and ") && !notation_.sure_names().contains("and"))
        item.remove_prefix(4);
      if (item.empty()) continue;
      if (!notation_.has_sign(item) && head) {
        builder_.edge(*head,
                      builder_.vertex(ends_of(trimmed(item, "]} "), notation_.connectors()).front(),
                                      line.number));
        continue;
      }
      const bool is_spaced = is_several(item);
      for (std::string_view words = item; !words.empty();) {
        const std::string_view chain = is_spaced ? take_word(words) : std::exchange(words, {});
        if (!is_spaced || chain != "and") head = add_item(chain, line.number);
      }
    }
  }

  /// "A-B B-C" is two edges, and "A-B B-C D" also has a lone vertex. But "Le Havre-Paris" is one
  /// edge.
  bool is_several(std::string_view item) const {
    if (!contains(item, ' ') || contains(item, '"')) return false;
    constexpr std::size_t most_compared = 1'000;
    std::vector<Cells> edges;
    bool has_lone_word = false;
    while (!item.empty()) {
      const std::string_view word = take_word(item);
      Cells ends = ends_of(word, notation_.connectors());
      if (std::ranges::count(ends, "") > 0) return false;
      has_lone_word |= ends.size() < 2 && word != "and";
      if (ends.size() > 1 && edges.size() < most_compared) edges.push_back(std::move(ends));
    }
    return edges.size() > 1 && (!has_lone_word || are_linked(edges));
  }

  /// Whether the words after an arrow are neighbours, as in "0 -> 1 2 3", or a name, as in
  /// "Rome -> La Paz".
  bool lists_neighbours(const std::string& end, const Cells& words) {
    const auto is_known = [&](const std::string& word) {
      return notation_.sure_names().contains(word);
    };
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
    return std::ranges::none_of(notation_.sure_names(), has_space) &&
           context_.settle({in_quotes(end),
                            {{"neighbours", "several vertices"}, {"names", "one vertex"}},
                            has_lists_ || std::ranges::any_of(words, is_known) ? 0 : 1}) ==
               "neighbours";
  }

  /// Returns the vertex that an arrow leaves, if the item is just one arrow.
  std::optional<int> add_item(std::string_view item, int line) {
    const std::string_view chain = without_place(item);
    Cells ends = ends_of(chain, notation_.connectors());
    // "A --5--> B" has its weight inside the arrow.
    if (ends.size() == 3 && is_quantity(trimmed(ends[1], "()")) &&
        !is_arrow(find_sign(chain, notation_.connectors())) && contains(chain, "->") &&
        !contains(chain, " - ")) {
      context_.note(std::string(unused_weights));
      ends.erase(ends.begin() + 1);
    }
    refuse_edges_run_together(ends, chain, line);
    // A sentence ends with a full stop: "A-B, B-C and C-A."
    if (std::string& end = ends.back();
        end.ends_with('.') && !contains(chain, '"') &&
        notation_.sure_names().contains(end.substr(0, end.size() - 1)))
      end.pop_back();
    const bool is_one_arrow =
        ends.size() == 2 && is_arrow(find_sign(chain, notation_.connectors()));
    if (is_one_arrow && !contains(chain, '"')) {
      const Cells words = words_of(ends.back(), " []{}");
      if (words.size() < 2 || lists_neighbours(ends.back(), words)) {
        has_lists_ |= words.size() > 1;
        ends.pop_back();
        ends.insert(ends.end(), words.begin(), words.end());
      }
    }
    const int last = add_ends(ends, is_one_arrow || notation_.chains_are_stars(), line, builder_);
    if (chain.size() < item.size())
      builder_.place(last, read_place(item.substr(chain.size() + 1), line));
    return is_one_arrow ? std::optional(builder_.vertex(ends.front(), line)) : std::nullopt;
  }

  ParseContext& context_;
  Builder& builder_;
  const Notation& notation_;
  bool has_lists_ = false;  ///< Whether an arrow so far has had several neighbours after it.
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

bool read_typed_edges(ParseContext& context, Builder& builder, StatedNumber& colors, Entry& entry) {
  Notation notation(context.document, colors);
  if (!notation.fits() || is_table_of_names(context)) return false;
  entry.has_form = notation.is_mostly_edges();
  entry.loose = notation.weights() != Weights::none;  // They are more likely the roads of a tour.
  if (entry.loose) context.note(std::string(unused_weights));
  notation.settle(context);
  TypedEdgeReader reader(context, builder, notation);
  context.each_line(
      [&](const Line& line) {
        if (!notation.states_colors(line.text)) return reader.take(line);
        colors.take({.line = line.number, .text = line.text});
      },
      Also::marked_names);
  // A graph with no edges is its vertices, each with a comma.
  const bool is_one_line = context.document.first_lines().size() == 1;
  entry.is_far_fetched = entry.has_form
                             ? !is_one_line && builder.has_odd_names()
                             : !is_one_line || !trimmed(context.document.text()).ends_with(',');
  return true;
}

}  // namespace backtrack::coloring
