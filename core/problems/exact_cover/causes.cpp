#include "core/problems/exact_cover/narration.hpp"

namespace backtrack::exact_cover {
namespace {

/// Adds the oldest chosen option that has an item of the candidate's.
void blame_overlap(std::vector<Cause>& causes, const Matrix& matrix, Played played,
                   Move candidate) {
  const std::span<const int> items = matrix.option(candidate.value);
  blame_oldest(causes, played, candidate, [&](Move move) {
    return std::ranges::find_first_of(items, matrix.option(move.value)) != items.end();
  });
}

std::vector<Cause> against_options(const Matrix& matrix, Played played, int item) {
  std::vector<Cause> causes;
  for (int option = 0; option < matrix.option_count(); ++option) {
    if (std::ranges::count(matrix.option(option), item) > 0)
      blame_overlap(causes, matrix, played, {item, option});
  }
  return causes;
}

}  // namespace

Causes causes(const Rules& rules, const Event& event, Played played) {
  if (event.reason != Reason::wipeout) return {};
  return {against_options(rules.matrix(), played, event.move.var)};
}

Causes inspect(const Rules& rules, Move place, Played played) {
  const Matrix& matrix = rules.matrix();
  const auto holder = std::ranges::find_if(played, [&](Move move) {
    return place.value >= 0 ? move.value == place.value
                            : std::ranges::count(matrix.option(move.value), place.var) > 0;
  });
  if (holder != played.end()) return {.holder = *holder};
  if (place.value < 0) return {.because = against_options(matrix, played, place.var)};
  Causes found;
  blame_overlap(found.because, matrix, played, place);
  return found;
}

}  // namespace backtrack::exact_cover
