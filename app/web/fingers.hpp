// Turns touches into what a mouse would do.
#pragma once

#include <cstdint>
#include <map>

#include "core/replay/deadline.hpp"
#include "visualizers/scene/geometry.hpp"

struct ImGuiWindow;

namespace backtrack {

/// A tap clicks, and a long one right-clicks after showing the tip. One finger drags, or scrolls
/// what can be scrolled. Two fingers turn the wheel.
class Fingers {
 public:
  // Places are in pixels. Times are those of the touch, which a busy page hears of later.
  void down(int finger, Point at, Seconds when);
  void move(int finger, Point at);
  void up(int finger, Seconds when);
  /// The system has taken the touch for itself, so it is no tap.
  void cancel(int finger);

 private:
  enum class Gesture : std::uint8_t { none, resting, dragging, scrolling, pinching };

  void begin_moving(Point way);
  void end_gesture();
  float spread() const;

  std::map<int, Point> places_;
  Gesture gesture_ = Gesture::none;
  Seconds began_{};
  ImGuiWindow* scrolled_ = nullptr;
};

}  // namespace backtrack
