// What a student hands in: the run, and every answer. It holds no score, so none can be typed in.
#pragma once

#include "app/session/session.hpp"

namespace backtrack {

struct HandIn {
  std::string student;
  Setup setup;
  Activity work;  ///< A `Route`, or a `Score` that was marked by replaying the answers.
  std::vector<WrongAnswer> mistakes = {};
  int version = 0;  ///< Of its file. Version 1 asked about every event, and never for a bound.
};

bool is_result_text(std::string_view text);
/// Throws `InputError` on any fault.
HandIn read_result(std::string_view text);
/// How many questions a prediction had in all. It is empty if the run is too long to count them.
std::optional<Step> questions_in(const HandIn& result);
/// A warning if the practice under way is not finished, or else empty.
std::string work_left(Session& session);
/// Throws `InputError` unless a practice is under way.
std::string write_result(const Session& session, std::string_view student);

}  // namespace backtrack
