#include "core/problems/csp/csp.hpp"

#include "core/input/row.hpp"
#include "core/problems/csp/input/syntax.hpp"
#include "core/problems/csp/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/search/guided/script.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

std::vector<Option> options() {
  return {
      {.name = "pick",
       .title = "Which variable next",
       .values = {{"first", "Declared order", "Take the variables as the model declares them."},
                  {"fewest", "Fewest values (MRV)",
                   "Minimum remaining values: take the variable with the fewest; on a tie, the one "
                   "of highest degree."},
                  {"degree", "Highest degree first",
                   "Take the variable that has the most constraints with open variables."}},
       .plain = "first"},
      {.name = "values",
       .title = "Which value first",
       .values = {{"ascending", "Ascending", "Try the values in their order."},
                  {"least-constraining", "Least constraining",
                   "Try first the value that rules out the fewest values of the open variables."}},
       .plain = "ascending"},
      {.name = "propagate",
       .title = "Looking ahead",
       .values = {{"none", "No look-ahead",
                   "Test a value only against the variables that have one."},
                  {"forward", "Forward checking",
                   "After each assignment, remove the values that clash with it."},
                  {"arc", "Arc consistency (MAC)",
                   "Remove every value that has no support in a neighbour, by AC-3, and assign a "
                   "variable that has one value left."}},
       .plain = "none"},
      {.name = "backjump",
       .title = "Going back",
       .values = {{"off", "One level", "From a dead end, go back to the latest guess."},
                  {"on", "Backjumping",
                   "From a dead end, jump back to the latest guess in its conflict set."}},
       .plain = "off"},
      find_option(),
      {.name = "arithmetic",
       .title = "Arithmetic",
       .values = {{"values", "Whole values",
                   "Test a constraint on three or more variables once just one is open."},
                  {"bounds", "Narrow by bounds",
                   "Also rule out values by the least and the greatest that the other variables "
                   "have left."}},
       .plain = "values",
       .featured = false,
       .is_extra = true},
      {.name = "bound",
       .title = "Bound",
       .values =
           {{"none", "No bound",
             "Try every solution. A model that optimises has the bound unless you ask for this."},
            {"ranges", "Bound", "Cut a node if the values that are left cannot beat the best."}},
       .plain = "none",
       .featured = false,
       .is_extra = true},
  };
}

/// Finds a cryptarithm for the board to draw: the words of the first line such as "% SEND + MORE =
/// MONEY" in which every letter is a variable that stands for a digit.
std::vector<std::string> sum_in(std::string_view text, const Network& network) {
  std::string letters;
  for (const Var& var : network.variables) {
    const std::vector<Value>& values = var.domain->values;
    if (var.short_name.size() == 1 && var.size() > 0 && values.front() >= 0 && values.back() <= 9)
      letters += var.short_name;
  }
  for (const Line& line : split_lines(text)) {
    const std::string_view sum = trimmed(line.text, "%/*. \t");
    const std::vector<std::string_view> words = split_words(sum, " +=");
    if (words.size() > 2 && words.size() < 8 && sum.size() < 80 && words.back().size() > 1 &&
        sum.find_first_not_of(letters + " +=") == std::string_view::npos &&
        trimmed(sum.substr(sum.find('=') + 1)) == words.back() &&
        std::ranges::count(sum, '+') + 2 == std::ssize(words))
      return {words.begin(), words.end()};
  }
  return {};
}

/// Plain backtracking shows a small model best, and may never finish another.
NamedValues options_that_suit(const Network& network) {
  constexpr int most_for_plain = 100;
  const bool has_n_ary = !network.arcs.empty() && network.arcs.back().other == nobody;
  if (!has_n_ary && network.slots <= most_for_plain) return {};
  return {
      {"propagate", "arc"}, {"pick", "fewest"}, {"arithmetic", has_n_ary ? "bounds" : "values"}};
}

void read(ParseContext& context) {
  const std::string_view text = context.document.text();
  context.add(0, [&](Entry& entry) {
    Network network = read_network(text);
    network.sum_words = sum_in(text, network);
    if (network.goal) entry.presets = {{"bound", "ranges"}};
    entry.suited = options_that_suit(network);
    Model model{std::string(text), std::make_shared<const Network>(std::move(network))};
    read_position(model, context.parameters);
    entry.form = "MiniZinc";
    entry.instance = make_instance(std::move(model));
  });
}

