// One pane of the window. It holds a `Setup`, the `Run` that this determines, and three helpers
// that last as long as that run: a `Playhead`, an `Explainer` and a `Commentary`. Changing the
// instance or an option replaces the run and all three.
#pragma once

#include "app/runs/baseline.hpp"
#include "app/runs/commentary.hpp"
#include "app/runs/toggles.hpp"

namespace backtrack {

/// A named step. It keeps its settings, since other settings give that number to another step.
struct Bookmark {
  std::string name;
  Settings settings;
  Step step = 0;
  bool operator==(const Bookmark&) const = default;
};

class Pane {
 public:
  explicit Pane(Setup setup, Scheduler scheduler = {});
  Pane(const Pane&) = delete;
  Pane& operator=(const Pane&) = delete;

  const Setup& setup() const { return setup_; }
  Run& run() const { return *run_; }
  /// Changes whenever the pane starts another run.
  int run_number() const { return run_number_; }
  /// For a job, which may outlast the run.
  std::shared_ptr<const Timeline> timeline() const { return {run_, &run_->timeline()}; }
  Playhead& playhead() const { return *playhead_; }
  Explainer& why() const { return *why_; }
  Commentary& commentary() const { return *commentary_; }

  // These are shorthands for what nearly every panel needs.
  const Search& search() const { return playhead_->search(); }
  Step step() const { return playhead_->step(); }
  const Progress& progress() const { return run_->progress(); }
  const ProblemView& board() const { return view_for(search()); }

  /// Shows another instance, from its start.
  void load(Setup setup);
  /// Like `load`, but keeps the options that the user has set, unless the instance sets them.
  void choose(Setup setup, const NamedValues& suited = {});
  /// Shows the instance that a click on the board has made, in the same view.
  void amend(const Amendment& amendment);

  /// Whether the option would change this search. Only such options are offered.
  bool is_affected_by(const Option& option) const;
  /// Reruns the search at once, and goes to the same step.
  void change_settings(const Settings& settings);
  void set_option(std::string_view option, std::string_view value);
  /// Flips between the plain value and the one that was last in use.
  void toggle_option(const Option& option);
  const Toggles& toggles() const { return toggles_; }
  /// It also sets the options without which the steps have no details.
  void set_grain(Grain grain);

  /// Counts rows and columns from 0 while the pane shows code that does. `language` is the one that
  /// the user prefers. Returns whether the numbers have changed.
  bool number_like_code(Language language);

  void update();
  /// Returns, once, what the user should be told about the last move or change.
  std::string take_remark() { return std::exchange(remark_, {}); }

  PaneView view;
  std::vector<Bookmark> bookmarks;
  Baseline baseline;
  bool has_fixed_options = false;  ///< It shows a sheet, whose options the lecturer has set.

 private:
  void restart();

  Setup setup_;
  Scheduler scheduler_;
  Toggles toggles_;
  std::string remark_;
  int run_number_ = 0;
  std::shared_ptr<Run> run_;
  std::unique_ptr<Playhead> playhead_;
  std::unique_ptr<Explainer> why_;
  std::unique_ptr<Commentary> commentary_;
};

/// Another program's search has no options to toggle.
inline bool shows_toggles(const Pane& pane) {
  return pane.view.shows(Part::options) && !pane.setup().is_trace();
}

}  // namespace backtrack
