// The shape of a run: how deep it goes from its start to its end, reduced to a few hundred columns.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/replay/cursor.hpp"

namespace backtrack {

/// The steps after `after`, up to and including `last`.
struct StepRange {
  Step after = 0;
  Step last = 0;

  Step size() const { return last - after; }
  /// Moved by `steps`, as far as a run of `total` steps allows.
  StepRange shifted(Step steps, Step total) const {
    const Step start = std::clamp<Step>(after + steps, 0, std::max<Step>(0, total - size()));
    return {start, std::min(start + size(), total)};
  }
  bool operator==(const StepRange&) const = default;
};
/// The same for nodes, in the order entered. The root is node 1.
using NodeRange = StepRange;

struct Column {
  RowRange rows;  ///< The rows that its steps touch, or the depths of its nodes.
  bool has_solution = false;
  EventKind last_kind = EventKind::start;  ///< Known only for a column of steps that was replayed.
};

/// What the columns divide among them.
enum class Across : std::uint8_t { steps, nodes };

class DepthProfile {
 public:
  DepthProfile(const Timeline& timeline, Across across) : cursor_(timeline), across_(across) {}

  /// Asks for `range` in at most `width` columns. They come at once from the checkpoints. Where
  /// those are too sparse, replay makes the columns exact, a few with each call.
  void update(StepRange range, int width, Deadline deadline);
  bool unfinished() const { return replayed_ < columns_.size(); }

  StepRange range() const { return range_; }
  std::span<const Column> columns() const { return columns_; }

 private:
  /// The last step or node of a column.
  Step end_of(std::size_t column) const;
  void sketch_from(std::span<const Mark> marks);
  // Each of these replays one batch of events.
  void replay_steps();
  void replay_nodes();
  /// Returns whether the replay has just entered `node`, or can go no further.
  bool reach(Step node);
  /// Notes the counts from before the node that the replay has just entered.
  void begin_column_at(Step node);

  Cursor cursor_;
  Across across_;
  StepRange range_;
  std::vector<Column> columns_;
  std::size_t replayed_ = 0;  ///< So many columns are final.

  std::unique_ptr<Search> replay_;
  Pacer pacer_;
  Column begun_;                             ///< Of steps: the next, as far as it is replayed.
  std::optional<std::vector<Step>> levels_;  ///< Of nodes: the levels before the next column.
  Step solutions_ = 0;                       ///< The solutions before it.
  /// Set if the replay has met a slow event at this horizon. The indexer has to make that one.
  std::optional<Step> waits_at_;
};

/// Goes to the step that enters the node. False if the index has no such node.
bool seek_node(Cursor& cursor, Step node);

}  // namespace backtrack
