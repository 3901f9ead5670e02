#include "core/problems/combination_sum/combination_sum.hpp"

#include "core/problems/combination_sum/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::combination_sum {
namespace {

std::vector<Option> options() {
  return {
      {.name = "order",
       .title = "Order of numbers",
       .values = {{"ascending", "Sort and break",
                   "Sort the numbers, so that the first overshoot rules out all later ones."},
                  {"given", "Given order", "Test every number as it is listed."}},
       .plain = "given"},
      {.name = "reuse",
       .title = "Reuse",
       .values = {{"on", "Reuse numbers", "A number may be added any number of times."},
                  {"off", "Each once", "A number may be added only as often as it is listed."}},
       .plain = "off",
       .is_heuristic = false},
      find_option("all"),
  };
}

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    NumberList list = read_number_list(
        context, {1, {"target", 0, max_number}, "target sum amount goal t T"}, entry);
    if (list.parameter / std::ranges::min(list.numbers) > max_length) {
      refuse("the target is more than {} times the smallest number", with_commas(max_length));
    }
    entry.instance = make_instance(Numbers{std::move(list.numbers), list.parameter});
  });
}

InstanceText random_numbers(Random& random, int size) {
  Numbers numbers{{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17},
                  2 * size + random.between(2, 7)};
  numbers.values.resize(
      std::clamp<std::size_t>(static_cast<std::size_t>(size) + 6, 0, numbers.values.size()));
  random.shuffle(numbers.values);
  numbers.values.resize(static_cast<std::size_t>(std::min(size, 3 + size / 3)));
  return write_text(numbers);
}

}  // namespace

Problem problem() {
  return {.name = "combination-sum",
          .title = "Combination sum",
          .about = "Find the combinations of numbers that add up to a target.",
          .inline_example = "2,3,6,7 --target 7",
          .options = options(),
          .parameters = {{"target", "SUM", "What the numbers must add up to.", true},
                         read_parameter(list_readings)},
          .read = read,
          .generate = [](Random& random) { return random_numbers(random, random.between(4, 6)); },
          .ordering = {.variables = "order"},
          .homework = {3, 36, [](Random& random, const GeneratorRequest& wanted) {
                         return random_numbers(random, wanted.size);
                       }}};
}

InstanceText write_text(const Numbers& numbers) {
  return {joined(numbers.values, ","), {{"target", std::to_string(numbers.target)}}};
}

std::string summarise(const Numbers& numbers) {
  return fmt::format("{}, target {}", count_of(std::ssize(numbers.values), "number"),
                     numbers.target);
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Numbers>& numbers,
                                     const Settings& settings) {
  constexpr Hooks hooks{.reasons = true, .variable = true, .causes = true};
  return make_search<hooks>(Rules(
      numbers,
      {settings.get<Order>("order"), settings.is("reuse", "on"), settings.get<Find>("find")}));
}

}  // namespace backtrack::combination_sum
