#include "app/export/exporter.hpp"

#include <fmt/format.h>

#include "app/files/disk.hpp"
#include "core/text/escaping.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"
#include "visualizers/export/gif.hpp"
#include "visualizers/export/raster.hpp"
#include "visualizers/export/svg.hpp"
#include "visualizers/export/tree_source.hpp"

namespace backtrack {
namespace {

constexpr Step most_film_steps = 1'000;
constexpr Step most_table_rows = 100'000;

class Exporter final : public Export {
 public:
  Exporter(std::shared_ptr<const Timeline> timeline, ExportOrder order,
           std::optional<std::string> path)
      : timeline_(std::move(timeline)), order_(std::move(order)), path_(std::move(path)) {
    if (order_.format == ExportFormat::csv) order_.numbering = Numbering::as_in_files;
    cursor_.renumber(order_.numbering);
    scout_.renumber(order_.numbering);
    index_.renumber(order_.numbering);
  }

  Work write_some(Deadline deadline) override {
    if (!next_ && !has_arrived()) return Work::waiting;
    while (!add_part()) {
      if (deadline.passed()) return Work::more;
    }
    if (path_) write_file(*path_, bytes_);
    report_written(path_.value_or(""));
    return Work::done;
  }

  const std::string& bytes() const { return bytes_; }

 private:
  /// Whether the search has reached the order's last step. If so, the order is cut to the run.
  bool has_arrived() {
    const Progress reached = timeline_->progress();
    const std::string steps = count_of(reached.steps, "step");
    if (reached.steps < order_.to && !reached.complete()) {
      if (reached.state != IndexState::running)
        refuse("the search paused after {} without ending; export a step up to there", steps);
      ExportOrder so_far = order_;  // An open range is refused as soon as it is too long.
      so_far.to = std::max(order_.from, reached.steps);
      so_far.check();
      report_ = {"Searching: " + steps};
      return false;
    }
    const Step asked = takes_range(order_.format) ? order_.from : order_.to;
    if (asked > reached.steps && asked < no_limit)
      refuse("there is no step {}: the run has {}", asked, steps);
    order_.to = std::min(order_.to, reached.steps);
    next_ = order_.from = std::min(order_.from, order_.to);
    order_.check();
    return true;
  }

  /// Adds a step of a range, or some shapes of a picture. Returns whether the bytes are complete.
  bool add_part() {
    if (!takes_range(order_.format)) return picture_ ? paint_part() : still();
    const Step step = (*next_)++;
    report_ = {fmt::format("Writing step {}: {}%", with_commas(step),
                           100 * (step - order_.from) / (order_.to - order_.from + 1))};
    order_.format == ExportFormat::gif ? add_frame(step) : add_row(step);
    return step == order_.to;
  }

  const Search& search() const { return cursor_.search(); }

  Outline outline(OutlineLimits limits) {
    index_.begin(Deadline::never());
    return outline_of(index_, search(), {}, limits);
  }

  Image image_of(std::span<const Shape> shapes, Point size) const {
    Image image(static_cast<int>(size.x), static_cast<int>(size.y), theme_.card);
    rasterise(image, shapes, fonts_, 1);
    return image;
  }

  /// Graphviz does its own layout, and is often read by programs.
  bool needs_page() const { return !order_.whole && order_.format != ExportFormat::dot; }

  OutlineLimits widest_limits() const {
    const TreeLook look = tree_look(search());
    const bool wide_nodes = order_.worksheet || order_.format == ExportFormat::tex || look.pills;
    return {.leaves = wide_nodes ? 250 : 1000,
            .rows = needs_page() ? 26 : 150,
            .children = 64,
            .head = 10,
            .deepest = needs_page() ? std::max(34, search().depth() + 2) : INT_MAX,
            .opens_best = look.is_primary};
  }

  bool fits(const SheetInput& input) const {
    if (!needs_page() || order_.subject == Subject::board) return true;
    if (order_.format == ExportFormat::tex) return tikz_width(input, fonts_) <= page_width;
    return still_sheet({theme_, fonts_}, input).size.x <= page_width;
  }

