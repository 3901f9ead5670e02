#include "core/input/quantity.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/input/row.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Whether the text is one to three digits, then groups of three with the mark before each.
bool is_grouped(std::string_view text, char mark) {
  const std::size_t first = text.find(mark);
  if (first == 0 || first > 3 || text.front() == '0' || (text.size() - first) % 4 != 0)
    return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at >= first && (at - first) % 4 == 0 ? text[at] != mark : !is_digit(text[at])) return false;
  }
  return true;
}

/// Removes separators of thousands, or records that the only one may also be a decimal mark.
void ungroup(Quantity& quantity) {
  const std::string_view text = quantity.digits;
  const std::size_t first = text.find_first_of(",. '_");
  if (first == std::string_view::npos) return;
  const char mark = text[first];
  const std::string_view whole = text.substr(0, text.find_first_of(mark == ','   ? "."
                                                                   : mark == '.' ? ","
                                                                                 : ".,"));
  if (!is_grouped(whole, mark)) return;
  if ((mark == ',' || mark == '.') && text.size() == first + 4) {
    quantity.doubtful_mark = mark;
  } else {
    std::erase(quantity.digits, mark);
  }
}

/// A float may be printed with more digits than a `Decimal` holds. Those mean nothing, and are
/// dropped.
void shorten_float(Quantity& quantity) {
  std::string& text = quantity.digits;
  if (text.size() < 5 || text.size() > 40 || !contains_any(text, ".e")) return;
  const std::string_view mantissa =
      trimmed(std::string_view(text).substr(0, text.find('e')), "-0.");
  quantity.is_float = std::ranges::count_if(mantissa, is_digit) >= 15 || contains(text, "e-");
  if (!quantity.is_float || parse_decimal(text)) return;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (*end != 0 || !(std::abs(number) < 1e15)) return;
  const int whole_digits = static_cast<int>(std::log10(std::max(std::abs(number), 1.0)));
  text = fmt::format("{:.{}f}", number, 15 - whole_digits);
}

std::string usual_spelling(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> spellings{
      {{"kg", "kgs kilograms"},
       {"g", "gram grams"},
       {"lb", "lbs"},
       {"mi", "mile miles"},
       {"h", "hr hrs hour hours"},
       {"min", "mins minute minutes"},
       {"s", "sec secs seconds"},
       {"days", "day"}}};
  std::string unit = lowercase(word);
  for (const auto& [usual, others] : spellings) {
    if (is_among(unit, others)) return std::string(usual);
  }
  return unit;
}

}  // namespace

std::string Quantity::as_thousands() const {
  std::string plain = digits;
  std::erase(plain, doubtful_mark);
  return plain;
}

Dimension dimension_of(std::string_view word) {
  if (word.size() > 9) return Dimension::none;
  const std::string unit = usual_spelling(word);
  if (is_among(unit, "$ € £ ¥ ₹ usd eur gbp chf rs")) return Dimension::money;
  if (is_among(unit, "kg g mg lb oz")) return Dimension::mass;
  if (is_among(unit, "km m cm mm mi ft")) return Dimension::length;
  return is_among(unit, "h min s days") ? Dimension::time : Dimension::none;
}

std::string unit_in(std::string_view name) {
  const Cells words = words_of(name.substr(0, 80), " _/()[].:");
  return words.size() > 1 && is_unit(words.back()) ? usual_spelling(words.back()) : "";
}

std::optional<Quantity> parse_quantity(std::string_view text) {
  const std::size_t first = text.find_first_of("0123456789.,+-");
  const std::size_t last = text.find_last_of("0123456789.,");
  if (first == std::string_view::npos || last == std::string_view::npos) return std::nullopt;
  // "g1" is a name, and "$1" an amount.
  if (first > 0 && text[first - 1] >= 'A' && text[first - 1] <= 'z') return std::nullopt;
  Quantity quantity{std::string(text.substr(first, last + 1 - first)), {}};
  if (quantity.digits.size() < text.size()) {
    quantity.unit = usual_spelling(std::string(trimmed(text.substr(0, first))) +
                                   std::string(trimmed(text.substr(last + 1))));
    // "h 1" is a name too.
    const bool is_name = first > 0 && dimension_of(quantity.unit) > Dimension::mass;
    if (is_name || (!quantity.unit.empty() && !is_unit(quantity.unit))) return std::nullopt;
  }
  quantity.may_be_scaled =
      quantity.unit.size() == 1 &&
      (text.ends_with('M') || (text.ends_with('G') && last + 2 == text.size()));
  ungroup(quantity);
  shorten_float(quantity);
  return parse_decimal(quantity.digits) ? std::optional(quantity) : std::nullopt;
}

std::vector<TextAndQuantity> split_off_quantity(std::string_view line) {
  constexpr std::string_view gaps = " \t:=,;(";
  constexpr std::size_t longest = 60;
  std::vector<TextAndQuantity> splits;
  for (std::size_t at = std::max(line.size(), longest + 1) - longest; at < line.size(); ++at) {
    if (!contains(gaps, line[at]) || contains(gaps, line[at - 1])) continue;
    const std::string_view quantity = trimmed(line.substr(at), " \t:=,;()\"");
    const bool is_in_name = std::ranges::count(line.substr(0, at), '"') % 2 != 0;
    if (is_in_name || !is_quantity(quantity)) continue;
    // A dash may stand in the gap too, as in "A - B - 5".
    std::string_view text = trimmed(line.substr(0, at), " \t-");
    if (text.ends_with(" –") || text.ends_with(" —")) text = text.substr(0, text.rfind(' '));
    splits.push_back({text, quantity});
  }
  return splits;
}

}  // namespace backtrack
