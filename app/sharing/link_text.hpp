// The part of an address after "#", as text: "queens/8?find=all&step=464".
#pragma once

#include <string>
#include <string_view>

#include "core/catalog/options.hpp"

namespace backtrack {

/// Mail programs and the strictest browser all pass this many characters.
inline constexpr std::size_t longest_link = 32'000;
/// The limit on the text that a link holds, before compression.
inline constexpr std::size_t most_link_bytes = 1'000'000;

struct Link {
  std::string kind;  ///< A problem's name, "lesson" or "w".
  std::string subject = {};
  NamedValues flags = {};  ///< A switch has an empty value.
};

// Both readers throw `InputError`.
Link read_link(std::string_view fragment);
std::string write_link(const Link& link);

/// Compresses with zlib, and encodes as base64url.
std::string pack(std::string_view text);
std::string unpack(std::string_view letters);

}  // namespace backtrack
