#include "app/storage/trace_check.hpp"

#include <fmt/format.h>

#include "core/problems/catalog.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::unique_ptr<Referee> referee_for(const Setup& setup) {
  if (setup.problem->referee) return setup.problem->referee(*setup.instance, setup.settings);
  std::vector<std::string> names;
  for (const Problem& problem : problems()) {
    if (problem.referee) names.emplace_back(problem.name);
  }
  refuse("traces can be checked for {}, not for {}", listed(names), setup.problem->name);
}

}  // namespace

TraceCheck::TraceCheck(const Setup& setup, Checker::Witness witness)
    : find_(setup.instance->start(setup.settings)->habits().stops_at_first ? Find::first
                                                                           : Find::all),
      checker_(referee_for(setup), find_, std::move(witness)),
      reader_([this](Claim claim, bool is_json) { return take(claim, is_json); }) {}

bool TraceCheck::take(Claim claim, bool is_json) {
  const std::vector<Move>& option_moves = checker_.referee().option_moves;
  if (is_json && claim.move && !option_moves.empty()) {
    const auto option = static_cast<std::size_t>(claim.move->value);
    claim.move = option < option_moves.size() ? option_moves[option] : Move{};
  }
  return checker_.take(claim);
}

void TraceCheck::finish() {
  if (!checker_.fault() && reader_.finish()) checker_.finish();
}

std::string TraceCheck::message() const {
  return reader_.note().empty() ? verdict()
                                : fmt::format("{} Note: {}.", verdict(), reader_.note());
}

std::string TraceCheck::verdict() const {
  if (checker_.fault()) return checker_.fault()->message;
  if (const auto optimum = checker_.referee().optimum())
    return fmt::format("Every move is legal, and the search reaches the optimum, {}.", *optimum);
  const Step solutions = checker_.counts().solutions();
  if (solutions == 0) return "Every move is legal, and the search shows that there is no solution.";
  if (find_ == Find::all)
    return fmt::format("Every move is legal, and no branch is left out: {}.",
                       count_of(solutions, "solution"));
  return fmt::format("Every move is legal, and no branch is left out before the first solution.{}",
                     solutions > 1 ? " To check that it has them all, give --find all." : "");
}

Setup with_trace(Setup setup, std::string text) {
  auto script = std::make_shared<Script>();
  TraceCheck check(setup, [&](const Event& event, std::int64_t line) {
    script->events.push_back(event);
    script->lines.push_back(line);
  });
  check.feed(text);
  check.finish();
  script->ending = {"TRACE CHECKED: NO FAULT", check.message()};
  if (const auto& fault = check.checker().fault()) {
    if (fault->kind == FaultKind::no_events) refuse("{}", check.message());
    // A lost optimum is known only at the end, but is shown where it happened.
    const auto kept = static_cast<std::size_t>(
        std::ranges::upper_bound(script->lines, fault->line) - script->lines.begin());
    script->events.resize(kept);
    script->lines.resize(kept);
    std::string kind(name(fault->kind));
    std::ranges::replace(kind, '-', ' ');
    script->ending = {
        fmt::format("FAULT ON LINE {} · {}", with_commas(fault->line), uppercase(kind)),
        check.message(), true, fault->marks};
  }
  script->stage = check.checker().referee().stage();
  script->source = std::move(text);
  setup.mistake = nullptr;
  setup.script = std::move(script);
  return setup;
}

}  // namespace backtrack
