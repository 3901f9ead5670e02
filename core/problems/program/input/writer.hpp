// The lines of a recording that the app writes itself. A recorder writes all the others.
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

inline constexpr std::string_view recording_format = "backtrack-recording";
inline constexpr int newest_version = 2;

/// A program, and what its user gives it. All but the source may be empty.
struct Script {
  std::string source;
  Language language = Language::python;
  std::string call = {};
  std::string input = {};
  std::string expected = {};
};

/// In printable ASCII, which survives any editor or mail.
std::string escaped(std::string_view text);
/// A line that begins with the key, for each line of the text.
std::string keyed(std::string_view key, std::string_view text);
/// One line, with a tab stop at every `width` columns.
std::string with_spaces_for_tabs(std::string_view line, std::size_t width);
/// The lines of the key `source`.
std::string source_lines(std::string_view source);
/// The first lines of a recording, up to its program's source.
std::string opening_lines(std::string_view title, const Script& script);

/// The text of a recording that holds only the program. `message` may say why.
std::string not_yet_run(const Script& script, std::string_view message = {});

// Each of these adds to the text of a recording.

void add_expected(std::string& recording, std::string_view expected);
/// Trial runs were checked against so many answers.
void add_trials(std::string& recording, int cases);
/// `mended` is the recording with the edit, and `original` is the one that `recording` holds.
void add_edit(std::string& recording, const Recording& original, const Edit& edit,
              std::string mended);

}  // namespace backtrack::program
