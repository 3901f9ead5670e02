// The shape of a whole search: depth over nodes, in the order visited, as a few hundred columns.
#pragma once

#include "core/timeline/silhouette.hpp"

namespace backtrack {

/// The root is node 1.
using NodeRange = StepRange;

class Profile {
 public:
  explicit Profile(const Timeline& timeline) : timeline_(&timeline) {}

  /// Asks for `range` in at most `width` columns. They come at once from the checkpoints; where
  /// those are too sparse, replay makes them exact, a slice with each call.
  void update(NodeRange range, int width, Deadline deadline);
  [[nodiscard]] bool unfinished() const { return replayed_ < columns_.size(); }

  [[nodiscard]] NodeRange range() const { return range_; }
  /// Their `rows` are the depths of their nodes.
  [[nodiscard]] std::span<const Column> columns() const { return columns_; }

 private:
  [[nodiscard]] Step last_node_of(std::size_t column) const;
  void sketch();
  /// Replays a batch. Returns whether it has just entered `node`, or can go no further.
  bool reach(Step node);
  /// Notes what there was before the node that the replay has just entered.
  void begin_column();

  const Timeline* timeline_;
  NodeRange range_;
  std::vector<Column> columns_;
  std::size_t replayed_ = 0;

  std::unique_ptr<Search> replay_;
  Pacer pacer_;
  std::optional<std::vector<Step>> levels_;  ///< Before the column that is being replayed.
  Step solutions_ = 0;                       ///< Likewise.
  std::optional<Step> waits_at_;             ///< The horizon, if the columns end there for now.
};

/// Goes to the step that enters the node. False if the index has no such node.
bool seek_node(Cursor& cursor, Step node);

}  // namespace backtrack
