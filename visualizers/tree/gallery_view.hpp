// The solutions so far, as a page of small pictures.
#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

struct Thumbnail {
  Step ordinal = 0;  ///< Counts from 1. It is 0 for a mirror image that has not been found.
  Step step = 0;
  std::vector<Event> played = {};
};

/// A solution, and perhaps its mirror image.
struct ThumbnailCard {
  Thumbnail first;
  std::optional<Thumbnail> mirror = {};
};

/// Lays out cards as large as possible so that `count` fit, but no smaller than `least_side`.
class GalleryGrid {
 public:
  GalleryGrid(Rect area, const Search& search, Step count, bool paired);
  int capacity() const { return columns_ * rows_; }
  int columns() const { return columns_; }
  Rect cell(int index) const;

 private:
  Rect area_;
  Point cell_;
  int columns_ = 1;
  int rows_ = 1;
};

/// Each picture is a hotspot that goes to its step. `unseen` is the word under a mirror image that
/// has not been found.
void draw_gallery(Scene& scene, const GalleryGrid& grid, const Search& search,
                  std::span<const ThumbnailCard> cards, std::string_view unseen);

}  // namespace backtrack
