#include "core/input/similar_names.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Stands for any letter with an accent, whether that is built in or follows it.
constexpr char32_t accented = U'\u0300';

char32_t folded(char32_t c) {
  if (c >= U'Ａ' && c <= U'ｚ')
    return 'a' + (c - U'Ａ') % 32;  // As East Asian keyboards type them.
  const bool is_greek = c >= U'Α' && c <= U'ω' && (c <= U'Ω' || c >= U'α');
  const bool is_cyrillic = c >= U'А' && c <= U'я' && c != U'Й' && c != U'й';
  // Their capitals are 32 places before the small letters.
  if (is_greek || is_cyrillic) return (is_greek ? U'Α' : U'А') + c % 32;
  const bool is_european = (c >= U'À' && c <= U'ӿ') || (c >= U'Ḁ' && c <= U'ỹ');
  return is_european ? accented : c;
}

/// A key that is equal for names that look alike. It only finds names to warn of, so it need not be
/// exact.
std::u32string comparison_key(std::string_view name) {
  const std::string lower = lowercase(name);
  std::u32string key;
  for (std::string_view rest = lower; !rest.empty();) {
    const char32_t c = take_character(rest);
    // "1.11" and "11.1" are different.
    const bool follows_digit = !key.empty() && key.back() >= '0' && key.back() <= '9';
    if (c >= U'\u0300' && c <= U'\u036f' && !key.empty()) {
      key.back() = accented;
    } else if (follows_digit || std::u32string_view(U" _-.'’").find(c) == std::u32string::npos) {
      key += folded(c);
    }
  }
  return key;
}

}  // namespace

std::string plain_name(std::string_view name) {
  std::string plain = lowercase(name);
  std::erase(plain, ' ');
  return plain;
}

bool look_alike(std::string_view one, std::string_view other) {
  return comparison_key(one) == comparison_key(other);
}

std::vector<std::string_view> parts_of_name(std::string_view name) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 1; at < name.size() && name.size() < 100; ++at) {
    if (name[at] == ' ' || name[at] == '(') parts.push_back(name.substr(0, at));
    if (name[at] == ' ') parts.push_back(name.substr(at + 1));
  }
  return parts;
}

bool may_be_quoted(const std::string& name, std::string_view text) {
  return contains(text, '"') &&
         (!contains(text, name) || contains(text, '"' + name) || contains(text, name + '"'));
}

bool looks_like_code(std::string_view name) {
  return contains_any(name, ":;=<>[]{}|") ||
         std::ranges::count(name, '(') != std::ranges::count(name, ')');
}

bool are_one_name(std::string_view one, std::string_view other) {
  // These bytes begin the accents that follow their letter.
  const auto has_loose_accent = [](std::string_view name) {
    return contains_any(name, "\xcc\xcd");
  };
  return plain_name(one) == plain_name(other) ||
         (has_loose_accent(one) != has_loose_accent(other) && look_alike(one, other));
}

std::optional<std::pair<std::size_t, std::size_t>> find_look_alikes(
    std::span<const std::string> names) {
  // A million keys would take more memory than their names do, so only their hashes are kept.
  std::vector<std::pair<std::size_t, std::size_t>> hashes;
  hashes.reserve(names.size());
  for (const std::string& name : names)
    hashes.emplace_back(std::hash<std::u32string>{}(comparison_key(name)), hashes.size());
  std::ranges::sort(hashes);
  std::optional<std::pair<std::size_t, std::size_t>> first;
  for (std::size_t i = 1; i < hashes.size(); ++i) {
    const std::pair places(hashes[i - 1].second, hashes[i].second);
    if (hashes[i - 1].first == hashes[i].first && (!first || places < *first) &&
        look_alike(names[places.first], names[places.second]))
      first = places;
  }
  return first;
}

}  // namespace backtrack
