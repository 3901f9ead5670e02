// From what the user names (a file, standard input, an example or inline text) to runs.
#pragma once

#include "app/runs/setup.hpp"

namespace backtrack {

/// An entry of assets/examples/PROBLEM.toml.
struct Example {
  std::string name;  ///< As typed after "example:".
  std::string title;
  std::string about;  ///< What to look for in it.
  InstanceText source;
  NamedValues options;  ///< Defaults that it needs to make its point.
};

std::vector<Example> examples_of(const Problem& problem);
/// Throws `InputError`, listing the examples, if the problem has none of that name.
Example require_example(const Problem& problem, std::string_view name);

inline constexpr std::string_view example_prefix = "example:";
/// After it come the bytes of an input in hexadecimal, which any shell passes unharmed.
inline constexpr std::string_view hex_prefix = "hex:";

/// `argument` is a file, "-" for standard input, "example:NAME", or the input itself.
Input load_input(const Problem& problem, const std::string& argument,
                 const NamedValues& parameters = {});

/// What the problems make of decoded text: those whose own form it has, or else all that it may be
/// meant for, if need be with a slip mended. The likelier come first, and there may be none. Where
/// a problem could read it in two ways, there are both. The one that is chosen need not be read
/// again.
std::vector<Reading> recognise(const std::string& origin, std::string_view text);

Setup example_setup(std::string_view problem, std::string_view example,
                    const NamedValues& options = {});
/// The three panes that a newcomer sees.
std::vector<Setup> opening_setups();

}  // namespace backtrack
