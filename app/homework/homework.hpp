// Different instances of like difficulty, one for each student.
#pragma once

#include <set>

#include "app/runs/setup.hpp"
#include "core/analysis/run_summary.hpp"

namespace backtrack {

/// Eleven digits: too many to try, and few enough that a spreadsheet does not round them.
std::uint64_t unguessable_seed();

struct HomeworkOrder {
  static constexpr int most_sheets = 999;
  static constexpr Step most_nodes = 100'000;
  static constexpr std::size_t most_class_bytes = 1 << 20;

  const Problem* problem;
  Settings settings;  ///< Of each sheet's search. Students can read these.
  NamedValues parameters = {};
  int count = 0;
  Step low = 8;  ///< The range of nodes.
  Step high = 30;
  std::vector<std::string> names = {};  ///< Of the first sheets' students.
  /// It draws the instances. Whoever knows it can print the key, so only the key holds it.
  std::uint64_t seed = unguessable_seed();

  // These take what was typed, and throw `InputError`.
  void set_nodes(std::string_view range);
  /// Without a count, there is a sheet for each name.
  void set_class(std::string_view typed_count, std::string_view a_name_a_line);
};

struct HomeworkSheet {
  Setup setup;
  InstanceText text;  ///< For a command line.
  RunSummary result;
};

/// The same order always gives the same sheets. It takes them from the smallest size of instance
/// that hits the range often enough, and from others only when that has no more. It draws more than
/// it needs, and drops the shortest and the longest.
class HomeworkDraw {
 public:
  /// Throws `InputError` if the problem has no random instances.
  explicit HomeworkDraw(HomeworkOrder order);

  /// Tries one more instance, and returns whether all sheets are there. Throws `InputError` when it
  /// is clear that they will not be.
  bool advance();
  [[nodiscard]] const std::vector<HomeworkSheet>& sheets() const { return sheets_; }

 private:
  struct Size {
    int size = 0;
    int hits = 0;
    std::set<Step> node_counts = {};  ///< Of the hits.

    [[nodiscard]] int merit() const;
  };

  /// Its search is followed only a little past the range.
  HomeworkSheet draw(int size);
  /// Returns whether it is a sheet, and not only a spare.
  bool keep(HomeworkSheet sheet);
  void survey();
  void collect();
  void keep_the_middle();
  [[noreturn]] void give_up(std::size_t found) const;

  HomeworkOrder order_;
  Random random_{order_.seed};
  std::vector<Size> sizes_;  ///< After the survey, the best first.
  int too_large_ = 0;        ///< Draws in a row, in the survey.
  bool has_surveyed_ = false;
  bool is_done_ = false;
  std::size_t place_ = 0;  ///< Among the sizes.
  int draws_ = 0;          ///< At that size; once it collects, since the last hit.
  std::size_t found_before_round_ = 0;

  std::vector<HomeworkSheet> sheets_;
  /// In range, but with no solution, no dead end, or the same search as another.
  std::vector<HomeworkSheet> spares_;
  std::set<std::string> texts_;
  std::set<std::uint64_t> searches_;
  Step fewest_seen_ = no_limit;
  Step most_seen_ = 0;
  Seconds spent_{};
};

}  // namespace backtrack
