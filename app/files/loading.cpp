#include "app/files/loading.hpp"

#include <algorithm>
#include <charconv>

#include "app/files/disk.hpp"
#include "app/files/model_file.hpp"
#include "app/files/toml.hpp"
#include "assets/assets.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

bool looks_like_path(std::string_view text) {
  if (text.find('\n') != std::string_view::npos) return false;
  // Slashes also separate the rows of a matrix, whose last entry may be a word such as INF.
  const std::size_t slash = text.find('/');
  if (slash != std::string_view::npos && text.find(',') < slash &&
      (!is_letter(text.back()) || text.find(',', text.rfind('/')) != std::string_view::npos))
    return false;
  // They also part the rows of noughts and crosses, and spell the signs of logic.
  if ((text.size() > 8 && has_only(text, "XOxo._-/")) || contains(text, "/\\") ||
      contains(text, "\\/"))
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

Input load_input(const Problem& problem, const std::string& argument, const NamedValues& parameters,
                 std::span<const std::string> data) {
  // It gets no path, since that file alone is not the instance.
  if (!data.empty())
    return read_model_file(argument == "-" ? "" : argument,
                           argument == "-" ? read_standard_input() : read_file(argument),
                           parameters, data)
        .input;
  if (argument == "-")
    return parse_input(problem, "standard input", {read_standard_input(), parameters});
  if (argument.starts_with(example_prefix)) {
    return load_example(problem, argument.substr(example_prefix.size()), parameters);
  }
  if (const auto text = from_hex(argument)) return parse_input(problem, "", {*text, parameters});
  std::error_code error;
  const auto status = std::filesystem::status(to_path(argument), error);
  if (exists(status) && !is_directory(status)) {
    Input input = has_includes(problem)
                      ? read_model_file(argument, read_file(argument), parameters).input
                      : parse_input(problem, argument, {read_file(argument), parameters});
    input.path = full_path_text(argument);
    // Code that was not read from any form, such as a recording or a model, has yet to be run.
    const Entry& first = input.entries.front();
    input.is_script = problem.is_code && first.instance && first.form.empty();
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

}  // namespace backtrack
