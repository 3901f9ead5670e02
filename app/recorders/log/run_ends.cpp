// Says in plain words what ended a run.
#include "app/recorders/log/recording_text.hpp"
#include "core/input/row.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

/// Empty if the reason is not a limit.
std::string limit_reached(const Log& log, const RecordingOrder& order) {
  const std::string& reason = log.end.reason;
  if (reason == "asked") return std::string(asked_to_stop);
  if (reason == "calls")
    return fmt::format("Stopped at the limit of {} calls.", with_commas(order.max_calls));
  if (reason == "time")
    return fmt::format("Stopped at the limit of {:g} s. Is a loop endless?",
                       order.time_limit.count());
  if (reason == "memory") return "Stopped at 2 GB of memory. Does a list grow without end?";
  if (reason == "output") return "Stopped at 64 MB of output. Is a loop endless?";
  return reason == "full" ? "Stopped, as the recording is full." : "";
}

std::string stack_overflow(const Log& log, const HookTable& table) {
  const int last = static_cast<int>(log.calls.size()) - 1;
  int depth = 0;
  for (int call = last; call > 0; call = log.calls[call].parent) depth += log.is_node(call) ? 1 : 0;
  if (depth < 2) return "Stack overflow. Is a local array too large?";
  return fmt::format(
      "Stack overflow: {}() is {} calls deep{}. Does every call get nearer to a base case?",
      table.functions[log.calls[log.node_of(last)].function].text.name, with_commas(depth),
      log.end.reason == "depth" ? ", which is the limit here" : "");
}

std::string index_out_of_range(std::string_view details) {
  const std::string_view index = take_word(details);
  const std::int64_t length = parse_integer(take_word(details)).value_or(0);
  const std::string_view name = trimmed(details);
  if (!name.empty() && length >= 0)
    return fmt::format("Index out of range: there is no {0}[{1}], as {0} has {2}.", name, index,
                       count_of(length, "item"));
  if (length <= 0) return fmt::format("Index out of range: {}.", index);
  return fmt::format("Index out of range: {}, where the last is {}.", index, length - 1);
}

/// The library says why it aborts, in its last words.
std::string cause_of_abort(std::string_view errors) {
  errors = trimmed(errors);
  const std::string_view last = errors.substr(errors.rfind('\n') + 1);
  if (contains(errors, "bad_alloc")) return "It asked for more memory than there is.";
  if (contains(last, "/c++/") && contains(last, "empty()"))
    return "It takes an item from a collection that is empty.";
  if ((contains(last, "/c++/") && contains(last, "size()")) ||
      contains(errors, "std::out_of_range"))
    return "Index out of range: the vector or string has no such item.";
  if (const std::size_t at = errors.rfind("instance of "); at != std::string_view::npos)
    return fmt::format("Nothing caught the exception {}",
                       joined(split_words(errors.substr(at + 12, 200), " \n"), " "));
  if (const std::size_t at = last.find("Assertion"); at != std::string_view::npos)
    return std::string(last.substr(at, 200));
  return last.empty() ? "It aborted." : fmt::format("It aborted: {}", last.substr(0, 200));
}

std::string failure(const Remains& remains, const HookTable& table) {
  const auto& [reason, statement, details] = remains.log.end;
  if (reason == "depth" || reason == "stack") return stack_overflow(remains.log, table);
  if (reason == "index") return index_out_of_range(details);
  if (reason == "abort") return cause_of_abort(remains.errors);
  if (reason == "exception") return details;
  if (reason == "input")
    return "It reads input, and none was given. Type it under Edit, or on the command line give "
           "--stdin.";
  if (reason == "access")
    return "Segmentation fault: it used memory that is not its own. Is a pointer null, or an index "
           "out of range?";
  if (reason == "division") return "It divided by zero.";
  if (reason == "trap") return "The compiler's own check stopped it. Is an index out of range?";
  if (reason == "finished")
    return fmt::format("It ended with exit status {}.", remains.exit_status);
  return "It ended abruptly, so its last calls may be missing.";
}

}  // namespace

RunEnd end_of(const Remains& remains, const HookTable& table, const RecordingOrder& order) {
  using program::Outcome;
  const LoggedEnd& end = remains.log.end;
  const int line = end.statement == none ? 0 : table.statements[end.statement].text.line;
  if (end.reason == "finished" && remains.exit_status == 0) return {};
  if (std::string limit = limit_reached(remains.log, order); !limit.empty())
    return {Outcome::stopped, line, std::move(limit)};
  if (const auto index = parse_integer(split_words(end.details + " ?").front());
      end.reason == "no-return" && index && *index >= 0 && *index < std::ssize(table.functions)) {
    const program::Function& function = table.functions[*index].text;
    return {Outcome::failed, function.last_line,
            fmt::format("{}() reaches its end, and returns no value.", function.name)};
  }
  return {Outcome::failed, line, failure(remains, table)};
}

}  // namespace backtrack::compiled
