#include "app/classroom/practice.hpp"

namespace backtrack {

std::vector<Offer> Practice::offers_of(const Search& search,
                                       std::span<const Candidate> candidates) {
  constexpr std::size_t most = 40;  // The board has the rest.
  std::vector<Offer> offers;
  for (const Candidate& candidate : candidates.first(std::min(most, candidates.size()))) {
    std::string label = search.move_name(candidate.move);
    if (const std::size_t at = label.rfind(" = "); at != std::string::npos) label.erase(0, at + 3);
    offers.push_back({std::move(label), candidate.move});
  }
  return offers;
}

}  // namespace backtrack
