// The search as code that a student can read, and run.
#pragma once

#include "core/catalog/problem.hpp"

namespace backtrack {

enum class Language : std::uint8_t { pseudocode, python, java, cpp };
inline constexpr std::array<std::string_view, 4> language_names{"pseudocode", "python", "java",
                                                                "cpp"};
inline constexpr std::array<std::string_view, 4> language_titles{"Pseudocode", "Python", "Java",
                                                                 "C++"};

struct ListingLine {
  CodeLine code;
  std::string_view added_by = {};  ///< The label of the heuristic that adds this line, if one does.
};

struct Listing {
  Language language = Language::pseudocode;
  std::vector<ListingLine> lines;  ///< The search, without the instance and the printing.
  std::string program = {};  ///< The whole program. It prints its answer and its count of nodes.
};

/// The search that a listing must reproduce.
struct ListingSubject {
  const Problem& problem;
  const Instance& instance;
  const Settings& settings;
};

/// Throws `InputError`, naming the problem or the option that the language's listings lack.
Listing write_listing(const ListingSubject& subject, Language language);
/// The search's own pseudocode.
Listing pseudocode_listing(const ListingSubject& subject, const Search& search);

}  // namespace backtrack
