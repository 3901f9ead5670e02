#include "app/traces/trace_numbering.hpp"

#include <fmt/format.h>

namespace backtrack {

TraceNumbering::TraceNumbering(const MoveValidator::Layout& layout, int base)
    : layout_(layout), base_(base), is_given_(static_cast<std::size_t>(layout.variables)) {
  for (const Move given : layout.givens) is_given_[given.var] = true;
}

std::optional<Move> TraceNumbering::move_of(const Claim& claim, int base) const {
  const auto within = [](int number, int count) { return number >= 0 && number < count; };
  Move move{claim.move->var - base, claim.move->value - (layout_.counts_values ? base : 0)};
  if (claim.column) {
    if (!within(move.var, layout_.columns) || !within(*claim.column - base, layout_.columns))
      return std::nullopt;
    move.var = move.var * layout_.columns + *claim.column - base;
  }
  if (within(move.var, static_cast<int>(layout_.written_values.size()))) {
    const std::vector<std::int64_t>& values = layout_.written_values[move.var];
    const auto found = std::ranges::find(values, move.value);
    if (found == values.end()) return std::nullopt;
    move.value = static_cast<int>(found - values.begin());
  }
  const bool exists = within(move.var, layout_.variables) && move.value >= layout_.first_value &&
                      move.value - layout_.first_value < layout_.values;
  return exists ? std::optional(move) : std::nullopt;
}

std::optional<Move> TraceNumbering::read(const Claim& claim) {
  by_row_ = claim.column.has_value();
  has_moves_ = true;
  for (const int base : {0, 1}) {
    const auto move = move_of(claim, base);
    misfits_.at(base) |= !move || (claim.kind != EventKind::reject && is_given_[move->var]);
  }
  return move_of(claim, base_);
}

std::string TraceNumbering::written(Move move) const {
  const std::int64_t value = layout_.written_values.empty()
                                 ? move.value + (layout_.counts_values ? base_ : 0)
                                 : layout_.written_values[move.var][move.value];
  if (!by_row_) return fmt::format("{} {}", move.var + base_, value);
  return fmt::format("{} {} {}", move.var / layout_.columns + base_,
                     move.var % layout_.columns + base_, value);
}

std::string TraceNumbering::objection(const Claim& claim) const {
  const auto [var, value] = claim.move.value();
  if (claim.column) {
    return fmt::format(
        "There is no move {} {} {}: ROW and COLUMN go from {} to {}, and DIGIT from 1 to {}.", var,
        *claim.column, value, base_, layout_.columns - 1 + base_, layout_.values);
  }
  if (base_ == 0) return fmt::format("There is no move {} {}: {}.", var, value, layout_.numbering);
  const int first = layout_.first_value + (layout_.counts_values ? base_ : 0);
  return fmt::format("There is no move {} {}: VAR goes from 1 to {}, and VALUE {}.", var, value,
                     layout_.variables,
                     layout_.written_values.empty()
                         ? fmt::format("from {} to {}", first, first + layout_.values - 1)
                         : "is one of its values, with an enum's from 0");
}

bool TraceNumbering::suggests_other_base() const {
  // A search that counts from 0 soon prints a 0, unless its first variable is given.
  return has_moves_ && !misfits_.at(1 - base_) &&
         (misfits_.at(base_) || (base_ == 0 && !is_given_.front()));
}

}  // namespace backtrack
