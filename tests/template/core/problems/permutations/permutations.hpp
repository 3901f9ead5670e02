// The instance, and the problem's entry in the catalog.
#pragma once

#include "core/catalog/problem.hpp"

namespace backtrack::permutations {

inline constexpr int max_letters = 10;

/// An instance: what the user gives the search to work on.
struct Word {
  std::string letters;  ///< Capital letters, all different.
};

Problem problem();
/// The text that reads back as this instance.
InstanceText write_text(const Word& word);
/// A few words for a title: "3 letters".
std::string summarise(const Word& word);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Word>& word,
                                     const Settings& settings);

}  // namespace backtrack::permutations
