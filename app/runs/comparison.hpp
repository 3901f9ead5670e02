#pragma once

#include <array>

#include "app/runs/pane.hpp"
#include "core/analysis/first_difference.hpp"
#include "core/analysis/ghosts.hpp"

namespace backtrack {

enum class Lockstep : std::uint8_t { by_step, by_node };

/// Two panes on one instance, and what is known about how their runs differ.
class Comparison {
 public:
  /// Both must outlive it.
  Comparison(Pane& left, Pane& right) : panes_{&left, &right} {}

  [[nodiscard]] Pane& other(const Pane& pane) const { return *panes_[&pane == panes_[0] ? 1 : 0]; }
  [[nodiscard]] bool is_of_one_instance() const {
    return panes_[0]->setup().instance == panes_[1]->setup().instance;
  }

  /// Brings the other pane level with `leader`, as far as its run goes.
  void follow(const Pane& leader) const;
  void go_to_first_difference();

  void update();
  [[nodiscard]] bool is_busy() const;

  /// Adds the ghosts and points of divergence to a pane's outline. False if time ran out.
  bool annotate(Pane& pane, Outline& outline, Deadline deadline);
  /// "Fractional bound against No bound"
  [[nodiscard]] std::string title() const;
  /// Why the runs part, while the panes stand there; otherwise what one saves on the other.
  [[nodiscard]] std::string finding(bool hides_outcome = false) const;

  Lockstep lockstep = Lockstep::by_step;

 private:
  static constexpr std::chrono::milliseconds head_start{3};

  /// Forgets the analyses if either pane has been rerun.
  void drop_stale();
  [[nodiscard]] bool has_frontier() const;
  [[nodiscard]] bool is_stale() const {
    return timelines_ != std::array{panes_[0]->timeline(), panes_[1]->timeline()};
  }
  [[nodiscard]] Pane& leaner() const;
  [[nodiscard]] std::string name_of(const Pane& pane) const;
  [[nodiscard]] std::string parting(Step step) const;
  [[nodiscard]] std::string saving() const;

  std::array<Pane*, 2> panes_;
  std::array<std::shared_ptr<const Timeline>, 2> timelines_;  ///< Kept alive for the counter.
  std::optional<Running<GhostCounter>> ghosts_;
  std::optional<Running<DifferenceFinder>> finder_;
  bool seeking_difference_ = false;
  bool counted_ = false;  ///< As of the last `update`, so that a frame follows the counter's end.
};

}  // namespace backtrack
