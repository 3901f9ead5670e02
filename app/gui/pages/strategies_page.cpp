#include "app/gui/pages/pages.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

using Key = Strategies::Column;
constexpr float row_height = 32;

struct Heading {
  Key column;
  std::string_view title;
  float share;  ///< Of the table's width.
};
constexpr std::array<Heading, 7> usual_headings{{{Key::strategy, "Strategy", 0.33F},
                                                 {Key::answer, "Answer", 0.13F},
                                                 {Key::nodes, "Nodes", 0.14F},
                                                 {Key::tried, "Tried", 0.14F},
                                                 {Key::forced, "Forced", 0.085F},
                                                 {Key::steps, "Steps", 0.09F},
                                                 {Key::time, "Time", 0.085F}}};

/// A problem's own cost takes the place of the steps.
std::array<Heading, 7> headings_of(const Strategies& table) {
  std::array headings = usual_headings;
  const std::vector<std::string_view> costs = table.costs();
  for (Heading& heading : headings) {
    if (heading.column == Key::steps && !costs.empty())
      heading = {Key::cost, costs.front() == max_frontier ? "Memory" : costs.front(),
                 heading.share};
  }
  return headings;
}

void controls(Ui& ui, Strategies& table, Rect area) {
  const std::string limit =
      fmt::format("Limit {} steps ▾", abbreviated(static_cast<double>(table.step_limit())));
  const Rect limit_place = area.take_right(ui.chip_width(limit));
  if (ui.menu("limit", limit_place, ui.chip(limit_place, limit))) {
    for (const Step steps : Strategies::step_limits) {
      if (ui.menu_item(count_of(steps, "step"), {}, steps == table.step_limit()))
        table.set_step_limit(steps);
    }
    ImGui::EndPopup();
  }
  if (const auto& source = table.base().source; source && source->entries.size() > 1) {
    const std::string label =
        fmt::format("All {} instances", with_commas(static_cast<Step>(source->entries.size())));
    area.take_right(6);
    if (ui.chip(area.take_right(ui.chip_width(label)), label, {.on = table.whole_file()}))
      table.set_whole_file(!table.whole_file());
  }
  ui.label(area.take_left(44), "Vary", {14, ui.theme().muted});
  for (const Option& option : table.base().problem->options) {
    const ChipLook look{.on = table.varies(option.name),
                        .tip = fmt::format("--{} {}", option.name, option.value_names())};
    if (ui.chip(area.take_left(ui.chip_width(option.title)), option.title, look))
      table.toggle(option.name);
    area.take_left(6);
  }
}

void header(Ui& ui, Strategies& table, Rect area) {
  const float width = area.w;
  Scene scene = ui.scene();
  scene.line(area.at(0, 1), area.at(1, 1), ui.theme().rule);
  for (const auto& [column, title, share] : headings_of(table)) {
    const Rect cell = area.take_left(width * share);
    const std::span fields(count_fields);
    const auto field = std::ranges::find(fields, lowercase(title), &CountField::name);
    const std::string meaning =
        field == fields.end() ? "" : capitalised(std::string(field->meaning)) + ". ";
    if (ui.touch(title, cell, meaning + "Click to sort.").clicked) table.sort_by(column);
    const bool sorted = table.sorted_by() == column;
    scene.label(cell.inset(8, 0),
                fmt::format("{}{}", capitalised(std::string(title)),
                            !sorted              ? ""
                            : table.descending() ? " ▾"
                                                 : " ▴"),
                {14, sorted ? ui.theme().guess.strong : ui.theme().muted, Font::bold,
                 column >= Key::nodes ? Align::right : Align::left});
  }
  ui.paint(scene);
}

void figure_cell(Scene& scene, Rect cell, const RunSummary& result, Key column, double value,
                 double largest) {
  const Theme& theme = scene.theme();
  const bool stopped = result.status == Status::stopped;

  if (column == Key::nodes || column == Key::tried) {
    Rect bar = cell.inset(0, 4);
    bar.w *= real(std::log10(value + 1) / std::log10(largest + 1));
    scene.box(bar, 3).fill(stopped ? theme.well : mix(theme.card, theme.guess.strong, 0.25F));
  }
  const std::string text = column == Key::time ? (value < 1 ? fmt::format("{:.2f} ms", value * 1e3)
                                                            : fmt::format("{:.2f} s", value))
                                               : with_commas(std::llround(value));
  scene.label(cell, (stopped ? "> " : "") + text,
              {14.5F, stopped ? theme.muted : theme.ink, Font::medium, Align::right});
}

void draw_row(Scene& scene, Rect area, const Strategies& table, const std::string& name,
              const RunSummary* result, double largest) {
  const Theme& theme = scene.theme();
  const float width = area.w;
  for (const Heading& heading : headings_of(table)) {
    const Rect cell = area.take_left(width * heading.share).inset(8, 0);
    if (heading.column == Key::strategy) {
      scene.label(cell, name, {14.5F, theme.ink});
    } else if (heading.column == Key::answer) {
      const Status status = result ? result->status : Status::invalid;
      const Color color = status == Status::solved    ? theme.solution.strong
                          : status == Status::stopped ? theme.prune.strong
                                                      : theme.muted;
      scene.label(cell, result ? answer_text(*result) : "…", {14.5F, color, Font::medium});
    } else if (result) {
      figure_cell(scene, cell, *result, heading.column, table.figure(*result, heading.column),
                  largest);
    }
  }
}

}  // namespace

void strategies_page(Ui& ui, Session& session, Strategies& table, Rect area) {
  area = page_frame(ui, area, "strategies", "Strategies", table.base().full_title());
  controls(ui, table, area.take_top(38));
  header(ui, table, area.take_top(row_height));
  const std::vector<Strategies::Row>& rows = table.rows();
  double largest = 1;
  for (const auto& row : rows)
    largest = std::max(largest, row.result ? table.figure(*row.result, Key::tried) : 0);

  Scene scene = ui.scene();
  const Rect footer = area.take_bottom(24);
  const auto count = static_cast<int>(rows.size());
  const int fitting = std::min(count, static_cast<int>(area.h / row_height));
  const Touch touch = ui.touch("table", area);
  const int paged = (ui.pressed("PageDown") ? fitting : 0) - (ui.pressed("PageUp") ? fitting : 0);
  table.first_row = std::clamp(table.first_row + paged - 3 * touch.notches, 0, count - fitting);
  if (!ui.is_paper() || fitting < count)
    scene.label(
        footer,
        fmt::format("{} of {} done{}. Bars are on a log scale. Click a row to open its run.",
                    table.finished(), count_of(count, "run"),
                    fitting < count ? fmt::format("; rows {} to {}, scroll for more",
                                                  table.first_row + 1, table.first_row + fitting)
                                    : ""),
        {least_text, ui.theme().muted});
  for (const auto& row : std::span(rows).subspan(table.first_row, fitting)) {
    const Rect place = area.take_top(row_height);
    if (touch.hovered && place.contains(ui.mouse()))
      scene.box(place, 5).fill(ui.theme().guess.soft.faded(0.6F));
    const std::string name = table.name_of(row.trial);
    draw_row(scene, place, table, name, session.hides_outcome() ? nullptr : row.result, largest);
    scene.hotspot({place, "Open: " + name, Hotspot::Action::open, static_cast<Step>(row.trial)});
  }
  ui.paint(scene);
  if (const Hotspot* spot = ui.hovered_spot(scene, touch); spot && touch.clicked) {
    session.focused().load(table.setup_for(static_cast<std::size_t>(spot->target)));
    ui.post("strategies");
  }
}

}  // namespace backtrack
