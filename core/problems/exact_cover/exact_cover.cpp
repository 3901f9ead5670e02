#include "core/problems/exact_cover/exact_cover.hpp"

#include "core/problems/exact_cover/narration.hpp"
#include "core/problems/intake.hpp"
#include "core/search/search_of.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

std::vector<Option> options() {
  return {
      {.name = "pick",
       .title = "Which item next",
       .values = {{"fewest", "Fewest options first",
                   "Cover the item with the fewest options, so that dead ends show early."},
                  {"first", "Given order", "Cover the first item that is left."}},
       .plain = "first"},
      find_option("all"),
  };
}

/// A hidden cover among random options.
InstanceText generate(Random& random) {
  constexpr int items = 8;
  std::vector<std::vector<int>> options(3);
  for (int item = 0; item < items; ++item)
    options[item < 3 ? item : random.below(3)].push_back(item);
  while (options.size() < 9) {
    std::vector<int> option;
    for (const int item : Members(random.next() & random.next() & first_bits(items)))
      option.push_back(item);
    if (option.size() >= 2) options.push_back(option);
  }
  random.shuffle(options);
  Matrix matrix;
  matrix.items = {"A", "B", "C", "D", "E", "F", "G", "H"};
  matrix.primary = items;
  for (const std::vector<int>& option : options) matrix.add_option(option);
  return write_text(matrix);
}

std::string literal_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return quoted + '"';
}

/// DLX1 has no names for options. Those that have them came from sets, so all items are primary.
std::string named_sets(const Matrix& matrix) {
  const auto list = [&](const auto& items) {
    std::string text;
    for (const int item : items)
      text += (text.empty() ? "" : ", ") + literal_string(matrix.items[item]);
    return "[" + text + "]";
  };
  std::string text =
      "universe = " + list(std::views::iota(0, matrix.item_count())) + "\nsets = {\n";
  for (int option = 0; option < matrix.option_count(); ++option)
    text += fmt::format("  {}: {},\n", literal_string(matrix.option_names[option]),
                        list(matrix.option(option)));
  return text + "}\n";
}

}  // namespace

std::string Matrix::option_name(int index) const {
  if (origin) return origin->move_names[index];
  if (!option_names.empty()) return option_names[index];
  constexpr std::size_t most = 8;
  std::string name;
  for (const int item : option(index).first(std::min(most, option(index).size()))) {
    name += (name.empty() ? "" : " ") + items[item];
  }
  return option(index).size() > most ? name + " …" : name;
}

Problem problem() {
  return {.name = "exact-cover",
          .title = "Exact cover",
          .about = "Choose options that cover every item exactly once, by dancing links.",
          .inline_example = "00010,11000,00101",
          .options = options(),
          .parameters = {read_parameter("universe|set|names|comments")},
          .read = read,
          .generate = generate,
          .mistakes = mistakes(),
          .map = map_forms};
}

Option as_option() {
  return {.name = "as",
          .title = "Method",
          .values = {{"direct", "Directly", "Search on the board itself."},
                     {"exact-cover", "As exact cover",
                      "State the puzzle as an exact cover, and solve that by dancing links."}},
          .plain = "direct",
          .featured = false};
}

InstanceText write_text(const Matrix& matrix) {
  if (!matrix.option_names.empty()) return {named_sets(matrix)};
  std::string text;
  for (int item = 0; item < matrix.item_count(); ++item) {
    text += (item == 0 ? "" : item == matrix.primary ? " | " : " ") + matrix.items[item];
  }
  // The bar marks the text as DLX, even where the names look like the rows of a 0/1 matrix.
  if (matrix.primary == matrix.item_count()) text += " |";
  for (int option = 0; option < matrix.option_count(); ++option) {
    text += matrix.option(option).empty() ? "\n-" : "\n";
    for (const int item : matrix.option(option))
      text += (text.back() == '\n' ? "" : " ") + matrix.items[item];
  }
  return {text + '\n'};
}

std::string summarise(const Matrix& matrix) {
  return fmt::format("{}, {}", count_of(matrix.item_count(), "item"),
                     count_of(matrix.option_count(), "option"));
}

std::unique_ptr<Search> start_search(const std::shared_ptr<const Matrix>& matrix,
                                     const Settings& settings) {
  constexpr Hooks hooks{.memory = true,
                        .open_variables = true,
                        .follow = true,
                        .variable = true,
                        .details = true,
                        .measures = true,
                        .causes = true};
  return make_search<hooks>(Rules(
      matrix,
      {settings.is("pick", "first") ? Pick::first : Pick::fewest, settings.get<Find>("find")}));
}

}  // namespace backtrack::exact_cover
