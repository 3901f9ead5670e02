#include "app/workspace/export/exporter.hpp"

#include <fmt/format.h>

#include "app/workspace/files.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"
#include "visualizers/boards/board.hpp"
#include "visualizers/export/escaping.hpp"
#include "visualizers/export/gif.hpp"
#include "visualizers/export/raster.hpp"
#include "visualizers/export/svg.hpp"
#include "visualizers/export/tree_source.hpp"

namespace backtrack {
namespace {

constexpr Step most_film_steps = 1'000;
constexpr Step most_table_rows = 100'000;

class Exporter {
 public:
  Exporter(const Timeline& timeline, const ExportOrder& order, const ExportProgress& progress)
      : order_(order), progress_(progress), cursor_(timeline), index_(timeline) {}

  std::optional<Exported> run() {
    if (order_.format == ExportFormat::gif) return film();
    if (order_.format == ExportFormat::csv) return table();
    return still();
  }

 private:
  [[nodiscard]] const Search& search() const { return cursor_.search(); }

  Outline outline(OutlineLimits limits) {
    index_.begin(Deadline::never());
    return outline_of(index_, search(), {}, limits);
  }

  [[nodiscard]] bool report(Step step) const {
    return progress_(fmt::format("Writing step {}: {}%", with_commas(step),
                                 100 * (step - order_.from) / (order_.to - order_.from + 1)));
  }

  [[nodiscard]] Image image_of(std::span<const Shape> shapes, Point size, float scale) const {
    Image image(static_cast<int>(size.x * scale), static_cast<int>(size.y * scale), theme_.card);
    rasterise(image, shapes, fonts_, scale);
    return image;
  }

  Exported still() {
    cursor_.seek(order_.to);
    const bool wide_nodes =
        order_.worksheet || order_.format == ExportFormat::tex || board_for(search()).tree.pills;
    const Outline tree = outline({.leaves = wide_nodes ? 250 : 1000, .rows = 150, .children = 64});
    // A worksheet's board must not give the answer away.
    const std::unique_ptr<Search> start = index_.timeline().fresh_search();
    const SheetInput input{order_.worksheet ? *start : search(),
                           search(),
                           tree,
                           order_.title,
                           order_.subject,
                           order_.board_view,
                           order_.worksheet};
    const std::string note = order_.subject == Subject::board ? "" : folding_note(tree);
    if (order_.format == ExportFormat::dot) return {encode_dot(input), note};
    if (order_.format == ExportFormat::tex) return {encode_tikz(input, fonts_), note};

    const Sheet sheet = still_sheet({theme_, fonts_}, input);
    if (order_.format == ExportFormat::svg) return {encode_svg(sheet), note};
    // Sharp enough to print, yet within what image viewers will open.
    const float scale = std::min({2.F, 16'000 / std::max(sheet.size.x, sheet.size.y),
                                  std::sqrt(40e6F / (sheet.size.x * sheet.size.y))});
    return {encode_png(image_of(sheet.scene.shapes(), sheet.size, scale)), note};
  }

  static std::string folding_note(const Outline& tree) {
    const auto folds = std::ranges::count_if(tree.nodes, [](const OutlineNode& node) {
      return node.form != NodeForm::node && node.form != NodeForm::rejected;
    });
    const int above = tree.nodes.front().row;
    std::vector<std::string> losses;
    if (folds > 0) losses.push_back("has " + count_of(folds, "folded subtree"));
    if (above > 0) losses.push_back("lacks its top " + count_of(above, "level"));
    if (losses.empty()) return {};
    return fmt::format(
        "the tree is too large to read whole, so it {}; an earlier step or a smaller instance "
        "shows every node",
        listed(losses));
  }

  Sheet frame(Step step) {
    cursor_.seek(step);
    const Outline tree = outline(film_limits(search(), order_.subject));
    return film_sheet({theme_, fonts_},
                      {search(), search(), tree, order_.title, order_.subject, order_.board_view});
  }

  /// Frames from all over the range, and one of each kind of event, since each has its colours.
  std::vector<Image> palette_samples() {
    std::map<EventKind, Step> examples;
    for (Step step = order_.from; step <= order_.to; ++step) {
      cursor_.seek(step);
      examples[search().event().kind] = step;
    }
    std::vector<Step> steps{order_.from, (order_.from + order_.to) / 2};
    for (const auto& example : examples) steps.push_back(example.second);
    std::vector<Image> samples;
    for (const Step step : steps) {
      const Sheet sheet = frame(step);
      samples.push_back(image_of(sheet.scene.shapes(), sheet.size, 1));
    }
    return samples;
  }

