// One run of a user's Python program, as assets/recorder wrote it down. Nothing here runs code.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/catalog/problem.hpp"

namespace backtrack::program {

inline constexpr int max_calls = 1'000'000;
inline constexpr int max_source_lines = 10'000;
inline constexpr std::size_t max_source_bytes = 1 << 20;
inline constexpr int max_depth = 20'000;

/// An index into `Recording::values`. Equal values have the same index.
using ValueId = int;
inline constexpr int none = -1;

struct Value {
  enum class Kind : std::uint8_t { atom, list, tuple, set, dict };
  Kind kind = Kind::atom;
  int length = 0;  ///< The true length. A long collection keeps only its latest items.
  int first = 0;   ///< An index into `Recording::atoms` for an atom, and otherwise into `ids`.
  int count = 0;   ///< How many ids it has. A dict has two for each entry: key and value.
};

/// The variables in view at one moment.
struct Scope {
  int shape = none;  ///< Their names, as an index into `Recording::shapes`.
  int first = 0;     ///< Where their values start in `Recording::ids`.
};

/// What is known about a variable over the whole run.
struct Variable {
  std::string name;
  ValueId first = none;
  bool changes = false;
  int shortest = INT_MAX;
  int longest = 0;
};

struct Binding {
  const Variable& variable;
  ValueId value;
};

struct Function {
  std::string name;
  int first_line = 0;
  int last_line = 0;
  std::vector<std::string> parameters = {};
  std::vector<std::string> locals = {};
  bool is_called = false;
};

struct Call {
  int function = 0;
  int parent = none;
  int entered = 0;     ///< The index of the moment at which it starts.
  int left = none;     ///< The same for its return, or `none` if the run ends inside it.
  int repeats = none;  ///< An earlier call that had the same arguments, state and result.
  Scope caller = {};   ///< The caller's own variables, as it made the call.
};

/// One recorded event, with the variables as they were then.
struct Moment {
  enum class Kind : std::uint8_t { enter, result, leave, halt };
  Kind kind = Kind::enter;
  int line = 0;
  int printed = 0;  ///< How many lines of output there are so far.
  int call = none;
  ValueId value = none;  ///< What was found, or returned.
  Scope scope = {};
};

/// A bug that the recorder found.
struct Finding {
  enum class Kind : std::uint8_t { not_undone, not_copied };
  Kind kind = Kind::not_undone;
  int line = 0;
  std::string name;
  int moment = 0;  ///< The moment at which the bug shows.
};
inline constexpr std::array<std::string_view, 2> finding_names{"not-undone", "not-copied"};

enum class Outcome : std::uint8_t { not_run, finished, stopped, failed, invalid };
inline constexpr std::array<std::string_view, 5> outcome_names{"not-run", "finished", "stopped",
                                                               "failed", "invalid"};

struct Recording {
  std::string text;  ///< The whole recording, as it is saved.
  std::string title;
  std::string expression;  ///< What is evaluated after the script, if anything.
  std::vector<std::string> source;
  std::vector<std::string> output;
  std::vector<Function> functions;
  std::vector<Value> values;
  std::vector<std::string> atoms;
  std::vector<ValueId> ids;
  std::vector<Variable> variables;
  std::vector<std::vector<int>> shapes;  ///< Lists of indices into `variables`.
  std::vector<Call> calls;
  std::vector<Moment> moments;
  std::vector<Finding> findings;
  Outcome outcome = Outcome::not_run;
  int last_line = 0;      ///< The line at which the run ended, if it ended early.
  ValueId answer = none;  ///< The expression's value.
  std::string message;

  bool is_atom(ValueId id) const { return values[id].kind == Value::Kind::atom; }
  /// A number, string or other simple value, as Python writes it. Empty for a collection.
  std::string_view atom(ValueId id) const {
    return is_atom(id) ? atoms[values[id].first] : std::string_view();
  }
  std::span<const ValueId> items(ValueId id) const {
    return is_atom(id) ? std::span<const ValueId>()
                       : std::span(ids).subspan(values[id].first, values[id].count);
  }
  std::vector<Binding> bindings(Scope scope) const;
  const Function& function_of(int call) const { return functions[calls[call].function]; }
  /// "Line 9: IndexError: list index out of range"; empty if there is nothing to say.
  std::string remark() const;
};

/// Throws `InputError` if the recording is damaged, too new or past a limit.
Recording read_recording(std::string_view text);
/// The text of a recording that holds only the program.
std::string not_yet_run(std::string_view title, std::string_view source,
                        std::string_view expression);
bool is_recording_text(std::string_view text);

}  // namespace backtrack::program
