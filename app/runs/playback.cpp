#include "app/runs/playback.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/wording.hpp"

namespace backtrack {

std::string Playback::speed_name(double speed) {
  if (speed == flat_out) return "flat out";
  if (speed < 1) return "1 step in 2 s";
  return count_of(std::llround(speed), "step") + "/s";
}

void Playback::set_speed(double speed) {
  speed_index_ = std::ranges::lower_bound(speeds, speed) - speeds.begin();
}

void Playback::change_speed(int notches) {
  speed_index_ = std::clamp<std::ptrdiff_t>(speed_index_ + notches, 0, std::ssize(speeds) - 1);
}

Step Playback::take_steps(Seconds elapsed, double top_rate) {
  if (direction_ == 0) return 0;
  // The wait before play was pressed is not playing time.
  if (steps_due_ < 1)
    steps_due_ += elapsed.count() * (speed() == flat_out ? std::max(top_rate, 1e3) : speed());
  const double due = std::floor(steps_due_);
  steps_due_ -= due;
  return direction_ * static_cast<Step>(due);
}

Seconds Playback::animation_time() const {
  constexpr double leisurely = 0.26;
  if (direction_ == 0) return Seconds(leisurely);
  return Seconds(speed() > 10 ? 0 : std::min(leisurely, 0.8 / speed()));
}

}  // namespace backtrack
