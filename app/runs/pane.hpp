// One run, a place in it, and how the user is looking at it.
#pragma once

#include <bit>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/runs/baseline.hpp"
#include "app/runs/gallery.hpp"
#include "app/runs/inquiry.hpp"
#include "app/runs/place.hpp"
#include "app/runs/setup.hpp"
#include "app/runs/toggles.hpp"
#include "core/analysis/forecast.hpp"
#include "core/replay/depth_profile.hpp"
#include "core/replay/history.hpp"
#include "core/replay/outliner.hpp"
#include "visualizers/code/listing.hpp"
#include "visualizers/story/story_view.hpp"
#include "visualizers/tree/tree_view.hpp"

namespace backtrack {

enum class TreeMode : std::uint8_t { tree, icicle, levels, solutions };
/// What one press of "step" moves by: an event, or the major or minor details within events.
enum class Grain : std::uint8_t { event, major, minor };

/// The parts of a pane that can be hidden. The log shows only while it is enlarged.
enum class Part : std::uint8_t { options, board, caption, tree, counts, code, stack, log, shape };
inline constexpr std::array<std::string_view, 9> part_names{
    "options", "board", "caption", "tree", "counts", "code", "stack", "log", "shape"};
inline constexpr std::array<std::string_view, 9> part_titles{
    "Toggles", "Board",      "Sentence",  "Tree",        "Counts",
    "Code",    "Call stack", "Event log", "Whole search"};

struct ShownListing {
  Listing listing;
  std::string lack = {};  ///< Why it is pseudocode, if another language was asked for.
};

/// The step at which the user has scrolled some code, and to which row.
using CodeScroll = std::optional<std::pair<Step, float>>;

/// A run with all the caches that are derived from it.
struct Run {
  Run(const Search& start, const Scheduler& scheduler, bool is_altered)
      : timeline(start, {}, scheduler), traits(start.traits()), gallery(timeline, !is_altered) {}

  Timeline timeline;
  SearchTraits traits;
  Gallery gallery;
  Cursor cursor{timeline};
  Cursor end{timeline};    ///< At the horizon, for the totals.
  Cursor scout{timeline};  ///< For looking elsewhere: the log, previews.
  TreeIndex tree{timeline};
  DepthProfile strip{timeline, Across::steps};
  DepthProfile backdrop{timeline, Across::steps};  ///< Behind the icicle.
  DepthProfile whole{timeline, Across::nodes};
  DepthProfile close_up{timeline, Across::nodes};
  RunSummary summary;
  Counts seen;  ///< At the step on show; during a drag, at the furthest, so that axes hold still.
  History history{timeline};
  std::optional<Running<Forecast>> forecast;
  std::vector<LogLine> log;
  std::map<Step, std::string> bests;  ///< By the number of solutions.
  std::map<bool, Caption> closings;   ///< By whether the board shows the answer.
  std::map<Language, ShownListing> listings;
  CodeScroll code_scroll;
  CodeScroll call_scroll;
  // These are about the step `explained`, whole or in its details.
  std::pair<Step, bool> explained{-1, false};
  Explanation explanation;
  std::unique_ptr<Search> answer;
  std::optional<Inquiry> inquiry;
  std::vector<Step> asked_at;  ///< The steps that were left for an answer's.
};

/// An end for an axis that must not give the total away.
constexpr Step round_above(Step count) {
  return static_cast<Step>(
      std::bit_ceil(static_cast<std::uint64_t>(std::max<Step>(count + 1, 16))));
}

/// A named step. It keeps its settings, since the same number means another step under others.
struct Bookmark {
  std::string name;
  Settings settings;
  Step step = 0;
  bool operator==(const Bookmark&) const = default;
};

class Pane {
 public:
  struct View {
    TreeMode tree_mode = TreeMode::tree;
    Folds folds;
    std::optional<TreeCamera> camera;  ///< Empty while the tree follows the search.
    std::optional<StepRange> zoom;     ///< Of timeline and icicle; empty shows the whole run.
    bool heat = false;
    int board_view = 0;
    Grain grain = Grain::event;
    std::optional<TreeCamera> fitted = {};  ///< As last drawn, for a compared pane to match.
    std::set<Part> hidden = {};
    /// Where there is room for one picture only, the one that the user has brought forward.
    std::optional<Part> front = {};
    std::set<Part> squeezed = {};            ///< As last drawn, there was no room for these.
    std::optional<NodeRange> close_up = {};  ///< Of the shape; empty shows the whole run.
    std::optional<Step> first_card =
        {};  ///< Of the gallery; empty follows the search, as any move does.

    bool operator==(const View&) const = default;
    [[nodiscard]] bool shows(Part part) const {
      return !hidden.contains(part) && !squeezed.contains(part);
    }
  };

