#include "core/problems/knapsack/knapsack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/problems/knapsack/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/search/frontier/frontier_engine.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

std::vector<Option> options() {
  return {
      {.name = "order",
       .title = "Order of items",
       .values = {{"ratio", "Densest first",
                   "Decide the densest items first, so that a good sack turns up early."},
                  {"given", "Given order", "Decide the items as they are listed."}},
       .plain = "given"},
      {.name = "bound",
       .title = "Bound",
       .values = {{"fractional", "Fractional bound",
                   "Cut a node if filling the room left with the densest items, the last one "
                   "sliced to fit, could not beat the best."},
                  {"remaining", "Sum bound",
                   "Cut a node if taking all remaining items could not beat the best."},
                  {"none", "No bound", "Try every sack that fits."},
                  {"next-ratio", "Next-ratio bound",
                   "Cut a node if all the room left, at the best value per weight that is still "
                   "undecided, could not beat the best."}},
       .plain = "none"},
      search_option(Traversal::depth),
      {.name = "record",
       .title = "What can be a new best",
       .values = {{"leaves", "Only full decisions",
                   "Compare a sack with the best once every item is decided."},
                  {"every", "Any sack can be best",
                   "Compare every sack with the best, as soon as it is packed."}},
       .plain = "leaves",
       .featured = false,
       .is_extra = true},
  };
}

InstanceText random_sack(Random& random, int count) {
  Sack sack;
  for (; count > 0; --count) {
    const Amount weight = random.between(1, 20);
    sack.items.push_back({weight, 2 * weight + random.between(1, 30), ""});
    sack.capacity += weight;
  }
  sack.capacity /= 2;
  return write_text(sack);
}

}  // namespace

std::string Sack::weight_text(Amount weight) const { return to_string({weight, weight_places}); }
std::string Sack::value_text(Amount value) const { return to_string({value, value_places}); }

std::string Sack::item_name(int item) const {
  return items[item].name.empty() ? letters_for(item) : items[item].name;
}

Problem problem() {
  return {.name = "knapsack",
          .title = "Knapsack",
          .about = "Choose the most valuable items that fit in the sack, by branch and bound.",
          .inline_example = "5:10,4:40,6:30,3:50 --capacity 10",
          .options = options(),
          .parameters = {{"capacity", "WEIGHT", "The most that the sack may weigh.", true},
                         {"columns", "weight,value|value,weight",
                          "The order of the two numbers of an item, where no header names them.",
                          false, true},
                         read_parameter(
                             "count|data|thousands|decimals|names|comments|totals|verbatim")},
          .read = read,
          .generate = [](Random& random) { return random_sack(random, random.between(6, 10)); },
          .mistakes = mistakes(),
          .validator = make_validator,
          .ordering = {.variables = "order"},
          .ladder = {{"bound: all that is left", "bound", "remaining"},
                     {"bound: what fits, with one item sliced", "bound", "fractional"},
                     {"best value per weight first", "order", "ratio"}},
          .homework = {3, 40, [](Random& random, const GeneratorRequest& wanted) {
                         return random_sack(random, wanted.size);
                       }}};
}

InstanceText write_text(const Sack& sack) {
  const bool named =
      std::ranges::any_of(sack.items, [](const Item& item) { return !item.name.empty(); });
  std::string text = named ? "name,weight,value\n" : "";
  for (const Item& item : sack.items) {
    const std::string weight = sack.weight_text(item.weight);
    const std::string value = sack.value_text(item.value);
    text += named ? fmt::format("{},{},{}\n", quoted_cell(item.name), weight, value)
                  : fmt::format("{}{}:{}", text.empty() ? "" : ",", weight, value);
  }
  const InstanceText written{text, {{"capacity", sack.weight_text(sack.capacity)}}};
  return named ? as_own_text(problem(), written) : written;
}

std::string summarise(const Sack& sack) {
  return fmt::format("{}, capacity {}", count_of(std::ssize(sack.items), "item"),
                     sack.weight_text(sack.capacity));
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Sack>& sack,
                                     const Settings& settings) {
  constexpr Hooks hooks{.reasons = true,
                        .memory = true,
                        .cuts_by_best = true,
                        .beats_best = true,
                        .follow = true,
                        .only_guesses = true,
                        .variable = true,
                        .verdict = true,
                        .gauges = true,
                        .causes = true};
  const Options options{settings.get<Order>("order"), settings.get<BoundRule>("bound"),
                        settings.get<Record>("record")};
  return traverse<Rules>(make_search<hooks>(Rules(sack, options)), traversal_of(settings));
}

}  // namespace backtrack::knapsack
