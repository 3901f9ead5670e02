// Two panes that search one instance with different options, and how their runs differ.
#pragma once

#include <array>

#include "app/runs/pane.hpp"
#include "core/analysis/first_difference.hpp"
#include "core/analysis/ghosts.hpp"

namespace backtrack {

enum class Lockstep : std::uint8_t { by_step, by_node };

class Comparison {
 public:
  /// Both must outlive it.
  Comparison(Pane& left, Pane& right) : panes_{&left, &right} {}

  Pane& other(const Pane& pane) const { return *panes_[&pane == panes_[0] ? 1 : 0]; }
  bool is_of_one_instance() const {
    return panes_[0]->setup().instance == panes_[1]->setup().instance;
  }

  /// Brings the other pane level with `leader`, as far as its run goes.
  void follow(const Pane& leader) const;
  void go_to_first_difference();

  void update();
  bool is_busy() const;

  /// Adds to a pane's outline the ghosts, which are subtrees that only the other run has, and the
  /// points where the runs diverge. Returns false if time ran out.
  bool annotate(Pane& pane, Outline& outline, Deadline deadline);
  /// "Fractional bound against No bound"
  std::string title() const;
  /// A sentence on what one run saves. At the first difference, it says instead how they differ
  /// there.
  std::string finding(bool hides_outcome = false) const;

  Lockstep lockstep = Lockstep::by_step;

 private:
  static constexpr std::chrono::milliseconds head_start{3};

  /// Forgets the analyses if either pane has been rerun.
  void drop_stale();
  bool has_frontier() const;
  bool is_stale() const {
    return timelines_ != std::array{panes_[0]->timeline(), panes_[1]->timeline()};
  }
  Pane& smaller_run() const;
  std::string name_of(const Pane& pane) const;
  std::string difference_text(Step step) const;
  std::string saving_text() const;

  std::array<Pane*, 2> panes_;
  /// They must outlive the `GhostCounter`.
  std::array<std::shared_ptr<const Timeline>, 2> timelines_;
  std::optional<Running<GhostCounter>> ghosts_;
  std::optional<Running<DifferenceFinder>> finder_;
  bool seeking_difference_ = false;
  /// Whether the ghosts were counted at the last `update`. It lags, so that one more frame is
  /// drawn.
  bool counted_ = false;
};

}  // namespace backtrack
