#include "app/cli/request.hpp"
#include "app/export/json_output.hpp"
#include "app/files/loading.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "core/catalog/catalog.hpp"

namespace backtrack {

Exit list_command(const Request& request) {
  if (request.has("json")) {
    fmt::print("{}\n", catalog_json());
    return Exit::done;
  }
  const auto row = [](const std::string& typed, std::string_view about) {
    fmt::print("  {:<49} {}\n", typed, about);
  };
  for (const Problem& problem : offered_problems()) {
    fmt::print("{}: {}\n  inline: {}\n", problem.name, problem.about, problem.inline_example);
    for (const Option& option : problem.options)
      row(fmt::format("--{} {}", option.name, option.value_names()), option.title);
    for (const Parameter& parameter : problem.parameters)
      row(fmt::format("--{} {}", parameter.name, parameter.placeholder), parameter.help);
    for (const Mistake& mistake : problem.mistakes)
      row(fmt::format("--mistake {}", mistake.name), mistake.label);
    for (const Example& example : examples_of(problem))
      row("example:" + example.name, example.title);
    fmt::print("\n");
  }
  fmt::print("Lessons:\n");
  for (const Course& course : courses()) {
    fmt::print(" {}\n", course.title);
    for (const ShippedLesson* lesson : course.lessons) row("lesson:" + lesson->name, lesson->title);
  }
  return Exit::done;
}

}  // namespace backtrack
