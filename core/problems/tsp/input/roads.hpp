// Reads a list of roads, with two cities and a length in each row.
#pragma once

#include <optional>

#include "core/problems/costs/input/reader.hpp"

namespace backtrack::tsp {

/// Empty if the rows are no roads. A road leads both ways, unless its opposite is listed too.
std::optional<costs::Table> read_roads(ParseContext& context, costs::Grid list, Entry& entry);
/// Like `read_roads`, for lines such as "Rome - Milan 10", which have no columns.
std::optional<costs::Table> read_typed_roads(ParseContext& context, Entry& entry);

/// Whether the row is two names and one more cell.
bool is_road(const Row& row);
bool has_typed_roads(const Document& document);
/// Each such line as three cells.
costs::Grid typed_roads(ParseContext& context);

}  // namespace backtrack::tsp
