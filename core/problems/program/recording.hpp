// One run of a user's program, as a recorder wrote it down. Nothing here runs code.
//
// Start at `Recording`. replay.hpp steps through one, findings/ looks for bugs in it, and answer/
// holds it against the answer that the user expects.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/catalog/problem.hpp"
#include "core/problems/program/answer/verdict.hpp"
#include "core/problems/program/language.hpp"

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
  /// It is a string that can change in place, and so a list of characters.
  bool is_text = false;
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
  bool is_ever_table = false;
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

/// A statement of the source, without its body.
struct Statement {
  int line = 0;
  int function = none;
  int parent =
      none;  ///< The statement whose body it is in. An `else:` is one, though it never runs.
  std::string text;     ///< In Python's notation, which the search for bugs reads.
  std::string written;  ///< As the source has it.
};

/// One run of a statement, with the variables as they were before it.
struct LineRun {
  int statement = 0;
  int moment = none;  ///< The latest moment before it.
  int call = none;
  int printed = 0;
  std::optional<bool> outcome = {};  ///< Whether a test was true, or a loop had another item.
  Scope scope = {};
  /// Where its terms start in `Recording::ids`. Each has two ids: its own and its value's.
  int first_term = 0;
  int terms = 0;
};

/// A collection that a call put somewhere to keep, and that changed afterwards.
struct Kept {
  int line = 0;
  ValueId then = none;
  ValueId later = none;
  std::string name;
  int moment = none;
};

struct Finding {
  enum class Kind : std::uint8_t {
    not_undone,
    not_copied,
    result_ignored,
    returns_early,
    shared_rows,
    no_progress,
    edit
  };
  Kind kind = Kind::not_undone;
  int line = 0;
  std::string name;
  int moment = none;          ///< The moment at which the bug shows.
  std::string idea = {};      ///< It completes "Line 7 …".
  std::string evidence = {};  ///< A sentence on what shows at that moment.
};
inline constexpr std::array<std::string_view, 7> finding_names{
    "not-undone",  "not-copied", "result-ignored", "returns-early", "shared-rows",
    "no-progress", "edit"};

/// Lines that take the place of others.
struct Patch {
  int first = 0;
  int last = 0;
  std::vector<std::string> lines = {};
};

/// An edit after which the program gives the expected answer.
struct Edit {
  Finding finding;
  Patch patch;
};

/// A file that the script imports. Its lines follow those of the files before it.
struct SourceFile {
  std::string name;
  int lines_before = 0;
};

enum class Outcome : std::uint8_t { not_run, finished, stopped, failed, invalid };
inline constexpr std::array<std::string_view, 5> outcome_names{"not-run", "finished", "stopped",
                                                               "failed", "invalid"};

struct Recording {
  std::string text;  ///< The whole recording, as it is saved.
  std::string title;
  Language language = Language::python;
  std::string expression;  ///< What is evaluated after the script, if anything.
  std::string input;       ///< What the program was given to read.
  std::vector<std::string> source;
  std::vector<SourceFile> files;
  std::vector<std::string> output;
  std::string standard_output;  ///< The output, without what went to standard error.
  std::vector<Function> functions;
  std::vector<Value> values;
  std::vector<std::string> atoms;
  std::vector<ValueId> ids;
  std::vector<Variable> variables;
  std::vector<std::vector<int>> shapes;  ///< Lists of indices into `variables`.
  std::vector<Call> calls;
  std::vector<Moment> moments;
  std::vector<Statement> statements;
  std::vector<std::string> terms;  ///< The parts of tests, such as `len(path)`.
  std::vector<LineRun> lines;
  int complete_until = INT_MAX;  ///< The first moment after which lines are missing.
  bool has_skipped = false;      ///< Some statements ran, and are not among the `lines`.
  std::vector<Kept> kept;
  Outcome outcome = Outcome::not_run;
  int last_line = 0;      ///< The line at which the run ended, if it ended early.
  ValueId answer = none;  ///< The expression's value.
  std::string gives;      ///< All of that value as text, or else the output without its prompts.
  std::string message;

  std::optional<std::string> expected;
  int cases_tried = 0;  ///< How many answers trial runs were checked against; 0 if none were made.
  std::optional<Edit> edit;
  std::string mended;  ///< The recording of the program with that edit.
  /// If this is such a recording: which lines are new, and those that they replace.
  std::optional<Patch> edited;

  // These are worked out from the rest, as it is read.
  std::optional<Verdict> verdict;
  std::vector<Finding> findings;   ///< The likeliest first. That is `edit`'s, if there is one.
  std::vector<Finding> questions;  ///< What may be a bug, or may be meant.
  int chosen = none;               ///< The variable that holds the choices made so far.

  bool is_atom(ValueId id) const { return values[id].kind == Value::Kind::atom; }
  /// Whether it is written as one word or one string.
  bool is_plain(ValueId id) const { return is_atom(id) || values[id].is_text; }
  /// A number, string or other simple value, in Python's notation. Empty for a collection.
  std::string_view atom(ValueId id) const {
    return is_atom(id) ? atoms[values[id].first] : std::string_view();
  }
  std::span<const ValueId> items(ValueId id) const {
    return is_atom(id) ? std::span<const ValueId>()
                       : std::span(ids).subspan(values[id].first, values[id].count);
  }
  std::vector<Binding> bindings(Scope scope) const;
  /// Indices into `variables`. An unset scope has none.
  std::span<const int> variables_in(Scope scope) const {
    return scope.shape == none ? std::span<const int>() : shapes[scope.shape];
  }
  const Function& function_of(int call) const { return functions[calls[call].function]; }
  /// The variable's value in the scope, or `none`.
  ValueId value_in(Scope scope, int variable) const;
  /// The statements that ran after this moment, and before the next.
  std::span<const LineRun> lines_after(int moment) const;
  /// The file that has the line, whose name is empty for the script, and the line's number in it.
  std::pair<std::string_view, int> place_of(int line) const;
  /// "line 7", or "line 7 of walker.py".
  std::string line_name(int line) const;
  /// "Line 9: IndexError: list index out of range"; empty if there is nothing to say.
  std::string remark() const;
};

/// Throws `InputError` if the recording is damaged, too new or past a limit.
Recording read_recording(std::string_view text);
/// Reads the edits that trial runs have found. Throws `InputError` if they are damaged.
std::vector<Edit> read_edits(std::string_view text);
bool is_recording_text(std::string_view text);

}  // namespace backtrack::program
