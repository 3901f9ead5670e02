#include "core/problems/exact_cover/exact_cover.hpp"

#include "core/problems/exact_cover/narration.hpp"
#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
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

/// Random options as rows of 0 and 1, with one exact cover planted among them.
InstanceText random_matrix(Random& random, int items) {
  const int parts = std::max(3, items / 3);
  const std::string empty(static_cast<std::size_t>(items), '0');
  std::vector<std::string> rows(static_cast<std::size_t>(parts), empty);
  for (int item = 0; item < items; ++item)
    rows[item < parts ? item : random.below(parts)][item] = '1';
  while (std::ssize(rows) < std::max(items + 1, 4 * items - 30)) {
    std::string row = empty;
    for (char& cell : row) cell = random.below(items) < std::clamp(items / 4, 2, 4) ? '1' : '0';
    if (std::ranges::count(row, '1') >= 2 && std::ranges::count(rows, row) == 0)
      rows.push_back(row);
  }
  random.shuffle(rows);
  return {joined(rows, ",")};
}

std::string literal_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return quoted + '"';
}

/// Writes options that have names, which Knuth's DLX1 format cannot hold. Such options were read
/// from sets, so all items are primary.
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
          .parameters = {read_parameter("universe|set|dlx|matrix|names|comments|totals|verbatim")},
          .read = read,
          .generate = [](Random& random) { return random_matrix(random, 8); },
          .mistakes = mistakes(),
          .homework = {5, 40, [](Random& random, const GeneratorRequest& wanted) {
                         return random_matrix(random, wanted.size);
                       }}};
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
                        .renumber = true,
                        .follow = true,
                        .rewind = true,
                        .variable = true,
                        .details = true,
                        .measures = true,
                        .causes = true};
  return make_search<hooks>(Rules(
      matrix,
      {settings.is("pick", "first") ? Pick::first : Pick::fewest, settings.get<Find>("find")}));
}

}  // namespace backtrack::exact_cover
