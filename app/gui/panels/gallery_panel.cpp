#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Buttons, and between them a bar that reaches any page. Returns the first card of the page asked
/// for, if one is.
std::optional<Step> pager(Ui& ui, Rect area, Step first, Step count, int page) {
  std::optional<Step> wanted;
  if (ui.icon(area.take_left(ui.target(26)), icon::previous, "Earlier solutions"))
    wanted = first - page;
  if (ui.icon(area.take_right(ui.target(26)), icon::next, "Later solutions")) wanted = first + page;
  area = area.inset(6, 0);
  const StepAxis axis{{0, count}, area};
  if (ui.touch("pages", area, "Click or drag to any page").held)
    wanted = axis.step_at(ui.mouse().x) / page * page;
  Scene scene = ui.scene();
  const Rect track = Rect::around(area.centre(), area.w, 6);
  const float width = std::max(10.F, axis.x(first + page) - axis.x(first));
  scene.pill(track).fill(ui.theme().well);
  scene.pill({std::min(axis.x(first), track.right() - width), track.y, width, track.h})
      .fill(ui.theme().solution.strong);
  ui.paint(scene);
  return wanted;
}

}  // namespace

void gallery_panel(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  Gallery& gallery = pane.run().gallery();
  const Step solutions = pane.search().counts().solutions();
  const Step count = gallery.begin(
      pane.search(), Deadline::after(2 * frame.budget + std::chrono::milliseconds(1)));
  Scene scene = ui.scene();
  const Rect heading = area.take_top(22).inset(4, 0);
  const Rect footer = area.take_bottom(ui.target(24));
  const GalleryGrid grid(area, pane.search(), count, gallery.is_paired());
  const int page = grid.capacity();
  // The last page is a full one, but for its last row.
  const Step last_page =
      std::max<Step>(0, (count - page + grid.columns() - 1) / grid.columns()) * grid.columns();
  const bool is_over = &pane.why().on_board() != &pane.search();
  const Step followed = (is_over && !pane.search().state().answer().best) || pane.view.first_card
                            ? 0
                            : gallery.latest_card(pane.search()) / page * page;
  const Step first = std::min(pane.view.first_card.value_or(followed), last_page);

  const std::string found = count_of(solutions, "solution") + (is_over ? "" : " so far");
  const std::string pairs =
      gallery.is_paired() && count > 0 ? ", in " + count_of(count, "mirror pair") : "";
  const TextStyle style{least_text, ui.theme().muted, Font::medium};
  if (scene.inscribe(heading, found + pairs, style).text.empty())
    scene.inscribe(heading, found, style);
  if (solutions == 0)
    scene.inscribe(area, "S goes to the next solution.",
                   {least_text, style.color, Font::regular, Align::centre});
  const Settings& settings = pane.setup().settings;
  const bool skips_images = std::ranges::any_of(settings.table(), [&](const Option& option) {
    return option.name == "symmetry" && !settings.is_plain(option);
  });
  draw_gallery(scene, grid, pane.search(), gallery.cards(first, page),
               skips_images ? "skipped" : "later");
  ui.paint(scene);
  if (gallery.unfinished()) ui.request_frame();

  const Touch touch = ui.touch("gallery", area);
  std::optional<Step> wanted = count > page ? pager(ui, footer, first, count, page) : std::nullopt;
  if (touch.notches != 0) wanted = first - Step{touch.notches} * page;
  if (wanted) pane.view.first_card = std::clamp<Step>(*wanted, 0, last_page);
  if (const Hotspot* spot = ui.hovered_spot(scene, touch); spot && touch.clicked)
    frame.session.panes.go_to(spot->target);
}

}  // namespace backtrack
