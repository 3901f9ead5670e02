#include "core/problems/partition/partition.hpp"

#include "core/problems/partition/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::partition {
namespace {

std::vector<Option> options() {
  return {
      {.name = "order",
       .title = "Order of numbers",
       .values = {{"descending", "Largest first",
                   "Place the largest numbers first: they fit in the fewest ways."},
                  {"given", "Given order", "Place the numbers as they are listed."}},
       .plain = "given"},
      {.name = "symmetry",
       .title = "Symmetry",
       .values = {{"on", "Skip identical groups",
                   "Empty groups are all alike, so try only the first."},
                  {"off", "Every group", "Try every group, as if their numbers mattered."}},
       .plain = "off"},
      find_option(),
  };
}

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    NumberList list = read_number_list(
        context, {0, {"groups", 1, max_groups}, "groups subsets partitions parts k K"}, entry);
    entry.instance =
        make_instance(Numbers{std::move(list.numbers), static_cast<int>(list.parameter)});
  });
}

/// Cuts equal groups into random pieces, so that the instance has a solution.
InstanceText random_numbers(Random& random, int groups, int target) {
  Numbers numbers{{}, groups};
  for (int group = 0; group < numbers.groups; ++group) {
    for (int left = target; left > 0; left -= static_cast<int>(numbers.values.back())) {
      numbers.values.push_back(std::min(left, random.between(2, 9)));
    }
  }
  random.shuffle(numbers.values);
  return write_text(numbers);
}

InstanceText generate(Random& random) {
  const int groups = random.between(3, 4);
  return random_numbers(random, groups, random.between(12, 20));
}

InstanceText for_homework(Random& random, const GeneratorRequest& request) {
  const std::optional<std::string_view> given = find_parameter(request.parameters, "groups");
  const int groups =
      given ? require_int(*given, {"the number of groups", 1, max_groups}) : 2 + request.size / 3;
  return random_numbers(random, groups, 8 + request.size + random.below(6));
}

}  // namespace

Problem problem() {
  return {
      .name = "partition",
      .title = "Partition",
      .about = "Split numbers into k groups with equal sums.",
      .inline_example = "4,4,4,3,3 --groups 3",
      .options = options(),
      .parameters = {{"groups", "K", "The number of groups.", true}, read_parameter(list_readings)},
      .read = read,
      .generate = generate,
      .ordering = {.variables = "order"},
      .homework = {1, 20, for_homework}};
}

InstanceText write_text(const Numbers& numbers) {
  return {joined(numbers.values, ","), {{"groups", std::to_string(numbers.groups)}}};
}

std::string summarise(const Numbers& numbers) {
  return fmt::format("{}, {}", count_of(std::ssize(numbers.values), "number"),
                     count_of(numbers.groups, "group"));
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Numbers>& numbers,
                                     const Settings& settings) {
  constexpr Hooks hooks{.reasons = true, .hopeless = true, .variable = true, .causes = true};
  return make_search<hooks>(Rules(
      numbers,
      {settings.get<Order>("order"), settings.is("symmetry", "on"), settings.get<Find>("find")}));
}

}  // namespace backtrack::partition
