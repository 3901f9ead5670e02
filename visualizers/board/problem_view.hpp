// All that the window and the exports need in order to show one problem. Each problem's folder in
// visualizers/problems has a function `view()` that returns it. Start at `ProblemView`.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/analysis/explanation.hpp"
#include "core/catalog/problem.hpp"
#include "core/replay/outliner.hpp"
#include "visualizers/board/draft.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// What a board is given to draw. The simplest board needs only the first two members.
struct BoardInput {
  const Search& search;
  Rect area;
  /// The candidates that the current node has rejected (`reject`) or finished (`unchoose`). If it
  /// has tried none yet, they are those that came before it in its parent.
  std::span<const Event> tried = {};
  std::span<const Step> heat = {};  ///< The moves played at each site, if the heat map is on.
  int view = 0;                     ///< An index into `ProblemView::views`.
  std::optional<int> detail = {};   ///< Which `Detail` of the step to show, if not the whole step.
  bool answerable = false;          ///< Whether to add `Scene::answer_spot`s, on top of all else.
  const Explanation* explanation = nullptr;  ///< Without one, the latest event is explained.
  bool asking = false;  ///< A click asks why, so every piece on the board needs an answer spot.
  int selected = -1;    ///< The variable that a student has picked, and must now give a value.

  Explanation why() const { return explanation ? *explanation : explain_latest(search); }
};

/// The variable that one row of the tree decides, if it is the same for all nodes of the row.
struct TreeLevel {
  int var = -1;
  std::string name;
  std::vector<std::string> figures = {};  ///< Its numbers, under the first of the tree's `columns`.
};

/// How the nodes of a problem's tree are drawn.
struct TreeLook {
  bool pills = false;  ///< Nodes are wide and have their text inside, instead of dots.
  std::string_view legend = "its choice";          ///< What the text in a node is, for the key.
  std::span<const std::string_view> columns = {};  ///< The names of `NodeLabel::figures`.
  TreeLevel (*level)(const Search& search, int row) = nullptr;
  /// If each node has the same two choices: their `NodeLabel::edge`s. The second is drawn dashed.
  std::string_view solid_edge = {};
  std::string_view dashed_edge = {};
  /// The tree matters more than the board, as in branch and bound. Where room is short the board
  /// shrinks to a strip, and the path to the best solution is never folded.
  bool is_primary = false;
  bool names_path =
      true;  ///< The edges of the path have their moves' names, and not `NodeLabel::edge`.
};

/// How the gallery shows a solution. Each function is given the run's search, at any step.
struct Thumbnails {
  /// Draws the solution that `played` leads to. Without it, the gallery lists the moves by name.
  void (*draw)(Scene& scene, Rect area, const Search& search,
               std::span<const Event> played) = nullptr;
  float (*least_side)(const Search& search) = [](const Search&) { return 110.F; };
  /// The move's mirror image, if the image of a solution is a solution of this instance.
  std::optional<Move> (*mirror)(const Search& search, Move move) = nullptr;
};

/// The changed instance that results from a click on the board.
struct Amendment {
  std::shared_ptr<const Instance> instance;
  std::optional<Step> step = {};  ///< The step to show. Without one, the search stays where it is.
};

// These are defined in visualizers/code.
enum class Language : std::uint8_t;
struct CallFrame;
struct CodePage;
struct ListingCall;
struct ListingSubject;
struct Output;

/// What a recorded program shows in place of a listing. A view sets all of these, or none.
struct RecordedCode {
  // A `detail` of a step is one of the statements that follow it.
  CodePage (*source_page)(const Search& search, std::optional<int> detail,
                          bool with_bugs) = nullptr;
  CodePage (*call_page)(const Search& search) = nullptr;
  /// The innermost `count` calls.
  std::vector<CallFrame> (*frames)(const Search& search, std::optional<int> detail,
                                   int count) = nullptr;
  Output (*output)(const Search& search, std::optional<int> detail) = nullptr;
};

struct ProblemView {
  // These four are required. They are references, so leaving one out does not compile. The
  // compiler then says that it cannot convert your list to a `ProblemView`.

  bool (&owns_instance)(const Instance& instance);  ///< Write `is_instance_of<YourData>`.
  bool (&owns_search)(const Search& search);        ///< Write `has_rules<YourRules>`.
  /// Draws the board at the search's current step.
  void (&draw)(Scene& scene, const BoardInput& input);
  /// Makes the editor for one of its own instances. It gives null if that is too large to edit.
  std::unique_ptr<Draft> (&draft)(const Instance& instance);

