#include "core/reading/entry.hpp"

#include <algorithm>

#include "core/input/literal.hpp"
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

bool has_verbatim_reading(const Problem& problem) {
  return std::ranges::any_of(problem.parameters, [](const Parameter& parameter) {
    return parameter.picks_reading && contains(parameter.placeholder, verbatim);
  });
}

/// Whether the usual reading leaves something out or fills something in.
bool is_cleaned(const Problem& problem, const InstanceText& text) {
  const auto is_verbatim = [](const SuggestedFlag& flag) { return flag.value.ends_with(verbatim); };
  try {
    return std::ranges::any_of(read_entries(problem, text), [&](const Entry& entry) {
      return std::ranges::any_of(entry.suggested_flags, is_verbatim);
    });
  } catch (const InputError&) {
    return false;  // Whoever reads the text next reports the fault.
  }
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
  // Beside data, a call is only noted. Alone, it would pass for a row with odd names.
  const auto is_code = [](const Row& row) { return !row.is_literal() && is_call(row.text); };
  // The bar shows a line of items in DLX1, which may start like a comment.
  const bool has_bar = contains(document.text().substr(0, document.text().find('\n')), " |");
  if (const auto& rows = document.head();
      !problem.is_code && !has_bar && !rows.empty() && std::ranges::all_of(rows, is_code))
    refuse_as_code({rows.front().text, rows.front().line});
  bool found = false;
  const EntrySink counted = [&](Entry entry) {
    found = true;
    take(std::move(entry));
  };
  ParseContext context(document, parameters, counted);
  problem.read(context);
  context.finish();
  if (!found)
    refuse("found no {} instance here; one looks like {}", problem.name,
           problem.inline_example.substr(0, problem.inline_example.find(" --")));
}

Entry read_first(const Problem& problem, const InstanceText& source) {
  Entry entry = std::move(read_entries(problem, source).front());
  if (!entry.instance) throw InputError(entry.fault, entry.line);
  return entry;
}

InstanceText as_own_text(const Problem& problem, InstanceText text) {
  // A long text gets the line in any case, since finding out would take as long as reading it.
  constexpr std::size_t longest_checked = 100'000;
  if (has_verbatim_reading(problem) && !text.input.starts_with(verbatim_line) &&
      (text.input.size() > longest_checked || is_cleaned(problem, text)))
    text.input = fmt::format("{}\n{}", verbatim_line, text.input);
  return text;
}

std::string without_verbatim_line(std::string text) {
  if (text.starts_with(verbatim_line)) text.erase(0, verbatim_line.size() + 1);
  return text;
}

}  // namespace backtrack
