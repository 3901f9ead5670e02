// The lines of a recording that the app writes itself. The recorder writes all the others.
#pragma once

#include "core/problems/program/recording.hpp"

namespace backtrack::program {

inline constexpr std::string_view recording_format = "backtrack-recording";
inline constexpr int newest_version = 2;

/// A program, and what its user gives it. All but the source may be empty.
struct Script {
  std::string source;
  std::string call = {};
  std::string input = {};
  std::string expected = {};
};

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
