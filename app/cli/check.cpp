#include <fmt/format.h>

#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/export/json_output.hpp"
#include "app/files/disk.hpp"
#include "app/homework/marks_file.hpp"
#include "app/traces/trace_check.hpp"
#include "core/catalog/catalog.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void print_verdict(const TraceCheck& check, const std::string& origin) {
  const Counts& counts = check.checker().counts();
  const std::optional<Fault>& fault = check.checker().fault();
  if (fault && fault->line > 0) {
    fmt::print("{}, line {}: {}\n", origin, fault->line, name(fault->kind));
  } else {
    fmt::print("{}: {}\n", origin, fault ? name(fault->kind) : "no fault");
  }
  fmt::print("{}\n\n", check.message());
  for (const CountField& field : count_fields)
    fmt::print("{:<10} {:>13}  {}\n", field.name, with_commas(field.of(counts)), field.meaning);
}

Exit mark(const Request& request) {
  for (const auto& flag : request.flags) {
    if (flag.first != "output" && flag.first != "key")
      refuse("a result says what was run, so marking takes no --{}", flag.first);
  }
  request.protect_input_from("output");
  Marking marking;
  if (request.has("key")) marking.set_key(read_key_file(request.text("key")));
  marking.add(request.problem, request.problem, Marking::Keys::ignored);
  if (marking.rows().empty()) refuse("{} holds no results", request.problem);
  if (is_same_file(request.text("output"), request.text("key")))
    refuse("{} is the key, so it is not overwritten; give the marks another name",
           request.text("key"));
  protect_from_marks(request.text("output"), marking);
  request.has("output") ? write_file(request.text("output"), marks_csv(marking))
                        : fmt::print("{}", marks_csv(marking));
  const auto faults =
      std::ranges::count_if(marking.rows(), [](const MarkRow& row) { return !row.fault.empty(); });
  if (faults == 0) return Exit::done;
  complain(
      fmt::format("{} could not be marked; the column 'fault' says why", count_of(faults, "file")));
  return Exit::fault;
}

}  // namespace

Exit check_command(const Request& request) {
  const bool is_there = file_exists(to_path(request.problem));
  if (request.input.empty() && (is_there || find_problem(request.problem) == nullptr)) {
    if (!is_there)
      refuse("{} is neither a problem nor a folder of results", in_quotes(request.problem));
    return mark(request);
  }
  if (request.has("output") || request.has("key"))
    refuse("-o and --key are for marking a folder of results");
  if (request.trace.empty()) refuse("the trace is missing: give a file, or - for standard input");
  if (request.trace == "-" && request.input == "-")
    refuse("the input and the trace cannot both come from standard input");
  TraceCheck check(Selection(request).single(), request.choice<int>("base", base_names));
  {
    ProgressLine progress;
    read_in_pieces(request.trace, [&](std::string_view bytes) {
      catch_interrupts();  // Not before, since opening a named pipe may wait for ever.
      return check.feed(bytes) &&
             progress.show(count_of(check.checker().counts().steps(), "event"));
    });
  }
  if (interrupted() && !check.checker().fault()) {
    complain(fmt::format("stopped by Ctrl-C, with no fault in {}",
                         count_of(check.checker().counts().steps(), "event")));
    return Exit::stopped;
  }
  check.finish();

  if (request.has("json")) {
    fmt::print("{}\n", check_json(check.checker(), check.message()));
  } else {
    print_verdict(check, request.trace == "-" ? "standard input" : printable(request.trace));
  }
  return check.checker().fault() ? Exit::fault : Exit::done;
}

}  // namespace backtrack
