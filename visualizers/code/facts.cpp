#include "visualizers/code/facts.hpp"

#include "core/input/row.hpp"
#include "core/problems/coloring/rules.hpp"
#include "core/problems/combination_sum/rules.hpp"
#include "core/problems/knapsack/rules.hpp"
#include "core/problems/partition/rules.hpp"
#include "core/problems/queens/rules.hpp"
#include "core/problems/sudoku/rules.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Python allows 1,000 calls at once, and Java 64 KB of literals.
constexpr std::int64_t deepest_listing = 900;

void require_depth(std::int64_t depth, std::string_view what) {
  if (depth > deepest_listing)
    refuse("a listing can have {} {}, not {}", deepest_listing, what, with_commas(depth));
}

/// So many to a line, each line indented.
std::string in_rows(const auto& items, std::size_t width) {
  std::string text;
  for (std::size_t i = 0; const auto& item : items)
    text += fmt::format("{}{},", i++ % width == 0 ? "\n    " : " ", item);
  return text;
}

/// Then row and depth are the same, and the row is an argument, as in every textbook.
bool goes_row_by_row(const queens::Options& options, const queens::Board& board) {
  return options.pick == queens::Pick::first && options.propagate != queens::Propagate::forced &&
         board.pinned.empty();
}

NamedValues queens_facts(const queens::Board& board, const Settings& settings, Language language) {
  std::vector<std::string> columns(board.size, language == Language::python ? "None" : "NONE");
  for (const auto [row, column] : board.pinned) columns[row] = std::to_string(column);
  const queens::Options options{settings.get<queens::Pick>("pick"),
                                settings.get<queens::Propagate>("propagate")};
  return {{"size", std::to_string(board.size)},
          {"columns", in_rows(columns, 8)},
          {"row-by-row", goes_row_by_row(options, board) ? "yes" : "no"}};
}

NamedValues sudoku_facts(const sudoku::Puzzle& puzzle) {
  const sudoku::Shape& shape = puzzle.shape;
  return {{"side", std::to_string(shape.side())},
          {"box-height", std::to_string(shape.box_height())},
          {"box-width", std::to_string(shape.box_width())},
          {"grid", in_rows(puzzle.givens, shape.side())}};
}

NamedValues knapsack_facts(const knapsack::Sack& sack, Language language) {
  require_depth(std::ssize(sack.items), "items");
  const auto number = [&](knapsack::Amount amount) {
    return fmt::format("{}{}", amount, language == Language::java && amount > INT_MAX ? "L" : "");
  };
  std::vector<std::string> items;
  knapsack::Amount heaviest = sack.capacity;
  knapsack::Amount dearest = 0;
  for (const knapsack::Item& item : sack.items) {
    if (item.weight == 0 && item.value == 0)
      refuse("a listing cannot rank an item of no weight and no value");
    const std::string pair = number(item.weight) + ", " + number(item.value);
    items.push_back(language == Language::cpp    ? "{" + pair + "}"
                    : language == Language::java ? "new Item(" + pair + ")"
                                                 : "(" + pair + ")");
    heaviest = std::max(heaviest, item.weight);
    dearest = std::max(dearest, item.value);
  }
  if (language != Language::python && knapsack::Rules::product(heaviest, dearest + 1) > INT64_MAX)
    refuse(
        "a weight times a value needs more than 64 bits here, which only the Python listing has");
  return {{"items", in_rows(items, 4)},
          {"capacity", number(sack.capacity)},
          {"decimals", sack.weight_places + sack.value_places > 0 ? "yes" : "no"},
          {"weight-unit", sack.weight_text(1)},
          {"value-unit", sack.value_text(1)}};
}

NamedValues coloring_facts(const coloring::Graph& graph) {
  require_depth(graph.size(), "vertices");
  std::vector<std::string> lists;
  for (const std::vector<int>& neighbours : graph.neighbours)
    lists.push_back("[" + joined(neighbours, ", ") + "]");
  return {{"neighbours", in_rows(lists, 1)},
          {"colors",
           std::to_string(graph.colors ? *graph.colors : coloring::color_bounds(graph).clique)},
          {"fewest-colors", graph.colors ? "no" : "yes"}};
}

