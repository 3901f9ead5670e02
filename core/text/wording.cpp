#include "core/text/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text/encoding.hpp"

namespace backtrack {

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  const std::ptrdiff_t sign = number < 0 ? 1 : 0;
  for (auto at = std::ssize(text) - 3; at > sign; at -= 3) text.insert(text.begin() + at, ',');
  return text;
}

std::string abbreviated(double number) {
  if (number < 99'999.5) return with_commas(std::llround(number));
  double scaled = number;
  for (const char suffix : {'k', 'M', 'B', 'T'}) {
    scaled /= 1000;
    if (scaled < 999.5) {
      const int decimals = scaled < 9.995 ? 2 : scaled < 99.95 ? 1 : 0;
      return fmt::format("{:.{}f}{}", scaled, decimals, suffix);
    }
  }
  return fmt::format("{:.2e}", number);
}

std::string duration_text(double seconds) {
  constexpr std::array<std::pair<double, std::string_view>, 4> units{
      {{365.25 * 86'400, "years"}, {86'400, "days"}, {3600, "h"}, {60, "min"}}};
  for (const auto& [length, unit] : units) {
    if (seconds >= 2 * length) return fmt::format("{} {}", abbreviated(seconds / length), unit);
  }
  return fmt::format("{:.0f} s", std::ceil(seconds));
}

std::string count_of(std::int64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  if (many.empty()) return fmt::format("{} {}s", with_commas(count), one);
  return fmt::format("{} {}", with_commas(count), many);
}

std::string listed(std::span<const std::string> items, std::string_view last_joint,
                   std::size_t most) {
  const std::size_t shown = items.size() > most ? most - 1 : items.size();
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) text += i + 1 == items.size() ? fmt::format(" {} ", last_joint) : ", ";
    text += items[i];
  }
  if (shown < items.size()) text += fmt::format(" {} {} more", last_joint, items.size() - shown);
  return text;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 40);
  // Never cut a UTF-8 character in two.
  while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) --length;
  std::string shown = printable(text.substr(0, length));
  std::ranges::replace(shown, '\n', ' ');
  return fmt::format("'{}{}'", shown, length < text.size() ? "…" : "");
}

std::string letters_for(int index) {
  std::string letters;
  for (; index >= 0; index = index / 26 - 1)
    letters.insert(0, 1, static_cast<char>('A' + index % 26));
  return letters;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] -= 'a' - 'A';
  return text;
}

std::string uppercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'a' && c <= 'z') c -= 'a' - 'A';
  }
  return result;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

}  // namespace backtrack
