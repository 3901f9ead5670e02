// The text beside a pane's pictures: the caption, the event log and the code.
#pragma once

#include "app/runs/explainer.hpp"
#include "app/runs/pane_view.hpp"
#include "app/runs/playhead.hpp"
#include "app/runs/run.hpp"
#include "visualizers/code/listing.hpp"
#include "visualizers/story/story_view.hpp"

namespace backtrack {

struct ShownListing {
  Listing listing;
  std::string why_missing = {};  ///< If another language was asked for, why this is pseudocode.
};

/// The step at which the user scrolled some code, and the row that they scrolled to.
using CodeScroll = std::optional<std::pair<Step, float>>;

class Commentary {
 public:
  /// All of these must outlive it.
  Commentary(Run& run, const Playhead& playhead, Explainer& why, const PaneView& view)
      : run_(run), playhead_(playhead), why_(why), view_(view) {}

  Caption caption();
  /// Up to `count` events around the current one.
  std::span<const LogLine> log(int count, bool looks_ahead = true);
  const ShownListing& listing(Language language);
  /// Drops the sentences that it has kept, since the search now words them differently.
  void reword() {
    log_.clear();
    closings_.clear();
  }
  /// `draw_counts` keeps the best value here, by the number of solutions found.
  std::map<Step, std::string>* cache_of_bests() { return &bests_; }

  CodeScroll code_scroll;
  CodeScroll call_scroll;

 private:
  Run& run_;
  const Playhead& playhead_;
  Explainer& why_;
  const PaneView& view_;
  std::vector<LogLine> log_;
  std::map<bool, Caption> closings_;  ///< The last caption, by whether the board shows the answer.
  std::map<Language, ShownListing> listings_;
  std::map<Step, std::string> bests_;
};

}  // namespace backtrack
