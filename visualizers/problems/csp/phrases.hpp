// Sets short phrases of formulas, values and notes as large as they fit.
#pragma once

#include <span>

#include "visualizers/scene/scene.hpp"

namespace backtrack::csp {

struct Snippet {
  /// The last three are values, which are drawn in boxes.
  enum class Look : std::uint8_t { note, formula, verdict, success, kept, struck, never_allowed };
  std::string text;
  Look look = Look::note;
  bool operator==(const Snippet&) const = default;
};

/// A phrase is broken only if it is longer than a whole row.
using Phrase = std::vector<Snippet>;

/// No strip has room for more than this, so longer lists need not be worded.
inline constexpr std::size_t most_phrases = 24;

enum class Flow : std::uint8_t { one_to_a_row, wrapped };

/// Writes nothing, and returns false, if they do not all fit.
bool write_phrases(Scene& scene, Rect area, std::span<const Phrase> phrases, Flow flow);
/// Writes as many as fit, and says how many of `total` are left out.
void write_some_phrases(Scene& scene, Rect area, std::vector<Phrase> phrases, std::size_t total);

/// The colour of a value that the model never allowed.
Color never_allowed_color(const Theme& theme);
/// Strikes out the value in a box.
void strike(Scene& scene, Rect box, Color color, float width);

}  // namespace backtrack::csp
