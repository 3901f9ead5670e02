#include "app/gui/dialogs/forms.hpp"
#include "app/homework/homework_export.hpp"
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
  order.set_class(trimmed(names_).empty() ? trimmed(count_) : "", names_);
  workspace.begin_job(homework_export(std::move(order), path));
}

void HomeworkForm::draw(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area) {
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
  const Parameter* parameter = main_parameter(*like.problem);
  Rect fields = area.take_top((parameter != nullptr ? 4.F : 3.F) * ui.target(38));
  Rect names = ui.is_phone() ? area.take_top(110) : fields.take_right(fields.w * 0.5F);
  const auto field = [&](std::string_view name, std::string& text, std::string_view help) {
    Rect row = fields.take_top(ui.target(38));
    ui.label(row.take_left(88), name, {15, ui.theme().muted});
    if (ui.text_field(name, row.take_left(124).inset(0, 3), text)) browser.submit();
    if (!ui.is_phone()) ui.label(row.inset(10, 0), help, {least_text, ui.theme().muted});
  };
  if (!trimmed(names_).empty())
    count_ = std::to_string(std::ranges::count_if(
        split_lines(names_), [](const Line& line) { return !trimmed(line.text).empty(); }));
  field("Sheets", count_, "");
  field("Nodes", nodes_, "in each search");
  field("Seed", seed_, "only to repeat a set");
  if (parameter != nullptr)
    field(capitalised(std::string(parameter->name)), parameter_, "if you want one for all sheets");
  ui.label(names.take_top(22), "Names, one a line, if you want them on the sheets",
           {least_text, ui.theme().muted});
  ui.text_area("Names", names.inset(0, 2), names_);
  area.take_top(8);
  browser.draw(ui, workspace, area,
               {"Write", workspace.host.pick_file ? "zip" : "", true,
                [this](Workspace& w, const std::string& path) { start(w, path); }});
}

}  // namespace backtrack
