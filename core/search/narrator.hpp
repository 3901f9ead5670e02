// What a search tells people about its steps. Start at `Narrator`, at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/search/causes.hpp"
#include "core/search/outline.hpp"

namespace backtrack {

/// A line of pseudocode, and the events that light it.
struct CodeLine {
  std::string text;
  Kinds lit_by{};
  Reason reason = Reason::none;  ///< If set, only events with this reason light the line.
  enum class Role : std::uint8_t { none, calls, returns };
  Role role = Role::none;  ///< It makes the recursive call, or ends one that ran out of candidates.

  bool is_lit_by(const Event& event) const {
    return lit_by.contains(event.kind) && (reason == Reason::none || reason == event.reason);
  }
};

class Pseudocode {
 public:
  void line(std::string text) { lines_.push_back({std::move(text)}); }
  void line(std::string text, EventKind lit_by, Reason reason = Reason::none) {
    lines_.push_back({std::move(text), {lit_by}, reason});
  }
  void line(std::string text, CodeLine::Role role) {
    lines_.push_back({.text = std::move(text), .role = role});
  }

  /// The three lines at the heart of every backtracking search, inside the loop over candidates.
  void choose_explore_unchoose(const std::string& choose, const std::string& explore,
                               const std::string& unchoose, bool stop_at_first) {
    line("    " + choose, EventKind::choose);
    line(stop_at_first ? "    if " + explore + ": return true" : "    " + explore,
         CodeLine::Role::calls);
    line("    " + unchoose, EventKind::unchoose);
    line(stop_at_first ? "  return false" : "  return", CodeLine::Role::returns);
  }

  const std::vector<CodeLine>& lines() const { return lines_; }

 private:
  std::vector<CodeLine> lines_;
};

/// A smaller step within a step, such as a single unlink in dancing links.
struct Detail {
  std::string text;
  std::string group = {};  ///< If it begins a group, such as one cover: what the group does.
  std::string_view headline = {};     ///< Empty if this is the step's own event.
  EventKind kind = EventKind::start;  ///< With a headline, the kind whose colour and mark it has.
  int line = 0;  ///< If it is a statement of a recorded program: the number of its line.
};

/// A number that belongs to one problem alone, such as `updates`.
struct Measure {
  std::string name;
  Step value = 0;
  std::string meaning;
};

/// The name of the measure of a frontier's memory.
inline constexpr std::string_view max_frontier = "max_frontier";

/// A quantity that steers the pruning and is worth a chart, such as the bound.
struct Gauge {
  std::string_view name;
  double value = 0;
};

/// A number that follows from an event, and that Predict asks for before it is shown.
struct NumberQuestion {
  std::string prompt;
  double value = 0;
  std::string outcome;    ///< A sentence that gives it.
  std::string_view what;  ///< Completes "Worked out …": "a node's value".
};

/// The verdict on a search that is broken on purpose, on a student's trace or on a recorded
/// program.
struct Ending {
  std::string headline;
  std::string text;
  bool is_fault = false;
  std::vector<Move> marks = {};               ///< To be shown on the board; -1 stands for any.
  bool is_neutral = false;                    ///< It is neither a fault nor a success.
  std::string_view marks_mean = "the fault";  ///< For the board's key.
  /// If the fault is not in the latest event, the board shows this one instead. It is the rejection
  /// of an illegal move, or else `start`, which draws attention to nothing.
  std::optional<Event> on_board = {};
};

enum class Status : std::uint8_t { solved, unsolvable, stopped, invalid };

/// A bug that was found in a recorded program.
struct Bug {
  /// The new text of some lines, with which a trial run gave the expected answer.
  struct Edit {
    int first = 0;
    int last = 0;
    std::string text;
  };

  std::string_view kind;
  std::string file;  ///< Empty for the script itself.
  int line = 0;
  std::string name;  ///< Of the variable or function at fault.
  std::string text;
  std::optional<Edit> edit = {};
};

/// What there is to say of a recorded program.
struct ProgramReport {
  std::vector<Bug> bugs;        ///< The likeliest first.
  std::optional<bool> matches;  ///< Whether it gave the expected answer, if there is one.
  std::string verdict;          ///< The same, in words.
  std::optional<std::string> returned;
};

/// What a run adds to its counts and its answer, when it is reported.
struct Conclusion {
  std::optional<Status> status = {};  ///< Set if it could not come to a proper end.
  std::string message = {};
  bool is_out_of_room = false;  ///< Its frontier has passed the cap.
  std::optional<ProgramReport> program = {};
};

/// Tells of a search's latest event. Only the first two functions are required.
class Narrator {
 public:
  virtual ~Narrator() = default;
  /// What the event did and why, in a sentence.
  virtual std::string sentence() const = 0;
  /// The label of the node that the event made. For a cut or a solution, only the node's note.
  virtual NodeLabel label() const = 0;

  virtual Pseudocode pseudocode() const { return {}; }
  virtual std::vector<Detail> details() const { return {}; }
  virtual std::vector<Measure> measures() const { return {}; }
  virtual std::vector<Gauge> gauges() const { return {}; }
  virtual std::optional<NumberQuestion> number_question() const { return std::nullopt; }
  /// Further numbers for the event's line in a trace.
  virtual std::vector<Term> trace_fields() const { return {}; }
  /// Null except at the step where a run is judged.
  virtual const Ending* ending() const { return nullptr; }
  virtual Conclusion conclusion() const { return {}; }
};

}  // namespace backtrack
