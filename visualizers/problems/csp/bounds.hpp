// The evidence for a step that rests on least and greatest values.
#pragma once

#include "visualizers/problems/csp/painter.hpp"
#include "visualizers/problems/csp/phrases.hpp"

namespace backtrack::csp {

/// "x = 1:  3..12 = 20  ✕ false". The loss must be by bounds.
Phrase trial_by_bounds(const Rules& rules, const Loss& loss);
/// "where  y: 1..5  z: 2..7", for the other variables of that constraint.
Phrase ends_of_others(const Rules& rules, const Loss& loss);
/// Whether the step on show is the start, a new best or a cut by the bound, in a model that
/// optimises.
bool is_about_objective(const BoardPainter& painter);
/// The objective as a sum of what each term can be at best, held against the best.
void draw_objective_bound(const BoardPainter& painter, Rect area);

}  // namespace backtrack::csp
