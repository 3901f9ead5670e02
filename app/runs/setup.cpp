#include "app/runs/setup.hpp"

#include "app/files/loading.hpp"
#include "core/catalog/catalog.hpp"

namespace backtrack {

std::unique_ptr<Search> Setup::start() const {
  if (script) return replay(script);
  if (!mistake) return instance->start(settings);
  Settings needed = settings;
  needed.set(mistake->needs);
  return mistake->start(*instance, needed);
}

std::unique_ptr<Search> Setup::start_on_screen() const {
  std::unique_ptr<Search> search = start();
  search->renumber(numbering());
  return search;
}

std::string Setup::full_title() const {
  return fmt::format("{}: {}{}", problem->title, title, mistake ? " (broken on purpose)" : "");
}

Setup setup_of(const std::shared_ptr<const Input>& input, std::size_t entry,
               const NamedValues& options) {
  const auto instance = input->entries[entry].instance;
  if (!instance) throw InputError(input->fault_of(entry));
  return {input->problem,         instance, input->settings(entry, options),
          input->title_of(entry), input,    entry};
}

Setup example_setup(std::string_view problem, std::string_view example,
                    const NamedValues& options) {
  return setup_of(std::make_shared<const Input>(load_example(require_problem(problem), example)), 0,
                  options);
}

std::vector<Setup> opening_setups() {
  return {example_setup("sudoku", "wrong-guess"), example_setup("queens", "6", {{"find", "all"}}),
          example_setup("knapsack", "camping")};
}

}  // namespace backtrack
