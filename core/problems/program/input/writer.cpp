#include "core/problems/program/input/writer.hpp"

#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

void insert_before_end(std::string& recording, std::string_view lines) {
  recording.insert(recording.rfind("\nend ") + 1, lines);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    if (c >= ' ' && c <= '~' && c != '\\') {
      result += static_cast<char>(c);
    } else {
      result += fmt::format("\\{:x};", static_cast<std::uint32_t>(c));
    }
  }
  return result;
}

std::string keyed(std::string_view key, std::string_view text) {
  std::string lines;
  for (const Line& line : split_lines(text))
    lines += fmt::format("{} {}\n", key, escaped(line.text));
  return lines;
}

std::string with_spaces_for_tabs(std::string_view line, std::size_t width) {
  std::string spaced;
  for (const char c : line)
    spaced.append(c == '\t' ? width - spaced.size() % width : 1, c == '\t' ? ' ' : c);
  return spaced;
}

std::string source_lines(std::string_view source) {
  std::string lines;
  for (const Line& line : split_lines(source.substr(0, source.find_last_not_of(" \t\n") + 1)))
    lines += fmt::format("source {}\n", escaped(with_spaces_for_tabs(line.text, 4)));
  return lines;
}

std::string opening_lines(std::string_view title, const Script& script) {
  const std::string_view language = language_names.at(static_cast<std::size_t>(script.language));
  return fmt::format(
      "{} {}\ntitle {}\n{}call {}\n{}{}", recording_format, newest_version, escaped(title),
      script.language == Language::python ? "" : keyed("language", language), escaped(script.call),
      keyed("stdin", script.input), source_lines(script.source));
}

std::string not_yet_run(const Script& script, std::string_view message) {
  if (script.source.size() > max_source_bytes) refuse("a program may have 1 MB");
  return fmt::format("{}{}end not-run 0 -1 {}\n", opening_lines("", script),
                     keyed("expect", trimmed(script.expected).empty() ? "" : script.expected),
                     message);
}

void add_expected(std::string& recording, std::string_view expected) {
  insert_before_end(recording, expected.empty() ? "expect\n" : keyed("expect", expected));
}

void add_trials(std::string& recording, int cases) {
  insert_before_end(recording, fmt::format("tried {}\n", cases));
}

void add_edit(std::string& recording, const Recording& original, const Edit& edit,
              std::string mended) {
  const auto& [finding, patch] = edit;
  std::string was =
      fmt::format("edited {} {}\n", patch.first, patch.first + std::ssize(patch.lines) - 1);
  for (int line = patch.first; line <= patch.last; ++line)
    was += fmt::format("was {}\n", escaped(original.source.at(line - 1)));
  insert_before_end(mended, was);

  std::string lines = fmt::format(
      "edit {} {} {} {} {} {}\n", finding_names.at(static_cast<std::size_t>(finding.kind)),
      finding.line, patch.first, patch.last, finding.name.empty() ? "-" : escaped(finding.name),
      escaped(finding.idea));
  for (const std::string& line : patch.lines) lines += fmt::format("patch {}\n", escaped(line));
  for (const Line& line : split_lines(mended)) lines += fmt::format("mended {}\n", line.text);
  insert_before_end(recording, lines);
}

}  // namespace backtrack::program
