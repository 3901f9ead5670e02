// Converts bytes to UTF-8, with the operating system's converter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace backtrack {

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big, windows_1252, latin_1 };

/// Empty if the bytes are not valid in that encoding.
std::optional<std::string> to_utf8(std::string_view bytes, Encoding encoding);

}  // namespace backtrack
