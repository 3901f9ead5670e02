#include "core/catalog/problem.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

std::optional<std::string_view> find_parameter(const NamedValues& parameters,
                                               std::string_view name) {
  const auto found = parameters.find(name);
  if (found == parameters.end()) return std::nullopt;
  return found->second;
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

}  // namespace backtrack
