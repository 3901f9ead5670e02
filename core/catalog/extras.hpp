// The types of the members that a `Problem` may leave out. Each switches on one teaching feature.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/catalog/instance.hpp"
#include "core/search/random.hpp"

namespace backtrack {

/// A search with a classic bug, such as a missing undo, for students to find. It is kept apart from
/// the options, so that nothing that runs through all options switches it on.
struct Mistake {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  std::string_view example;          ///< The name of an example on which the bug shows.
  NamedValues example_options = {};  ///< The options with which it shows there.
  NamedValues needs = {};            ///< The options without which there is nothing to break.
  /// Starts the broken search. The settings must have the values in `needs`.
  std::unique_ptr<Search> (*start)(const Instance& instance, const Settings& settings);
};

/// What decides the order of a search, so that the program can explain it.
struct Ordering {
  std::string_view variables = "pick";  ///< The option that picks the next variable.
  std::string_view values = "values";   ///< The option that orders its values.
  std::string_view fixed = "Candidates are tried in a fixed order.";  ///< If there is no option.
};

/// One step of a ladder of heuristics. It sets one more option, on top of the steps before it.
struct Rung {
  std::string_view label;
  std::string_view option;
  std::string_view value;
};

/// Why an instance cannot be searched with the value that this option has.
struct Objection {
  std::string_view option;
  std::string why;
};

/// What a random instance for homework should be like.
struct GeneratorRequest {
  int size;
  const Settings& settings;       ///< With which it will be searched.
  const NamedValues& parameters;  ///< They will override the instance's own.
};

/// Makes random instances whose searches grow with their size. Each is one line of text, unless the
/// problem `is_code`.
struct Generator {
  int smallest = 0;
  int largest = 0;
  InstanceText (*make)(Random& random, const GeneratorRequest& request) = nullptr;
};

}  // namespace backtrack
