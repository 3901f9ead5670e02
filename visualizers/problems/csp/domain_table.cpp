#include <ranges>

#include "visualizers/board/parts.hpp"
#include "visualizers/problems/csp/painter.hpp"

namespace backtrack::csp {
namespace {

/// Row 0 has the domains before any decision, and row r those after r decisions. While the search
/// jumps, the rows from its dead end up stay below, as ghosts.
class DomainTable {
 public:
  DomainTable(const BoardPainter& sight, Rect area)
      : sight_(sight), rules_(sight.rules), area_(area) {
    if (rules_.jumps()) add_ghosts();
    const int most_rows = std::max(2, static_cast<int>((area.h - heading) / 26));
    // By the most that there can be, so that rows hold still as more are added.
    height_ =
        std::min(46.F, (area.h - heading) / real(std::min(most_rows, sight.network.size() + 1)));
    const int count = last_row() + 1 + static_cast<int>(ghosts_.size());
    rows_ = {std::clamp(count - most_rows, 0, last_row()), std::min(count, most_rows)};
    labels_ = area_.take_left(std::min(118.F, area.w * 0.24F));
    if (rules_.jumps() && area.w > 400) sets_ = area_.take_right(std::min(130.F, area.w * 0.22F));
    const int values = sight.network.variables[std::max(0, sight.focus())].size();
    columns_ = Window::around(std::max(0, sight.focus()), sight.network.size(),
                              std::max(1, static_cast<int>(area_.w / (values <= 4 ? 34.F : 48.F))));
  }

  void draw() const {
    for (int var = columns_.first; columns_.holds(var); ++var) {
      write_fitted(sight_.scene, column(var).take_top(heading), sight_.network.name(var),
                   {16, sight_.theme.ink, Font::bold, Align::centre});
    }
    write_fitted(sight_.scene, Rect(sets_).take_top(heading), "conflict set",
                 {least_text, sight_.theme.muted, Font::regular, Align::centre});
    if (const int hidden = sight_.network.size() - columns_.count; hidden > 0) {
      write_fitted(sight_.scene, Rect(labels_).take_top(heading),
                   fmt::format("{} not shown", hidden), {least_text, sight_.theme.muted});
    }
    for (int row = rows_.first; rows_.holds(row); ++row) {
      const Rect whole = in_row(labels_.united(area_), row);
      sight_.scene.line(whole.at(0, 0), whole.at(1, 0), sight_.theme.faint);
      row <= last_row() ? draw_row(row) : draw_ghost(row, ghosts_[row - last_row() - 1]);
    }
  }

 private:
  struct Ghost {
    std::string label;
    std::string_view note;
    Color color;
    const Conflict* conflict = nullptr;
  };
  static constexpr float heading = 26;

  [[nodiscard]] int last_row() const { return static_cast<int>(rules_.decisions().size()); }
  [[nodiscard]] Rect column(int var) const {
    return area_.cell(0, var - columns_.first, 1, columns_.count);
  }
  [[nodiscard]] Rect in_row(Rect strip, int row) const {
    return {strip.x, strip.y + heading + height_ * real(row - rows_.first), strip.w, height_};
  }

  void draw_label(int row, const std::string& text, Color color) const {
    write_fitted(sight_.scene, in_row(labels_, row), text, {16, color, Font::medium});
  }

  void draw_row(int row) const {
    const std::span decisions = rules_.decisions();
    const Theme& theme = sight_.theme;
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
    sight_.scene.line(whole.at(0, 0), whole.at(0, 1), sight_.theme.faint);
    const Rect cell = whole.inset(std::min(7.F, whole.w * 0.08F), 3);
    if (row == last_row()) sight_.draw_role(cell.inset(-1), var);
    if (!rules_.is_open(var) && rules_.age(var) < row) {
      const Decision& decision = decisions[rules_.age(var)];
      sight_.draw_assigned(cell, decision.move, decision.is_guess);
    } else if (row == last_row()) {
      sight_.draw_values(cell, var);
    } else {
      const int before = row == 0 ? 0 : decisions[row - 1].first_removal;
      const auto standing = [&](Move move) {
        return rules_.was_left(move, decisions[row].first_removal) ? Standing::left
               : rules_.was_left(move, before)                     ? Standing::gone
                                                                   : Standing::absent;
      };
      sight_.draw_values(cell, var, standing, false);
    }
  }

  void add_ghosts() {
    const Event& event = sight_.event;
    const Rules::Memory& memory = rules_.memory();
    const Theme& theme = sight_.theme;
    const auto add_failing = [&](const Conflict& conflict, std::string_view note) {
      if (conflict.var != nobody)
        ghosts_.push_back({sight_.network.name(conflict.var), note, theme.prune.strong, &conflict});
    };
    if (prunes.contains(event.kind))
      add_failing(memory.conflicts.back(),
                  event.kind == EventKind::cut ? "no value left" : "being tried");
    if (event.kind != EventKind::unchoose || memory.failure.has_solution) return;
    if (event.reason != Reason::innocent)
      ghosts_.push_back({move_name(rules_, event.move), "to blame: taken back", theme.ink,
                         &memory.conflicts.back()});
    for (const Move move : memory.failure.passed | std::views::reverse)
      ghosts_.push_back({move_name(rules_, move), "innocent: jumped over", theme.accent.strong});
    add_failing(memory.failure, "no value left");
  }

  void draw_set(int row, const Conflict& conflict) const {
    write_fitted(sight_.scene, in_row(sets_, row), set_text(sight_.network, conflict.culprits),
                 {least_text, sight_.theme.ink, Font::regular, Align::centre});
  }

  void draw_ghost(int row, const Ghost& ghost) const {
    draw_label(row, ghost.label, ghost.color);
    const Rect band = in_row(area_, row).inset(2, 3);
    sight_.scene.box(band, 5).stroke(ghost.color).dashed();
    sight_.scene.inscribe(band, ghost.note, {least_text, ghost.color, Font::medium, Align::centre});
    if (ghost.conflict != nullptr) draw_set(row, *ghost.conflict);
  }

  const BoardPainter& sight_;
  const Rules& rules_;
  Rect area_;
  Rect labels_;
  Rect sets_;
  std::vector<Ghost> ghosts_;
  Window rows_;
  Window columns_;
  float height_ = 0;
};

}  // namespace

void draw_domain_table(const BoardPainter& sight, Rect area) { DomainTable(sight, area).draw(); }

}  // namespace backtrack::csp
