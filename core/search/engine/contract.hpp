// All that a problem's search is made of. `SearchRules` and `Narrated` are required. The rest are
// optional `Hooks`, which the problem lists where it starts its search:
//
//   make_search<Hooks{.memory = true, .verdict = true}>(rules)
//
// The list must match what is there, so a hook with a wrong name or signature does not compile.
#pragma once

#include "core/search/fast_path/shortcuts.hpp"
#include "core/search/narrator.hpp"
#include "core/search/problem_state.hpp"

namespace backtrack {

/// The free functions that stand beside a problem's rules. All see the state after the event.
template <class R>
concept Narrated = requires(const R rules, Event event, Move move, const std::vector<Move>* moves) {
  { sentence(rules, event) } -> std::same_as<std::string>;
  { label(rules, event) } -> std::same_as<NodeLabel>;
  { move_name(rules, move) } -> std::same_as<std::string>;
  { pseudocode(rules) } -> std::same_as<Pseudocode>;
  { answer(rules, moves) } -> std::same_as<Answer>;  // `moves` is null before the first solution
  { sites(rules) } -> std::same_as<int>;  // The number of places on the board, for the heat map
};

/// `played` leaves out the move of a `forced` event itself.
template <class R>
concept GivesCauses = requires(const R rules, Event event, Move place, Played played) {
  { causes(rules, event, played) } -> std::same_as<Causes>;
  { inspect(rules, place, played) } -> std::same_as<Causes>;
};

struct Hooks {
  // Members of the rules. Each concept is explained in rules.hpp or shortcuts.hpp.
  bool reasons = false;          ///< `HasOwnReasons`: reasons to prune that only this problem has.
  bool memory = false;           ///< `Remembers`: state that the path does not determine.
  bool deepen = false;           ///< `Deepens`: iterative deepening.
  bool hopeless = false;         ///< `ChecksFirst`: an answer without a search.
  bool cuts_by_best = false;     ///< `Optimises`: there is a best value.
  bool beats_best = false;       ///< `JudgesBest`: a student's solution may be no better.
  bool cut_after_child = false;  ///< `CutsAfterChild`: a cutoff, as in alpha-beta.
  bool open_variables = false;   ///< `PicksFreely`: a student may choose the variable.
  bool renumber = false;         ///< `Renumbers`: rows and columns count from 0 or from 1.
  bool follow = false;           ///< `Follows`: memory stays right while a student drives.
  bool jumps = false;            ///< `Jumps`: backjumping.
  bool prepare = false;          ///< `Prepares`: an event that takes long can be made in slices.
  bool skip_conflicts = false;   ///< `SkipsConflicts`: for speed.
  bool only_guesses = false;     ///< Not `Propagates`: for speed.
  bool fast_path = false;        ///< `HasFastPath`: for speed.
  bool subtree_limits = false;   ///< `SearchesSubtrees`: for speed.
  bool rewind = false;           ///< `Rewinds`: for speed.
  // Free functions beside them, with the signatures below.
  bool variable = false;         ///< A variable's name.
  bool verdict = false;          ///< The note under a cut or solved node.
  bool details = false;          ///< Smaller steps within a step.
  bool measures = false;         ///< Counts of the problem's own.
  bool gauges = false;           ///< What steers the pruning, for a chart.
  bool site = false;             ///< Where on the board a move adds heat, if not at its variable.
  bool causes = false;           ///< `GivesCauses`: for marks, `--why` and asking why.
  bool clash = false;            ///< The sentence on a conflict, given its cause.
  bool written_value = false;    ///< What a trace says for a move's value, if not the value itself.
  bool number_question = false;  ///< A number for Predict to ask for, such as a node's value.
};

template <Hooks listed, SearchRules R>
constexpr void check_hooks(const R& rules, Event event = {}, Move move = {}) {
  static_assert(listed.reasons == HasOwnReasons<R>,
                "define and list in Hooks, or neither: static constexpr array reasons");
  static_assert(listed.cut_after_child == CutsAfterChild<R>,
                "define and list in Hooks, or neither: Reason cut_after_child() const");
  static_assert(listed.memory == Remembers<R>,
                "define and list in Hooks, or neither: M memory() const; void recall(M)");
  static_assert(listed.deepen == Deepens<R>, "define and list in Hooks, or neither: bool deepen()");
  static_assert(listed.hopeless == ChecksFirst<R>,
                "define and list in Hooks, or neither: bool hopeless() const");
  static_assert(listed.cuts_by_best == Optimises<R>,
                "define and list in Hooks, or neither: bool cuts_by_best() const");
  static_assert(listed.beats_best == JudgesBest<R>,
                "define and list in Hooks, or neither: bool beats_best() const");
  static_assert(listed.open_variables == PicksFreely<R>,
                "define and list in Hooks, or neither: vector<int> open_variables() const; Choices "
                "branch_on(int) const");
  static_assert(listed.renumber == Renumbers<R>,
                "define and list in Hooks, or neither: void renumber(Numbering)");
  static_assert(listed.follow == Follows<R>,
                "define and list in Hooks, or neither: void follow(const Event&)");
  static_assert(listed.skip_conflicts == SkipsConflicts<R>,
                "define and list in Hooks, or neither: int skip_conflicts(Choices&) const");
  static_assert(listed.only_guesses == !Propagates<R>,
                "define and list in Hooks, or neither: static constexpr bool only_guesses");
  static_assert(listed.fast_path == HasFastPath<R>,
                "define and list in Hooks, or neither: void fast_path(const Rules&, auto run)");
  static_assert(
      listed.subtree_limits == SearchesSubtrees<R>,
      "define and list in Hooks, or neither: optional<SubtreeLimits> subtree_limits() const");
  static_assert(
      listed.variable == requires { variable(rules, move.var).standing; },
      "define and list in Hooks, or neither: Variable variable(const Rules&, int var)");
  static_assert(
      listed.verdict == requires { std::string{verdict(rules, event)}; },
      "define and list in Hooks, or neither: string verdict(const Rules&, const Event&)");
  static_assert(
      listed.details == requires { std::vector<Detail>{details(rules, event)}; },
      "define and list in Hooks, or neither: vector<Detail> details(const Rules&, const Event&)");
  static_assert(
      listed.measures == requires { std::vector<Measure>{measures(rules)}; },
      "define and list in Hooks, or neither: vector<Measure> measures(const Rules&)");
  static_assert(
      listed.gauges == requires { std::vector<Gauge>{gauges(rules)}; },
      "define and list in Hooks, or neither: vector<Gauge> gauges(const Rules&)");
  static_assert(
      listed.site == requires { int{site(rules, move)}; },
      "define and list in Hooks, or neither: int site(const Rules&, Move)");
  static_assert(
      listed.causes == GivesCauses<R>,
      "define and list in Hooks, or neither: Causes causes(const Rules&, const Event&, Played); "
      "Causes inspect(const Rules&, Move, Played)");
  static_assert(
      listed.clash == requires { std::string{clash(rules, Cause{})}; },
      "define and list in Hooks, or neither: string clash(const Rules&, Cause)");
  static_assert(listed.prepare == Prepares<R>,
                "define and list in Hooks, or neither: bool prepare(), and the rest of Prepares");
  static_assert(listed.rewind == Rewinds<R>,
                "define and list in Hooks, or neither: void rewind(span<const Move>)");
  static_assert(
      listed.jumps == Jumps<R>,
      "define and list in Hooks, or neither: bool jumps() const; bool is_jumping() const");
  static_assert(
      listed.written_value == requires { std::int64_t{written_value(rules, move)}; },
      "define and list in Hooks, or neither: int64_t written_value(const Rules&, Move)");
  static_assert(
      listed.number_question == requires { number_question(rules, event)->prompt; },
      "define and list in Hooks, or neither: optional<NumberQuestion> number_question(const "
      "Rules&, const Event&)");
}

}  // namespace backtrack
