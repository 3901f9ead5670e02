#include "core/reading/amounts.hpp"

#include <algorithm>
#include <cmath>

#include "core/input/numeral.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

/// Beside "2,5", the point of "1.200" is no decimal mark.
bool Amounts::has_decimal_commas() {
  const auto has_one = [](const std::string& cell) {
    const auto numeral = parse_numeral(cell);
    const std::size_t mark = cell.find_last_of(",.");
    return numeral && numeral->doubtful_mark == 0 && mark != std::string::npos &&
           cell[mark] == ',' && numeral->digits.find_first_of(",.") != std::string::npos;
  };
  if (!has_decimal_commas_) {
    has_decimal_commas_ = std::ranges::any_of(context_.document.head(), [&](const Row& row) {
      return std::ranges::any_of(row.cells, has_one);
    });
  }
  return *has_decimal_commas_;
}

Decimal Amounts::read(const Line& cell) {
  const auto numeral = parse_numeral(cell.text);
  if (!numeral)
    refuse_line(cell.number, "the {} {} is not a number of at most 18 digits", what_,
                in_quotes(cell.text));
  if (unit_.empty()) unit_ = numeral->unit;
  if (!numeral->unit.empty() && numeral->unit != unit_) {
    refuse_line(cell.number, "the {} {} is not in {}, as the others are; use one unit", what_,
                in_quotes(cell.text), unit_);
  }
  has_floats_ |= numeral->is_float;
  // Only where semicolons part the cells is a point likely to group thousands.
  const bool is_comma = numeral->doubtful_mark == ',';
  const bool is_thousands =
      (is_comma || (numeral->doubtful_mark == '.' && context_.document.delimiter() == ';')) &&
      context_.settle(
          {.subject =
               is_comma ? "the comma in " + in_quotes(cell.text) : "a point before three digits",
           .ways = {{"thousands", "a mark of thousands"}, {"decimals", "a decimal mark"}},
           .usual =
               is_comma ? std::nullopt : std::optional<std::size_t>(has_decimal_commas() ? 0 : 1),
           .line = cell.number}) == "thousands";
  const Decimal number =
      parse_decimal(is_thousands ? numeral->as_thousands() : numeral->digits).value();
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
