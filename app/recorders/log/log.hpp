// Reads the log that a rewritten program writes, as a tree of calls.
//
// Start here for this folder, whose recording_text.hpp turns that tree into a recording. The log
// lasts only for one run. Each of its lines is a word and some numbers:
//
//   atom TEXT                      a number or a name; values are numbered as they come
//   char|string|text LENGTH BYTES  a text is a string that can change
//   array|list|set|dict|tuple LENGTH VALUES
//   object FIELDS TYPE NAME VALUE …
//   printed OUTPUT ERRORS          how many bytes the program has printed
//   thread NUMBER                  whose events follow
//   EVENT FIRST SECOND VALUES      what a hook has logged; `LogReader` has the events
//   end REASON STATEMENT DETAILS
#pragma once

#include "app/recorders/rewriting/rewriting.hpp"

namespace backtrack::compiled {

struct LoggedValue {
  enum class Kind : std::uint8_t {
    atom,
    character,
    string,
    text,
    array,
    list,
    set,
    dict,
    tuple,
    object
  };
  Kind kind = Kind::atom;
  int length = 0;
  std::string text = {};        ///< Of the first four kinds.
  std::vector<int> parts = {};  ///< Of the others. A part that is no data is `none`.
};

/// A value for each variable of a hook.
struct LoggedScope {
  std::span<const ShownVariable> variables = {};
  std::size_t first = 0;  ///< An index into `Log::numbers`.
};

/// How many bytes had gone to each stream.
struct Printed {
  int output = 0;
  int errors = 0;
};

struct LoggedEvent {
  enum class Kind : std::uint8_t { line, skip, call, store };
  Kind kind = Kind::line;
  int index = 0;    ///< Of the statement, or of the call.
  int printed = 0;  ///< An index into `Log::printed`.
  LoggedScope scope = {};
  std::optional<bool> outcome = {};
  std::vector<std::pair<int, int>> terms = {};  ///< Each with its value.
  int held = none;                              ///< The value that a store put away,
  int later = none;                             ///< and what that was when the search ended.
};

struct LoggedCall {
  int function = none;
  int parent = none;
  int called_from = none;  ///< A statement.
  int left_from = none;
  int printed_at_entry = 0;
  int printed_at_exit = 0;
  LoggedScope entry = {};
  LoggedScope exit = {};
  LoggedScope latest = {};  ///< At its own latest statement.
  LoggedScope caller = {};  ///< The same, of the nearest recursive call above, as this began.
  int result = none;
  bool has_left = false;
  bool has_failed = false;
  std::vector<LoggedEvent> events = {};
};

struct LoggedEnd {
  std::string reason;  ///< It is empty if the log just stops.
  int statement = none;
  std::string details = {};
};

struct Log {
  std::vector<LoggedValue> values;
  std::vector<int> numbers;
  std::vector<Printed> printed{{}};
  /// Helpers' calls too. The first is no call, and holds those that the others are in.
  std::vector<LoggedCall> calls{{}};
  std::vector<bool> is_recursive;  ///< For each function.
  bool lacks_lines_of_helpers = false;
  int answer = none;
  LoggedEnd end;

  std::span<const int> values_of(LoggedScope scope) const {
    return std::span(numbers).subspan(scope.first, scope.variables.size());
  }
  bool is_node(int call) const { return call > 0 && is_recursive[calls[call].function]; }
  /// The call itself if it is recursive, or else the nearest such above it. It is 0 if there is
  /// none.
  int node_of(int call) const;
};

/// The program may have spoilt its own log, so this leaves out any line that makes no sense.
Log read_log(std::string_view text, const HookTable& table);

}  // namespace backtrack::compiled
