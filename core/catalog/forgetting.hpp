// The catalog entries of two mistakes that several problems offer: forgetting to undo a guess, and
// forgetting to undo the moves that it forced.
#pragma once

#include "core/catalog/problem.hpp"
#include "core/search/guided/broken_search.hpp"

namespace backtrack {

template <class Rules, Forgotten forgotten>
std::unique_ptr<Search> start_forgetful(const Instance& instance, const Settings& settings) {
  return forgetful_search<Rules>(*instance.start(settings), forgotten);
}

template <class Rules>
Mistake forgetting_to_unchoose(std::string_view example, const NamedValues& example_options) {
  return {.name = "no-unchoose",
          .label = "Forget to unchoose",
          .help = "Return from a guess without taking it off the board.",
          .example = example,
          .example_options = example_options,
          .needs = {{"as", "direct"}},
          .start = start_forgetful<Rules, Forgotten::guesses>};
}

/// `propagate` is a value of the option `--propagate` that makes forced moves.
template <class Rules>
Mistake forgetting_forced_moves(std::string_view example, const std::string& propagate) {
  return {.name = "keep-forced",
          .label = "Forget to undo the forced moves",
          .help = "Take back a guess, but leave the moves that it forced.",
          .example = example,
          .needs = {{"as", "direct"}, {"propagate", propagate}},
          .start = start_forgetful<Rules, Forgotten::forced_moves>};
}

}  // namespace backtrack
