#include "app/traces/trace_check.hpp"

#include <fmt/format.h>

#include "core/catalog/catalog.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::unique_ptr<MoveValidator> validator_for(const Setup& setup, Numbering numbering) {
  if (setup.problem->validator && traversal_of(setup.settings) != Traversal::depth)
    refuse("only the trace of a depth-first search can be checked");
  if (setup.problem->validator) {
    auto validator = setup.problem->validator(*setup.instance, setup.settings);
    validator->renumber(numbering);
    return validator;
  }
  std::vector<std::string> names;
  for (const Problem& problem : problems()) {
    if (problem.validator) names.emplace_back(problem.name);
  }
  refuse("traces can be checked for {}, not for {}", listed(names), setup.problem->name);
}

std::string_view meaning_of_marks(FaultKind kind) {
  switch (kind) {
    case FaultKind::illegal_move: return "illegal";
    case FaultKind::missing_undo:
    case FaultKind::incomplete: return "never taken back";
    case FaultKind::false_solution: return "has no value";
    default: return "wrongly passed over";
  }
}

Ending ending_of(const Fault& fault, const TraceCheck& check) {
  std::string kind(name(fault.kind));
  std::ranges::replace(kind, '-', ' ');
  Ending ending{
      .headline = fmt::format("FAULT ON LINE {} · {}", with_commas(fault.line), uppercase(kind)),
      .text = check.message(),
      .is_fault = true,
      .marks = fault.marks,
      .marks_mean = meaning_of_marks(fault.kind)};
  if (fault.illegal) {
    ending.on_board = {EventKind::reject, check.checker().validator().why_illegal(), 0,
                       *fault.illegal};
  } else if (fault.kind != FaultKind::lost_optimum) {
    ending.on_board = Event{};
  }
  return ending;
}

/// What the board says against the illegal move at which the script ends.
std::string objection_on_board(const std::shared_ptr<const Script>& script) {
  const std::unique_ptr<Search> search = replay(script);
  search->advance(no_limit);
  search->steering()->apply(script->ending.value().on_board.value());
  return search->narrator().sentence();
}

}  // namespace

TraceCheck::TraceCheck(const Setup& setup, int base, ShownIn shown_in, Checker::Observer observer)
    : shown_in_(shown_in),
      find_(setup.instance->start(setup.settings)->traits().stops_at_first ? Find::first
                                                                           : Find::all),
      checker_(validator_for(setup, shown_in == ShownIn::window ? counting_from(base)
                                                                : Numbering::as_in_files),
               find_, std::move(observer)),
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
  const bool in_window = shown_in_ == ShownIn::window;
  if (checker_.fault() && checker_.fault()->is_only_for_all) {
    text += fmt::format(" That is a fault only because {}.",
                        in_window ? "“All solutions” is on" : "of --find all");
  } else if (suspects_base()) {
    text += fmt::format(" If the trace counts from {0}, give --base {0}.", 1 - numbering_.base());
  } else if (!in_window && numbering_.base() == 1 && checker_.fault() &&
             checker_.validator().layout.counts_values && objection_.empty()) {
    text += " (The names here count from 0.)";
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
  const std::string_view advice =
      shown_in_ == ShownIn::window
          ? " To check that it has them all, open it with “All solutions” on."
          : " To check that it has them all, give --find all.";
  return fmt::format("Every move is legal, and no branch is left out before the first solution.{}",
                     solutions > 1 ? advice : "");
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
  TraceCheck check(setup, base, ShownIn::window, [&](const Event& event, std::int64_t line) {
    script->events.push_back(event);
    script->lines.push_back(line);
  });
  check.feed(text);
  check.finish();
  script->base = base;
  script->start = check.checker().validator().start_search();
  script->ending = {
      base == 0 ? "TRACE CHECKED: NO FAULT" : "TRACE CHECKED, COUNTING FROM 1: NO FAULT",
      check.message()};
  if (const auto& fault = check.checker().fault()) {
    if (fault->kind == FaultKind::no_events) refuse("{}", check.message());
    // A lost optimum is known only at the end, but is shown where it happened.
    script->ending_step =
        std::ranges::upper_bound(script->lines, fault->line) - script->lines.begin();
    Ending& ending = script->ending.emplace(ending_of(*fault, check));
    // If several moves rule it out, the text has to name the one that the board rings.
    if (fault->illegal)
      ending.text.replace(0, check.checker().validator().objection(*fault->illegal).size(),
                          fmt::format("The move {} is illegal. {}", check.written(*fault->illegal),
                                      objection_on_board(script)));
  }
  script->source = std::move(text);
  setup.mistake = nullptr;
  setup.script = std::move(script);
  return setup;
}

}  // namespace backtrack
