#include "core/problems/coloring/input/connectors.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/input/row_pattern.hpp"
#include "core/problems/coloring/input/rows.hpp"
#include "core/text/byte_set.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

constexpr Signs ascii_connectors = Signs(all_connectors).first(8);
constexpr Signs long_dashes = Signs(all_connectors).last(2);
/// Those that cannot be taken for a hyphen: arrows, and dashes that are doubled or stand apart.
/// Names may hold the last three too. The one that names hold most often comes last.
constexpr std::array<std::string_view, 13> wide_connectors{
    "<-->", "<->", "-->", "---", "->", "--", "=>", "→", "↔", "⟶", " — ", " – ", " - "};

/// Whether the dash at this place is part of a date such as 2026-01-05.
bool is_in_date(std::string_view text, std::size_t at) {
  const auto starts_date = [&](std::size_t start) {
    const bool is_apart = (start == 0 || !is_digit(text[start - 1])) &&
                          (start + 10 >= text.size() || !is_digit(text[start + 10]));
    return is_apart && has_date(text.substr(start, 10));
  };
  if (text[at] != '-' || at < 4 || !is_digit(text[at - 1])) return false;
  return (at + 3 < text.size() && text[at + 3] == '-' && starts_date(at - 4)) ||
         (at >= 7 && text[at - 3] == '-' && starts_date(at - 7));
}

/// Whether it is like "CS-101".
bool is_course_code(const std::string& cell) {
  const Cells ends = ends_of(cell, all_connectors);
  return ends.size() == 2 && is_heading(ends[0]) && ends[1].size() > 1 && is_digit(ends[1][0]);
}

/// Whether the cell is like "CS-101". "A-B", "3-12" and arrows are plainly edges.
bool may_be_name(const std::string& cell) {
  const Cells ends = ends_of(cell, all_connectors);
  if (ends.size() == 1) return false;
  const auto is_one_letter = [](const std::string& end) {
    return end.size() == 1 && is_letter(end[0]);
  };
  const bool is_edge = is_arrow(find_sign(cell, all_connectors)) ||
                       std::ranges::all_of(ends, is_one_letter) ||
                       (ends.size() == 2 && std::ranges::all_of(ends, is_integer));
  return !is_edge && std::ranges::count(ends, "") == 0;
}

bool holds_for_half(std::span<const Row> rows, const std::function<bool(const Row&)>& is_such) {
  return rows.size() > 1 && 2 * std::ranges::count_if(rows, is_such) >= std::ssize(rows);
}

/// Whether the row fits the header. Above "u-v,v-w", the row "u,v" lists vertices and is no header.
bool is_under(const Row& header, const Row& row) {
  const auto joins_heading = [&](const std::string& cell) {
    const Cells ends = ends_of(cell, all_connectors);
    return std::ranges::find_first_of(ends, header.cells) != ends.end();
  };
  return row.line > header.line && row.width() == header.width() &&
         std::ranges::none_of(row.filled(), joins_heading);
}

bool is_matrix_row(const Row& row) {
  const auto is_zero_or_one = [](const std::string& cell) { return cell == "0" || cell == "1"; };
  return row.width() > 2 && std::ranges::all_of(row.filled().subspan(1), is_zero_or_one);
}

/// The cells that may be names, each as often as it comes.
std::multiset<std::string> possible_names(std::span<const Row> rows) {
  std::multiset<std::string> names;
  for (const Row& row : rows)
    std::ranges::copy_if(row.cells, std::inserter(names, names.end()), may_be_name);
  return names;
}

/// Whether the cells link up as edges, like "WA-NT" and "NT-SA".
bool link_up(const std::multiset<std::string>& cells) {
  std::vector<Cells> edges;
  for (const std::string& cell : cells) edges.push_back(ends_of(cell, all_connectors));
  return are_linked(edges);
}

/// Whether the rows name fewer vertices by their cells than by the ends of their dashes.
bool are_fewer_as_cells(std::span<const Row> rows) {
  std::set<std::string> cells;
  std::set<std::string> ends;
  for (const Row& row : rows) {
    if (!find_sign(row.text, wide_connectors).empty()) return false;
    cells.insert(row.cells.begin(), row.cells.end());
    for (const std::string& end : ends_of(row.text, all_connectors)) ends.insert(end);
  }
  return cells.size() < ends.size();
}

}  // namespace

std::string_view find_sign(std::string_view text, Signs signs) {
  constexpr ByteSet first_bytes(" <-=\xe2");
  bool in_quotes = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') in_quotes = !in_quotes;
    if (in_quotes || !first_bytes.has(text[at]) || is_in_date(text, at)) continue;
    for (const std::string_view sign : signs) {
      if (text.substr(at).starts_with(sign)) return text.substr(at, sign.size());
    }
  }
  return {};
}

bool is_arrow(std::string_view connector) {
  return connector.ends_with('>') || connector == "→" || connector == "⟶";
}

Cells ends_of(std::string_view text, Signs signs) {
  Cells ends;
  Cells cell;
  for (bool more = true; more && ends.size() <= max_row_cells;) {
    const std::string_view connector = find_sign(text, signs);
    more = !connector.empty();
    const std::size_t length =
        more ? static_cast<std::size_t>(connector.data() - text.data()) : text.size();
    split_row(text.substr(0, length), '\n', cell);
    ends.push_back(std::move(cell.front()));
    text.remove_prefix(length + connector.size());
  }
  return ends;
}

