#include "core/problems/coloring/input/weights.hpp"

#include "core/input/quantity.hpp"
#include "core/input/row_pattern.hpp"
#include "core/problems/coloring/input/builder.hpp"

namespace backtrack::coloring {
namespace {

/// The item without a last number, or a last remark in brackets.
std::string_view before_weight(std::string_view item) {
  if (const auto splits = split_off_quantity(item); !splits.empty()) return splits.back().text;
  const bool has_remark = item.ends_with(')') || item.ends_with(']');
  return trimmed(
      item.substr(0, has_remark ? item.rfind(item.back() == ')' ? " (" : " [") : item.size()));
}

/// Among numbered vertices, "0 -> 1 2" lists neighbours, and "0 - 1 - 2" is a path.
bool may_be_vertex(std::string_view edge, std::string_view weight, Signs connectors) {
  return !contains_any(weight, "([:=.") &&
         (contains(weight, '-') || is_arrow(find_sign(edge, connectors)));
}

bool has_weights(std::span<const Line> lines, Signs connectors, Weights weights) {
  std::vector<Cells> edges;
  for (const Line& line : lines) {
    for (std::string_view rest = line.text; !rest.empty();) {
      const std::string_view item = trimmed(take_piece(rest, item_separators));
      if (find_sign(item, connectors).empty() || is_quantity(item)) continue;
      const std::string_view edge = weights == Weights::apart ? item : before_weight(item);
      const std::string_view weight = weights == Weights::apart
                                          ? trimmed(take_word(rest, item_separators), " \"")
                                          : item.substr(edge.size());
      const Cells& ends = edges.emplace_back(ends_of(edge, connectors));
      if (ends.size() != 2 || weight.empty()) return false;
      const bool is_numbered = is_integer(ends.back());
      if (weights == Weights::apart ? is_numbered || !is_quantity(weight)
                                    : is_numbered && may_be_vertex(edge, weight, connectors))
        return false;
    }
  }
  return are_linked(edges);
}

}  // namespace

Weights find_weights(std::span<const Line> lines, Signs connectors) {
  for (const Weights weights : {Weights::apart, Weights::attached}) {
    if (has_weights(lines, connectors, weights)) return weights;
  }
  return Weights::none;
}

std::string_view take_item(std::string_view& line, Weights weights) {
  const std::string_view item = trimmed(take_piece(line, item_separators));
  if (weights == Weights::none) return item;
  for (std::string_view rest = line; !rest.empty(); line = rest) {
    // An attached weight runs on only past a decimal comma, as in "A-B 1,5".
    const std::string_view next = take_piece(rest, item_separators);
    if (!is_quantity(trimmed(next, " \"")) || (weights == Weights::attached && !is_digit(next[0])))
      break;
  }
  return weights == Weights::attached && is_chain(item) ? before_weight(item) : item;
}

}  // namespace backtrack::coloring
