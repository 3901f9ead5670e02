#include "core/analysis/run_summary.hpp"

#include <array>

namespace backtrack {

std::string_view name(Status status) {
  constexpr std::array names{"solved", "unsolvable", "stopped", "invalid"};
  return names.at(static_cast<std::size_t>(status));
}

int RunSummary::depth() const {
  int deepest = 0;
  for (const Column& column : columns) deepest = std::max(deepest, column.rows.deepest);
  return deepest;
}

Step RunSummary::measure(std::string_view name) const {
  if (name == max_frontier) return most_held;
  const auto found = std::ranges::find(measures, name, &Measure::name);
  return found == measures.end() ? 0 : found->value;
}

void RunSummary::take_shape(const Timeline& timeline, DepthProfile& profile,
                            const StartSearch& start, Deadline deadline) {
  const Progress progress = timeline.progress();
  profile.update({0, progress.counts.nodes()}, width, deadline);
  columns.assign(profile.columns().begin(), profile.columns().end());
  counts = progress.counts;
  if (progress.is_whole() && !complete) time = search_time(timeline, start);
  complete = progress.is_whole();
}

RunSummary summary_of(const Search& search, bool ended) {
  const Narrator& narrator = search.narrator();
  Conclusion own = narrator.conclusion();
  RunSummary run{.complete = ended && !own.is_out_of_room,
                 .is_out_of_room = own.is_out_of_room,
                 .message = std::move(own.message),
                 .answer = search.state().answer(),
                 .counts = search.counts(),
                 .levels = {search.node_levels().begin(), search.node_levels().end()},
                 .most_held = search.most_nodes_held(),
                 .measures = narrator.measures(),
                 .program = std::move(own.program)};
  run.status = own.status.value_or(!ended               ? Status::stopped
                                   : run.answer.found() ? Status::solved
                                                        : Status::unsolvable);
  if (search.step() > 0 || search.traits().is_recorded) return run;
  if (const Ending* ending = narrator.ending(); ending != nullptr && ending->is_fault) {
    run.status = Status::invalid;
    run.message = ending->text;
  } else if (run.status == Status::unsolvable) {
    run.message = narrator.sentence();
  }
  return run;
}

}  // namespace backtrack
