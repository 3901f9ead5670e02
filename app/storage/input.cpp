#include "app/storage/input.hpp"

#include <algorithm>

#include "app/storage/files.hpp"
#include "app/storage/toml.hpp"
#include "assets/assets.hpp"
#include "core/problems/catalog.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view example_prefix = "example:";

bool looks_like_path(std::string_view text) {
  if (text.find('\n') != std::string_view::npos) return false;
  if (text.find_first_of("/\\") != std::string_view::npos) return true;
  const std::size_t dot = text.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : text.substr(dot + 1);
  return extension.size() >= 2 && extension.size() <= 8 &&
         std::ranges::all_of(extension, is_letter);
}

Input load_example(const Problem& problem, std::string_view name, Choices parameters) {
  Example example = require_example(problem, name);
  const bool altered = !parameters.empty();
  parameters.merge(example.source.parameters);
  Input input = parse_input(problem, "", {example.source.input, parameters});
  Entry& entry = input.entries.front();
  if (!altered) entry.name = example.title;
  entry.notes.clear();
  for (const auto& [option, value] : example.options) entry.presets[option] = value;
  return input;
}

enum class Fit : std::uint8_t { own_form, accepted, refused };

Fit fit_of(const Input& input) {
  const auto readable = std::ranges::count_if(
      input.entries, [](const Entry& entry) { return entry.instance || entry.flawed; });
  if (2 * readable <= std::ssize(input.entries)) return Fit::refused;
  return std::ranges::any_of(input.entries, &Entry::loose) ? Fit::accepted : Fit::own_form;
}

}  // namespace

std::vector<Example> examples_of(const Problem& problem) {
  const toml::table file = parse_toml(assets::file(fmt::format("examples/{}.toml", problem.name)));
  std::vector<Example> examples;
  for (const Fields& entry : Fields(file).list("example")) {
    examples.push_back({entry.text("name"),
                        entry.text("title"),
                        entry.text("about"),
                        {entry.text("input"), entry.choices("parameters")},
                        entry.choices("options")});
  }
  return examples;
}

Example require_example(const Problem& problem, std::string_view name) {
  std::vector<std::string> names;
  for (Example& example : examples_of(problem)) {
    if (example.name == name) return std::move(example);
    names.push_back(example.name);
  }
  refuse("{} has no example called {}; choose {}", problem.name, in_quotes(name),
         listed(names, "or", 40));
}

Input load_input(const Problem& problem, const std::string& argument, const Choices& parameters) {
  if (argument == "-")
    return parse_input(problem, "standard input", {read_standard_input(), parameters});
  if (argument.starts_with(example_prefix)) {
    return load_example(problem, argument.substr(example_prefix.size()), parameters);
  }
  std::error_code error;
  const auto status = std::filesystem::status(to_path(argument), error);
  if (exists(status) && !is_directory(status)) {
    Input input = parse_input(problem, argument, {read_file(argument), parameters});
    input.path = to_text(std::filesystem::absolute(to_path(argument), error));
    input.parameters = parameters;
    return input;
  }
  Input input = parse_input(problem, "", {argument, parameters});
  const bool one_word = argument.find_first_of(" \n") == std::string::npos;
  const bool valid = input.entries.front().instance != nullptr;
  // Some readers take any word for a name, so a mistyped path could pass as an instance.
  const bool is_path =
      looks_like_path(argument) &&
      (!valid || (one_word && argument.size() < 80 && argument.find(':') == std::string::npos));
  if (is_path || (!valid && exists(status))) read_file(argument);  // Throws with the cause.
  return input;
}

Choices stand_in_parameters(const Problem& problem) {
  Choices stand_ins;
  for (const Parameter& parameter : problem.parameters) {
    if (parameter.required) stand_ins.emplace(parameter.name, "1");
  }
  return stand_ins;
}

std::vector<Reading> recognise(const std::string& origin, std::string_view text) {
  std::multimap<Fit, Reading> by_fit;
  for (const Problem& problem : problems()) {
    Reading reading{std::make_shared<Input>(parse_decoded(problem, origin, text))};
    Fit fit = fit_of(*reading.input);
    if (const Choices stand_ins = stand_in_parameters(problem);
        fit == Fit::refused && !stand_ins.empty()) {
      const Input completed = parse_decoded(problem, origin, text, stand_ins);
      fit = fit_of(completed);
      reading.lacks_only_parameters = completed.entries.front().instance != nullptr;
    }
    by_fit.emplace(fit, std::move(reading));
  }
  std::vector<Reading> readings;
  for (const auto& [fit, reading] : by_fit) {
    if (fit == Fit::own_form || !by_fit.contains(Fit::own_form)) readings.push_back(reading);
  }
  return readings;
}

Setup example_setup(std::string_view problem, std::string_view example, const Choices& options) {
  return setup_of(
      std::make_shared<const Input>(load_example(require_problem(problem), example, {})), 0,
      options);
}

std::vector<Setup> opening_setups() {
  return {example_setup("sudoku", "four-ones"), example_setup("queens", "4", {{"find", "all"}}),
          example_setup("knapsack", "four-items")};
}

}  // namespace backtrack
