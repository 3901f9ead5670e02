// Recognises the code that stands around a literal's values: declarations, constructors, strings
// and comments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/byte_set.hpp"

namespace backtrack::syntax {

inline constexpr std::string_view openers = "[{(";
inline constexpr std::string_view closers = "]})";

inline bool starts_with_any(std::string_view text, std::string_view marks) {
  return !text.empty() && ByteSet(marks).has(text.front());
}

/// Whether a comment starts here that runs to the end of the line.
bool starts_comment(std::string_view text);

struct Declaration {
  std::string name;
  bool assigns = false;  ///< With an equals sign, not a colon.
};
/// Removes `int graph[4][4] =`, `Input: nums =` or `"items":` from the front of `text`.
std::optional<Declaration> take_declaration(std::string_view& text);

/// The length of what stands before a list's bracket, such as `np.array` or `new int[]`, or 0 for a
/// bare bracket. Empty if no list starts here.
std::optional<std::size_t> constructor_length(std::string_view text);
/// Whether the text starts like "Oslo(NO)", which is a name and no call.
bool starts_name_with_remark(std::string_view text);
/// Whether the call only wraps its arguments, as `set(` does and `range(` does not.
bool is_container(std::string_view call);

/// The length of the string at the front of `text`, quotes included, in plain or in curly quotes.
/// It is 0 if none starts here or it does not end on this line.
std::size_t string_length(std::string_view text);
/// The string without its quotes, and with its escapes replaced.
std::string string_value(std::string_view quoted);

/// A line on which a string in triple quotes begins or ends.
struct LongString {
  std::string_view text;  ///< The part of the line that is in the string.
  bool may_open = false;
  std::string name = {};  ///< The variable that the string is assigned to.
};
std::optional<LongString> long_string_in(std::string_view line);

/// The length of an unquoted value or key, which may be several words, as "Oslo (NO)" is.
std::size_t phrase_length(std::string_view text);

}  // namespace backtrack::syntax
