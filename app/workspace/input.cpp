#include "app/workspace/input.hpp"

#include <algorithm>

#include "app/workspace/examples.hpp"
#include "app/workspace/files.hpp"
#include "core/problems/catalog.hpp"
#include "core/text/lines.hpp"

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

}  // namespace

std::unique_ptr<Search> Setup::start() const {
  if (script) return replay(script);
  if (!mistake) return instance->start(settings);
  Settings needed = settings;
  needed.set(mistake->needs);
  return mistake->start(*instance, needed);
}

std::string Setup::full_title() const {
  return fmt::format("{}: {}{}", problem->title, title, mistake ? " (broken on purpose)" : "");
}

std::string located(std::string_view origin, int line, std::string_view cause) {
  if (origin.empty())
    return line > 1 ? fmt::format("line {}: {}", line, cause) : std::string(cause);
  if (line <= 0) return fmt::format("{}: {}", origin, cause);
  return fmt::format("{}, line {}: {}", origin, line, cause);
}

std::string Input::fault_of(std::size_t entry) const {
  return located(origin, entries[entry].line, entries[entry].fault);
}

std::string Input::title_of(std::size_t entry) const {
  if (!entries[entry].name.empty()) return entries[entry].name;
  const std::string file = to_text(to_path(origin).filename());
  if (entries.size() > 1)
    return fmt::format("{}{}no. {}", file, file.empty() ? "" : ", ", entry + 1);
  return file.empty() && entries[entry].instance ? entries[entry].instance->summary() : file;
}

Settings Input::settings(std::size_t entry, const Choices& options) const {
  Settings settings(problem->options);
  settings.set(entries[entry].presets);
  settings.set(options);
  return settings;
}

Setup setup_of(const std::shared_ptr<const Input>& input, std::size_t entry,
               const Choices& options) {
  const auto& instance = input->entries[entry].instance;
  if (!instance) throw InputError(input->fault_of(entry));
  return {input->problem,         instance, input->settings(entry, options),
          input->title_of(entry), input,    entry};
}

Input parse_input(const Problem& problem, std::string origin, const InstanceText& source) {
  try {
    std::vector<Entry> entries = read_entries(problem, source);
    return {&problem, std::move(origin), std::move(entries)};
  } catch (const InputError& error) {
    return {&problem,
            std::move(origin),
            {{.instance = nullptr, .line = error.line(), .fault = error.what()}}};
  }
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

std::vector<const Problem*> likely_problems(const std::string& bytes) {
  // 2 for a form of the problem's own, 1 for one that it merely accepts.
  const auto fit = [&](const Problem& problem, const Choices& parameters) {
    const Input input = parse_input(problem, "", {bytes, parameters});
    const auto readable = std::ranges::count_if(
        input.entries, [](const Entry& entry) { return entry.instance || entry.flawed; });
    if (2 * readable <= std::ssize(input.entries)) return 0;
    return std::ranges::any_of(input.entries, &Entry::loose) ? 1 : 2;
  };
  std::map<int, std::vector<const Problem*>> by_fit;
  for (const Problem& problem : problems()) {
    const Choices stand_ins = stand_in_parameters(problem);
    const auto as_given = fit(problem, {});
    by_fit[as_given > 0 || stand_ins.empty() ? as_given : fit(problem, stand_ins)].push_back(
        &problem);
  }
  if (by_fit.contains(2)) return by_fit[2];
  by_fit[1].insert(by_fit[1].end(), by_fit[0].begin(), by_fit[0].end());
  return by_fit[1];
}

Setup example_setup(std::string_view problem, std::string_view example, const Choices& options) {
  return setup_of(
      std::make_shared<const Input>(load_example(require_problem(problem), example, {})), 0,
      options);
}

}  // namespace backtrack
