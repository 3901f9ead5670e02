#pragma once

#include "visualizers/scene/scene.hpp"

namespace backtrack {

inline constexpr float code_text =
    14.4F;  ///< The least at which `Font::mono` comes out at `least_text`.

/// The width of a character of code, and a little more, since the window rounds the size.
inline float code_column(const Scene& scene) {
  return scene.fonts().width("0", Font::mono, code_text) * 1.01F;
}

}  // namespace backtrack
