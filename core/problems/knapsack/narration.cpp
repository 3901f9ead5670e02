#include "core/problems/knapsack/narration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

std::string item_phrase(const Sack& sack, int item) {
  return (sack.items[item].name.empty() ? "item " : "") + sack.item_name(item);
}

std::string why_chosen(const Rules& rules, Move move) {
  const Sack& sack = rules.sack();
  const std::string value = sack.value_text(rules.value());
  const std::string state =
      move.value == take
          ? fmt::format("Take {}: the sack weighs {} and is worth {}", item_phrase(sack, move.var),
                        sack.weight_text(rules.weight()), value)
          : fmt::format("Skip {}: the sack stays worth {}", item_phrase(sack, move.var), value);
  if (rules.decided() == rules.item_count()) {
    return rules.value() > rules.best()
               ? state + "."
               : fmt::format("{}, no better than {}.", state, sack.value_text(rules.best()));
  }
  if (rules.options().bound == BoundRule::none) return state + ".";
  return fmt::format("{}, and could reach {}.", state, bound_text(rules));
}

}  // namespace

double approximate(const Rules& rules, UpperBound upper_bound) {
  const auto whole = static_cast<double>(upper_bound.whole);
  if (upper_bound.split_item < 0) return whole;
  const Item& split = rules.item(upper_bound.split_item);
  return whole + static_cast<double>(split.value) * static_cast<double>(upper_bound.part) /
                     static_cast<double>(split.weight);
}

std::string bound_text(const Rules& rules) { return bound_text(rules, rules.upper_bound()); }

std::string bound_text(const Rules& rules, UpperBound upper_bound) {
  const double size = approximate(rules, upper_bound);
  // The next-ratio bound can be too large for an `Amount`.
  if (size > 9e18) return fmt::format("{:.17g}", size * to_double({1, rules.sack().value_places}));
  return rules.objective().text(rules.as_bound(upper_bound));
}

std::string sentence(const Rules& rules, const Event& event) {
  const Sack& sack = rules.sack();
  switch (event.kind) {
    case EventKind::choose: return why_chosen(rules, event.move);
    case EventKind::unchoose:
      return fmt::format(
          fmt::runtime(event.move.value == take ? "All sacks with {} are done: take it out again."
                                                : "All sacks without {} are done too: go back up."),
          item_phrase(sack, event.move.var));
    case EventKind::reject:
      return fmt::format("{} is too heavy: it weighs {}, and there is room for {}.",
                         capitalised(item_phrase(sack, event.move.var)),
                         sack.weight_text(rules.item(event.move.var).weight),
                         sack.weight_text(rules.room()));
    case EventKind::cut:
      return fmt::format("The bound here is {}. That cannot beat the best, {}.", bound_text(rules),
                         sack.value_text(rules.best()));
    case EventKind::solution:
      if (rules.decided() < rules.item_count())
        return fmt::format("Even with nothing more in it, {} is the best value yet.",
                           sack.value_text(rules.best()));
      return fmt::format("Every item is decided, and {} is the best value yet.",
                         sack.value_text(rules.best()));
    default:
      return fmt::format("Pack the most valuable items that together weigh at most {}.",
                         sack.weight_text(sack.capacity));
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::reject) return {"take", "", "too heavy"};
  const std::string value = rules.sack().value_text(rules.value());
  const bool bounded = rules.cuts_by_best() && rules.decided() < rules.item_count();
  const std::string bound = bounded ? bound_text(rules) : "";
  const char* edge = event.move.value == take ? "take" : "skip";
  return {.edge = event.kind == EventKind::start ? "" : edge,
          .face = bounded ? bound : value,
          .figures = {rules.sack().weight_text(rules.weight()), value, bound}};
}

std::string verdict(const Rules& rules, const Event& event) {
  return (event.kind == EventKind::cut ? "≤ best " : "best ") +
         rules.sack().value_text(rules.best());
}

std::string move_name(const Rules& rules, Move move) {
  return fmt::format("{} {}", move.value == take ? "take" : "skip",
                     rules.sack().item_name(move.var));
}

Variable variable(const Rules& rules, int item) { return {item_phrase(rules.sack(), item)}; }

std::vector<Gauge> gauges(const Rules& rules) {
  const double unit = to_double({1, rules.sack().value_places});
  const Gauge best{"best", static_cast<double>(rules.best()) * unit};
  if (!rules.cuts_by_best()) return {{"value", static_cast<double>(rules.value()) * unit}, best};
  return {{"bound", approximate(rules, rules.upper_bound()) * unit}, best};
}

Pseudocode pseudocode(const Rules& rules) {
  const Options& options = rules.options();
  Pseudocode code;
  if (options.order == Order::ratio) code.line("sort the items by value per weight");
  code.line("solve(i):", EventKind::start);
  if (options.record == Record::every) {
    code.line("  if value > best: keep this sack", EventKind::solution);
    code.line("  if i = n: return");
  } else {
    code.line("  if i = n: keep the best; return", EventKind::solution);
  }
  if (options.bound != BoundRule::none) {
    code.line(options.bound == BoundRule::whole_items  ? "  bound = value + greedy whole items"
              : options.bound == BoundRule::fractional ? "  bound = value + fractional fill"
              : options.bound == BoundRule::next_ratio ? "  bound = value + room × next ratio"
                                                       : "  bound = value + all the rest");
    code.line("  if bound ≤ best: return", EventKind::cut);
  }
  code.line("  for choice in [take, skip]:");
  code.line("    if it is too heavy: continue", EventKind::reject);
  code.choose_explore_unchoose("decide(item[i], choice)", "solve(i + 1)", "undo that", false);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  // Until something better turns up, the best sack is the empty one.
  std::vector<std::int64_t> taken;
  for (const Move move : moves ? std::span(*moves) : std::span<const Move>()) {
    if (move.value == take) taken.push_back(move.var);
  }
  std::ranges::sort(taken);

  const Sack& sack = rules.sack();
  std::string picture = fmt::format("{:>6} {:>12} {:>12}\n", "item", "weight", "value");
  Amount weight = 0;
  for (const std::int64_t index : taken) {
    const Item& item = sack.items[index];
    weight += item.weight;
    picture += fmt::format("{:>6} {:>12} {:>12}{}{}\n", index, sack.weight_text(item.weight),
                           sack.value_text(item.value), item.name.empty() ? "" : "  ", item.name);
  }
  picture += fmt::format("{:>6} {:>12} {:>12}\n", "total", sack.weight_text(weight),
                         sack.value_text(rules.best()));
  return {taken, picture, sack.value_text(rules.best())};
}

}  // namespace backtrack::knapsack
