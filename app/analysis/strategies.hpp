// The strategy table, which runs every combination of some options on one instance or a whole file.
#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/measure_job.hpp"

namespace backtrack {

/// The measures that a table of these runs has columns for.
std::vector<std::string_view> costs_of(const Settings& base, const Problem& problem,
                                       std::span<const std::string> varied);

class Strategies {
 public:
  enum class Column : std::uint8_t { strategy, answer, nodes, tried, forced, steps, cost, time };
  static constexpr std::array<Step, 4> step_limits{1'000'000, 10'000'000, 100'000'000,
                                                   10'000'000'000};

  struct Row {
    std::size_t trial;
    const RunSummary* result;  ///< Null until the run has finished.
  };

  Strategies(const Setup& base, Scheduler scheduler);

  const Setup& base() const { return base_; }
  bool varies(std::string_view option) const { return std::ranges::count(varied_, option) > 0; }
  bool whole_file() const { return whole_file_; }
  Step step_limit() const { return step_limit_; }
  // Each of these starts the table afresh.
  void toggle(std::string_view option);
  void set_whole_file(bool whole_file);
  void set_step_limit(Step limit);

  /// A second call with the same column reverses the order.
  void sort_by(Column column);
  Column sorted_by() const { return sorted_by_; }
  bool descending() const { return descending_; }

  /// The finished runs in sorted order, then those stopped at the limit, then those still to come.
  const std::vector<Row>& rows();
  std::size_t finished() const { return seen_; }
  bool is_busy() const { return seen_ < settings_.size(); }
  std::string name_of(std::size_t trial) const;
  Setup setup_for(std::size_t trial) const;
  double figure(const RunSummary& result, Column column) const;
  std::vector<std::string_view> costs() const {
    return costs_of(base_.settings, *base_.problem, varied_);
  }

  int first_row = 0;  ///< How far the table is scrolled.

 private:
  void restart();

  Setup base_;
  Scheduler scheduler_;
  std::vector<std::string> varied_;
  bool whole_file_ = false;
  Step step_limit_ = step_limits[2];
  Column sorted_by_ = Column::strategy;
  bool descending_ = false;
  std::unique_ptr<MeasureJob> job_;
  std::vector<Settings> settings_;  ///< The settings of each trial.
  /// Each trial's instance, as an index into the base's source.
  std::vector<std::size_t> entries_;
  std::vector<Row> rows_;
  std::size_t seen_ = 0;  ///< How many results `rows_` holds.
};

/// The answer in a few words; for a stopped run, only that it was stopped.
std::string answer_text(const RunSummary& result);

/// The problem's first two heuristics, which are the ones that matter most.
std::vector<std::string> main_options(const Problem& problem);

}  // namespace backtrack