  bool still() {
    cursor_.seek(order_.to);
    // A worksheet's board must not give the answer away.
    const std::unique_ptr<Search> start = index_.timeline().fresh_search();
    start->renumber(order_.numbering);
    const std::unique_ptr<Search> answer =
        order_.worksheet ? nullptr : answer_at_end(search(), scout_);
    const Explanation why = explain(search(), scout_);
    Outline tree;
    const SheetInput input{order_.worksheet ? *start : search(),
                           search(),
                           tree,
                           order_.title,
                           order_.subject,
                           order_.board_view,
                           order_.worksheet,
                           order_.worksheet ? nullptr : &why,
                           answer.get()};
    OutlineLimits limits = widest_limits();
    // First the subtrees fold, then the children merge, and last the path loses its middle.
    for (tree = outline(limits); !fits(input) && limits.rows > 3; tree = outline(limits)) {
      if (limits.children == 2) --limits.rows;
      limits.head = std::min(limits.head, limits.rows / 2);
      limits.leaves = std::min(limits.leaves, 150) * 4 / 5;
      limits.children = std::clamp(limits.leaves, 2, limits.children);
    }
    note_ = order_.subject == Subject::board ? "" : folding_note(tree);
    if (is_tree_source(order_.format)) {
      bytes_ = order_.format == ExportFormat::dot ? encode_dot(input) : encode_tikz(input, fonts_);
      return true;
    }
    const Sheet sheet = still_sheet({theme_, fonts_}, input);
    if (order_.format == ExportFormat::svg) {
      bytes_ = encode_svg(sheet);
      return true;
    }
    shapes_ = sheet.scene.shapes();
    // The scale is sharp enough to print, yet within what image viewers will open.
    scale_ = std::min({2.F, 16'000 / std::max(sheet.size.x, sheet.size.y),
                       std::sqrt(40e6F / (sheet.size.x * sheet.size.y))});
    picture_.emplace(static_cast<int>(sheet.size.x * scale_),
                     static_cast<int>(sheet.size.y * scale_), theme_.card);
    return false;
  }

  bool paint_part() {
    const std::size_t count = std::min<std::size_t>(50, shapes_.size() - painted_);
    rasterise(*picture_, std::span(shapes_).subspan(painted_, count), fonts_, scale_);
    painted_ += count;
    if (count == 0) bytes_ = encode_png(*picture_);
    return count == 0;
  }

  std::string folding_note(const Outline& tree) const {
    const auto folds = std::ranges::count_if(tree.nodes, [](const OutlineNode& node) {
      return node.form != NodeForm::node && node.form != NodeForm::rejected;
    });
    const auto above =
        tree.nodes[tree.tip].row + 1 - std::ranges::count(tree.nodes, true, &OutlineNode::on_path);
    std::vector<std::string> losses;
    if (folds > 0) losses.push_back("has " + count_of(folds, "folded subtree"));
    if (above > 0) losses.push_back("lacks " + count_of(above, "level") + " of its path");
    if (losses.empty()) return {};
    return fmt::format(
        "the tree is too large {}, so it {}; {}an earlier step or a smaller instance shows more",
        needs_page() ? "for a page" : "to read whole", listed(losses),
        needs_page() ? fmt::format("{}, ", order_.whole_name) : "");
  }

  Sheet frame(Step step) {
    cursor_.seek(step);
    const Outline tree = outline(film_limits(search(), order_.subject));
    const Explanation why = explain(search(), scout_);
    const std::unique_ptr<Search> answer = answer_at_end(search(), scout_);
    return film_sheet({theme_, fonts_}, {search(), search(), tree, order_.title, order_.subject,
                                         order_.board_view, false, &why, answer.get()});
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
      samples.push_back(image_of(sheet.scene.shapes(), sheet.size));
    }
    return samples;
  }

