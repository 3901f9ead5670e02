#include "core/problems/program/language.hpp"

#include "core/input/row.hpp"
#include "core/problems/program/recording.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

/// What the lines of a text show of its language.
struct Signs {
  bool has_def = false;
  bool has_function = false;  ///< As the languages with braces write one.
  bool has_c_header = false;
  bool has_cpp = false;
  bool has_java = false;
};

bool has_any_of(std::string_view line, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(line, part); });
}

/// As `static boolean solve(int row)` is.
bool is_head_of_function(std::string_view line) {
  const std::string_view before = line.substr(0, line.find('('));
  const std::vector<std::string_view> words = split_words(before, " \t*&");
  return before.size() < line.size() && words.size() > 1 && !contains_any(before, "=;\"#") &&
         (contains(line, '{') || line.ends_with(')') || line.ends_with(',')) &&
         std::ranges::any_of(words, [](std::string_view word) {
           return is_among(word,
                           "void int bool boolean long signed unsigned double float char string "
                           "String auto static public private") ||
                  word.ends_with('>');
         });
}

Signs signs_in(std::string_view text) {
  Signs signs;
  Lines lines(text.substr(0, max_source_bytes));
  while (const auto whole = lines.next()) {
    const std::string_view line = trimmed(whole->text.substr(0, whole->text.find("//")));
    if (line.starts_with("/*") || line.starts_with("* ")) continue;
    const bool is_include = line.starts_with('#') && contains(line, "include");
    signs.has_def |= line.starts_with("def ") && contains(line, '(');
    signs.has_function |= is_head_of_function(line) || contains(line, " main(");
    signs.has_c_header |= is_include && contains(line, ".h");
    signs.has_cpp |= (is_include && contains(line, '<') && !contains(line, ".h>")) ||
                     has_any_of(line, {"stdc++", "namespace ", "std::", "vector<",
                                       "public:", "template", "nullptr", "int& ", "int &"});
    signs.has_java |=
        has_any_of(line, {"import java", "System.", "String[]", "public class", "boolean ", "List<",
                          "int[]", "char[]", "public int ", "public void "});
  }
  return signs;
}

}  // namespace

std::string_view title_of(Language language) {
  constexpr std::array<std::string_view, 4> titles{"Python", "Java", "C++", "C"};
  return titles.at(static_cast<std::size_t>(language));
}

std::optional<Language> language_of_file(std::string_view path) {
  const std::string ending = lowercase(path.substr(std::min(path.rfind('.'), path.size())));
  if (ending == ".py") return Language::python;
  if (ending == ".java") return Language::java;
  if (ending == ".cpp" || ending == ".cc" || ending == ".cxx") return Language::cpp;
  return ending == ".c" ? std::optional(Language::c) : std::nullopt;
}

bool defines_function(std::string_view line) {
  return trimmed(line).starts_with("def ") || is_head_of_function(trimmed(line));
}

std::optional<Language> language_of_text(std::string_view text) {
  const Signs signs = signs_in(text);
  if (signs.has_def) return Language::python;
  if (!signs.has_function || !contains(text, '{') || !contains(text, ';')) return std::nullopt;
  if (signs.has_cpp) return Language::cpp;
  // C has a `bool` only from its header.
  if (signs.has_c_header)
    return contains(text, "\nbool ") && !contains(text, "stdbool") && !contains(text, " bool;")
               ? Language::cpp
               : Language::c;
  return signs.has_java || contains(text, "class ") ? Language::java : Language::cpp;
}

}  // namespace backtrack::program
