#include "core/reading/amounts.hpp"

#include <algorithm>
#include <cmath>

#include "core/input/quantity.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

void ScaleCheck::add(const Quantity& quantity, const Line& cell) {
  if (quantity.may_be_scaled && scaled_.empty()) scaled_ = cell.text;
  has_plain_ |= !quantity.may_be_scaled && !has_only(quantity.digits, "0.");
  if (has_plain_ && !scaled_.empty())
    refuse_line(cell.number,
                "{} has the suffix {}, but other numbers lack it; write it out in digits",
                in_quotes(scaled_), scaled_.back());
}

/// Whether the table has a number like "2,5". If so, the point in "1.200" separates thousands.
bool Amounts::has_decimal_commas() {
  const auto has_one = [](const std::string& cell) {
    const auto quantity = parse_quantity(cell);
    const std::size_t mark = cell.find_last_of(",.");
    return quantity && quantity->doubtful_mark == 0 && mark != std::string::npos &&
           cell[mark] == ',' && contains_any(quantity->digits, ",.");
  };
  if (!has_decimal_commas_) {
    has_decimal_commas_ = std::ranges::any_of(context_.document.head(), [&](const Row& row) {
      return std::ranges::any_of(row.cells, has_one);
    });
  }
  return *has_decimal_commas_;
}

Decimal Amounts::read(const Line& cell) {
  const auto quantity = parse_quantity(cell.text);
  if (!quantity)
    refuse_line(cell.number, "the {} {} is not a number of at most 18 digits", what_,
                in_quotes(cell.text));
  if (unit_.empty()) unit_ = quantity->unit;
  if (!quantity->unit.empty() && quantity->unit != unit_) {
    refuse_line(cell.number, "the {} {} is not in {}, as the others are; use one unit", what_,
                in_quotes(cell.text), unit_);
  }
  scales_.add(*quantity, cell);
  has_floats_ |= quantity->is_float;
  // A point is likely to separate thousands only where semicolons separate the cells.
  const bool is_comma = quantity->doubtful_mark == ',';
  const bool is_thousands =
      (is_comma || (quantity->doubtful_mark == '.' && context_.document.delimiter() == ';')) &&
      context_.settle({.subject = is_comma ? "the comma in " + in_quotes(cell.text)
                                           : "a point before three digits",
                       .interpretations = {{"thousands", "a mark of thousands"},
                                           {"decimals", "a decimal mark"}},
                       .usual = is_comma ? std::nullopt
                                         : std::optional<std::size_t>(has_decimal_commas() ? 0 : 1),
                       .line = cell.number}) == "thousands";
  const Decimal number =
      parse_decimal(is_thousands ? quantity->as_thousands() : quantity->digits).value();
  if (number.units < 0)
    refuse_line(cell.number, "the {} {} is negative", what_, in_quotes(cell.text));
  return number;
}

void Amounts::round_floats(std::span<Decimal> numbers, double largest, int digits) const {
  if (!has_floats_ || numbers.empty()) return;
  const int places = std::ranges::max(numbers, {}, &Decimal::places).places;
  if (largest * std::pow(10.0, places) <= std::pow(10.0, digits)) return;
  // Twelve digits are well short of a float's rounding errors.
  const int kept = std::max(11 - static_cast<int>(std::floor(std::log10(largest))), 0);
  for (Decimal& number : numbers) number = rounded(number, kept);
  context_.note(fmt::format("each {} is rounded to {}", what_, count_of(kept, "decimal")));
}

}  // namespace backtrack
