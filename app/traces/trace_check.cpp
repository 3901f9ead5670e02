#include "app/traces/trace_check.hpp"

#include <fmt/format.h>

#include "core/catalog/catalog.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::unique_ptr<MoveValidator> validator_for(const Setup& setup) {
  if (setup.problem->validator && traversal_of(setup.settings) != Traversal::depth)
    refuse("only the trace of a depth-first search can be checked");
  if (setup.problem->validator) return setup.problem->validator(*setup.instance, setup.settings);
  std::vector<std::string> names;
  for (const Problem& problem : problems()) {
    if (problem.validator) names.emplace_back(problem.name);
  }
  refuse("traces can be checked for {}, not for {}", listed(names), setup.problem->name);
}

}  // namespace

TraceCheck::TraceCheck(const Setup& setup, int base, Checker::Observer observer)
    : find_(setup.instance->start(setup.settings)->traits().stops_at_first ? Find::first
                                                                           : Find::all),
      checker_(validator_for(setup), find_, std::move(observer)),
      numbering_(checker_.validator().layout, base),
      reader_([this](Claim claim, bool is_json) { return take(claim, is_json); },
              checker_.validator().layout.columns > 0) {
  checker_.allows_trial = true;
  reader_.has_domains = !checker_.validator().layout.written_values.empty();
  checker_.spelling = [this](Move move) { return numbering_.written(move); };
}

bool TraceCheck::take(Claim claim, bool is_json) {
  const std::vector<Move>& option_moves = checker_.validator().option_moves;
  // `unchoose ROW COLUMN`, with no digit or with 0, empties the cell.
  if (claim.kind == EventKind::unchoose && claim.move && numbering_.is_by_row() &&
      (!claim.column || claim.move->value == 0))
    claim.move.reset();
  const Claim written = claim;
  if (is_json && claim.move && !option_moves.empty()) {
    const auto option = static_cast<std::size_t>(claim.move->value);
    claim.move = option < option_moves.size() ? option_moves[option] : Move{};
  } else if (claim.move) {
    claim.move = numbering_.read(claim).value_or(Move{});
  }
  // After a fault, some more lines are read as evidence of the base.
  if (checker_.fault()) return claim.line < checker_.fault()->line + 1'000;
  if (!checker_.take(claim) && claim.move == Move{} && claim.kind != EventKind::unchoose &&
      checker_.fault()->line == claim.line)
    objection_ = numbering_.objection(written);
  return true;
}

void TraceCheck::finish() {
  if (!checker_.fault()) reader_.finish();
  checker_.finish();
}

std::string TraceCheck::message() const {
  std::string text = objection_.empty() ? verdict() : objection_;
  if (suspects_base()) {
    text += fmt::format(" If the trace counts from {0}, give --base {0}.", 1 - numbering_.base());
  } else if (numbering_.base() == 1 && checker_.fault() &&
             checker_.validator().layout.counts_values && objection_.empty()) {
    text += " (The names here count from 0, as the window does.)";
  }
  return reader_.note().empty() ? text : fmt::format("{} Note: {}.", text, reader_.note());
}

std::string TraceCheck::verdict() const {
  if (checker_.fault()) return checker_.fault()->message;
  if (const auto optimum = checker_.validator().optimum())
    return fmt::format("Every move is legal, and the search reaches the optimum, {}.", *optimum);
  const Step solutions = checker_.counts().solutions();
  if (solutions == 0) return "Every move is legal, and the search shows that there is no solution.";
  if (find_ == Find::all)
    return fmt::format("Every move is legal, and no branch is left out: {}.",
                       count_of(solutions, "solution"));
  return fmt::format("Every move is legal, and no branch is left out before the first solution.{}",
                     solutions > 1 ? " To check that it has them all, give --find all." : "");
}

int likelier_base(const Setup& setup, std::string_view text) {
  const auto run = [text](TraceCheck& check) {
    check.feed(text);
    check.finish();
    return check.checker().fault() ? check.checker().fault()->line : no_limit;
  };
  TraceCheck from_zero(setup, 0);
  const Step reached = run(from_zero);
  if (!from_zero.suspects_base()) return 0;
  TraceCheck from_one(setup, 1);
  return run(from_one) > reached ? 1 : 0;
}

Setup with_trace(Setup setup, std::string text, int base) {
  auto script = std::make_shared<Script>();
  TraceCheck check(setup, base, [&](const Event& event, std::int64_t line) {
    script->events.push_back(event);
    script->lines.push_back(line);
  });
  check.feed(text);
  check.finish();
  script->base = base;
  script->ending = {
      base == 0 ? "TRACE CHECKED: NO FAULT" : "TRACE CHECKED, COUNTING FROM 1: NO FAULT",
      check.message()};
  if (const auto& fault = check.checker().fault()) {
    if (fault->kind == FaultKind::no_events) refuse("{}", check.message());
    // A lost optimum is known only at the end, but is shown where it happened.
    script->ending_step =
        std::ranges::upper_bound(script->lines, fault->line) - script->lines.begin();
    std::string kind(name(fault->kind));
    std::ranges::replace(kind, '-', ' ');
    script->ending = {
        fmt::format("FAULT ON LINE {} · {}", with_commas(fault->line), uppercase(kind)),
        check.message(), true, fault->marks};
  }
  script->start = check.checker().validator().start_search();
  script->source = std::move(text);
  setup.mistake = nullptr;
  setup.script = std::move(script);
  return setup;
}

}  // namespace backtrack
