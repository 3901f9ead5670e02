// The bottom of a pane: how much work the search does, and what that saves.
#include "app/gui/panels/panels.hpp"
#include "core/text/wording.hpp"
#include "visualizers/charts/saving_bars.hpp"

namespace backtrack {
namespace {

CountsInput counts_input(const PaneFrame& frame) {
  const Pane& pane = frame.pane;
  return {pane.search(),
          pane.run().totals(),
          pane.progress().is_whole(),
          frame.session.hides_outcome() && !pane.search().at_end(),
          !pane.setup().is_altered(),
          pane.commentary().cache_of_bests()};
}

void add_count(std::vector<CountText>& counts, std::optional<CountText> count) {
  if (count && std::ranges::count(counts, count->name, &CountText::name) == 0)
    counts.push_back(std::move(*count));
}

/// Adds the counts that the slide quotes, so that the class can check them. Those of its answer
/// wait until that is shown.
void add_quoted_counts(const PaneFrame& frame, std::vector<CountText>& counts) {
  if (frame.lecture == nullptr) return;
  const SlideWords& words = frame.lecture->slide().words;
  for (const std::string* text : {&words.text, &words.question, &words.answer}) {
    for (const std::string& name : figures_quoted(*text, frame.index)) {
      std::optional<CountText> count = count_named(name, counts_input(frame));
      if (count) count->is_withheld = text == &words.answer && frame.lecture->is_asking();
      add_count(counts, std::move(count));
    }
  }
}

std::optional<CountText> time_of_search(const PaneFrame& frame) {
  if (frame.session.hides_outcome() || frame.pane.setup().is_altered() || frame.ui.is_paper() ||
      frame.pane.search().traits().is_recorded)
    return std::nullopt;
  const RunSummary& run = frame.pane.run().measure(Deadline::after({}));
  if (!run.complete || time_text(run.time).empty()) return std::nullopt;
  const std::optional<NamedRun> baseline = baseline_of(frame);
  const std::string cost = baseline ? saving_of(run, baseline->summary).cost : "";
  return CountText{"time", time_text(run.time), cost.empty() ? "to search" : "to search, " + cost,
                   "Time: the whole search on this computer, with each step made singly."};
}

/// Whether there is a baseline, or a switch that would give one. The bars then keep their room.
bool may_have_saving(const PaneFrame& frame) {
  const Pane& pane = frame.pane;
  if (pane.setup().is_altered() || frame.session.practice() != nullptr) return false;
  const Settings& settings = pane.setup().settings;
  // Few programs repeat a call, so their one switch is not worth a standing hint.
  const bool has_nothing_to_save =
      pane.search().traits().is_recorded && settings == without_heuristics(settings);
  return (shows_toggles(pane) && !has_nothing_to_save) || pane.baseline.pinned ||
         frame.session.panes.comparison() != nullptr ||
         (frame.lecture == nullptr && settings != without_heuristics(settings));
}

void saving_bars(const PaneFrame& frame, Scene& scene, Rect area) {
  Pane& pane = frame.pane;
  const Settings& settings = pane.setup().settings;
  const std::optional<NamedRun> baseline = baseline_of(frame);
  if (frame.session.hides_outcome()) return;
  if (!baseline) {
    if (shows_toggles(pane) && is_same_run(settings, without_heuristics(settings)) &&
        !pane.baseline.pinned)
      scene.inscribe(area, "Turn on a switch above to see what it saves.",
                     {least_text, scene.theme().muted});
    return;
  }
  const Comparison* comparison = frame.session.panes.comparison();
  const Settings other = comparison ? comparison->other(pane).setup().settings
                                    : pane.baseline.pinned.value_or(settings);
  const std::string question = differing_question(settings, other);
  const NamedRun own{question.empty() ? "This search" : question,
                     pane.run().measure(Deadline::after(frame.budget / 2))};
  draw_saving_bars(scene, area,
                   {own, *baseline, pane.search().counts(),
                    comparison ? nullptr : pane.baseline.before(), question.empty()});
}

void index_status(const PaneFrame& frame, Rect area) {
  const Progress& progress = frame.pane.progress();
  const bool running = progress.state == IndexState::running;
  const std::string steps =
      frame.session.hides_outcome() ? "many" : abbreviated(static_cast<double>(progress.steps));
  const std::string text = running ? fmt::format("Searching: {} steps", steps)
                           : progress.state == IndexState::full
                               ? fmt::format("Paused at {} steps", steps)
                               : fmt::format("Stopped after {} steps", steps);
  const std::string more =
      !running || frame.session.hides_outcome()
          ? (progress.state == IndexState::full ? "to keep rewinding quick" : "")
          : fmt::format("{}/s{}{}", abbreviated(progress.steps_per_second()),
                        frame.pane.run().forecast().empty() ? "" : "; ",
                        frame.pane.run().forecast());
  const std::string_view action = running ? "Stop" : "Continue";
  command_chip(frame.ui, area.take_right(frame.ui.chip_width(action)), "stop", action);
  if (frame.ui.hover(area).hovered) frame.ui.tooltip(more);
  Scene scene = frame.ui.scene();
  const TextStyle style{least_text, frame.ui.theme().accent.strong, Font::medium};
  if (more.empty() || scene.inscribe(area, text + ", " + more, style).text.empty())
    scene.inscribe(area, text, style);
  frame.ui.paint(scene);
}

}  // namespace

PaneFooter::PaneFooter(const PaneFrame& frame, float width, float spare)
    : frame_(frame), is_wide_(width > 850) {
  const Scene scene = frame.ui.scene();
  counts_width_ = width - 8 - (is_wide_ && may_have_saving(frame) ? 480.F : 0.F);
  if (!frame.pane.progress().complete()) status_height_ = frame.ui.target(26);
  if (frame.wants(Part::counts)) {
    add_count(counts_, count_named("nodes", counts_input(frame)));
    add_quoted_counts(frame, counts_);
    counts_height_ = counts_height(scene, counts_width_, counts_);
    if (may_have_saving(frame) && (is_wide_ || height() + saving_bars_height <= spare))
      bars_height_ = saving_bars_height;
  }
  if (!frame.wants(Part::shape)) return;

  // The details were asked for, so they may take more from the pictures, except on a slide.
  if (frame.lecture == nullptr) spare += 130;
  constexpr float least_shape = 44;
  if (height() + least_shape <= spare) shape_height_ = least_shape;
  std::vector<CountText> all = counts_;
  for (const std::string& name : other_counts(frame.pane.run().totals()))
    add_count(all, count_named(name, counts_input(frame)));
  add_count(all, time_of_search(frame));
  for (; all.size() > counts_.size() && !counts_.empty(); all.pop_back()) {
    const float needed = counts_height(scene, counts_width_, all);
    if (height() - counts_height_ + needed > spare) continue;
    counts_ = std::move(all);
    counts_height_ = needed;
    break;
  }
  if (shape_height_ > 0) shape_height_ += std::clamp(spare - height() - 130, 0.F, 50.F);
}

float PaneFooter::height() const {
  const float figures =
      is_wide_ ? std::max(counts_height_, bars_height_) : counts_height_ + bars_height_;
  return figures + status_height_ + shape_height_;
}

void PaneFooter::draw(Rect area) const {
  Ui& ui = frame_.ui;
  if (shape_height_ > 0) shape_panel(frame_, area.take_bottom(shape_height_));
  area = area.inset(4, 0);
  if (status_height_ > 0) index_status(frame_, area.take_bottom(status_height_));
  const Touch touch = ui.hover(area);
  Scene scene = ui.scene();
  const Rect counts = is_wide_ ? area.take_left(counts_width_) : area.take_top(counts_height_);
  draw_counts(scene, counts.inset(0, (counts.h - counts_height_) / 2), counts_);
  if (bars_height_ > 0) saving_bars(frame_, scene, area.take_top(bars_height_));
  ui.paint(scene);
  ui.hovered_spot(scene, touch);
}

}  // namespace backtrack
