// The parts of the travelling salesman's view. board.cpp puts them together in `view()`.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/problems/tsp/tsp.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::tsp {

/// Puts a map on the screen, north up and at one scale both ways.
class Projection {
 public:
  /// The map must have places.
  explicit Projection(const Map& map) {
    const auto [west, east] = std::ranges::minmax(map.places, {}, &Place::x);
    const auto [south, north] = std::ranges::minmax(map.places, {}, &Place::y);
    centre_ = {west.x / 2 + east.x / 2, south.y / 2 + north.y / 2};
    if (map.metric == Metric::geo || map.metric == Metric::globe)
      narrowing_ = std::max(0.1, std::cos(centre_.y * std::numbers::pi / 180));
    extent_ = {(east.x - west.x) * narrowing_, north.y - south.y};
    const double least = span() > 0 ? span() / 4 : 1;
    extent_ = {std::max(extent_.x, least), std::max(extent_.y, least)};
  }

  double span() const { return std::max(extent_.x, extent_.y); }
  Point point_of(Place place, Rect area) const {
    return area.centre() + Point{real((place.x - centre_.x) * narrowing_ * scale(area)),
                                 real((centre_.y - place.y) * scale(area))};
  }
  Place place_of(Point point, Rect area) const {
    const Point offset = point - area.centre();
    return {centre_.x + offset.x / scale(area) / narrowing_, centre_.y - offset.y / scale(area)};
  }

 private:
  double scale(Rect area) const {
    return std::min(std::max(area.w, 1.F) / extent_.x, std::max(area.h, 1.F) / extent_.y);
  }

  Place centre_;
  Place extent_;
  /// A degree of longitude is shorter by this factor away from the equator.
  double narrowing_ = 1;
};

std::unique_ptr<Draft> make_draft(const Instance& instance);

}  // namespace backtrack::tsp
