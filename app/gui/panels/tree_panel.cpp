#include "app/gui/panels/panels.hpp"
#include "visualizers/charts/levels_chart.hpp"
#include "visualizers/charts/timeline_chart.hpp"
#include "visualizers/tree/icicle.hpp"
#include "visualizers/tree/iterations.hpp"

namespace backtrack {
namespace {

constexpr float iterations_height = 44;

bool has_iterations(const PaneFrame& frame, Rect area) {
  return frame.pane.progress().counts.of(EventKind::deepen) > 0 && area.h > 220;
}

void act_on(const PaneFrame& frame, const Hotspot* spot, const Touch& touch) {
  if (!spot || spot->action == Hotspot::Action::none) return;
  Folds& folds = frame.pane.view.folds;
  if (spot->action == Hotspot::Action::pick) {
    if (touch.clicked) pick(frame, spot->move);
  } else if (touch.clicked && spot->action == Hotspot::Action::open) {
    folds[spot->target] = true;
  } else if (touch.right_clicked && spot->action == Hotspot::Action::fold) {
    folds[spot->target] = false;
  } else if ((touch.clicked || touch.right_clicked) && spot->target >= 0) {
    frame.session.panes.go_to(spot->target);
  }
}

void tree(const PaneFrame& frame, Rect area, const Outline& outline, const Touch& touch) {
  Pane& pane = frame.pane;
  Scene scene = frame.ui.scene();
  Comparison* comparison = frame.session.panes.comparison();
  const auto peer = comparison && !frame.session.panes.enlarged()
                        ? comparison->other(pane).view.fitted
                        : std::nullopt;
  TreeCamera camera;
  TreeCamera fitted;
  const Rect room = keyed_picture(scene, area, [&](Rect picture) {
    const auto drawn = draw_tree(
        scene, {outline, pane.search(), tree_look(pane.search()), picture, pane.view.camera, peer,
                TreeMedium::screen, frame.session.practice() != nullptr});
    camera = drawn.used;
    fitted = drawn.fitted;
    // A zoomed tree must not show through its key.
    if (pane.view.camera)
      scene.box(Rect(area).take_bottom(area.h - picture.h)).fill(scene.theme().card);
  });
  frame.ui.keep_clear(room);
  if (std::exchange(pane.view.fitted, fitted) != fitted && comparison != nullptr)
    frame.ui.request_frame();
  frame.ui.animate("tree", scene, frame.moment(), area);
  if (touch.wheel != 0 || touch.drag != Point{}) {
    camera.top = camera.top + touch.drag;
    pane.view.camera =
        camera.zoomed(std::pow(zoom_per_notch, touch.wheel), frame.ui.mouse() - area.at(0, 0));
  }
  act_on(frame, frame.ui.hovered_spot(scene, touch), touch);
}

void icicle(const PaneFrame& frame, Rect area, const Touch& touch) {
  Pane& pane = frame.pane;
  if (!pane.search().traits().is_depth_first) {
    frame.ui.paragraph(area.inset(12, area.h * 0.3F),
                       "An icicle needs depth-first search, where each subtree is one stretch of "
                       "steps. This search jumps between its subtrees.",
                       {16, frame.ui.theme().muted, Font::regular, Align::centre});
    return;
  }
  const bool hides_outcome = frame.session.hides_outcome();
  if (!hides_outcome) zoom_range(frame.ui, pane.view.zoom, pane.progress().steps, touch, area);
  if (auto& zoom = pane.view.zoom; zoom && touch.drag.x != 0) {
    const double steps = -touch.drag.x / area.w * static_cast<double>(zoom->size());
    zoom = zoom->shifted(std::llround(steps), pane.progress().steps);
  }
  Scene scene = frame.ui.scene();
  const DepthProfile& backdrop =
      pane.run().profile(Run::Chart::icicle, pane.playhead().visible_steps(hides_outcome),
                         timeline_columns(area.w), Deadline::after(frame.budget / 4));
  if (backdrop.unfinished()) frame.ui.request_frame();
  keyed_picture(scene, area, [&](Rect picture) {
    draw_icicle(scene, picture, pane.run().tree(), backdrop, pane.search(), hides_outcome);
  });
  frame.ui.paint(scene);
  act_on(frame, frame.ui.hovered_spot(scene, touch), touch);
}

void levels(const PaneFrame& frame, Rect area, const Touch& touch) {
  Scene scene = frame.ui.scene();
  draw_levels(scene, area, frame.pane.search().node_levels(),
              (frame.session.hides_outcome() ? frame.pane.search() : frame.pane.run().totals())
                  .node_levels());
  frame.ui.animate("levels", scene, frame.moment(), area);
  frame.ui.hovered_spot(scene, touch);
}

void iterations(const PaneFrame& frame, Rect area) {
  Scene scene = frame.ui.scene();
  draw_iterations(scene, area.inset(0, 2), frame.pane.run().tree(), frame.pane.search(),
                  frame.session.hides_outcome());
  frame.ui.paint(scene);
  const Touch touch = frame.ui.touch("iterations", area);
  act_on(frame, frame.ui.hovered_spot(scene, touch), touch);
}

}  // namespace

Outline outline_for(const PaneFrame& frame, Rect area) {
  Pane& pane = frame.pane;
  OutlineLimits limits{.leaves = 0, .rows = 12};  // For the board and the call stack.
  const bool draws_tree = area.h > 0 && pane.view.tree_mode == TreeMode::tree;
  if (draws_tree) {
    if (has_iterations(frame, area)) area.take_top(iterations_height);
    limits = limits_for(usual_picture(area), pane.search(), tree_look(pane.search()));
    limits.rejected = !frame.session.panes.skip_rejected;
  }
  pane.run().tree().begin(Deadline::after(frame.budget));
  Outline outline = outline_of(pane.run().tree(), pane.search(), pane.view.folds, limits);
  Comparison* comparison = frame.session.panes.comparison();
  if (comparison && draws_tree &&
      !comparison->annotate(pane, outline, Deadline::after(frame.budget)))
    frame.ui.request_frame();
  return outline;
}

void tree_panel(const PaneFrame& frame, Rect area, const Outline& outline) {
  if (has_iterations(frame, area)) iterations(frame, area.take_top(iterations_height));
  const auto touch = [&] { return frame.ui.touch("tree", area); };
  switch (frame.pane.view.tree_mode) {
    case TreeMode::tree: tree(frame, area, outline, touch()); break;
    case TreeMode::icicle: icicle(frame, area, touch()); break;
    case TreeMode::levels: levels(frame, area, touch()); break;
    case TreeMode::solutions: gallery_panel(frame, area); break;
  }
}

}  // namespace backtrack
