#include "core/problems/partition/narration.hpp"

#include "core/text/wording.hpp"

namespace backtrack::partition {

std::string sentence(const Rules& rules, const Event& event) {
  const auto [index, group] = event.move;
  const Numbers& numbers = rules.numbers();
  switch (event.kind) {
    case EventKind::choose:
      return fmt::format("Put {} into group {}, which now holds {} of {}.", rules.number(index),
                         group, rules.groups()[group].sum, rules.target());
    case EventKind::unchoose:
      return fmt::format("Nothing more to try after it: take {} out of group {}.",
                         rules.number(index), group);
    case EventKind::reject:
      if (event.reason == Reason::symmetry) {
        return fmt::format(
            "Group {} is empty like group {}, so it{} would only repeat that search.", group,
            group - 1, group + 1 < numbers.groups ? " and all after it" : "");
      }
      return fmt::format("{} overflows group {}: {} + {} is more than {}.", rules.number(index),
                         group, rules.groups()[group].sum, rules.number(index), rules.target());
    case EventKind::solution:
      return fmt::format("Every number is placed, and every group holds {}.", rules.target());
    default:
      if (rules.hopeless()) {
        return fmt::format("The sum, {}, does not divide by {}, so there is no need to search.",
                           numbers.sum(), numbers.groups);
      }
      return fmt::format("Split the numbers into {} that each add up to {}.",
                         count_of(numbers.groups, "group"), rules.target());
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::start) return {};
  if (event.kind == EventKind::reject)
    return {move_name(rules, event.move), "",
            std::string(describe(event.reason, Rules::reasons).name)};
  return {move_name(rules, event.move), std::to_string(event.move.value)};
}

std::string move_name(const Rules& rules, Move move) {
  if (move.var < 0) return fmt::format("group {}", move.value);
  return fmt::format("{} → group {}", rules.number(move.var), move.value);
}

Variable variable(const Rules& rules, int index) {
  return {fmt::format("the {}", rules.number(index))};
}

Pseudocode pseudocode(const Rules& rules) {
  const bool first = rules.find() == Find::first;
  Pseudocode code;
  if (rules.options().order == Order::descending) code.line("sort the numbers, largest first");
  code.line("solve(i):", EventKind::start);
  code.line(first ? "  if none is left: return true" : "  if none is left: report; return",
            EventKind::solution);
  code.line("  for g in 0 .. k-1:");
  if (rules.options().symmetry) {
    code.line("    if group g-1 is empty: break", EventKind::reject, Reason::symmetry);
  }
  code.line("    if sum[g] + x[i] > target: continue", EventKind::reject, overshoot);
  code.choose_explore_unchoose("sum[g] += x[i]", "solve(i + 1)", "sum[g] -= x[i]", first);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::vector<std::int64_t> group_of(moves->size());
  std::vector<std::vector<std::int64_t>> members(rules.groups().size());
  for (const auto [index, group] : *moves) {
    group_of[index] = group;
    members[group].push_back(rules.number(index));
  }
  std::string picture;
  for (std::size_t group = 0; group < members.size(); ++group) {
    picture +=
        fmt::format("group {}: {} = {}\n", group, joined(members[group], " + "), rules.target());
  }
  return {group_of, picture, std::nullopt};
}

}  // namespace backtrack::partition