  explicit Pane(Setup setup, Scheduler scheduler = {});

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] Run& run() { return *run_; }
  [[nodiscard]] const Scheduler& scheduler() const { return scheduler_; }
  /// For a job, which may outlast the pane.
  [[nodiscard]] std::shared_ptr<const Timeline> timeline() const { return {run_, &run_->timeline}; }
  [[nodiscard]] const Search& search() const { return run_->cursor.search(); }
  [[nodiscard]] const Search& totals() const { return run_->end.search(); }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] const ProblemView& board() const { return view_for(search()); }
  [[nodiscard]] Step step() const { return search().step(); }
  [[nodiscard]] std::optional<int> detail() const { return detail_; }
  [[nodiscard]] View& view() { return view_; }
  [[nodiscard]] const View& view() const { return view_; }
  /// Without the outcome, it reaches a round number past the step on show.
  [[nodiscard]] StepRange visible_steps(bool hides_outcome = false) const;
  [[nodiscard]] Baseline& baseline() { return baseline_; }
  [[nodiscard]] const Baseline& baseline() const { return baseline_; }
  /// Brings the run's shape up to date, as far as there is time.
  const RunSummary& measure(Deadline deadline);
  [[nodiscard]] std::vector<Bookmark>& bookmarks() { return bookmarks_; }
  [[nodiscard]] const std::vector<Bookmark>& bookmarks() const { return bookmarks_; }

  /// Shows another instance, from its start.
  void load(Setup setup);
  /// The same, but the options that the user has set stay, where the instance does not set them.
  void choose(Setup setup);
  /// Shows the instance that a click on the board has made, in the same view.
  void amend(const Amendment& amendment);
  /// Reruns at once and goes to the same step, or to the end if the pane was at the end. If the new
  /// run is too short, the step is remembered, so that a second change can return to it.
  void change_settings(const Settings& settings);
  void set_option(std::string_view option, std::string_view value);
  [[nodiscard]] const Toggles& toggles() const { return toggles_; }
  [[nodiscard]] bool shows_toggles() const;
  /// Flips between the plain value and the one that was last in use.
  void toggle_option(const Option& option);

  // A move whose target is not indexed yet waits for it; `update` finishes it.

  void go_to(Step step);
  void go_to(Place place);
  /// Its step, or the last if the run has no such place. Empty while that is not known yet.
  std::optional<Step> find(Place place);
  /// The step that it stands at, or is waiting to reach.
  [[nodiscard]] Step destination() const { return pending_ && goal_ ? *goal_ : step(); }
  void go_to_detail(int detail);
  void set_grain(Grain grain);
  /// Moves by `count` events of these kinds, or details, backwards if negative. Returns how many
  /// of them the run's start or end cut off.
  Step move(Step count, Kinds kinds = every_event);
  /// Goes to the next or previous event of these kinds. `what` names them if there is none.
  void jump(Kinds kinds, bool forwards, std::string_view what);
  void step_over();
  void step_out();

  void update();
  [[nodiscard]] bool is_waiting() const { return static_cast<bool>(pending_); }
  [[nodiscard]] bool at_horizon() const { return step() >= progress_.steps; }
  /// What the user should be told about the last move, once.
  std::string take_remark() { return std::exchange(remark_, {}); }

  /// "about 40% of 171M nodes, 12 s left", for a run that is still being indexed.
  [[nodiscard]] std::string forecast() const;
  /// Changes whenever the pane starts another run.
  [[nodiscard]] int run_number() const { return run_number_; }

  const ShownListing& listing(Language language);
  [[nodiscard]] Caption caption();
  /// What the board should show: the search at this step, or at the end its answer.
  const Search& on_board();
  /// What the board should mark: the answer to the open question, or else the step's reason.
  const Explanation& explanation();
  /// Null unless a question is open. Moving to another step ends it.
  Inquiry* inquiry();
  void ask(std::optional<Move> place);
  /// Does nothing if the question has no meaning at this step.
  void ask_again(Inquiry::Question question);
  void end_inquiry() { run_->inquiry.reset(); }
  /// Up to `count` events around the current one.
  std::span<const LogLine> log(int count, bool looks_ahead = true);

 private:
  void restart();
  void explain_step();
  /// Tries `attempt` now and, until it succeeds, whenever the index has grown.
  void pursue(std::function<bool(Pane&)> attempt);
  bool move_by_detail(bool forwards);

  Setup setup_;
  Scheduler scheduler_;
  std::shared_ptr<Run> run_;
  int run_number_ = 0;
  Progress progress_;
  View view_;
  std::optional<int> detail_;
  std::function<bool(Pane&)> pending_;
  std::optional<Step> goal_;
  std::vector<Bookmark> bookmarks_;
  std::string remark_;
  Baseline baseline_;
  Toggles toggles_;
  std::optional<Step> step_before_toggles_;  ///< It is forgotten when the user moves.
};

}  // namespace backtrack