  std::optional<Exported> film() {
    constexpr int tween_time = 5;  // All times are in hundredths of a second.
    const int step_time = std::clamp(static_cast<int>(100 / order_.speed), 2, 1000);
    const int tweens = order_.to - order_.from <= 150 && step_time >= 25 ? 3 : 0;
    GifWriter gif(palette_samples());
    std::vector<Shape> before;
    for (Step step = order_.from; step <= order_.to; ++step) {
      if (!report(step)) return std::nullopt;
      const Sheet sheet = frame(step);
      for (int i = 1; i <= tweens && !before.empty(); ++i) {
        const auto shapes = tween(before, sheet.scene.shapes(), real(i) / real(tweens + 1));
        gif.add(image_of(shapes, sheet.size, 1), tween_time);
      }
      before = sheet.scene.shapes();
      gif.add(image_of(before, sheet.size, 1),
              step == order_.to ? step_time + 200 : step_time - tweens * tween_time);
    }
    return Exported{gif.finish()};
  }

  std::optional<Exported> table() {
    std::string text = "run,step,event,reason,move,depth";
    for (const CountField& field : count_fields) text += fmt::format(",{}", field.name);
    for (const Measure& measure : search().measures()) text += "," + measure.name;
    text += ",best\r\n";
    for (Step step = order_.from; step <= order_.to; ++step) {
      if (step % 1024 == 0 && !report(step)) return std::nullopt;
      cursor_.seek(step);
      const Event& event = search().event();
      const bool has_move = event.move.var >= 0 && event.move.value >= 0;
      text += fmt::format("{},{},{},{},{},{}", csv_text(order_.title), step, name(event.kind),
                          name(event.reason),
                          has_move ? csv_text(search().move_name(event.move)) : "", event.depth);
      for (const CountField& field : count_fields)
        text += fmt::format(",{}", field.of(search().counts()));
      for (const Measure& measure : search().measures()) text += fmt::format(",{}", measure.value);
      text += fmt::format(",{}\r\n", search().answer().best.value_or(""));
    }
    return Exported{text};
  }

  const ExportOrder& order_;
  const ExportProgress& progress_;
  Cursor cursor_;
  TreeIndex index_;
  Typefaces fonts_;
  Theme theme_ = Theme::of(order_.theme);
};

}  // namespace

ExportFormat format_of(const std::string& path) {
  const std::string extension = lowercase(to_text(to_path(path).extension()));
  std::vector<std::string> known;
  for (const std::string_view name : export_extensions) {
    known.push_back(fmt::format(".{}", name));
    if (extension == known.back()) return static_cast<ExportFormat>(known.size() - 1);
  }
  refuse("{}: the name must end in {}, which says what to write", path, listed(known, "or"));
}

void ExportOrder::check() const {
  if (is_tree_source(format) && subject == Subject::board)
    refuse(".dot and .tex hold the tree alone; for the board, write .svg or .png");
  if (worksheet && (takes_range(format) || subject == Subject::board))
    refuse("a worksheet is a blank tree; write the tree as .svg, .png, .dot or .tex");
  if (!takes_range(format)) return;
  if (from > to) refuse("the range starts at step {}, after its end at {}", from, to);
  const Step most = format == ExportFormat::gif ? most_film_steps : most_table_rows;
  if (to < no_limit && to - from > most) {
    refuse("this format holds at most {} steps to be of use; choose a range such as {} to {}",
           with_commas(most), from, from + most);
  }
}

std::optional<Exported> export_run(const Timeline& timeline, ExportOrder order,
                                   const ExportProgress& progress) {
  order.check();
  Progress reached = timeline.progress();
  for (; reached.steps < order.to && !reached.complete(); reached = timeline.progress()) {
    if (reached.state != IndexState::running) {
      refuse("the search paused after {} without ending; export a step up to there",
             count_of(reached.steps, "step"));
    }
    ExportOrder so_far = order;  // An open range is refused as soon as it is too long.
    so_far.to = std::max(order.from, reached.steps);
    so_far.check();
    if (!progress(fmt::format("Searching: {}", count_of(reached.steps, "step"))))
      return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  const Step asked = takes_range(order.format) ? order.from : order.to;
  if (asked > reached.steps && asked < no_limit)
    refuse("there is no step {}: the run has {}", asked, count_of(reached.steps, "step"));
  order.to = std::min(order.to, reached.steps);
  order.from = std::min(order.from, order.to);
  order.check();
  return Exporter(timeline, order, progress).run();
}

}  // namespace backtrack
