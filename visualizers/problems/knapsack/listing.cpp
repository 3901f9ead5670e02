// What the listings need to know of an instance and of a call.
#include <climits>

#include "visualizers/code/facts.hpp"
#include "visualizers/problems/knapsack/view.hpp"

namespace backtrack::knapsack {

NamedValues listing_facts(const ListingSubject& subject, Language language) {
  const Sack& sack = *shared_data<Sack>(subject.instance);
  require_depth(std::ssize(sack.items), "items");
  const auto number = [&](Amount amount) {
    return fmt::format("{}{}", amount, language == Language::java && amount > INT_MAX ? "L" : "");
  };
  std::vector<std::string> items;
  Amount largest_weight = sack.capacity;
  Amount largest_value = 0;
  for (const Item& item : sack.items) {
    if (item.weight == 0 && item.value == 0)
      refuse("a listing cannot rank an item of no weight and no value");
    const std::string pair = number(item.weight) + ", " + number(item.value);
    items.push_back(language == Language::cpp    ? "{" + pair + "}"
                    : language == Language::java ? "new Item(" + pair + ")"
                                                 : "(" + pair + ")");
    largest_weight = std::max(largest_weight, item.weight);
    largest_value = std::max(largest_value, item.value);
  }
  if (language != Language::python && Rules::product(largest_weight, largest_value + 1) > INT64_MAX)
    refuse(
        "a weight times a value needs more than 64 bits here, which only the Python listing has");
  return {{"items", in_rows(items, 4)},
          {"capacity", number(sack.capacity)},
          {"decimals", sack.weight_places + sack.value_places > 0 ? "yes" : "no"},
          {"weight-unit", sack.weight_text(1)},
          {"value-unit", sack.value_text(1)}};
}

ListingCall listing_call(const Search& search, std::span<const Move> path, Move trying) {
  const Rules& rules = *search.rules_as<Rules>();
  Amount weight = 0;
  Amount value = 0;
  for (const Move move : path) {
    weight += move.value * rules.item(move.var).weight;
    value += move.value * rules.item(move.var).value;
  }
  return {fmt::format("i={}, weight={}, value={}", path.size(), weight, value),
          fmt::format("take={}", trying.value)};
}

}  // namespace backtrack::knapsack