  void add_frame(Step step) {
    constexpr int tween_time = 5;  // All times are in hundredths of a second.
    const int step_time = std::clamp(static_cast<int>(100 / order_.speed), 2, 1000);
    const int tweens = order_.to - order_.from <= 150 && step_time >= 25 ? 3 : 0;
    if (!gif_) gif_.emplace(palette_samples());
    const Sheet sheet = frame(step);
    for (int i = 1; i <= tweens && !shapes_.empty(); ++i) {
      const auto shapes = tween(shapes_, sheet.scene.shapes(), real(i) / real(tweens + 1));
      gif_->add(image_of(shapes, sheet.size), tween_time);
    }
    shapes_ = sheet.scene.shapes();
    gif_->add(image_of(shapes_, sheet.size),
              step == order_.to ? step_time + 200 : step_time - tweens * tween_time);
    if (step == order_.to) bytes_ = gif_->finish();
  }

  void add_row(Step step) {
    if (step == order_.from) {
      bytes_ = "run,step,event,reason,move,depth";
      for (const CountField& field : count_fields) bytes_ += fmt::format(",{}", field.name);
      for (const Measure& measure : search().narrator().measures()) bytes_ += "," + measure.name;
      bytes_ += ",best\r\n";
    }
    cursor_.seek(step);
    const Event& event = search().event();
    const bool has_move = event.move.var >= 0 && event.move.value >= 0;
    bytes_ +=
        fmt::format("{},{},{},{},{},{}", csv_text(order_.title), step,
                    describe(event.kind).in_trace, search().reason().name,
                    has_move ? csv_text(search().state().move_name(event.move)) : "", event.depth);
    for (const CountField& field : count_fields)
      bytes_ += fmt::format(",{}", field.of(search().counts()));
    for (const Measure& measure : search().narrator().measures())
      bytes_ += fmt::format(",{}", measure.value);
    bytes_ += fmt::format(",{}\r\n", search().state().answer().best.value_or(""));
    if (step == order_.to) bytes_ = csv_file(std::move(bytes_));
  }

  std::shared_ptr<const Timeline> timeline_;
  ExportOrder order_;
  std::optional<std::string> path_;  ///< Without one, the bytes are only kept.
  Cursor cursor_{*timeline_};
  Cursor scout_{*timeline_};
  TreeIndex index_{*timeline_};
  Typefaces fonts_;
  Theme theme_ = Theme::of(order_.theme);

  /// The next step of the range to write. It is set once the search has got far enough.
  std::optional<Step> next_;
  std::string bytes_;
  std::optional<GifWriter> gif_;
  std::vector<Shape> shapes_;  ///< The shapes of the picture, or of the GIF's last frame.
  std::optional<Image> picture_;
  float scale_ = 1;
  std::size_t painted_ = 0;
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

Work Export::work(Deadline deadline) try {
  return write_some(deadline);
} catch (const std::exception& error) {
  report_ = {error.what(), true};
  return Work::done;
}

void Export::report_written(const std::string& path) {
  report_ = {"Exported " + path + (note_.empty() ? "" : ". " + capitalised(note_) + ".")};
}

RunPicture picture_of(const Setup& setup, Subject subject) {
  const Scheduler scheduler = Scheduler::without_threads();
  Exporter exporter(std::make_shared<Timeline>(*setup.start(), IndexPolicy(), scheduler),
                    {.subject = subject, .title = setup.title, .numbering = setup.numbering()},
                    std::nullopt);
  while (exporter.work(Deadline::never()) != Work::done)
    scheduler.work(Deadline::after(std::chrono::milliseconds(1)));
  if (exporter.report().is_error) throw InputError(exporter.report().text);
  return {exporter.bytes(), !exporter.note().empty()};
}

void ExportOrder::check() const {
  if (format == ExportFormat::html)
    refuse(
        "an .html file is the handout of a lesson; one run is written as a picture, a tree or a "
        "table");
  if (subject == Subject::ladder) {
    if (worksheet || is_tree_source(format) || format == ExportFormat::gif)
      refuse("the ladder is written as .svg, .png or .csv, and is no worksheet");
    return;
  }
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

std::unique_ptr<Export> Export::of(std::shared_ptr<const Timeline> timeline,
                                   const ExportOrder& order, const std::string& path) {
  order.check();
  return std::make_unique<Exporter>(std::move(timeline), order, path);
}

}  // namespace backtrack
