// Turns the passing of time into steps.
#pragma once

#include <array>
#include <limits>
#include <string>

#include "core/replay/deadline.hpp"
#include "core/search/event.hpp"

namespace backtrack {

class Playback {
 public:
  static constexpr double flat_out = std::numeric_limits<double>::infinity();
  /// The speeds on offer, in steps per second.
  static constexpr std::array speeds{0.5,  1.0,   2.0, 4.0, 8.0, 20.0,
                                     60.0, 300.0, 3e3, 1e5, 3e6, flat_out};
  static std::string speed_name(double speed);

  /// It is 1 for forwards, -1 for backwards and 0 while paused.
  int direction() const { return direction_; }
  /// The first step is due at once, so that the key press has a visible effect.
  void play(int direction) {
    direction_ = direction;
    steps_due_ = 1;
  }
  void pause() { direction_ = 0; }

  double speed() const { return speeds.at(speed_index_); }
  /// Takes the nearest speed that is not slower.
  void set_speed(double speed);
  void change_speed(int notches);

  /// Returns the steps that fall due in `elapsed`. Playing flat out goes at `top_rate`, the speed
  /// of the search itself.
  Step take_steps(Seconds elapsed, double top_rate);
  Seconds until_next_step() const { return Seconds((1 - steps_due_) / speed()); }
  /// How long a move may take to ease in; zero when steps come too fast to follow.
  Seconds animation_time() const;

 private:
  int direction_ = 0;
  std::ptrdiff_t speed_index_ = 2;
  double steps_due_ = 0;
};

}  // namespace backtrack
