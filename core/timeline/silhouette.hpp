// Depth over steps, reduced to a few hundred columns.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/timeline/cursor.hpp"

namespace backtrack {

/// The steps after `after`, up to and including `last`.
struct StepRange {
  Step after = 0;
  Step last = 0;

  [[nodiscard]] Step size() const { return last - after; }
  /// Moved by `steps`, as far as a run of `total` steps allows.
  [[nodiscard]] StepRange shifted(Step steps, Step total) const {
    const Step start = std::clamp<Step>(after + steps, 0, std::max<Step>(0, total - size()));
    return {start, std::min(start + size(), total)};
  }
  bool operator==(const StepRange&) const = default;
};

struct Column {
  RowRange rows;
  bool has_solution = false;
  EventKind last_kind = EventKind::start;  ///< Known only where the column was replayed.
};

class Silhouette {
 public:
  explicit Silhouette(const Timeline& timeline) : cursor_(timeline) {}

  /// Asks for `range` in at most `width` columns. They come at once from the checkpoints; where
  /// those are sparser than the columns, replay makes them exact, a slice with each call.
  void update(StepRange range, int width, Deadline deadline);
  [[nodiscard]] bool unfinished() const { return replayed_ < columns_.size(); }

  [[nodiscard]] StepRange range() const { return range_; }
  [[nodiscard]] std::span<const Column> columns() const { return columns_; }

 private:
  [[nodiscard]] Step last_step_of(std::size_t column) const;
  void sketch();

  Cursor cursor_;
  std::unique_ptr<Search> replay_;
  StepRange range_;
  std::vector<Column> columns_;
  std::size_t replayed_ = 0;
  Column begun_;                  ///< The next, as far as it is replayed.
  std::optional<Step> waits_at_;  ///< The horizon, if the columns end there for now.
};

}  // namespace backtrack
