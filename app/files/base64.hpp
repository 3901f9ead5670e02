// Bytes as letters, for links and for the pictures in lessons.
#pragma once

#include <string>
#include <string_view>

namespace backtrack {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr std::string_view base64url_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// It adds no padding.
std::string to_base64(std::string_view bytes, std::string_view digits);
/// It passes over all that is not a digit, such as line ends and padding.
std::string from_base64(std::string_view letters, std::string_view digits);

}  // namespace backtrack