NamedValues instance_facts(const ListingSubject& subject, Language language) {
  const std::string_view name = subject.problem.name;
  const Instance& instance = subject.instance;
  if (name == "queens")
    return queens_facts(*shared_data<queens::Board>(instance), subject.settings, language);
  if (name == "sudoku") return sudoku_facts(*shared_data<sudoku::Puzzle>(instance));
  if (name == "knapsack") return knapsack_facts(*shared_data<knapsack::Sack>(instance), language);
  if (name == "coloring") return coloring_facts(*shared_data<coloring::Graph>(instance));
  if (name == "partition") {
    const auto numbers = shared_data<partition::Numbers>(instance);
    require_depth(std::ssize(numbers->values), "numbers");
    return {{"numbers", in_rows(numbers->values, 12)}, {"groups", std::to_string(numbers->groups)}};
  }
  const auto numbers = shared_data<combination_sum::Numbers>(instance);
  require_depth(std::ssize(numbers->values), "numbers");
  if (subject.settings.is("reuse", "on"))
    require_depth(numbers->target / std::ranges::min(numbers->values), "numbers in a sum");
  return {{"numbers", in_rows(numbers->values, 12)}, {"target", std::to_string(numbers->target)}};
}

}  // namespace

NamedValues facts_of(const ListingSubject& subject, Language language) {
  NamedValues facts = instance_facts(subject, language);
  for (const Option& option : subject.settings.table()) {
    const std::string_view value = subject.settings.value(option.name).name;
    if (subject.settings.has_effect(option) &&
        is_among(value, "random exact-cover best breadth every"))
      refuse("a listing cannot express --{} {}", option.name, value);
    facts.emplace(option.name, value);
  }
  // A search for one solution says whether it has found it. One for all returns nothing.
  const bool finds_one = find_parameter(facts, "find") == "first";
  facts["type"] = !finds_one ? "void" : language == Language::java ? "boolean" : "bool";
  facts["fail"] = !finds_one                     ? "return"
                  : language == Language::python ? "return False"
                                                 : "return false";
  return facts;
}

ListingCall listing_call(const Search& search, std::span<const Move> path,
                         std::optional<Move> trying) {
  const auto [var, value] = trying.value_or(Move{});
  const auto call = [&](std::string arguments, std::string locals) {
    return ListingCall{std::move(arguments), trying ? std::move(locals) : ""};
  };
  if (const auto* rules = search.rules_as<queens::Rules>()) {
    return goes_row_by_row(rules->options(), rules->board())
               ? call(fmt::format("row={}", path.size()), fmt::format("col={}", value))
               : call("", fmt::format("row={}, col={}", var, value));
  }
  if (const auto* rules = search.rules_as<knapsack::Rules>()) {
    knapsack::Item sum{0, 0, ""};
    for (const Move move : path) {
      sum.weight += move.value * rules->item(move.var).weight;
      sum.value += move.value * rules->item(move.var).value;
    }
    return call(fmt::format("i={}, weight={}, value={}", path.size(), sum.weight, sum.value),
                fmt::format("take={}", value));
  }
  if (const auto* rules = search.rules_as<combination_sum::Rules>()) {
    std::int64_t total = 0;
    for (const Move move : path) total += rules->number(move.var);
    const int start =
        path.empty() ? 0 : rules->rank_of(path.back().var) + (rules->options().reuse ? 0 : 1);
    return call(fmt::format("start={}, total={}", start, total),
                fmt::format("i={}", trying ? rules->rank_of(var) : 0));
  }
  if (search.rules_as<partition::Rules>() != nullptr)
    return call(fmt::format("i={}", path.size()), fmt::format("g={}", value));
  return call("", search.rules_as<sudoku::Rules>() != nullptr
                      ? fmt::format("cell={}, digit={}", var, value)
                      : fmt::format("v={}, c={}", var, value));
}

}  // namespace backtrack
