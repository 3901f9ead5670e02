// Exports an animation as a GIF.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "visualizers/export/raster.hpp"

namespace backtrack {

/// Builds an animated GIF in memory, a frame at a time.
class GifWriter {
 public:
  /// The palette is chosen to suit the samples. All frames must have their size.
  explicit GifWriter(std::span<const Image> samples);
  ~GifWriter();

  void add(const Image& frame, int hundredths);
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace backtrack
