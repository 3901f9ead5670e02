// Turns the bytes of a file into UTF-8, and walks through its characters.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace backtrack {

/// Turns the bytes of a text file into valid UTF-8 with "\n" line ends and plain spaces. It takes
/// UTF-8, UTF-16 in either byte order, and Windows-1252, with or without a byte-order mark.
/// Control characters become "?". Throws `InputError` for a binary file.
std::string decode_text(std::string_view bytes);
/// The character as decoded text has it, or 0 to drop it. Editors differ in how they write line
/// ends and spaces, and no control character may reach a terminal.
char32_t normalised(char32_t c);

inline bool is_control(char32_t c) { return c < ' ' || (c >= 0x7f && c < 0xa0); }
/// Replaces each control character but the line end by a space, so that the text is safe in a
/// terminal.
std::string printable(std::string_view text);

/// Removes the first character from non-empty `text`. A malformed one gives U+FFFD.
char32_t take_character(std::string_view& text);

/// Splits the text into its characters, each as a string.
std::vector<std::string> characters_of(std::string_view text);

void append_utf8(std::string& text, char32_t character);

}  // namespace backtrack
