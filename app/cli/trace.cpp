#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/export/json_output.hpp"
#include "core/analysis/solve.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Exit trace_command(const Request& request) {
  const Step from = std::max<Step>(1, request.number("from").value_or(1));
  const Step to = request.number("to").value_or(no_limit);
  const Step limit = request.number("max-steps").value_or(no_limit);
  if (request.number("from").value_or(0) > to) refuse("--from {} is after --to {}", from, to);
  const std::unique_ptr<Search> search = Selection(request).single().start();
  if (request.has("lines") && !search->traits().is_recorded)
    refuse("--lines is for the problem 'program'");
  catch_interrupts();

  solve(*search, std::min(from - 1, limit), [](const Search&) { return !interrupted(); });
  const auto print_lines = [&] {
    if (!request.has("lines")) return;
    for (const std::string& line : lines_json(*search)) fmt::print("{}\n", line);
  };
  if (from == 1) print_lines();
  while (search->step() < std::min(to, limit) && !interrupted() && search->advance(1) == 1) {
    fmt::print("{}\n", event_json(*search, request.has("why")));
    print_lines();
  }
  if (const Conclusion end = search->narrator().conclusion(); end.is_out_of_room) {
    complain(end.message);
    return Exit::stopped;
  }
  if (search->step() >= to || search->at_end()) {
    if (request.has("from") && search->step() < from && to > 0) {
      complain(fmt::format("note: the run has only {}", count_of(search->step(), "step")));
    }
    return Exit::done;
  }
  complain(fmt::format("stopped after {}, {}", count_of(search->step(), "step"),
                       count_of(search->counts().nodes(), "node")));
  return Exit::stopped;
}

}  // namespace backtrack
