#include <fmt/format.h>

#include "app/analysis/strategies.hpp"
#include "app/cli/request.hpp"
#include "app/cli/terminal.hpp"
#include "app/export/json_output.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

using Names = std::vector<std::string>;
using Costs = std::span<const std::string_view>;

Names varied_options(const Request& request, const Settings& settings) {
  const std::string text = request.text("vary");
  Names names;
  for (const std::string_view word : split_words(text, ", ")) {
    for (const Option& option :
         word == "all" ? settings.table() : std::span(&settings.option(word), 1)) {
      if (word == "all" && option.is_on_request()) continue;
      if (std::ranges::count(names, option.name) == 0) names.emplace_back(option.name);
    }
  }
  if (names.empty())
    refuse("--vary needs the options to vary, such as --vary {}", settings.table().front().name);
  return names;
}

/// Whether the instance rules out the value of a varied option. Such a row is skipped.
bool is_ruled_out(const Problem& problem, const Entry& entry, const Settings& settings,
                  const Names& varied) {
  const auto objection =
      entry.instance ? problem.objection(*entry.instance, settings) : std::nullopt;
  return objection && std::ranges::count(varied, objection->option) > 0;
}

/// Empty for an option that another one overrules.
std::string_view value_in_force(const Settings& settings, const std::string& option) {
  return settings.has_effect(settings.option(option)) ? settings.value(option).name : "";
}

void print_csv_titles(const Names& varied, Costs costs) {
  fmt::print("instance,{},status,best", joined(varied, ","));
  for (const CountField& field : count_fields) fmt::print(",{}", field.name);
  for (const std::string_view cost : costs) fmt::print(",{}", cost);
  fmt::print(",max_depth,seconds\n");
}

void print_csv_row(std::size_t instance, const Settings& settings, const Names& varied, Costs costs,
                   const RunSummary& result) {
  fmt::print("{}", instance);
  for (const std::string& option : varied) fmt::print(",{}", value_in_force(settings, option));
  fmt::print(",{},{}", name(result.status), result.answer.best.value_or(""));
  const bool valid = result.status != Status::invalid;
  for (const CountField& field : count_fields)
    fmt::print(",{}", valid ? std::to_string(field.of(result.counts)) : "");
  for (const std::string_view cost : costs)
    fmt::print(",{}", valid ? std::to_string(result.measure(cost)) : "");
  fmt::print(",{},{:.6f}\n", result.max_depth(), result.elapsed.count());
}

/// Rows are printed as they come, so a column is as wide as anything that it might hold.
void print_in_column(const Option& option, std::string_view text) {
  std::size_t width = option.name.size();
  for (const OptionValue& value : option.values) width = std::max(width, value.name.size());
  fmt::print("  {:<{}}", text, width);
}

void print_text_titles(const Settings& settings, const Names& varied, Costs costs) {
  fmt::print("instance");
  for (const std::string& option : varied) print_in_column(settings.option(option), option);
  fmt::print("  {:<18} {:>13} {:>13} {:>13}", "answer", "nodes", "tried", "forced");
  for (const std::string_view cost : costs) fmt::print(" {:>13}", cost);
  fmt::print(" {:>13}\n", "seconds");
}

void print_text_row(std::size_t instance, const Settings& settings, const Names& varied,
                    Costs costs, const RunSummary& result) {
  const bool stopped = result.status == Status::stopped;
  const auto figure = [&](Step count) {
    return result.status == Status::invalid ? "" : (stopped ? "> " : "") + with_commas(count);
  };
  fmt::print("{:>8}", instance);
  for (const std::string& option : varied)
    print_in_column(settings.option(option), value_in_force(settings, option));
  fmt::print("  {:<18} {:>13} {:>13} {:>13}",
             stopped && interrupted() ? "stopped by Ctrl-C" : answer_text(result),
             figure(result.counts.nodes()), figure(result.counts.tried()),
             figure(result.counts.forced()));
  for (const std::string_view cost : costs) fmt::print(" {:>13}", figure(result.measure(cost)));
  fmt::print(" {:>13.6f}\n", result.elapsed.count());
}

}  // namespace

Exit compare_command(const Request& request) {
  const bool json = request.has("json");
  const bool csv = request.has("csv");
  if (json && csv) refuse("give --json or --csv, not both");
  const Step max_steps = request.number("max-steps").value_or(no_limit);
  const Selection selection(request);
  const Settings first = selection.settings(selection.selected().front());
  const Names varied = varied_options(request, first);
  const Problem& problem = *selection.input().problem;
  const std::vector<std::string_view> costs = costs_of(first, problem, varied);
  if (csv) print_csv_titles(varied, costs);
  if (!csv && !json) print_text_titles(first, varied, costs);
  catch_interrupts();
  Exit exit = Exit::done;
  for (const std::size_t entry : selection.selected()) {
    if (!json) selection.report_reading(entry);
    for (const Settings& settings : combinations(selection.settings(entry), varied)) {
      if (is_ruled_out(problem, selection.input().entries[entry], settings, varied)) continue;
      const RunSummary result =
          solve_entry(selection, entry, settings, max_steps, selection.notes(entry));
      if (json) {
        fmt::print("{}\n", result_json(selection.input(), entry, settings, result));
      } else if (csv) {
        print_csv_row(entry + 1, settings, varied, costs, result);
      } else {
        print_text_row(entry + 1, settings, varied, costs, result);
      }
      std::fflush(stdout);
      exit = worse_of(exit, result.status);
      if (interrupted() && result.status == Status::stopped) return Exit::stopped;
      if (result.status == Status::invalid) break;
    }
  }
  return exit;
}

}  // namespace backtrack
