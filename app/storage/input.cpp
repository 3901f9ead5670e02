#include "app/storage/input.hpp"

#include <algorithm>
#include <charconv>

#include "app/storage/files.hpp"
#include "app/storage/model_file.hpp"
#include "app/storage/toml.hpp"
#include "assets/assets.hpp"
#include "core/catalog/catalog.hpp"
#include "core/input/document.hpp"
#include "core/problems/program/program.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

bool looks_like_path(std::string_view text) {
  if (text.find('\n') != std::string_view::npos) return false;
  // The rows of a matrix are parted by slashes too, and its last entry may be a word such as INF.
  const std::size_t slash = text.find('/');
  if (slash != std::string_view::npos && text.find(',') < slash &&
      (!is_letter(text.back()) || text.find(',', text.rfind('/')) != std::string_view::npos))
    return false;
  if (text.find_first_of("/\\") != std::string_view::npos) return true;
  const std::size_t dot = text.rfind('.');
  const std::string_view extension = dot == std::string_view::npos ? "" : text.substr(dot + 1);
  return extension.size() >= 2 && extension.size() <= 8 &&
         std::ranges::all_of(extension, is_letter);
}

/// Empty if the argument is not the prefix and pairs of digits.
std::optional<std::string> from_hex(std::string_view argument) {
  if (!argument.starts_with(hex_prefix) || argument.size() == hex_prefix.size())
    return std::nullopt;
  std::string bytes;
  for (std::size_t at = hex_prefix.size(); at < argument.size(); at += 2) {
    const std::string_view pair = argument.substr(at, 2);
    unsigned char byte = 0;
    if (std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr - pair.data() != 2)
      return std::nullopt;
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

Input load_example(const Problem& problem, std::string_view name, NamedValues parameters) {
  Example example = require_example(problem, name);
  const bool altered = !parameters.empty();
  parameters.merge(example.source.parameters);
  Entry entry = parse_input(problem, "", {example.source.input, parameters}).entries.front();
  if (!altered) entry.name = example.title;
  if (entry.instance) {
    entry.form = "an example";
    entry.notes.clear();
    entry.suggested_flags.clear();
  }
  for (const auto& [option, value] : example.options) entry.presets[option] = value;
  Input input{&problem, "", Entries(problem)};
  input.entries.add(std::move(entry));
  input.is_example = true;
  return input;
}

/// The best first. A slip is a fault in a text that still looks like the problem's.
enum class Fit : std::uint8_t { own_form, own_form_with_slip, accepted, slip, doubtful, refused };

/// Whether it is an instance, or lacks only a parameter to be one, and somebody might mean it.
bool is_sensible(const Entry& entry) {
  return (entry.instance || entry.needs(Need::missing)) && !entry.is_far_fetched;
}

Fit fit_of(const Input& input) {
  const Entry& first = input.entries.front();
  const bool is_curable = input.entries.size() == 1 &&
                          std::ranges::any_of(first.suggested_flags, [](const SuggestedFlag& flag) {
                            return flag.in_place_of.empty();
                          });
  if (first.is_far_fetched) return Fit::refused;
  if (2 * input.entries.valid() <= input.entries.size() && !is_curable) {
    if (!first.has_form) return Fit::refused;
    return first.loose ? Fit::slip : Fit::own_form_with_slip;
  }
  if (!first.loose) return Fit::own_form;
  return input.entries.valid() > 0 || first.needs(Need::missing) ? Fit::accepted : Fit::doubtful;
}

/// Whether a reading is worth offering beside the best one.
bool is_offered(Fit fit, const Input& input, Fit best) {
  if (fit == best || fit == Fit::refused) return fit != Fit::refused;
  // Only a reading that has to leave out and assume nothing may be meant instead.
  const Entry& first = input.entries.front();
  if (best == Fit::own_form_with_slip) return first.instance && first.notes.empty();
  return best == Fit::accepted;
}

/// The reading, and beside it those that its ambiguities leave open.
void add_readings(Input usual, const Document& document, std::vector<Reading>& readings) {
  const auto input = std::make_shared<Input>(std::move(usual));
  const Entry& entry = input->entries.front();
  std::vector<Reading> others;
  std::vector<std::string> assumed;
  for (const SuggestedFlag& flag : entry.suggested_flags) {
    if (flag.need != Need::close) continue;
    Input other =
        parse_document(*input->problem, input->origin, document, {{flag.parameter, flag.value}});
    if (!is_sensible(other.entries.front())) continue;
    others.push_back({std::make_shared<Input>(std::move(other)), flag.reading});
    assumed.push_back(flag.in_place_of);
  }
  const bool is_undecided =
      std::ranges::any_of(entry.suggested_flags, [](const SuggestedFlag& flag) {
        return flag.need == Need::close && flag.in_place_of.empty();
      });
  if (!is_undecided || (others.empty() && entry.has_form))
    readings.push_back({input, joined(assumed, "; ")});
  readings.insert(readings.end(), others.begin(), others.end());
}

}  // namespace

std::vector<Example> examples_of(const Problem& problem) {
  const toml::table file = parse_toml(assets::file(fmt::format("examples/{}.toml", problem.name)));
  std::vector<Example> examples;
  for (const Fields& entry : Fields(file).list("example")) {
    const std::string input = entry.has("input")
                                  ? entry.text("input")
                                  : std::string(assets::file("recordings/" + entry.text("name")));
    examples.push_back({entry.text("name"),
                        entry.text("title"),
                        entry.text("about"),
                        {input, entry.choices("parameters")},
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

Input load_input(const Problem& problem, const std::string& argument,
                 const NamedValues& parameters) {
  if (argument == "-")
    return parse_input(problem, "standard input", {read_standard_input(), parameters});
  if (argument.starts_with(example_prefix)) {
    return load_example(problem, argument.substr(example_prefix.size()), parameters);
  }
  if (const auto text = from_hex(argument)) return parse_input(problem, "", {*text, parameters});
  std::error_code error;
  const auto status = std::filesystem::status(to_path(argument), error);
  if (exists(status) && !is_directory(status)) {
    Input input = problem.name == "csp"
                      ? read_model_file(argument, read_file(argument), parameters).input
                      : parse_input(problem, argument, {read_file(argument), parameters});
    input.path = to_text(full_path(to_path(argument)));
    const auto& first = input.entries.front().instance;
    const program::Recording* recording = first ? program::recording_of(*first) : nullptr;
    input.is_script = recording != nullptr && input.entries.front().form.empty();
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

std::vector<Reading> recognise(const std::string& origin, std::string_view text) {
  const Document document(text);
  std::multimap<Fit, Input> by_fit;
  for (const Problem& problem : problems()) {
    Input input = parse_document(problem, origin, document);
    by_fit.emplace(fit_of(input), std::move(input));
  }
  const Fit best = by_fit.begin()->first;
  std::vector<Reading> readings;
  for (auto& [fit, input] : by_fit) {
    if (is_offered(fit, input, best)) add_readings(std::move(input), document, readings);
  }
  return readings;
}

Setup example_setup(std::string_view problem, std::string_view example,
                    const NamedValues& options) {
  return setup_of(
      std::make_shared<const Input>(load_example(require_problem(problem), example, {})), 0,
      options);
}

std::vector<Setup> opening_setups() {
  return {example_setup("sudoku", "four-ones"), example_setup("queens", "4", {{"find", "all"}}),
          example_setup("knapsack", "four-items")};
}

}  // namespace backtrack
