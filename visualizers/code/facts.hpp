// What the listings need to know of each problem.
#pragma once

#include "visualizers/code/listing.hpp"

namespace backtrack {

/// The options, and the instance as the language writes it. Throws `InputError` if a listing could
/// not give the engine's count.
NamedValues facts_of(const ListingSubject& subject, Language language);

/// A call of a listing's `solve`.
struct ListingCall {
  std::string arguments;  ///< "row=2"
  std::string locals;     ///< "col=1"
};
/// The call below the guesses of `path`, while it tries a move or before it has begun to.
ListingCall listing_call(const Search& search, std::span<const Move> path,
                         std::optional<Move> trying);

}  // namespace backtrack
