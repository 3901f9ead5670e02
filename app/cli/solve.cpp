#include "core/analysis/solve.hpp"

#include <fmt/format.h>

#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/export/json_output.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void print_for_people(const Selection& selection, std::size_t entry, const RunSummary& result) {
  fmt::print("{}: {}\nRead {}\n", selection.input().problem->title,
             selection.input().title_of(entry), selection.understood(entry));
  // A program that returns False has done its work too.
  const bool has_run = result.program && result.status != Status::stopped;
  fmt::print(
      "{}{} in {:.3f} s\n", has_run ? "Played" : capitalised(std::string(name(result.status))),
      result.answer.best ? ", best " + *result.answer.best + "," : "", result.elapsed.count());
  if (!result.message.empty()) fmt::print("Note: {}\n", result.message);
  if (result.program) {
    if (result.program->matches) fmt::print("{}\n", result.program->verdict);
    for (const Bug& bug : result.program->bugs) fmt::print("Bug: {}\n", bug.text);
  }
  if (result.answer.found()) fmt::print("\n{}", result.answer.picture);

  std::vector<Measure> rows;
  rows.reserve(count_fields.size());
  for (const CountField& field : count_fields) {
    rows.push_back({std::string(field.name), field.of(result.counts), std::string(field.meaning)});
  }
  rows.push_back({"max depth", result.max_depth(), "the most guesses that stood at once"});
  rows.insert(rows.end(), result.measures.begin(), result.measures.end());
  const std::size_t width = with_commas(std::ranges::max(rows, {}, &Measure::value).value).size();
  std::size_t names = 10;
  for (const Measure& row : rows) names = std::max(names, row.name.size());
  fmt::print("\n");
  for (const Measure& row : rows) {
    fmt::print("{:<{}} {:>{}}  {}\n", row.name, names, with_commas(row.value), width, row.meaning);
  }
  constexpr std::size_t most_levels = 24;
  const auto levels = std::span(result.levels).first(std::min(result.levels.size(), most_levels));
  fmt::print("{:<{}} {}{}\n", "levels", names, joined(levels, " "),
             levels.size() < result.levels.size() ? " …" : "");
}

}  // namespace

RunSummary solve_entry(const Selection& selection, std::size_t entry, const Settings& settings,
                       Step max_steps, std::vector<std::string> notes) {
  const auto instance = selection.input().entries[entry].instance;
  if (!instance) {
    complain(selection.fault(entry));
    return {.message = selection.fault(entry)};
  }
  if (const auto objection = selection.input().problem->objection(*instance, settings)) {
    complain(objection->why);
    return {.message = objection->why};
  }
  ProgressLine progress;
  RunSummary result = solve(*instance->start(settings), max_steps,
                            [&](const Search& search) { return progress.show(search); });
  if (result.status == Status::invalid) complain(result.message);
  if (!result.message.empty()) {
    notes.insert(notes.begin(), result.message);
  } else if (result.status == Status::stopped) {
    notes.insert(notes.begin(),
                 fmt::format("stopped {} after {}", interrupted() ? "by Ctrl-C" : "at the limit",
                             count_of(result.counts.steps(), "step")));
  }
  result.message = joined(notes, "; ");
  return result;
}

Exit worse_of(Exit so_far, Status status) {
  if (status == Status::invalid || so_far == Exit::bad_input) return Exit::bad_input;
  return status == Status::stopped ? Exit::stopped : so_far;
}

Exit solve_command(const Request& request) {
  const Step max_steps = request.number("max-steps").value_or(no_limit);
  const Selection selection(request);
  catch_interrupts();
  Exit exit = Exit::done;
  for (const std::size_t entry : selection.selected()) {
    const Settings settings = selection.settings(entry);
    const RunSummary result = solve_entry(
        selection, entry, settings, max_steps,
        request.has("json") ? selection.notes(entry) : selection.ineffective_options(entry));
    exit = worse_of(exit, result.status);
    if (request.has("json")) {
      fmt::print("{}\n", result_json(selection.input(), entry, settings, result));
    } else if (result.status != Status::invalid) {
      if (entry != selection.selected().front()) fmt::print("\n");
      print_for_people(selection, entry, result);
    }
    if (result.elapsed > std::chrono::milliseconds(20)) std::fflush(stdout);
    if (interrupted() && result.status == Status::stopped) return Exit::stopped;
  }
  return exit;
}

}  // namespace backtrack
