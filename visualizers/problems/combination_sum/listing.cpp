// What the listings need to know of an instance and of a call.
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/combination_sum/view.hpp"

namespace backtrack::combination_sum {

NamedValues listing_facts(const ListingSubject& subject, Language /*language*/) {
  const Numbers& numbers = *shared_data<Numbers>(subject.instance);
  require_depth(std::ssize(numbers.values), "numbers");
  if (subject.settings.is("reuse", "on"))
    require_depth(numbers.target / std::ranges::min(numbers.values), "numbers in a sum");
  return {{"numbers", in_rows(numbers.values, 12)}, {"target", std::to_string(numbers.target)}};
}

ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying) {
  const Rules& rules = *search.rules_as<Rules>();
  std::int64_t total = 0;
  for (const Move move : path) total += rules.number(move.var);
  const int start =
      path.empty() ? 0 : rules.rank_of(path.back().var) + (rules.options().reuse ? 0 : 1);
  return {fmt::format("start={}, total={}", start, total),
          fmt::format("i={}", trying.var < 0 ? 0 : rules.rank_of(trying.var))};
}

}  // namespace backtrack::combination_sum
