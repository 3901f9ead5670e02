// The pieces of every picture of a constraint search. A value is drawn as a small box called a
// chip, and a variable as a card that holds its chips.
#pragma once

#include <functional>
#include <set>

#include "core/problems/csp/narration.hpp"
#include "core/problems/csp/objection.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::csp {

enum class ValueState : std::uint8_t {
  absent,         ///< The variable has another.
  never_allowed,  ///< A constraint on this variable alone rules it out.
  left,
  gone,
  leaving,  ///< This step removes or rejects it.
  tried,
  undone,   ///< It stood at the failure, and has since been taken back.
  skipped,  ///< A backjump has passed over it.
  guessed,
  forced,
};

/// A value that the variable in focus cannot take. If there is no objection, it has been tried.
struct Loss {
  Move move;
  std::optional<Objection> objection;
};
/// The losses are looked for among so many values.
inline constexpr int most_losses = 100;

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
  const Rules& then;                ///< The rules at the event that `why` explains.
  std::optional<ArcMoment> moment;  ///< Set while AC-3 is running.
  std::vector<Loss> losses;         ///< Those that the step rests on.

  ValueState value_state(Move move) const;
  /// The variable that the step is about, or `nobody`.
  int focus() const { return focus_; }
  /// Whether the step removes or rejects one value, and so is not about a whole domain.
  bool is_about_one_value() const;
  /// Whether a turn of AC-3 is on show that is not the step's own event.
  bool is_between_events() const { return moment && input.detail.value_or(0) > 0; }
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

  /// Starts the key with the entries that hold for the whole run.
  void begin_key() const;
  /// Says in the key how many variables there is room for, if that is not all.
  void note_variables_shown(int count) const;

  const bool numbers_are_colors;

 private:
  bool is_backing_up() const { return why.about == Explanation::About::failure; }
  bool is_backjumping() const;
  Color focus_color() const;
  int find_focus() const;
  void find_losses();
  void find_causes();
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
  /// Writes who ruled the value out, if the chip has room. Returns what is left for the value.
  Rect write_culprit(Rect chip, Move move, float value_width) const;
  void draw_chip(Rect area, Move move, ValueState state, float size) const;
  void add_spot(Rect area, Move place) const;

  int focus_ = nobody;
  std::set<int> cause_variables_;  ///< The variables that cause the step.
};

/// Writes the text at the largest size that fits, down to that of a pencil mark. Returns false if
/// there is none.
bool write_fitted(Scene& scene, Rect area, const std::string& text, TextStyle style);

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
/// Takes a strip off `area`, and shows in it the constraints behind the step or a heuristic's
/// scores, and AC-3's queue or the backjump.
void draw_reasoning(const BoardPainter& painter, Rect& area);
void draw_evidence(const BoardPainter& painter, Rect area);

/// Where a region's card is on the map, from 0 to 1 on each axis.
Point place_on_map(const Network& network, int var);

}  // namespace backtrack::csp
