#include <fmt/format.h>

#include "app/files/disk.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/gui/pages/handout.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

void ExportForm::begin(Workspace& workspace, FileBrowser& browser) {
  const Pane& pane = workspace.focused();
  if (workspace.page() == Page::ladder) subject_ = Subject::ladder;
  if (workspace.page() != Page::ladder && subject_ == Subject::ladder) subject_ = Subject::both;
  if (workspace.lecture() == nullptr && format_ == ExportFormat::html) format_ = ExportFormat::svg;
  // At step 0 there is no tree to leave blank.
  step_ = worksheet_ ? "end" : std::to_string(pane.step());
  const Step first = pane.playhead().at_horizon() ? 0 : pane.step();
  from_ = std::to_string(first);
  to_ = std::to_string(std::min(pane.progress().steps, first + 100));
  browser.begin(workspace, fmt::format("{}.{}", pane.setup().problem->name,
                                       export_extensions.at(static_cast<std::size_t>(format_))));
}

void ExportForm::start(Workspace& workspace, const std::string& path) const {
  Pane& pane = workspace.focused();
  const auto step_of = [&](const std::string& typed) {
    const Place place = parse_place(typed);
    const std::optional<Step> step = place.is_end() ? no_limit : pane.run().find(place);
    if (!step) refuse("The search has not got to {} yet.", in_quotes(typed));
    return *step;
  };
  const ExportFormat format = format_of(path);
  if (format == ExportFormat::html && workspace.lecture() != nullptr)
    return workspace.begin_job(handout_export(workspace.lecture()->lesson(), handout_, path));
  const bool range = takes_range(format);
  const ExportOrder order{
      .format = format,
      .subject = is_tree_source(format) && subject_ != Subject::ladder ? Subject::tree : subject_,
      .from = step_of(range ? from_ : step_),
      .to = step_of(range ? to_ : step_),
      .worksheet = worksheet_ && !range,
      .theme = workspace.preferences.theme,
      .board_view = pane.view.board_view,
      .speed = workspace.panes.playback.speed(),
      .title = pane.setup().full_title(),
      .whole = whole_,
      .numbering = pane.run().numbering()};
  workspace.begin_job(subject_ == Subject::ladder ? Export::of_ladder(pane.setup(), order, path)
                                                  : Export::of(pane.timeline(), order, path));
}

/// Lays out rows of chips from the top of an area.
struct ExportForm::Rows {
  Ui& ui;
  Rect area;
  bool narrow = area.w < 740;
  Rect row = {};

  void begin(std::string_view name) {
    row = area.take_top(ui.target(38));
    if (!name.empty()) ui.label(row.take_left(narrow ? 50 : 70), name, {15, ui.theme().muted});
  }
  bool chip(std::string_view label, const ChipLook& look) {
    if (ui.is_phone() && row.w < ui.chip_width(label) + 6) begin({});
    return ui.chip(row.take_left(ui.chip_width(label) + 6).inset(3, 0), label, look);
  }
};

void ExportForm::choose_format(Rows& rows, std::string& name, const Lecture* lecture) {
  constexpr std::array formats{"SVG picture", "PNG picture", "GIF animation", "Graphviz tree",
                               "TikZ tree",   "CSV counts",  "Lesson handout"};
  // The name decides, so that typing another extension moves the chips too.
  for (std::size_t i = 0; i < formats.size(); ++i) {
    if (lowercase(name).ends_with(fmt::format(".{}", export_extensions.at(i))))
      format_ = static_cast<ExportFormat>(i);
  }
  rows.begin(rows.narrow ? "" : "Format");
  for (std::size_t i = 0; i < formats.size() - (lecture == nullptr ? 1 : 0); ++i) {
    if (!rows.chip(rows.narrow ? export_extensions.at(i) : formats.at(i),
                   {.on = format_ == static_cast<ExportFormat>(i)}))
      continue;
    format_ = static_cast<ExportFormat>(i);
    if (format_ == ExportFormat::html) name = file_name_for(lecture->lesson().title);
    name = to_text(to_path(name).replace_extension(export_extensions.at(i)));
  }
}

void ExportForm::choose_subject(Rows& rows) {
  rows.begin(rows.narrow ? "" : "Show");
  const bool pictorial = !is_tree_source(format_) && format_ != ExportFormat::csv;
  const std::array subjects{rows.narrow ? "Both" : "Board and tree", "Board", "Tree", "Ladder"};
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const auto subject = static_cast<Subject>(i);
    const bool enabled = pictorial || subject == Subject::ladder || subject_ == Subject::ladder;
    if (rows.chip(subjects.at(i), {.on = enabled && subject_ == subject, .enabled = enabled}))
      subject_ = subject;
  }
  rows.row.take_left(20);
  const bool range = takes_range(format_);
  if (rows.chip("Worksheet", {.on = worksheet_ && !range,
                              .enabled = !range,
                              .tip = "Leave the labels of the tree blank, to be filled in"})) {
    worksheet_ = !worksheet_;
    if (worksheet_) step_ = "end";
  }
  if (rows.chip(
          "Whole",
          {.on = whole_ && !range, .enabled = !range, .tip = "Do not fold the tree to fit a page"}))
    whole_ = !whole_;
}

void ExportForm::choose_steps(Rows& rows) {
  Ui& ui = rows.ui;
  const bool range = takes_range(format_);
  rows.begin(range ? "Steps" : "Step");
  Rect row = rows.row;
  ui.text_field("step", row.take_left(130).inset(3, 3), range ? from_ : step_);
  if (range) {
    ui.label(row.take_left(28), "to", {15, ui.theme().muted, Font::regular, Align::centre});
    ui.text_field("to", row.take_left(130).inset(3, 3), to_);
  }
  if (!rows.narrow)
    ui.label(row.inset(10, 0), "a number, end, or an event such as solution 2",
             {14, ui.theme().muted});
}

void ExportForm::draw(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area) {
  Rows rows{ui, area};
  choose_format(rows, browser.typed(), workspace.lecture());
  if (format_ == ExportFormat::html) {
    rows.begin(rows.narrow ? "" : "Show");
    const auto choice = [&](HandoutKind kind, std::string_view label, const char* tip) {
      if (rows.chip(label, {.on = handout_ == kind, .tip = tip})) handout_ = kind;
    };
    choice(HandoutKind::with_answers, "With answers", "For the class, so it has no notes");
    choice(HandoutKind::with_notes, "With answers and notes", "The speaker's own copy");
    choice(HandoutKind::worksheet, "Worksheet", "Leave room for the answers");
  } else {
    choose_subject(rows);
    choose_steps(rows);
  }
  rows.area.take_top(8);
  browser.draw(ui, workspace, rows.area,
               {"Export", export_extensions.at(static_cast<std::size_t>(format_)), true,
                [this](Workspace& w, const std::string& path) { start(w, path); }});
}

}  // namespace backtrack
