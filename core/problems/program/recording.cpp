#include "core/problems/program/recording.hpp"

#include "core/text/wording.hpp"

namespace backtrack::program {

std::vector<Binding> Recording::bindings(Scope scope) const {
  std::vector<Binding> found;
  if (scope.shape == none) return found;
  for (int at = scope.first; const int place : shapes[scope.shape])
    found.push_back({variables[place], ids[at++]});
  return found;
}

ValueId Recording::value_in(Scope scope, int variable) const {
  if (scope.shape == none) return none;
  const std::vector<int>& shape = shapes[scope.shape];
  const auto place = std::ranges::find(shape, variable);
  return place == shape.end() ? none : ids[scope.first + (place - shape.begin())];
}

std::span<const LineRun> Recording::lines_after(int moment) const {
  return std::ranges::equal_range(lines, moment, {}, &LineRun::moment);
}

std::pair<std::string_view, int> Recording::place_of(int line) const {
  std::pair<std::string_view, int> place{"", line};
  for (const SourceFile& file : files) {
    if (line > file.lines_before) place = {file.name, line - file.lines_before};
  }
  return place;
}

std::string Recording::line_name(int line) const {
  const auto [file, number] = place_of(line);
  return fmt::format("line {}{}{}", number, file.empty() ? "" : " of ", file);
}

std::string Recording::remark() const {
  return last_line > 0 ? fmt::format("{}: {}", capitalised(line_name(last_line)), message)
                       : message;
}

}  // namespace backtrack::program
