#pragma once

#include "app/runs/setup.hpp"
#include "app/storage/trace_reader.hpp"

namespace backtrack {

/// A reader and a checker for one run's instance and options.
class TraceCheck {
 public:
  /// Throws `InputError` if the problem's traces cannot be checked.
  explicit TraceCheck(const Setup& setup, Checker::Witness witness = {});
  TraceCheck(const TraceCheck&) = delete;
  TraceCheck& operator=(const TraceCheck&) = delete;

  /// Returns false once there is a fault.
  bool feed(std::string_view bytes) { return reader_.feed(bytes); }
  void finish();

  [[nodiscard]] const Checker& checker() const { return checker_; }
  /// The fault, or what has been shown to hold.
  [[nodiscard]] std::string message() const;

 private:
  bool take(Claim claim, bool is_json);
  [[nodiscard]] std::string verdict() const;

  Find find_;
  Checker checker_;
  TraceReader reader_;
};

/// `setup` with the trace in place of its own search, up to the first fault. Throws `InputError`
/// if it has no events.
Setup with_trace(Setup setup, std::string text);

}  // namespace backtrack
