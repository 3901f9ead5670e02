// Models of up to six variables, solved by trying every assignment.
#include <fmt/format.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case csp_case(Random& random) {
  using Number = std::int64_t;
  struct Relation {
    std::string_view text;
    bool (*holds)(Number a, Number b, Number c);
  };
  constexpr auto relations = std::to_array<Relation>(
      {{"{0} != {1}", [](Number a, Number b, Number) { return a != b; }},
       {"{0} < {1} + 1", [](Number a, Number b, Number) { return a <= b; }},
       {"abs({0} - {1}) != 1", [](Number a, Number b, Number) { return std::abs(a - b) != 1; }},
       {"{0} != 1", [](Number a, Number, Number) { return a != 1; }},
       {"({0} + {1}) mod 3 != {2}", [](Number a, Number b, Number c) { return (a + b) % 3 != c; }},
       {"{0} = {1} -> {2} > 1", [](Number a, Number b, Number c) { return a != b || c > 1; }}});
  const int size = random.between(1, 6);
  const int values = random.between(2, 3);
  InstanceText source{fmt::format("array[0..{}] of var 0..{}: x;\n", size - 1, values - 1)};
  std::vector<std::pair<Relation, std::array<int, 3>>> constraints;
  for (int left = random.below(2 * size); left > 0; --left) {
    const Relation relation = relations.at(random.below(relations.size()));
    const std::array on{random.below(size), random.below(size), random.below(size)};
    constraints.emplace_back(relation, on);
    const auto name = [&](int i) { return fmt::format("x[{}]", on.at(i)); };
    source.input +=
        "constraint " + fmt::format(fmt::runtime(relation.text), name(0), name(1), name(2)) + ";\n";
  }
  const int given = random.below(3) == 0 ? random.below(size) : -1;
  if (given >= 0) source.parameters["assign"] = fmt::format("x[{}]=1", given);
  const auto valid = [=](const Numbers& x) {
    return (given < 0 || x[given] == 1) && std::ranges::all_of(constraints, [&](const auto& it) {
             return it.first.holds(x[it.second[0]], x[it.second[1]], x[it.second[2]]);
           });
  };
  return {.source = source,
          .solutions = [all = count_assignments(size, values, false, valid)](
                           const Settings&) { return all; },
          .accepts =
              [=](const Answer& answer, const Settings&) {
                Numbers x;
                for (const char c : answer.json) {
                  if (c >= '0' && c <= '9') x.push_back(c - '0');
                }
                return std::ssize(x) == size && valid(x);
              }};
}

const Oracle csp_oracle("csp", csp_case);

}  // namespace
}  // namespace backtrack
