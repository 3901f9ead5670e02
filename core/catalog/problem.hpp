// What a problem tells the rest of the program about itself. Start here to add a problem: fill in a
// `Problem`, as docs/adding-a-problem.md describes. Only its first eight members are needed.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/extras.hpp"
#include "core/catalog/instance.hpp"
#include "core/catalog/options.hpp"
#include "core/search/random.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

class MoveValidator;
class ParseContext;

/// A flag that is part of the instance, such as `--capacity`, or that says how to read it.
struct Parameter {
  std::string_view name;
  std::string_view placeholder;  ///< Stands for its value in the help.
  std::string_view help;
  bool required = false;           ///< The user must give it, unless the input states it.
  bool picks_reading = false;      ///< It only settles an ambiguity, as `--read` does.
  bool is_made_by_clicks = false;  ///< The editor has a field for it only while it is set.
  std::string_view heading =
      {};  ///< If set, the editor has a box of several lines under this name.
};

struct Problem {
  // Every problem gives these.

  /// As typed on the command line: "queens".
  std::string_view name;
  /// As shown in the window: "N-Queens".
  std::string_view title;
  /// A sentence that states the problem.
  std::string_view about;
  /// A small instance, as typed on the command line.
  std::string_view inline_example;
  /// The ways in which the user can vary the search, such as its heuristics.
  std::vector<Option> options;
  /// The flags that belong to an instance. There may be none.
  std::vector<Parameter> parameters;
  /// Reads the user's text, and adds each instance in it to the context. It throws `InputError` if
  /// the text as a whole makes no sense. Give a function's name. This type has no default, so
  /// leaving it out does not compile.
  std::reference_wrapper<void(ParseContext& context)> read;
  /// Makes a random instance of classroom size. It is null only if there can be none.
  InstanceText (*generate)(Random& random);

  // These have defaults. Leave out those that you do not need.

  /// The sizes for the chart of growth, if a size alone is an instance, as "8" is for queens.
  std::vector<int> sizes = {};
  /// Searches with a classic bug, for students to find.
  std::vector<Mistake> mistakes = {};
  /// Makes what checks the moves in a trace from a student's own program.
  std::unique_ptr<MoveValidator> (*validator)(const Instance& instance,
                                              const Settings& settings) = nullptr;
  /// Names the options that decide the order of the search.
  Ordering ordering = {};
  /// The heuristics in the order in which to teach them. If empty, it is the order of the toggles.
  std::vector<Rung> ladder = {};
  /// Whether an instance is source code, so that the editor gives its text most of the room.
  bool is_code = false;
  /// The problem's own counts that get a column when strategies are compared. They must come first
  /// among its measures.
  std::vector<std::string_view> costs = {};
  /// Says why an option does not suit this instance, if one does not. Starting such a search must
  /// throw `InputError`.
  std::optional<Objection> (*objection)(const Instance& instance, const Settings& settings) =
      [](const Instance&, const Settings&) { return std::optional<Objection>(); };
  /// Makes the instances for homework sheets.
  Generator homework = {};
  /// Makes a stand-in for a stored instance that `read` now refuses, so that the rest of its file
  /// still opens.
  std::shared_ptr<const Instance> (*refused)(const InstanceText& text,
                                             const std::string& fault) = nullptr;
  /// The value of `--bound` to offer when the frontier passes its cap.
  std::string_view strongest_bound = {};
};

std::optional<std::string_view> find_parameter(const NamedValues& parameters,
                                               std::string_view name);
/// Throws `InputError`, listing the problem's mistakes, if it has none of that name.
const Mistake& require_mistake(const Problem& problem, std::string_view name);

}  // namespace backtrack
