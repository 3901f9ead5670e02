// Picks the events out of a program's output, a piece at a time, and ignores every other line.
#pragma once

#include <functional>
#include <string>

#include "core/analysis/check/checker.hpp"

namespace backtrack {

class TraceReader {
 public:
  /// `take` returns whether to go on. `is_json` marks a line as `backtrack trace` writes them.
  /// Only a problem `on_grid` has moves of three numbers.
  TraceReader(std::function<bool(Claim, bool is_json)> take, bool on_grid)
      : take_(std::move(take)), on_grid_(on_grid) {}

  /// These return whether to go on.
  bool feed(std::string_view bytes);
  bool finish() { return end_line(); }

  /// A remark on the first line that began like an event but was not one, if there was such a line.
  const std::string& note() const { return note_; }

  /// Whether "remove 2 3" is an event. For a problem with no domains it is not, since a solver may
  /// print it as it lifts a queen.
  bool has_domains = false;

 private:
  bool take_byte(char byte);
  bool end_line();

  std::function<bool(Claim, bool)> take_;
  bool on_grid_;
  std::string line_;
  std::int64_t number_ = 0;
  bool after_return_ = false;
  std::string note_;
};

/// Whether the text, among its first lines, has events of a search.
bool is_trace_text(std::string_view text);

}  // namespace backtrack
