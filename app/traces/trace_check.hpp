// Checks a trace that a student's own solver has printed.
#pragma once

#include "app/runs/setup.hpp"
#include "app/traces/trace_numbering.hpp"
#include "app/traces/trace_reader.hpp"

namespace backtrack {

/// In the terminal, messages name flags, and number moves as files do. In the window they name
/// switches, and number moves as the trace does.
enum class ShownIn : std::uint8_t { terminal, window };

/// Feeds the events from a `TraceReader` to a `Checker`, for one instance and its options.
class TraceCheck {
 public:
  /// Throws `InputError` if the problem's traces cannot be checked.
  TraceCheck(const Setup& setup, int base, ShownIn shown_in = ShownIn::terminal,
             Checker::Observer observer = {});
  TraceCheck(const TraceCheck&) = delete;
  TraceCheck& operator=(const TraceCheck&) = delete;

  /// Returns false once there is a fault.
  bool feed(std::string_view bytes) {
    reader_.feed(bytes);
    return !checker_.fault();
  }
  void finish();

  const Checker& checker() const { return checker_; }
  /// Whether the trace has a fault and seems to count from the other base.
  bool suspects_base() const { return checker_.fault() && numbering_.suggests_other_base(); }
  /// The fault, or what has been shown to hold.
  std::string message() const;
  /// The move as the trace writes it: "2 1".
  std::string written(Move move) const { return numbering_.written(move); }

 private:
  bool take(Claim claim, bool is_json);
  std::string verdict() const;

  ShownIn shown_in_;
  Find find_;
  Checker checker_;
  TraceNumbering numbering_;
  TraceReader reader_;
  std::string objection_;  ///< The message for a move that does not exist.
};

/// `setup` with the trace in place of its own search, up to the first fault. Throws `InputError`
/// if it has no events.
Setup with_trace(Setup setup, std::string text, int base = 0);
/// Guesses whether the trace counts from 0 or from 1. It says 1 only if the trace fails from 0,
/// looks as if it counts from 1, and gets further that way.
int likelier_base(const Setup& setup, std::string_view text);

}  // namespace backtrack
