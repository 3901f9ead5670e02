#include "visualizers/boards/csp/sight.hpp"
#include "visualizers/boards/parts.hpp"

namespace backtrack::csp {
namespace {

/// Row 0 has the domains before any decision, and row r those after r decisions. While the search
/// jumps, the guesses that it has passed stay below, as ghosts.
class DomainTable {
 public:
  DomainTable(const Sight& sight, Rect area) : sight_(sight), rules_(sight.rules), area_(area) {
    if (sight.event.kind == EventKind::unchoose && rules_.jumps()) {
      const std::vector<Move>& passed = rules_.memory().failure.passed;
      ghosts_.assign(passed.rbegin(), passed.rend());
    }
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
    for (int row = rows_.first; rows_.holds(row); ++row) {
      const Rect whole = in_row(labels_.united(area_), row);
      sight_.scene.line(whole.at(0, 0), whole.at(1, 0), sight_.theme.faint);
      row <= last_row() ? draw_row(row) : draw_ghost(row, ghosts_[row - last_row() - 1]);
    }
  }

 private:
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
    write_fitted(sight_.scene, in_row(sets_, row),
                 set_text(sight_.network, rules_.memory().conflicts[level].culprits),
                 {least_text, theme.ink, Font::regular, Align::centre});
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

  void draw_ghost(int row, Move move) const {
    draw_label(row, move_name(rules_, move), sight_.theme.accent.strong);
    const Rect band = in_row(area_, row).inset(2, 3);
    sight_.scene.box(band, 5).stroke(sight_.theme.accent.strong).dashed();
    sight_.scene.inscribe(band, "innocent: jumped over",
                          {least_text, sight_.theme.accent.strong, Font::medium, Align::centre});
  }

  const Sight& sight_;
  const Rules& rules_;
  Rect area_;
  Rect labels_;
  Rect sets_;
  std::vector<Move> ghosts_;
  Window rows_;
  Window columns_;
  float height_ = 0;
};

}  // namespace

void draw_domain_table(const Sight& sight, Rect area) { DomainTable(sight, area).draw(); }

}  // namespace backtrack::csp
