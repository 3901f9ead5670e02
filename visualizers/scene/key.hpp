// The key under a picture, which says what its colours and marks mean.
#pragma once

#include <functional>

#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// The height that the key under a picture of this width usually has.
float usual_key_height(float width);

/// Calls `draw` with the room for the picture, and writes below it all that `draw` has added to the
/// scene's key. Returns the picture's room.
Rect draw_with_key(Scene& scene, Rect area, const std::function<void(Rect)>& draw);

}  // namespace backtrack
