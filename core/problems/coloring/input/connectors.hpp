// Tells the dashes and arrows that join vertices from those that are part of a name.
#pragma once

#include <array>
#include <set>

#include "core/reading/parse_context.hpp"

namespace backtrack::coloring {

inline constexpr std::string_view item_separators = ",;\t";

using Signs = std::span<const std::string_view>;

/// The signs that can join two vertices. Longer ones come first, so that "->" is not taken for "-".
/// The first eight are ASCII, and the last two are the long dashes.
inline constexpr std::array<std::string_view, 13> all_connectors{
    "<-->", "<->", "-->", "---", "->", "--", "=>", "-", "→", "↔", "⟶", "–", "—"};

/// The first of `signs` that stands outside quotes and dates in the text.
std::string_view find_sign(std::string_view text, Signs signs);
bool is_arrow(std::string_view connector);
/// The names between the dashes or arrows.
Cells ends_of(std::string_view text, Signs signs);

/// The signs that join vertices in these lines. Any other sign is part of a name, as the hyphens
/// are in "CS-101 -> CS-102".
Signs connectors_in(std::span<const Line> lines);
/// Narrows the connectors, if each edge has one sign and some have other dashes besides, as in
/// "Depot - North -> Shop".
Signs without_dashes_in_names(ParseContext& context, std::span<const std::string_view> edges,
                              Signs connectors);
/// Whether such an edge shares a vertex with another. A title with a dash does not.
bool meets_another_edge(std::span<const Line> lines, bool (*is_such)(std::string_view edge));
/// Whether the cells, which have dashes or arrows, cannot be names such as "Saint-Denis".
bool are_surely_edges(const std::multiset<std::string>& cells);
/// Whether the text is a table whose names have dashes, and not a list of edges.
bool is_table_of_names(ParseContext& context);

}  // namespace backtrack::coloring
