// The languages that a user's program may be in.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace backtrack::program {

enum class Language : std::uint8_t { python, java, cpp, c };
inline constexpr std::array<std::string_view, 4> language_names{"python", "java", "cpp", "c"};

/// "C++"
std::string_view title_of(Language language);
/// By the end of the file's name.
std::optional<Language> language_of_file(std::string_view path);
/// Whether the line begins a function, in any of the languages.
bool defines_function(std::string_view line);
/// By the look of the text. It is empty if that defines no function, and so may be data.
std::optional<Language> language_of_text(std::string_view text);

}  // namespace backtrack::program
