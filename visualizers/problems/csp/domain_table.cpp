// The table of domains that textbooks print: a column for each variable, and a row for each
// decision.
#include <ranges>

#include "visualizers/board/parts.hpp"
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

/// Row 0 has the domains before any decision, and row r has those after r decisions. During a
/// backjump, the dead end and the decisions that it skips stay below as `JumpRow`s.
class DomainTable {
 public:
  DomainTable(const BoardPainter& painter, Rect area)
      : painter_(painter), rules_(painter.rules), area_(area) {
    if (rules_.jumps()) add_jump_rows();
    const int most_rows = std::max(2, static_cast<int>((area.h - heading) / 26));
    // The height allows for the most rows that there can be, so that rows hold still as more come.
    height_ =
        std::min(46.F, (area.h - heading) / real(std::min(most_rows, painter.network.size() + 1)));
    const int count = last_row() + 1 + static_cast<int>(jump_rows_.size());
    rows_ = {std::clamp(count - most_rows, 0, last_row()), std::min(count, most_rows)};
    labels_ = area_.take_left(std::min(118.F, area.w * 0.24F));
    if (rules_.jumps() && area.w > 400) sets_ = area_.take_right(std::min(130.F, area.w * 0.22F));
    columns_ = VisibleRange::around(std::max(0, painter.focus()), painter.network.size(),
                                    std::max(1, static_cast<int>(area_.w / least_column())));
  }

  void draw() const {
    for (int var = columns_.first; columns_.holds(var); ++var) {
      write_fitted(painter_.scene, column(var).take_top(heading), painter_.network.name(var),
                   {16, painter_.theme.ink, Font::bold, Align::centre});
    }
    write_fitted(painter_.scene, Rect(sets_).take_top(heading), "conflict set",
                 {least_text, painter_.theme.muted, Font::regular, Align::centre});
    painter_.note_variables_shown(columns_.count);
    for (int row = rows_.first; rows_.holds(row); ++row) {
      const Rect whole = in_row(labels_.united(area_), row);
      painter_.scene.line(whole.at(0, 0), whole.at(1, 0), painter_.theme.faint);
      row <= last_row() ? draw_row(row) : draw_jump_row(row, jump_rows_[row - last_row() - 1]);
    }
  }

 private:
  struct JumpRow {
    std::string label;
    std::string_view note;
    Color color;
    const Conflict* conflict = nullptr;
  };
  static constexpr float heading = 26;

  /// A column needs room for its heading, and for its values as pencil marks.
  float least_column() const {
    const Network& network = painter_.network;
    const auto width_of = [&](const std::string& text) {
      return painter_.scene.width(text, {11, {}, Font::bold}) + 6;
    };
    float least = 34;
    for (int var = 0; var < std::min(network.size(), 40); ++var) {
      const int values = network.variables[var].size();
      least = std::max({least, width_of(network.name(var)), values > 4 ? 56.F : 0.F});
      if (values > 0 && !painter_.color_of({var, 0}))
        least = std::max(least, 2 * width_of(network.value_name({var, values - 1})) + 8);
    }
    return std::min(least, 90.F);
  }

  int last_row() const { return static_cast<int>(rules_.decisions().size()); }
  Rect column(int var) const { return area_.cell(0, var - columns_.first, 1, columns_.count); }
  Rect in_row(Rect strip, int row) const {
    return {strip.x, strip.y + heading + height_ * real(row - rows_.first), strip.w, height_};
  }

  void draw_label(int row, const std::string& text, Color color) const {
    write_fitted(painter_.scene, in_row(labels_, row), text, {16, color, Font::medium});
  }

  void draw_row(int row) const {
    const std::span decisions = rules_.decisions();
    const Theme& theme = painter_.theme;
    draw_label(row, row == 0 ? "at the start" : move_name(rules_, decisions[row - 1].move),
               row == 0                      ? theme.muted
               : decisions[row - 1].is_guess ? theme.guess.strong
                                             : theme.forced.strong);
    for (int var = columns_.first; columns_.holds(var); ++var) draw_cell(row, var);
    if (sets_.w == 0 || row == 0 || !decisions[row - 1].is_guess) return;
    const auto level = std::ranges::count(decisions.first(row - 1), true, &Decision::is_guess);
    draw_set(row, rules_.memory().conflicts[level]);
  }

  void draw_cell(int row, int var) const {
    const std::span decisions = rules_.decisions();
    const Rect whole = in_row(column(var), row);
    painter_.scene.line(whole.at(0, 0), whole.at(0, 1), painter_.theme.faint);
    const Rect cell = whole.inset(std::min(7.F, whole.w * 0.08F), 3);
    if (row == last_row()) painter_.draw_role(cell.inset(-1), var);
    if (!rules_.is_open(var) && rules_.age(var) < row) {
      const Decision& decision = decisions[rules_.age(var)];
      painter_.draw_assigned(cell, decision.move, decision.is_guess);
    } else if (row == last_row()) {
      painter_.draw_values(cell, var);
    } else {
      const int before = row == 0 ? 0 : decisions[row - 1].first_removal;
      const auto state = [&](Move move) {
        if (!painter_.network.allows(move)) return ValueState::never_allowed;
        return rules_.was_left(move, decisions[row].first_removal) ? ValueState::left
               : rules_.was_left(move, before)                     ? ValueState::gone
                                                                   : ValueState::absent;
      };
      painter_.draw_values(cell, var, state, false);
    }
  }

  void add_jump_rows() {
    const Event& event = painter_.event;
    const Rules::Memory& memory = rules_.memory();
    const Theme& theme = painter_.theme;
    const auto add_failing = [&](const Conflict& conflict, std::string_view note) {
      if (conflict.var != nobody)
        jump_rows_.push_back(
            {painter_.network.name(conflict.var), note, theme.prune.strong, &conflict});
    };
    if (prunes.contains(event.kind))
      add_failing(memory.conflicts.back(),
                  event.kind == EventKind::cut ? "no value left" : "being tried");
    if (event.kind != EventKind::unchoose || memory.failure.has_solution) return;
    if (event.reason != Reason::innocent)
      jump_rows_.push_back({move_name(rules_, event.move), "to blame: taken back", theme.ink,
                            &memory.conflicts.back()});
    for (const Move move : memory.failure.passed | std::views::reverse)
      jump_rows_.push_back({move_name(rules_, move), "innocent: jumped over", theme.accent.strong});
    add_failing(memory.failure, "no value left");
  }

  void draw_set(int row, const Conflict& conflict) const {
    write_fitted(painter_.scene, in_row(sets_, row), set_text(painter_.network, conflict.culprits),
                 {least_text, painter_.theme.ink, Font::regular, Align::centre});
  }

  void draw_jump_row(int row, const JumpRow& jump_row) const {
    draw_label(row, jump_row.label, jump_row.color);
    const Rect band = in_row(area_, row).inset(2, 3);
    painter_.scene.box(band, 5).stroke(jump_row.color).dashed();
    painter_.scene.inscribe(band, jump_row.note,
                            {least_text, jump_row.color, Font::medium, Align::centre});
    if (jump_row.conflict != nullptr) draw_set(row, *jump_row.conflict);
  }

  const BoardPainter& painter_;
  const Rules& rules_;
  Rect area_;
  Rect labels_;
  Rect sets_;
  std::vector<JumpRow> jump_rows_;
  VisibleRange rows_;
  VisibleRange columns_;
  float height_ = 0;
};

}  // namespace

void draw_domain_table(const BoardPainter& painter, Rect area) {
  DomainTable(painter, area).draw();
}

}  // namespace backtrack::csp
