#include "core/catalog/problem.hpp"

#include <algorithm>

#include "core/reading/parse_context.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void check_parameter(const Problem& problem, const std::string& name, const std::string& value) {
  const auto parameter = std::ranges::find(problem.parameters, name, &Parameter::name);
  if (parameter == problem.parameters.end()) refuse("{} has no option --{}", problem.name, name);
  if (!parameter->picks_reading) return;
  const Cells known = words_of(parameter->placeholder, "|");
  for (const std::string& given : name == "read" ? words_of(value, ", ") : Cells{value}) {
    if (std::ranges::count(known, given) == 0)
      refuse("--{} takes {}, not {}", name, listed(known, "or", known.size()), in_quotes(given));
  }
}

/// An item that a workspace holds may be called "Total", and must not be cleaned away.
void undo_cleaning_of_own_text(Entry& entry, const Problem& problem, const Document& document,
                               NamedValues parameters) {
  const auto flag = std::ranges::find_if(entry.suggested_flags, [](const SuggestedFlag& other) {
    return other.value.ends_with(verbatim) && other.need != Need::settled;
  });
  if (flag == entry.suggested_flags.end()) return;
  parameters[flag->parameter] = flag->value;
  read_each(problem, document, parameters, [&](Entry whole) {
    if (whole.instance && whole.instance->write().input == document.text())
      entry = std::move(whole);
  });
}

}  // namespace

std::string Entry::understood() const {
  std::string text = instance ? instance->summary() : fault;
  if (instance && !form.empty()) text += ", from " + form;
  for (const std::string& note : notes) text += "; " + note;
  return text;
}

bool Entry::needs(Need need) const {
  return std::ranges::count(suggested_flags, need, &SuggestedFlag::need) > 0;
}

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

std::optional<std::string_view> find_parameter(const NamedValues& parameters,
                                               std::string_view name) {
  const auto found = parameters.find(name);
  if (found == parameters.end()) return std::nullopt;
  return found->second;
}

std::vector<Entry> read_entries(const Problem& problem, const InstanceText& source) {
  return read_decoded(problem, decode_text(source.input), source.parameters);
}

std::vector<Entry> read_decoded(const Problem& problem, std::string_view text,
                                const NamedValues& parameters) {
  std::vector<Entry> entries;
  read_each(problem, Document(text), parameters,
            [&](Entry entry) { entries.push_back(std::move(entry)); });
  return entries;
}

void read_each(const Problem& problem, const Document& document, const NamedValues& parameters,
               const EntrySink& take) {
  for (const auto& [name, value] : parameters) check_parameter(problem, name, value);
  if (trimmed(document.text()).empty()) refuse("the input is empty");
  bool found = false;
  const EntrySink counted = [&](Entry entry) {
    found = true;
    undo_cleaning_of_own_text(entry, problem, document, parameters);
    take(std::move(entry));
  };
  ParseContext context(document, parameters, counted);
  problem.read(context);
  context.finish();
  if (!found)
    refuse("found no {} instance here; one looks like {}", problem.name,
           problem.inline_example.substr(0, problem.inline_example.find(" --")));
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
