// Generates homework: a different instance for each student, all of about the same difficulty.
#pragma once

#include <set>

#include "app/runs/setup.hpp"
#include "core/analysis/run_summary.hpp"

namespace backtrack {

/// A random seed of eleven digits. That is too many to guess, and few enough that a spreadsheet
/// does not round them.
std::uint64_t unguessable_seed();

struct HomeworkOrder {
  static constexpr int most_sheets = 999;
  static constexpr Step most_nodes = 1'000;  ///< Nobody draws a larger tree by hand.

  const Problem* problem;
  Settings settings;  ///< The options of each sheet's search. Students can read these.
  NamedValues parameters = {};
  int count = 0;
  Step low = 8;  ///< Each search has from `low` to `high` nodes.
  Step high = 30;
  std::vector<std::string> names = {};  ///< The students who get the first sheets.
  /// The seed of the random instances. Whoever knows it can print the key, so only the key holds
  /// it.
  std::uint64_t seed = unguessable_seed();

  // These take what was typed, and throw `InputError`.
  void set_nodes(std::string_view range);
  /// Without a count, there is a sheet for each name.
  void set_class(std::string_view typed_count, std::vector<std::string> students);
};

struct HomeworkSheet {
  Setup setup;
  InstanceText text;  ///< The instance as it would be typed on a command line.
  RunSummary result;
  std::string solution = {};  ///< In the names that the sheet uses.
};

/// Generates the instances, in two phases. First it samples each size, to find the smallest whose
/// searches often fall in the range of nodes. Then it collects instances of that size, and of other
/// sizes only if that has too few. It collects more than it needs, and keeps those of middling
/// length whose answers differ. The same order always gives the same sheets.
class HomeworkDraw {
 public:
  /// Throws `InputError` if the problem has no random instances, or its search cannot be done by
  /// hand.
  explicit HomeworkDraw(HomeworkOrder order);

  /// Tries one more instance, and returns whether all sheets are there. Throws `InputError` when it
  /// is clear that they will not be.
  bool advance();
  const std::vector<HomeworkSheet>& sheets() const { return sheets_; }

 private:
  struct Size {
    int size = 0;
    int hits = 0;
    std::set<Step> node_counts = {};  ///< The different node counts among the hits.
    std::set<std::string> solutions = {};

    /// `wanted` is how many different solutions would be enough.
    int suitability(int wanted) const;
  };

  /// Generates one instance, and runs its search to a little past the range at most.
  HomeworkSheet draw(int size);
  /// Returns whether it is a sheet, and not only a spare.
  bool keep(HomeworkSheet sheet);
  void sample_size();
  void collect();
  bool is_worth_doing(const RunSummary& result) const;
  int solutions_wanted() const { return std::min(order_.count, 20); }
  void choose_sheets();
  [[noreturn]] void give_up(std::size_t found) const;

  HomeworkOrder order_;
  Random random_{order_.seed};
  std::vector<Size> sizes_;  ///< After sampling, the most suitable size comes first.
  int too_large_ = 0;        ///< How many samples in a row had too many nodes.
  bool has_sampled_ = false;
  bool is_done_ = false;
  std::size_t size_index_ = 0;  ///< The index in `sizes_` of the size being collected.
  /// The samples of this size so far. While collecting, it is the draws since the last hit.
  int draws_ = 0;
  std::size_t found_before_round_ = 0;

  std::vector<HomeworkSheet> sheets_;
  /// Instances in range that have no solution, no dead end, or the same search as another.
  std::vector<HomeworkSheet> spares_;
  std::set<std::string> run_codes_;
  std::set<std::uint64_t> searches_;
  std::set<std::string> solutions_;
  Step fewest_seen_ = no_limit;
  Step most_seen_ = 0;
  Seconds spent_{};
};

}  // namespace backtrack
