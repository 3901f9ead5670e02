#include "app/storage/examples.hpp"

#include "app/storage/toml_reading.hpp"
#include "assets/assets.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

std::vector<Example> examples_of(const Problem& problem) {
  const toml::table file = parse_toml(assets::file(fmt::format("examples/{}.toml", problem.name)));
  std::vector<Example> examples;
  for (const Fields& entry : Fields(file).list("example")) {
    examples.push_back({entry.text("name"),
                        entry.text("title"),
                        entry.text("about"),
                        {entry.text("input"), entry.choices("parameters")},
                        entry.choices("options")});
  }
  return examples;
}

Example require_example(const Problem& problem, std::string_view name) {
  std::vector<std::string> names;
  for (Example& example : examples_of(problem)) {
    if (example.name == name) return std::move(example);
    names.push_back(example.name);
  }
  refuse("{} has no example called {}; choose {}", problem.name, in_quotes(name),
         listed(names, "or", 40));
}

}  // namespace backtrack
