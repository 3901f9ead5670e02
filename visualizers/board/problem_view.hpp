// What a problem's board is given, and how it wants its tree and counts shown.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/analysis/explanation.hpp"
#include "core/replay/outliner.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct BoardInput {
  const Search& search;
  Rect area;
  /// The candidates that the current node has rejected (`reject`) or finished (`unchoose`).
  std::span<const Event> tried = {};
  std::span<const Step> heat = {};  ///< By site; empty unless the heat map is on.
  int view = 0;                     ///< An index into `ProblemView::views`.
  std::optional<int> detail = {};   ///< The slice of the step on show, if the user went into it.
  bool answerable = false;          ///< Whether to add `Scene::answer_spot`s, on top of all else.
  const Explanation* explanation = nullptr;  ///< Without one, the latest event is explained.
  bool asking = false;  ///< The answer spots are for asking why, so each piece needs one.

  [[nodiscard]] Explanation why() const {
    return explanation ? *explanation : explain_latest(search);
  }
};

/// What `BoardInput::tried` wants, read off the end of the outline's path.
inline std::vector<Event> tried_at(const Outline& outline) {
  std::vector<Event> tried;
  for (const int child : outline.nodes[outline.tip].children) {
    const OutlineNode& node = outline.nodes[child];
    if (node.id < 0 || (node.number >= 0 && node.form != NodeForm::rejected)) continue;
    const EventKind kind =
        node.form == NodeForm::rejected ? EventKind::reject : EventKind::unchoose;
    tried.push_back({kind, node.reason, node.row, node.move});
  }
  return tried;
}

/// What one row of a tree decides, where that is the same for all of its nodes.
struct Level {
  int var = -1;
  std::string name;
  std::string figures;
};

/// How the nodes of a problem's tree are drawn.
struct TreeLook {
  bool pills = false;            ///< Wide nodes with their text inside, instead of dots.
  std::string_view legend = {};  ///< What that text means.
  std::span<const std::string_view> columns = {};  ///< The names of a label's `figures`.
  Level (*level)(const Search& search, int row) = nullptr;
  std::string_view dashed_edge = {};  ///< Edges of this name are told by their dashes instead.
  /// The tree comes first where room is short, and the way to the best solution stays open. The
  /// board must then make do with a strip.
  bool is_primary = false;
  bool has_headings = false;   ///< Where there is room, a node has its heading above its face.
  std::string_view face = {};  ///< What a node's number is, where the legend is about other things.
};

/// How the gallery shows a solution. Each function is given the run's search, at any step.
struct Thumbnails {
  /// Without it, a solution is the names of its moves.
  void (*draw)(Scene& scene, Rect area, const Search& search,
               std::span<const Event> played) = nullptr;
  float (*least_side)(const Search& search) = [](const Search&) { return 110.F; };
  /// The move's mirror image, if the image of a solution is a solution of this instance.
  std::optional<Move> (*mirror)(const Search& search, Move move) = nullptr;
};

class Draft;
class Instance;

/// What a click on the board has made of the instance.
struct Amendment {
  std::shared_ptr<const Instance> instance;
  std::optional<Step> step = {};  ///< To show. Without one, the search goes on from where it is.
};

struct ProblemView {
  bool (*draws)(const Search& search);
  void (*draw)(Scene& scene, const BoardInput& input);
  /// The counts under the pane, after nodes and tried: count fields, measures, or "best".
  std::vector<std::string_view> counts;
  TreeLook tree = {};
  std::vector<std::string_view> views = {};  ///< Empty if there is only one.
  /// If steps have details: what a major one and a minor one are called.
  std::vector<std::string_view> grains = {};
  /// If the solution step's details play the solution: the label of the button for that.
  std::string_view replay = {};
  /// For editing by hand. It gives null for an instance of another problem, or a very large one.
  std::unique_ptr<Draft> (*draft)(const Instance& instance) = nullptr;
  /// The variables of the call at `depth` while it tries `move`, as the pseudocode names them.
  std::string (*locals)(const Search& search, int depth, Move move) = nullptr;
  /// The height that it needs before a tree may have any.
  float (*least_height)(const Search& search) = [](const Search&) { return 300.F; };
  Thumbnails thumbnails = {};
  /// For a search with words of its own for its steps. It then shows no counts but nodes and
  /// `counts`.
  std::string (*headline)(const Search& search) = nullptr;
  /// Its word for a step in the log.
  std::string_view (*word)(const Event& event) = nullptr;
  /// Whether that view has anything to show of this run. Without the first, the tree has the room.
  bool (*offers)(const Search& search, int view) = [](const Search&, int) { return true; };
  /// The options without which its steps have no details. Asking for a grain sets them.
  std::vector<std::pair<std::string_view, std::string_view>> grains_need = {};
  /// A step's details come after its event, instead of leading up to it.
  bool details_follow = false;
  /// For a click on a hotspot whose action is `open`.
  Amendment (*amend)(const Search& search, const Hotspot& spot) = nullptr;
  float ratio = 1.25F;  ///< Width over height: the most that it can use beside a tree.
};

template <class Rules>
bool has_rules(const Search& search) {
  return search.rules_as<Rules>() != nullptr;
}

std::span<const ProblemView> boards();
const ProblemView& view_for(const Search& search);
/// That of its board; but with a frontier, each node shows its bound, as in the textbooks.
TreeLook tree_look(const Search& search);

/// Whether that view of the board has such a place to click on.
bool has_place(const Search& search, int view, Move place);
/// Draws the search's board. Where the run has been judged, it marks the moves that are at issue;
/// and it outlines `selection`, if that names a variable.
void draw_board(Scene& scene, BoardInput input, Move selection = {});

}  // namespace backtrack
