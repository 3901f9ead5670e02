#include "app/cli/request.hpp"
#include "visualizers/code/listing.hpp"

namespace backtrack {

Exit code_command(const Request& request) {
  const auto language = static_cast<Language>(
      1 + request.choice<int>("language", std::span(language_names).subspan(1)));
  const Setup setup = Selection(request).single();
  fmt::print("{}",
             write_listing({*setup.problem, *setup.instance, setup.settings}, language).program);
  return Exit::done;
}

}  // namespace backtrack
