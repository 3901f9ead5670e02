// Reads the input that the user names: a file, standard input, an example or inline text.
#pragma once

#include "app/files/input.hpp"

namespace backtrack {

/// An entry of core/problems/NAME/examples.toml.
struct Example {
  std::string name;  ///< As typed after "example:".
  std::string title;
  std::string about;  ///< What to look for in it.
  InstanceText source;
  NamedValues options;  ///< The options that it needs to make its point.
};

std::vector<Example> examples_of(const Problem& problem);
/// Throws `InputError`, listing the examples, if the problem has none of that name.
Example require_example(const Problem& problem, std::string_view name);

/// `parameters` override the example's own.
Input load_example(const Problem& problem, std::string_view name, NamedValues parameters = {});

inline constexpr std::string_view example_prefix = "example:";
/// This prefix is followed by the bytes of an input in hexadecimal, which any shell passes
/// unharmed.
inline constexpr std::string_view hex_prefix = "hex:";

/// `argument` is a file, "-" for standard input, "example:NAME", or the input itself.
/// A model may have `data` files.
Input load_input(const Problem& problem, const std::string& argument,
                 const NamedValues& parameters = {}, std::span<const std::string> data = {});

}  // namespace backtrack
