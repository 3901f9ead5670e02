#include "core/input/numeral.hpp"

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

void ungroup(Numeral& numeral) {
  const std::string_view text = numeral.digits;
  const std::size_t first = text.find_first_of(",. '_");
  if (first == std::string_view::npos) return;
  const char mark = text[first];
  const std::string_view whole = text.substr(0, text.find_first_of(mark == ','   ? "."
                                                                   : mark == '.' ? ","
                                                                                 : ".,"));
  if (!is_grouped(whole, mark)) return;
  if ((mark == ',' || mark == '.') && text.size() == first + 4) {
    numeral.doubtful_mark = mark;
  } else {
    std::erase(numeral.digits, mark);
  }
}

/// A float may be printed with more digits than a `Decimal` holds. Those are noise, and go.
void shorten_float(Numeral& numeral) {
  std::string& text = numeral.digits;
  if (text.size() < 5 || text.size() > 40 || text.find_first_of(".e") == std::string::npos) return;
  const std::string_view mantissa =
      trimmed(std::string_view(text).substr(0, text.find('e')), "-0.");
  numeral.is_float =
      std::ranges::count_if(mantissa, is_digit) >= 15 || text.find("e-") < text.size();
  if (!numeral.is_float || parse_decimal(text)) return;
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

std::string Numeral::as_thousands() const {
  std::string plain = digits;
  std::erase(plain, doubtful_mark);
  return plain;
}

Quantity quantity_of(std::string_view word) {
  if (word.size() > 9) return Quantity::none;
  const std::string unit = usual_spelling(word);
  if (is_among(unit, "$ € £ ¥ ₹ usd eur gbp chf rs")) return Quantity::money;
  if (is_among(unit, "kg g mg lb oz")) return Quantity::mass;
  if (is_among(unit, "km m cm mm mi ft")) return Quantity::length;
  return is_among(unit, "h min s days") ? Quantity::time : Quantity::none;
}

std::string unit_in(std::string_view name) {
  const Cells words = words_of(name.substr(0, 80), " _/()[].:");
  return words.size() > 1 && is_unit(words.back()) ? usual_spelling(words.back()) : "";
}

std::optional<Numeral> parse_numeral(std::string_view text) {
  const std::size_t first = text.find_first_of("0123456789.,+-");
  const std::size_t last = text.find_last_of("0123456789.,");
  if (first == std::string_view::npos || last == std::string_view::npos) return std::nullopt;
  // "g1" is a name, and "$1" an amount.
  if (first > 0 && text[first - 1] >= 'A' && text[first - 1] <= 'z') return std::nullopt;
  Numeral numeral{std::string(text.substr(first, last + 1 - first)), {}};
  if (numeral.digits.size() < text.size()) {
    numeral.unit = usual_spelling(std::string(trimmed(text.substr(0, first))) +
                                  std::string(trimmed(text.substr(last + 1))));
    const bool is_name = first > 0 && quantity_of(numeral.unit) > Quantity::mass;  // As "h 1" is.
    if (is_name || (!numeral.unit.empty() && !is_unit(numeral.unit))) return std::nullopt;
  }
  ungroup(numeral);
  shorten_float(numeral);
  return parse_decimal(numeral.digits) ? std::optional(numeral) : std::nullopt;
}

}  // namespace backtrack
