#include "app/gui/dialogs/forms.hpp"
#include "app/homework/homework_export.hpp"
#include "app/sharing/opening.hpp"
#include "core/input/row.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The parameter that a lecturer may want the same on every sheet, such as the number of colours.
const Parameter* main_parameter(const Problem& problem) {
  const auto found = std::ranges::find(problem.parameters, false, &Parameter::picks_reading);
  return found == problem.parameters.end() ? nullptr : &*found;
}

}  // namespace

void HomeworkForm::start(Workspace& workspace, const std::string& path) const {
  const Setup& like = workspace.focused().setup();
  HomeworkOrder order{like.problem, like.settings};
  if (!trimmed(seed_).empty())
    order.seed =
        static_cast<std::uint64_t>(require_integer(trimmed(seed_), {"the seed", 0, no_limit}));
  if (const Parameter* parameter = main_parameter(*like.problem);
      parameter != nullptr && !trimmed(parameter_).empty())
    order.parameters[std::string(parameter->name)] = trimmed(parameter_);
  order.set_nodes(trimmed(nodes_));
  if (!list_fault_.empty()) refuse("The class list, {}", list_fault_);
  const int spares = trimmed(spares_).empty()
                         ? 0
                         : require_int(trimmed(spares_), {"the number of spare sheets", 0,
                                                          HomeworkOrder::most_sheets});
  order.set_class(list_.names.empty() ? count_ : std::to_string(std::ssize(list_.names) + spares),
                  list_.names);
  workspace.begin_job(homework_export(std::move(order), path));
}

void HomeworkForm::read_names(const std::string& text) {
  if (text == list_text_) return;
  list_text_ = text;
  list_ = {};
  list_fault_.clear();
  try {
    list_ = read_class_list(text);
  } catch (const InputError& error) {
    list_fault_ = fmt::format("line {}: {}", std::max(error.line(), 1), error.what());
  }
}

void HomeworkForm::draw_fields(Ui& ui, const Problem& problem, FileBrowser& browser, Rect area) {
  const auto field = [&](std::string_view name, std::string& text, std::string_view hint) {
    Rect row = area.take_top(ui.target(38));
    ui.label(row.take_left(112), name, {15, ui.theme().muted});
    if (ui.text_field(name, row.take_left(170).inset(0, 3), text, hint)) browser.submit();
  };
  if (list_.names.empty()) {
    field("Sheets", count_, "");
  } else {
    field("Spare sheets", spares_, "");
  }
  field("Nodes in each", nodes_, "such as 8-30");
  field("Seed", seed_, "only to repeat a set");
  if (const Parameter* parameter = main_parameter(problem))
    field(capitalised(std::string(parameter->name)), parameter_, "if one is for all sheets");
}

void HomeworkForm::draw_names(Ui& ui, Workspace& workspace, Rect area) {
  const Theme& theme = ui.theme();
  const TextStyle heading{least_text, theme.muted};
  const bool has_warning = !list_fault_.empty() || !list_.duplicates.empty();
  const std::string notes = !list_fault_.empty()  ? capitalised(list_fault_) + "."
                            : has_warning         ? joined(first_few(list_.duplicates, 3), " ")
                            : list_.notes.empty() ? ""
                                                  : capitalised(joined(list_.notes, "; ")) + ".";
  ui.paragraph(area.take_bottom(ui.is_phone() ? 58 : 40), notes,
               {least_text, has_warning ? theme.prune.strong : theme.muted});

  Rect read =
      ui.is_phone() ? area.take_bottom(area.h * 0.45F) : area.take_right(area.w * 0.4F).inset(6, 0);
  const float bar = ui.target(30);
  Rect top = area.take_top(bar);
  if (ui.chip(top.take_right(ui.chip_width("Open a list")), "Open a list",
              {.tip = "A spreadsheet's CSV, or a name on each line"})) {
    if (workspace.host.pick_file) {
      workspace.host.pick_file(open_class_list);
    } else {
      workspace.screen.dialog = Dialog::class_list;
    }
  }
  ui.label(top, "Paste a class list", heading);
  ui.text_area("Names", area.inset(0, 2), workspace.screen.class_list);
  ui.label(read.take_top(ui.is_phone() ? 24 : bar),
           list_.names.empty() ? "No names on the sheets"
                               : "Read " + count_of(std::ssize(list_.names), "student"),
           {least_text, theme.ink, Font::bold});
  ui.list("students", read, list_.names.size(),
          [&](std::size_t i) { return fmt::format("{}.  {}", i + 1, list_.names[i]); });
}

void HomeworkForm::draw(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area) {
  read_names(workspace.screen.class_list);
  const Setup& like = workspace.focused().setup();
  std::vector<std::string> options;
  for (const Option& option : like.settings.table()) {
    if (!like.settings.is_plain(option) && like.settings.has_effect(option))
      options.emplace_back(option.name);
  }
  const std::string about = fmt::format(
      "Each student gets a different instance of {}, as a sheet to print and a file to open, and "
      "you get the key in a separate folder. The search is this pane's: {}.",
      like.problem->title, options.empty() ? "no heuristics" : describe(like.settings, options));
  area.take_top(ui.paragraph(area, about, {15, ui.theme().ink}) + 6);

  if (std::exchange(problem_, like.problem) != like.problem) parameter_.clear();
  const float fields_height = 4 * ui.target(38);
  Rect top = area.take_top(ui.is_phone() ? fields_height + 330 : 240);
  draw_fields(ui, *like.problem, browser,
              ui.is_phone() ? top.take_top(fields_height) : top.take_left(298));
  draw_names(ui, workspace, top);
  area.take_top(4);
  browser.draw(ui, workspace, area,
               {"Write", workspace.host.pick_file ? "zip" : "", true,
                [this](Workspace& w, const std::string& path) { start(w, path); }});
}

}  // namespace backtrack
