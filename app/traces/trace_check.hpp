#pragma once

#include "app/runs/setup.hpp"
#include "app/traces/trace_numbering.hpp"
#include "app/traces/trace_reader.hpp"

namespace backtrack {

/// A reader and a checker for one run's instance and options.
class TraceCheck {
 public:
  /// Throws `InputError` if the problem's traces cannot be checked.
  TraceCheck(const Setup& setup, int base, Checker::Witness witness = {});
  TraceCheck(const TraceCheck&) = delete;
  TraceCheck& operator=(const TraceCheck&) = delete;

  /// Returns false once there is a fault.
  bool feed(std::string_view bytes) {
    reader_.feed(bytes);
    return !checker_.fault();
  }
  void finish();

  [[nodiscard]] const Checker& checker() const { return checker_; }
  /// Whether it has failed, with numbers that look like the other base.
  [[nodiscard]] bool suspects_base() const {
    return checker_.fault() && numbering_.suggests_other_base();
  }
  /// The fault, or what has been shown to hold.
  [[nodiscard]] std::string message() const;

 private:
  bool take(Claim claim, bool is_json);
  [[nodiscard]] std::string verdict() const;

  Find find_;
  Checker checker_;
  TraceNumbering numbering_;
  TraceReader reader_;
  std::string objection_;  ///< To a move that does not exist.
};

/// `setup` with the trace in place of its own search, up to the first fault. Throws `InputError`
/// if it has no events.
Setup with_trace(Setup setup, std::string text, int base = 0);
/// 1 if the trace fails from 0, looks like it counts from 1, and gets further that way; else 0.
int likelier_base(const Setup& setup, std::string_view text);

}  // namespace backtrack