InstanceText random_model(Random& random, int size) {
  constexpr std::array relations{"{} != {}", "{} != {}", "{} < {}", "abs({} - {}) > 1"};
  std::string text;
  const auto name = [](int var) { return static_cast<char>('A' + var); };
  for (int var = 0; var < size; ++var) text += fmt::format("var 1..4: {};\n", name(var));
  for (int var = 1; var < size; ++var) {
    const int anchor = random.below(var);
    for (int other = 0; other < var; ++other) {
      if (other != anchor && random.below(std::max(10, 2 * size - 4)) >= 3) continue;
      const std::string_view relation = relations.at(random.below(relations.size()));
      text += "constraint " + fmt::format(fmt::runtime(relation), name(other), name(var)) + ";\n";
    }
  }
  return {text + "solve satisfy;\n"};
}

}  // namespace

Problem problem() {
  return {
      .name = "csp",
      .title = "Constraints",
      .about = "Give each variable of a MiniZinc model a value, so that all its constraints hold.",
      .inline_example = "example:australia",
      .options = options(),
      .parameters = {{"assign", "X=V,…", "Assigned before the search: WA=red,Q=green"},
                     {"arcs", "MOVES/TURN/X>Y;…", "The arcs that you picked from the queue", false,
                      false, true}},
      .read = read,
      .generate = [](Random& random) { return random_model(random, random.between(5, 7)); },
      .validator = make_validator,
      .ladder = {{"backjumping", "backjump", "on"},
                 {"forward checking", "propagate", "forward"},
                 {"fewest values first", "pick", "fewest"},
                 {"arc consistency", "propagate", "arc"}},
      .is_code = true,
      .costs = {"checks", "removed"},
      .homework = {3, 26,
                   [](Random& random, const GeneratorRequest& wanted) {
                     return random_model(random, wanted.size);
                   }},
      .refused =
          [](const InstanceText& text, const std::string& fault) {
            return make_instance(RefusedModel{text, fault});
          }};
}

InstanceText write_text(const Model& model) { return {model.text, write_position(model)}; }

std::string summarise(const Model& model) {
  return fmt::format(
      "{}, {}{}", count_of(model.network->size(), "variable"),
      count_of(std::ssize(model.network->own_constraints()), "constraint"),
      model.assigned.empty() ? "" : fmt::format(", {} assigned", model.assigned.size()));
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Model>& model,
                                     const Settings& settings) {
  constexpr Hooks hooks{.reasons = true,
                        .memory = true,
                        .cuts_by_best = true,
                        .beats_best = true,
                        .open_variables = true,
                        .follow = true,
                        .jumps = true,
                        .prepare = true,
                        .variable = true,
                        .verdict = true,
                        .details = true,
                        .measures = true,
                        .causes = true,
                        .written_value = true};
  return make_search<hooks>(
      Rules(model, {settings.get<Pick>("pick"), settings.get<Values>("values"),
                    settings.get<Propagate>("propagate"), settings.is("backjump", "on"),
                    model->network->goal ? Find::all : settings.get<Find>("find"),
                    settings.is("arithmetic", "bounds"), settings.is("bound", "ranges")}));
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const RefusedModel>& model,
                                     const Settings& settings) {
  const auto empty = std::make_shared<const Model>(Model{"", std::make_shared<const Network>()});
  return replay(std::make_shared<const Script>(Script{
      .start = start_search(empty, settings),
      .events = {},
      .ending = Ending{"THIS MODEL IS REFUSED",
                       capitalised(model->fault) + ". The pencil opens it for mending.", true}}));
}

bool is_model_text(std::string_view text) {
  Lines lines(text.substr(0, max_model_bytes));
  while (const auto line = lines.next()) {
    const std::string_view start = trimmed(line->text);
    const bool declares =
        (start.starts_with("var ") || start.find(" of var ") != std::string_view::npos) &&
        start.find(':') < start.find('=');
    if (declares || (start.starts_with("constraint ") && start.ends_with(';'))) return true;
  }
  return false;
}

}  // namespace backtrack::csp