  // All the rest are optional. Most problems set some of this first group.

  /// The counts to show after nodes and tried: names of count fields or of measures, or "best".
  std::vector<std::string_view> counts = {"rejected", "solutions"};
  TreeLook tree = {};
  /// For the call stack: the variables of the call at `depth` while it tries `move`, as the
  /// pseudocode names them. An example is "row = 2, col = 1".
  std::string (*locals)(const Search& search, int depth, Move move) = nullptr;
  /// The height that the board needs before the tree is given any.
  float (*least_height)(const Search& search) = [](const Search&) { return 300.F; };
  float ratio = 1.25F;   ///< The greatest width over height that the board can use beside a tree.
  bool is_tree = false;  ///< The board is a tree itself, so the usual one is not put beside it.
  Thumbnails thumbnails = {};

  // For practice and homework.

  /// Completes "The search …" for a guess, as in "took A". Without it, the guess is only named.
  std::string (*guess_in_words)(const Search& search, Move move) = nullptr;
  /// The solution in the names that the board uses, if those of `Answer::picture` are others.
  std::string (*solution_in_words)(const Search& search) = nullptr;
  std::string_view on_paper = {};  ///< What a sheet asks for in the tree, if not the usual.

  // For listings in real languages, whose patterns are listing.LANGUAGE.txt in the folder.

  /// The values for the pattern's `${name}`s. Throws `InputError` if the instance does not suit.
  NamedValues (*listing_facts)(const ListingSubject& subject, Language language) = nullptr;
  /// The call of `solve` that the guesses of `path` lead to, while it tries a move. If it has not
  /// begun to, `trying` is unset and the locals are ignored.
  ListingCall (*listing_call)(const Search& search, std::span<const Move> path,
                              Move trying) = nullptr;

  // For a board that has several views, or that reacts to clicks.

  std::vector<std::string_view> views = {};  ///< Their names. Empty if there is only one.
  /// Whether that view has anything to show of this run. If view 0 has not, the board is hidden.
  bool (*offers)(const Search& search, int view) = [](const Search&, int) { return true; };
  /// Handles a click on a hotspot whose action is `open`.
  Amendment (*amend)(const Search& search, const Hotspot& spot) = nullptr;

  // For a search whose steps have `Detail`s.

  /// The labels of the buttons that step by group of details, and by single detail.
  std::vector<std::string_view> grains = {};
  /// The options without which there are no details. Pressing one of those buttons sets them.
  std::vector<std::pair<std::string_view, std::string_view>> grains_need = {};
  bool details_follow = false;  ///< The details come after their event, instead of before it.
  /// If the details of a solution play it move by move: the label of the button for that.
  std::string_view replay = {};

  // For a game or a recorded program, whose steps are calls and returns.

  /// Replaces the caption's headline.
  std::string (*headline)(const Search& search) = nullptr;
  std::string_view (*word)(const Event& event) = nullptr;  ///< Names an event in the log.
  RecordedCode recorded = {};
};

template <class Data>
bool is_instance_of(const Instance& instance) {
  return dynamic_cast<const InstanceOf<Data>*>(&instance) != nullptr;
}

template <class Rules>
bool has_rules(const Search& search) {
  return search.rules_as<Rules>() != nullptr;
}

/// The view for the search's rules. So a Sudoku that is solved as an exact cover gets that view.
const ProblemView& view_for(const Search& search);
/// The view of the instance's problem. Null if the instance `is_refused`.
const ProblemView* find_view(const Instance& instance);
/// The view's `tree`. In branch and bound each node shows its bound, in any order of search.
TreeLook tree_look(const Search& search);

/// A `solution_in_words` that names the solution's moves, in the order of their variables.
std::string moves_of_solution(const Search& search);

/// The value for `BoardInput::tried`, read from the children of the outline's current node.
std::vector<Event> tried_at(const Outline& outline);
/// Whether that view of the board has an answer spot for the place.
bool has_place(const Search& search, int view, Move place);
/// Draws the search's board. If the run has an `Ending`, it also marks the moves at issue. It
/// outlines `selection`, if that names a variable.
void draw_board(Scene& scene, BoardInput input, Move selection = {});

}  // namespace backtrack
