// What every picture of a constraint search is made of: values as chips, and variables as cards.
#pragma once

#include <functional>
#include <set>

#include "core/problems/csp/narration.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::csp {

enum class Standing : std::uint8_t {
  absent,  ///< It never was in the domain, or the variable has another.
  left,
  gone,
  leaving,  ///< This step removes or rejects it.
  tried,
  skipped,  ///< By a backjump.
  guessed,
  forced,
};

class BoardPainter {
 public:
  BoardPainter(Scene& canvas, const BoardInput& given);

  Scene& scene;
  const Theme& theme;
  const BoardInput& input;
  const Rules& rules;
  const Network& network;
  const Event event;
  const Explanation why;
  std::optional<ArcMoment> moment;  ///< If AC-3 is at work.

  [[nodiscard]] Standing standing(Move move) const;
  /// The variable that the step is about, or `nobody`.
  [[nodiscard]] int focus() const;
  /// The arc that is being revised, or on which a candidate fails; or null.
  [[nodiscard]] const Arc* arc() const;
  /// Empty unless the values are colours.
  [[nodiscard]] std::optional<Color> color_of(Move move) const;

  /// A chip for each value, in the same place whatever its standing; or else just their number.
  void draw_values(Rect area, int var, const std::function<Standing(Move)>& standing_of,
                   bool is_live = true) const;
  void draw_values(Rect area, int var) const;
  void draw_assigned(Rect area, Move move, bool is_guess) const;
  /// Its name, if wanted, above its value or its domain.
  void draw_card(Rect area, int var, bool with_name = true) const;
  /// The outline of a variable that has a part in the step, its heat, and its hotspots.
  void draw_role(Rect area, int var) const;
  /// Lines from the grounds to the focus, and an arrow along the arc. Empty places are left out.
  void draw_links(std::span<const Rect> places) const;

  bool numbers_are_colors = false;

 private:
  [[nodiscard]] bool is_between_events() const { return input.detail.value_or(0) > 0; }
  struct ChipColors {
    Color fill;
    Color outline;
    Color ink;
  };
  [[nodiscard]] ChipColors colors_of(Move move, Standing standing) const;
  /// Whether the search is backing up from this variable's dead end.
  [[nodiscard]] bool has_run_out(int var) const;
  void draw_summary(Rect area, int var, const std::function<Standing(Move)>& standing_of) const;
  void draw_pencil_mark(Rect area, Move move) const;
  void draw_chip(Rect area, Move move, Standing standing, float size) const;
  void add_spot(Rect area, Move place) const;

  std::set<int> grounds_;  ///< The variables that the step rests on.
};

/// A name at the largest size that fits, down to a pencil mark's.
void write_fitted(Scene& scene, Rect area, const std::string& text, TextStyle style);

// The pictures.
bool is_australia(const Network& network);
void draw_map(const BoardPainter& sight, Rect area);
void draw_column_sum(const BoardPainter& sight, Rect area);
/// The model's first array of two dimensions, or null.
const Declared* grid_of(const Network& network);
void draw_grid(const BoardPainter& sight, Rect area);
void draw_rows(const BoardPainter& sight, Rect area);
void draw_graph(const BoardPainter& sight, Rect area);
/// A row for each decision, as textbooks print it.
void draw_domain_table(const BoardPainter& sight, Rect area);
/// Takes a strip off `area` for the queue, the figures behind a pick, or the jump.
void draw_working(const BoardPainter& sight, Rect& area);

/// Where a region's card is, as a share of the map.
Point place_on_map(const Network& network, int var);

}  // namespace backtrack::csp
