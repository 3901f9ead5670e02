// Knuth's estimate of the size of a tree. A probe walks down from the root, counts the c children
// that could be entered, and picks one at random. Then 1 + c0 + c0·c1 + ... has the number of nodes
// as its mean, because each node is weighted by one over the chance of reaching it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/replay/deadline.hpp"
#include "core/search/random.hpp"
#include "core/search/search.hpp"

namespace backtrack {

struct Probe {
  struct Fork {
    int children = 0;
    int taken = 0;
    Move move;
  };
  std::vector<Fork> forks;
  Step roots = 1;  ///< As in `Counts`.

  /// The nodes that it supposes at `depth`: the product of the forks above.
  long double width(std::size_t depth) const;
  /// The sum of the widths down to `depth`.
  long double estimate(std::size_t depth) const;
  long double estimate() const { return estimate(forks.size()); }
};

/// What the probes so far say.
struct Estimate {
  Step probes = 0;
  double mean = 0;
  double error = 0;
};

class Estimator {
 public:
  /// `start` must be at step 0.
  Estimator(const Search& start, std::uint64_t seed);

  /// Walks a probe, which does not count until it is `add`ed.
  Probe walk() { return *walk(Deadline::never()); }
  /// Empty if time is up first; the next call then goes on with the same probe.
  std::optional<Probe> walk(Deadline deadline);
  void add(const Probe& probe);
  /// Walks and adds probes until there are `total`, or time is up.
  void run(Step total, Deadline deadline = Deadline::never());

  Step probes() const { return probes_; }
  /// Infinite past the range of a double.
  double mean() const { return static_cast<double>(mean_); }
  double standard_error() const;

  Estimate estimate() const { return {probes_, mean(), standard_error()}; }
  SearchTraits traits() const { return traits_; }
  /// What the mean is an estimate of, where that is not simply the run's `nodes`; else empty.
  std::string caveat() const;

 private:
  std::unique_ptr<Search> search_;
  std::shared_ptr<const Checkpoint> root_;
  SearchTraits traits_;
  Random random_;
  std::vector<Move> children_;
  std::optional<Probe> unfinished_;
  Step probes_ = 0;
  long double mean_ = 0;
  long double squares_ = 0;  ///< Of the deviations from the mean, by Welford's method.
};

}  // namespace backtrack
