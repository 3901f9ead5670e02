#include "core/problems/sat/sat.hpp"

#include <numeric>

#include "core/problems/sat/narration.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sat {
namespace {

std::vector<Option> options() {
  return {{.name = "propagate",
           .title = "Propagation",
           .values = {{"unit", "Unit clauses",
                       "If a clause has only one literal left, make that true."},
                      {"none", "No propagation", "Guess every variable."},
                      {"pure", "Pure literals too",
                       "Also make a literal true if no open clause has its opposite."}},
           .plain = "none"},
          {.name = "pick",
           .title = "Next variable",
           .values = {{"first", "First open", "Take the first variable that has no value."},
                      {"most-frequent", "Most frequent",
                       "Take the variable that is in the most clauses not yet satisfied."}},
           .plain = "first"},
          find_option()};
}

std::optional<Objection> objection_to(const Settings& settings) {
  if (!settings.is("propagate", "pure") || settings.is("find", "first")) return std::nullopt;
  return Objection{"propagate",
                   "setting pure literals loses solutions, so it cannot find them all"};
}

/// Each clause has three different variables.
InstanceText random_clauses(Random& random, int variables, int count) {
  std::vector<int> all(variables);
  std::iota(all.begin(), all.end(), 0);
  std::vector<std::string> clauses;
  while (std::ssize(clauses) < count) {
    random.shuffle(all);
    std::sort(all.begin(), all.begin() + 3);
    std::array<std::string, 3> literals;
    for (int i = 0; std::string & it : literals)
      it = (random.below(2) == 0 ? "~" : "") + lowercase(letters_for(all[i++]));
    clauses.push_back(fmt::format("({})", joined(literals, " | ")));
  }
  return {joined(clauses, " & ")};
}

/// At about 4.3 clauses for each variable, a formula is as likely to have a solution as not.
InstanceText generate(Random& random) {
  const int variables = random.between(5, 7);
  return random_clauses(random, variables, 4 * variables);
}

InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  return random_clauses(random, request.size, 3 * request.size + random.below(request.size));
}

}  // namespace

Problem problem() {
  return {
      .name = "sat",
      .title = "SAT",
      .about = "Make each variable true or false, so that every clause has a true literal.",
      .inline_example = "[[1,-2],[2,3]]",
      .options = options(),
      .parameters = {},
      .read = read,
      .generate = generate,
      .ordering = {.fixed = "False is tried before true."},
      .objection = [](const Instance&, const Settings& settings) { return objection_to(settings); },
      .homework = {4, 21, for_homework}};
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Formula>& formula,
                                     const Settings& settings) {
  if (const auto objection = objection_to(settings)) refuse("{}", objection->why);
  constexpr Hooks hooks{.reasons = true, .open_variables = true, .variable = true, .causes = true};
  return make_search<hooks>(
      Rules(formula, {settings.get<Propagate>("propagate"), settings.get<Pick>("pick"),
                      settings.get<Find>("find")}));
}

}  // namespace backtrack::sat
