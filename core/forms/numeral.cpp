#include "core/forms/numeral.hpp"

#include <algorithm>

#include "core/forms/row.hpp"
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

}  // namespace

std::string Numeral::as_thousands() const {
  std::string plain = digits;
  std::erase(plain, doubtful_mark);
  return plain;
}

bool is_unit(std::string_view word) {
  return is_among(lowercase(word), "$ € £ ¥ ₹ usd eur gbp chf rs kg kgs g lb lbs oz");
}

std::optional<Numeral> parse_numeral(std::string_view text) {
  const std::size_t first = text.find_first_of("0123456789.,+-");
  const std::size_t last = text.find_last_of("0123456789.,");
  if (first == std::string_view::npos || last == std::string_view::npos) return std::nullopt;
  Numeral numeral{std::string(text.substr(first, last + 1 - first)), {}};
  if (numeral.digits.size() < text.size()) {
    numeral.unit =
        lowercase(trimmed(text.substr(0, first))) + lowercase(trimmed(text.substr(last + 1)));
    // "g1" is a name, and "$1" an amount.
    const bool is_name = first > 0 && text[first - 1] >= 'A' && text[first - 1] <= 'z';
    if (is_name || (!numeral.unit.empty() && !is_unit(numeral.unit))) return std::nullopt;
  }
  ungroup(numeral);
  return parse_decimal(numeral.digits) ? std::optional(numeral) : std::nullopt;
}

}  // namespace backtrack
