// The pieces of every picture of a constraint search. A value is drawn as a small box called a
// chip, and a variable as a card that holds its chips.
#pragma once

#include <functional>
#include <set>

#include "core/problems/csp/narration.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::csp {

enum class ValueState : std::uint8_t {
  absent,  ///< It never was in the domain, or the variable has another.
  left,
  gone,
  leaving,  ///< This step removes or rejects it.
  tried,
  skipped,  ///< A backjump has passed over it.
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
  std::optional<ArcMoment> moment;  ///< Set while AC-3 is running.

  ValueState value_state(Move move) const;
  /// The variable that the step is about, or `nobody`.
  int focus() const;
  /// The arc that is being revised, or on which a candidate fails; or null.
  const Arc* arc() const;
  /// Empty unless the values are colours.
  std::optional<Color> color_of(Move move) const;

  /// Draws a chip for each value, always in the same place. Without room, it writes how many are
  /// left.
  void draw_values(Rect area, int var, const std::function<ValueState(Move)>& state_of_value,
                   bool is_clickable = true) const;
  void draw_values(Rect area, int var) const;
  void draw_assigned(Rect area, Move move, bool is_guess) const;
  /// Draws a variable's value or its domain, under its name if that is wanted.
  void draw_card(Rect area, int var, bool with_name = true) const;
  /// Outlines a variable that has a part in the step, and adds its heat and its hotspot.
  void draw_role(Rect area, int var) const;
  /// Draws lines from the causes to the focus, or an arrow along the arc. `places` has a rectangle
  /// for each variable, which is empty if that is not on show.
  void draw_links(std::span<const Rect> places) const;

  bool numbers_are_colors = false;

 private:
  bool is_between_events() const { return input.detail.value_or(0) > 0; }
  bool is_backjumping() const;
  struct ChipColors {
    Color fill;
    Color outline;
    Color ink;
  };
  ChipColors colors_of(Move move, ValueState state) const;
  /// Whether the search is backing up from this variable's dead end.
  bool has_run_out(int var) const;
  void draw_summary(Rect area, int var,
                    const std::function<ValueState(Move)>& state_of_value) const;
  void draw_pencil_mark(Rect area, Move move) const;
  void draw_chip(Rect area, Move move, ValueState state, float size) const;
  void add_spot(Rect area, Move place) const;

  std::set<int> cause_variables_;  ///< The variables that cause the step.
};

/// Writes the text at the largest size that fits, down to that of a pencil mark.
void write_fitted(Scene& scene, Rect area, const std::string& text, TextStyle style);

// The pictures.
bool is_australia(const Network& network);
void draw_map(const BoardPainter& painter, Rect area);
void draw_column_sum(const BoardPainter& painter, Rect area);
/// The model's first array of two dimensions, or null.
const Declared* grid_of(const Network& network);
void draw_grid(const BoardPainter& painter, Rect area);
void draw_rows(const BoardPainter& painter, Rect area);
void draw_graph(const BoardPainter& painter, Rect area);
void draw_domain_table(const BoardPainter& painter, Rect area);
/// Takes a strip off `area`, and shows in it AC-3's queue, a heuristic's scores, or the backjump.
void draw_reasoning(const BoardPainter& painter, Rect& area);

/// Where a region's card is on the map, from 0 to 1 on each axis.
Point place_on_map(const Network& network, int var);

}  // namespace backtrack::csp
