// Finds the weights on typed edges, as in "A-B 5". Colouring has no use for them, but they must not
// become vertices or parts of names.
#pragma once

#include <cstdint>

#include "core/problems/coloring/input/connectors.hpp"

namespace backtrack::coloring {

enum class Weights : std::uint8_t {
  none,
  apart,     ///< "A-B, 5"
  attached,  ///< "A-B 5", "A-B: 5" "A -> B (5)" or "A-B (same room)"
};

/// Where the weights stand, if each edge has one and the edges link up without them. So the 2 of
/// "Room 1-Room 2" is no weight.
Weights find_weights(std::span<const Line> lines, Signs connectors);
/// Removes the next item and its weight from the line, and returns the item.
std::string_view take_item(std::string_view& line, Weights weights);

}  // namespace backtrack::coloring
