// What a student hands in: the run, and every answer. It holds no score, so none can be typed in.
#pragma once

#include "app/session/session.hpp"

namespace backtrack {

/// A run is replayed this far at most.
inline constexpr Step furthest_answer = 1'000'000;

struct HandIn {
  std::string student;
  Setup setup;
  Activity work;  ///< A `Route`, or a `Score` that was marked by replaying the answers.
  std::vector<Step> mistakes = {};  ///< The steps at which a prediction was wrong.
};

bool is_result_text(std::string_view text);
/// Throws `InputError` on any fault.
HandIn read_result(std::string_view text);
/// A warning if the practice under way is not finished, or else empty.
std::string work_left(Session& session);
/// Throws `InputError` unless a practice is under way.
std::string write_result(const Session& session, std::string_view student);

}  // namespace backtrack
