#include "core/problems/problem.hpp"

#include <algorithm>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Entry read_entry(int line, const std::function<void(Entry&)>& read) {
  Entry entry{.instance = nullptr, .line = line};
  try {
    read(entry);
  } catch (const InputError& error) {
    entry.instance = nullptr;
    entry.fault = error.what();
    if (error.line() > 0) entry.line = error.line();
  }
  return entry;
}

std::optional<std::string_view> find_parameter(const Choices& parameters, std::string_view name) {
  const auto found = parameters.find(name);
  if (found == parameters.end()) return std::nullopt;
  return found->second;
}

std::vector<Entry> read_entries(const Problem& problem, const InstanceText& source) {
  return read_decoded(problem, decode_text(source.input), source.parameters);
}

std::vector<Entry> read_decoded(const Problem& problem, std::string_view text,
                                const Choices& parameters) {
  for (const auto& given : parameters) {
    if (std::ranges::count(problem.parameters, given.first, &Parameter::name) == 0) {
      refuse("{} has no option --{}", problem.name, given.first);
    }
  }
  if (trimmed(text).empty()) refuse("the input is empty");
  std::vector<Entry> entries = problem.read(text, parameters);
  if (entries.empty()) {
    refuse("found no {} instance here; one looks like {}", problem.name, problem.inline_example);
  }
  return entries;
}

const Mistake& require_mistake(const Problem& problem, std::string_view name) {
  std::vector<std::string> names;
  for (const Mistake& mistake : problem.mistakes) {
    if (mistake.name == name) return mistake;
    names.emplace_back(mistake.name);
  }
  refuse("{} has no mistake called {}; it has {}", problem.name, in_quotes(name),
         names.empty() ? "none" : listed(names));
}

Entry read_first(const Problem& problem, const InstanceText& source) {
  Entry entry = std::move(read_entries(problem, source).front());
  if (!entry.instance) throw InputError(entry.fault, entry.line);
  return entry;
}

}  // namespace backtrack
