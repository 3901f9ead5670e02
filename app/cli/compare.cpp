#include <fmt/ranges.h>

#include "app/cli/json_output.hpp"
#include "app/cli/solve.hpp"
#include "app/cli/terminal.hpp"
#include "app/runs/strategies.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

enum class Format : std::uint8_t { text, csv, json };

std::vector<std::string> varied_options(const Request& request, const Settings& settings) {
  const std::string text = request.text("vary");
  std::vector<std::string> names;
  for (const std::string_view word : split_words(text, ", ")) {
    for (const Option& option :
         word == "all" ? settings.table() : std::span(&settings.option(word), 1)) {
      if (std::ranges::count(names, option.name) == 0) names.emplace_back(option.name);
    }
  }
  if (names.empty())
    refuse("--vary needs the options to vary, such as --vary {}", settings.table().front().name);
  return names;
}

/// Prints rows as they come, so its columns have fixed widths.
class Table {
 public:
  Table(Format format, const Settings& settings, std::vector<std::string> varied)
      : format_(format), varied_(std::move(varied)) {
    std::vector<std::string> titles{"instance"};
    for (const std::string& name : varied_) {
      titles.push_back(name);
      std::size_t width = name.size();
      for (const OptionValue& value : settings.option(name).values)
        width = std::max(width, value.name.size());
      widths_.push_back(width);
    }
    if (format == Format::csv) {
      titles.insert(titles.end(), {"status", "best"});
      for (const CountField& field : count_fields) titles.emplace_back(field.name);
      titles.insert(titles.end(), {"max_depth", "seconds"});
    } else {
      titles.insert(titles.end(), {"answer", "nodes", "tried", "forced", "seconds"});
    }
    if (format != Format::json) print(titles);
  }

  void add(const Problem& problem, std::size_t instance, const Settings& settings,
           const Result& result) const {
    if (format_ == Format::json) {
      fmt::print("{}\n", result_json(problem, instance, settings, result));
      return;
    }
    std::vector<std::string> cells{std::to_string(instance)};
    for (const std::string& name : varied_)
      cells.emplace_back(settings.has_effect(settings.option(name)) ? settings.value(name).name
                                                                    : "");
    const bool valid = result.status != Status::invalid;
    if (format_ == Format::csv) {
      cells.insert(cells.end(),
                   {std::string(name(result.status)), result.answer.best.value_or("")});
      for (const CountField& field : count_fields)
        cells.push_back(valid ? std::to_string(field.of(result.counts)) : "");
      cells.push_back(std::to_string(result.max_depth()));
    } else {
      cells.push_back(interrupted() && result.status == Status::stopped ? "stopped by Ctrl-C"
                                                                        : answer_text(result));
      for (const Step count :
           {result.counts.nodes(), result.counts.tried(), result.counts.forced()}) {
        cells.push_back(
            !valid ? "" : (result.status == Status::stopped ? "> " : "") + with_commas(count));
      }
    }
    cells.push_back(fmt::format("{:.6f}", result.elapsed.count()));
    print(cells);
  }

 private:
  void print(const std::vector<std::string>& cells) const {
    if (format_ == Format::csv) {
      fmt::print("{}\n", fmt::join(cells, ","));
      return;
    }
    std::string line = fmt::format("{:>8}", cells.front());
    for (std::size_t i = 1; i < cells.size(); ++i) {
      line += i <= widths_.size()       ? fmt::format("  {:<{}}", cells[i], widths_[i - 1])
              : i == widths_.size() + 1 ? fmt::format("  {:<18}", cells[i])
                                        : fmt::format(" {:>13}", cells[i]);
    }
    fmt::print("{}\n", line);
  }

  Format format_;
  std::vector<std::string> varied_;
  std::vector<std::size_t> widths_;
};

}  // namespace

Exit compare_command(const Request& request) {
  if (request.has("json") && request.has("csv")) refuse("give --json or --csv, not both");
  const Step max_steps = request.number("max-steps").value_or(no_limit);
  const Selection selection(request);
  const Settings first = selection.settings(selection.selected().front());
  const std::vector<std::string> varied = varied_options(request, first);
  const Table table(request.has("json")  ? Format::json
                    : request.has("csv") ? Format::csv
                                         : Format::text,
                    first, varied);
  catch_interrupts();
  Exit exit = Exit::done;
  for (const std::size_t entry : selection.selected()) {
    if (!request.has("json")) {
      for (const std::string& note : selection.notes(entry)) complain("note: " + note);
    }
    for (const Settings& settings : combinations(selection.settings(entry), varied)) {
      const Result result = solve_entry(selection, entry, settings, max_steps);
      table.add(*selection.input().problem, entry + 1, settings, result);
      std::fflush(stdout);
      exit = worse_of(exit, result.status);
      if (interrupted() && result.status == Status::stopped) return Exit::stopped;
      if (result.status == Status::invalid) break;
    }
  }
  return exit;
}

}  // namespace backtrack
