#include <cmath>

#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/export/json_output.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Exit estimate_command(const Request& request) {
  const Step probes = request.number("probes", 1).value_or(10'000);
  const Setup setup = Selection(request).single();
  Estimator estimator(*setup.start(), setup.settings.seed());
  catch_interrupts();
  for (ProgressLine progress;
       estimator.probes() < probes && progress.show(count_of(estimator.probes(), "probe"));) {
    estimator.run(probes, Deadline::after(std::chrono::milliseconds(20)));
  }

  if (request.has("json")) {
    fmt::print("{}\n", estimate_json(estimator));
  } else {
    const auto figure = [](double number) {
      return number < 1e15 ? with_commas(std::llround(number)) : abbreviated(number);
    };
    fmt::print("{}: {}\nAbout {} nodes, with a standard error of {}, from {}.\n",
               setup.problem->title, setup.title, figure(estimator.mean()),
               figure(estimator.standard_error()), count_of(estimator.probes(), "probe"));
    if (!estimator.caveat().empty()) fmt::print("{}\n", estimator.caveat());
  }
  return estimator.probes() < probes ? Exit::stopped : Exit::done;
}

}  // namespace backtrack
