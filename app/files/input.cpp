#include "app/files/input.hpp"

#include "core/reading/entry.hpp"
#include "core/text/encoding.hpp"

namespace backtrack {
namespace {

Input refused(const Problem& problem, std::string origin, const InputError& error) {
  Input input{&problem, std::move(origin), Entries(problem)};
  input.entries.add({.instance = nullptr, .line = error.line(), .fault = error.what()});
  return input;
}

}  // namespace

std::string located(std::string_view origin, int line, std::string_view cause) {
  if (origin.empty())
    return line > 1 ? fmt::format("line {}: {}", line, cause) : std::string(cause);
  if (line <= 0) return fmt::format("{}: {}", origin, cause);
  return fmt::format("{}, line {}: {}", origin, line, cause);
}

std::string located(std::string_view origin, const InputError& error) {
  return located(origin, error.line(), error.what());
}

std::string Input::fault_of(std::size_t entry) const {
  return located(origin, entries[entry].line, entries[entry].fault);
}

std::string Input::title_of(std::size_t entry) const {
  if (!entries[entry].name.empty()) return entries[entry].name;
  const std::string file = printable(origin.substr(origin.find_last_of("/\\") + 1));
  if (entries.size() > 1)
    return fmt::format("{}{}no. {}", file, file.empty() ? "" : ", ", entry + 1);
  return file.empty() && entries[entry].instance ? entries[entry].instance->summary() : file;
}

Settings Input::settings(std::size_t entry, const NamedValues& options) const {
  Settings settings(problem->options);
  settings.set(entries[entry].presets);
  settings.set(options);
  return settings;
}

Input parse_input(const Problem& problem, std::string origin, const InstanceText& source) {
  std::string text;
  try {
    text = decode_text(source.input);
  } catch (const InputError& error) {
    return refused(problem, std::move(origin), error);
  }
  return parse_document(problem, std::move(origin), Document(text), source.parameters);
}

Input parse_document(const Problem& problem, std::string origin, const Document& document,
                     const NamedValues& parameters) {
  Entries entries(problem);
  try {
    read_each(problem, document, parameters, [&](Entry entry) { entries.add(std::move(entry)); });
  } catch (const InputError& error) {
    return refused(problem, std::move(origin), error);
  }
  return {&problem, std::move(origin), std::move(entries), parameters};
}

}  // namespace backtrack
