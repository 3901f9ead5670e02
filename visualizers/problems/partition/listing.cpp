// What the listings need to know of an instance and of a call.
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/partition/view.hpp"

namespace backtrack::partition {

NamedValues listing_facts(const ListingSubject& subject, Language /*language*/) {
  const Numbers& numbers = *shared_data<Numbers>(subject.instance);
  require_depth(std::ssize(numbers.values), "numbers");
  return {{"numbers", in_rows(numbers.values, 12)}, {"groups", std::to_string(numbers.groups)}};
}

ListingCall listing_call(const Search& /*search*/, std::span<const Move> path, Move trying) {
  return {fmt::format("i={}", path.size()), fmt::format("g={}", trying.value)};
}

}  // namespace backtrack::partition