Signs connectors_in(std::span<const Line> lines) {
  const auto is_wide = [](std::string_view item) {
    return !find_sign(item, wide_connectors).empty();
  };
  const auto has_hyphenated_end = [&](std::string_view item) {
    return is_wide(item) &&
           std::ranges::any_of(ends_of(item, wide_connectors), [](const std::string& end) {
             return may_be_name(end) && !contains(end, " -") && !contains(end, "- ");
           });
  };
  // "9-10 -> 10-11"
  const auto joins_ranges = [](std::string_view item) {
    const Cells ends = ends_of(item, wide_connectors);
    return ends.size() == 2 && std::ranges::all_of(ends, is_chain);
  };
  const auto is_plain_edge = [&](std::string_view item) {
    return !is_wide(item) && is_chain(item) && !may_be_name(std::string(item));
  };
  std::size_t wide_lines = 0;
  bool has_hyphens = false;
  bool has_plain_edge = false;
  for (const Line& line : lines) {
    const auto items = split_outside_quotes(trimmed(line.text, " \t,;"), item_separators);
    wide_lines += !items.empty() && is_wide(items.front()) ? 1 : 0;
    has_hyphens |= std::ranges::any_of(items, has_hyphenated_end);
    has_hyphens |= std::ranges::any_of(items, joins_ranges);
    has_plain_edge |= std::ranges::any_of(items, is_plain_edge);
  }
  if (has_hyphens && !has_plain_edge && 2 * wide_lines >= lines.size()) return wide_connectors;
  const auto has_ascii = [](const Line& line) {
    return is_chain(line.text) && !find_sign(line.text, ascii_connectors).empty();
  };
  // A long dash may be in a title or a name, but a word processor also makes some of hyphens.
  const auto has_no_ascii = [](std::string_view edge) {
    return find_sign(edge, ascii_connectors).empty();
  };
  const auto has_long_dash = [](const Line& line) {
    return !find_sign(line.text, long_dashes).empty();
  };
  return std::ranges::any_of(lines, has_ascii) && !std::ranges::all_of(lines, has_long_dash) &&
                 !meets_another_edge(lines, has_no_ascii)
             ? ascii_connectors
             : all_connectors;
}

Signs without_dashes_in_names(ParseContext& context, std::span<const std::string_view> edges,
                              Signs connectors) {
  const auto dashed = std::ranges::find_if(edges, [&](std::string_view edge) {
    const Cells ends = ends_of(edge, connectors);
    const auto is_word = [](const std::string& end) { return is_heading(end); };
    return ends.size() > 2 && std::ranges::any_of(ends, is_word);
  });
  if (dashed == edges.end()) return connectors;
  const auto wide_but = [](std::size_t last) {
    return Signs(wide_connectors).first(wide_connectors.size() - last);
  };
  for (const Signs others : {wide_but(1), wide_but(2), wide_but(3), long_dashes}) {
    const auto has_two_ends = [&](std::string_view edge) {
      return ends_of(edge, others).size() == 2;
    };
    if (!std::ranges::all_of(edges, has_two_ends)) continue;
    if (context.settle({fmt::format("the dash in {}", in_quotes(trimmed(*dashed))),
                        {{"names", "part of a name"}, {"paths", "an edge"}}}) == "names")
      return others;
    break;
  }
  return connectors;
}

bool meets_another_edge(std::span<const Line> lines, bool (*is_such)(std::string_view edge)) {
  std::multiset<std::string> all;
  Cells such;
  for (const Line& line : lines) {
    for (const std::string_view item : split_outside_quotes(line.text, item_separators)) {
      const Cells ends = ends_of(item, all_connectors);
      if (ends.size() < 2) continue;
      all.insert(ends.begin(), ends.end());
      // A title may have a number or a date that an edge has too.
      const auto counts = [&](const std::string& end) {
        return !is_heading(item) || is_letter(end[0]);
      };
      if (is_such(item)) std::ranges::copy_if(ends, std::back_inserter(such), counts);
    }
  }
  return std::ranges::any_of(such, [&](const std::string& end) { return all.count(end) > 1; });
}

bool are_surely_edges(const std::multiset<std::string>& cells) {
  const auto is_doubtful = [](const std::string& cell) {
    return may_be_name(cell) && find_sign(cell, wide_connectors).empty();
  };
  return !cells.empty() && (link_up(cells) || std::ranges::none_of(cells, is_doubtful));
}

bool is_table_of_names(ParseContext& context) {
  const std::vector<Row>& rows = context.document.head();
  const Row* header = find_edge_header(rows);
  const bool is_spaced = context.document.delimiter() == ' ';
  const auto is_under_header = [&](const Row& row) {
    return header != nullptr && !is_spaced && is_under(*header, row);
  };
  if (holds_for_half(rows, is_under_header) || holds_for_half(rows, is_matrix_row)) return true;

  // Between spaces, a cell may be a piece of an edge, as in "Le Havre-Paris".
  const bool may_mix = !is_spaced || are_fewer_as_cells(rows);
  const auto has_names = [&](const Row& row) {
    const auto names = std::ranges::count_if(row.filled(), may_be_name);
    return row.width() > 1 && names > 0 && (may_mix || std::cmp_equal(names, row.width()));
  };
  const auto is_two_names = [](const Row& row) {
    return row.width() == 2 && std::ranges::all_of(row.filled(), may_be_name);
  };
  if (!holds_for_half(rows, has_names)) return false;
  // The name of a vertex comes again and again, but an edge is listed once.
  const std::multiset<std::string> names = possible_names(rows);
  const bool has_repeats = std::ranges::adjacent_find(names) != names.end();
  const bool are_likely = has_repeats || std::ranges::all_of(names, is_course_code);
  if (link_up(names) || (!are_likely && !holds_for_half(rows, is_two_names))) return false;
  return context.settle(
             {"a cell such as " + in_quotes(*names.begin()),
              {{"names", "the name of a vertex"}, {"paths", "an edge between its parts"}},
              are_likely ? 0 : 1}) == "names";
}

}  // namespace backtrack::coloring
