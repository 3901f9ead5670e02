#include "core/search/search.hpp"

namespace backtrack {

std::vector<ReasonEntry> SearchTraits::reasons() const {
  std::vector<ReasonEntry> all(own_reasons.begin(), own_reasons.end());
  all.insert(all.end(), common_reasons.begin(), common_reasons.end());
  return all;
}

std::span<const Step> Search::node_levels() const {
  return levels().subspan(counts().roots() == 0 ? 1 : 0);
}

std::vector<Event> Search::played() const {
  std::vector<Event> events;
  for (int level = 0; level <= depth(); ++level) {
    const PathNode node = node_at(level);
    if (level > 0) events.push_back({EventKind::choose, Reason::none, level, node.move});
    for (const Move move : node.forced)
      events.push_back({EventKind::forced, Reason::none, level, move});
  }
  return events;
}

Step Search::nodes_held() const {
  return traits().is_depth_first ? depth() + 1 : position().waiting;
}

Step Search::most_nodes_held() const {
  return traits().is_depth_first ? std::ssize(levels()) : position().most_waiting;
}

bool Search::at_end() const {
  const std::unique_ptr<Search> ahead = clone();
  ahead->limit_effort(1);
  return ahead->advance(1) == 0 && !ahead->is_paused();
}

}  // namespace backtrack
