#include "app/web/fingers.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "app/gui/widgets/ui.hpp"

namespace backtrack {
namespace {

constexpr Seconds long_press{0.5};

ImGuiIO& touch_screen() {
  ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
  return ImGui::GetIO();
}

float length_of(Point way) { return std::hypot(way.x, way.y); }

/// The innermost list, menu or page there that can be scrolled that way, if there is one.
ImGuiWindow* scrollable_at(Point place, Point way) {
  ImGuiWindow* window = nullptr;
  ImGui::FindHoveredWindowEx({place.x, place.y}, false, &window, nullptr);
  const bool is_sideways = std::abs(way.x) > std::abs(way.y);
  while (window != nullptr && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) {
    if ((is_sideways ? window->ScrollMax.x : window->ScrollMax.y) > 0) return window;
    window = (window->Flags & ImGuiWindowFlags_Popup) == 0 ? window->ParentWindow : nullptr;
  }
  return nullptr;
}

}  // namespace

float Fingers::spread() const {
  return std::max(1.F, length_of(places_.begin()->second - places_.rbegin()->second));
}

void Fingers::down(int finger, Point at, Seconds when) {
  end_gesture();
  places_[finger] = at;
  began_ = when;
  gesture_ = places_.size() == 1 ? Gesture::resting : Gesture::pinching;
  const Point middle = (places_.begin()->second + places_.rbegin()->second) * 0.5F;
  touch_screen().AddMousePosEvent(middle.x, middle.y);
}

void Fingers::begin_moving(Point way) {
  scrolled_ = scrollable_at(places_.begin()->second, way);
  gesture_ = scrolled_ ? Gesture::scrolling : Gesture::dragging;
  if (scrolled_) {
    touch_screen().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
  } else {
    touch_screen().AddMouseButtonEvent(ImGuiMouseButton_Left, true);
  }
}

void Fingers::move(int finger, Point at) {
  if (!places_.contains(finger)) return;
  const Point way = at - places_[finger];
  if (gesture_ == Gesture::resting) {
    // A finger wobbles more than a mouse.
    if (length_of(way) < 1.5F * ImGui::GetIO().MouseDragThreshold) return;
    begin_moving(way);
  }
  const float before = spread();
  places_[finger] = at;
  if (gesture_ == Gesture::dragging) touch_screen().AddMousePosEvent(at.x, at.y);
  if (gesture_ == Gesture::pinching)
    touch_screen().AddMouseWheelEvent(0, std::log(spread() / before) / std::log(zoom_per_notch));
  if (gesture_ == Gesture::scrolling)  // ImGui keeps it within bounds.
    scrolled_->Scroll = {scrolled_->Scroll.x - way.x, scrolled_->Scroll.y - way.y};
}

void Fingers::up(int finger, Seconds when) {
  if (gesture_ == Gesture::resting && places_.contains(finger)) {
    const int button = when - began_ < long_press ? ImGuiMouseButton_Left : ImGuiMouseButton_Right;
    for (const bool is_down : {true, false}) touch_screen().AddMouseButtonEvent(button, is_down);
  }
  cancel(finger);
}

void Fingers::cancel(int finger) {
  if (places_.erase(finger) == 0) return;
  end_gesture();
  touch_screen().AddMousePosEvent(-FLT_MAX, -FLT_MAX);  // Nothing is hovered any more.
}

void Fingers::end_gesture() {
  if (std::exchange(gesture_, Gesture::none) == Gesture::dragging)
    touch_screen().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
}

}  // namespace backtrack
