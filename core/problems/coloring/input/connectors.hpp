// Tells the dashes and arrows that join vertices from those that are part of a name.
#pragma once

#include <array>

#include "core/reading/parse_context.hpp"

namespace backtrack::coloring {

inline constexpr std::string_view item_separators = ",;\t";

using Signs = std::span<const std::string_view>;

/// What can join two vertices. A text uses one of three runs of these, and in it the others are
/// parts of names.
inline constexpr std::array<std::string_view, 18> connectors{
    " - ", " – ", " — ", " → ", " ↔ ", "<-->", "<->", "-->", "---",
    "->",  "--",  "=>",  "-",   "→",   "↔",    "⟶",   "–",   "—"};
inline constexpr Signs wide_connectors = Signs(connectors).first(12);
inline constexpr Signs ascii_connectors = Signs(connectors).subspan(5, 8);
inline constexpr Signs any_connectors = Signs(connectors).subspan(5);

/// The first of `signs` that stands outside quotes in the text.
std::string_view find_sign(std::string_view text, Signs signs);
bool is_arrow(std::string_view connector);
/// The names between the dashes or arrows.
Cells ends_of(std::string_view text, Signs signs);

/// A hyphen is part of a name where wider signs join the vertices, as in "CS-101 -> CS-102". Where
/// a hyphen joins them, "–" is part of a name.
Signs connectors_in(std::span<const Line> lines);
/// Whether the text is a table whose names have dashes, and not a list of edges.
bool is_table_of_names(ParseContext& context);

}  // namespace backtrack::coloring
