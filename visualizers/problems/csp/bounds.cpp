#include "visualizers/problems/csp/bounds.hpp"

#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

std::string text_of_interval(Interval it) {
  if (it.is_empty()) return "undefined";
  return it.is_single() ? std::to_string(it.least) : fmt::format("{}..{}", it.least, it.greatest);
}

}  // namespace

Phrase trial_by_bounds(const Rules& rules, const Loss& loss) {
  const Network& network = rules.network();
  const Objection& objection = loss.objection.value();
  const Code& code = objection.constraint->clauses[0].code;
  const std::span all(operators);
  const auto sign = std::ranges::find(all, code.back().op, &Operator::op);
  if (!objection.to_beat && (sign == all.end() || sign->precedence != comparison_precedence))
    return {{move_name(rules, loss.move)}, {"✕ breaks it", Snippet::Look::verdict}};
  const Value value = network.value_of(loss.move);
  const auto side = [&](std::span<const Instruction> part) {
    return text_of_interval(interval_of(part, network.tables, [&](int var) {
      return var == loss.move.var ? Interval::of(value, value)
                                  : rules.ends_of(var, objection.removals);
    }));
  };
  const std::string test =
      objection.to_beat
          ? fmt::format("{} {} {}", side(code), network.goal.value().maximises ? ">" : "<",
                        *objection.to_beat)
          : fmt::format("{} {} {}", side(sides_of(code)[0]), sign->shown, side(sides_of(code)[1]));
  return {{move_name(rules, loss.move) + ":"},
          {test, Snippet::Look::formula},
          {"✕ false", Snippet::Look::verdict}};
}

Phrase ends_of_others(const Rules& rules, const Loss& loss) {
  const Objection& objection = loss.objection.value();
  const Network& network = rules.network();
  Phrase phrase{{"where"}};
  for (const int var : objection.constraint->scope) {
    if (var == loss.move.var || phrase.size() > most_phrases) continue;
    const Interval ends = rules.ends_of(var, objection.removals);
    const auto name_of = [&](Value value) {
      return network.text_of(value, network.variables[var].domain->enumeration);
    };
    phrase.push_back({ends.is_single()
                          ? fmt::format("{} = {}", network.name(var), name_of(ends.least))
                          : fmt::format("{} in {}..{}", network.name(var), name_of(ends.least),
                                        name_of(ends.greatest))});
  }
  return phrase;
}

bool is_about_objective(const BoardPainter& painter) {
  const Event& event = painter.why.event;
  return painter.rules.optimises() && painter.why.about != Explanation::About::failure &&
         (event.reason == Reason::bound || event.kind == EventKind::solution ||
          (event.kind == EventKind::start && painter.event.kind == EventKind::start));
}

void draw_objective_bound(const BoardPainter& painter, Rect area) {
  using enum Snippet::Look;
  const Causes why = bound_causes(painter.then);
  const bool maximises = painter.network.goal.value().maximises;
  const EventKind kind = painter.why.event.kind;
  const bool is_exact = kind == EventKind::solution;
  const std::string_view loose_sign = maximises ? "≤" : "≥";
  std::vector<Phrase> phrases{{{fmt::format("{}{}", maximises ? "maximize" : "minimize",
                                            why.terms.size() > 1 ? " the sum of:" : "")}}};
  std::vector<std::string> values;
  for (const Term& term : why.terms) {
    phrases.push_back(
        {{term.name, formula}, {fmt::format("{} {}", is_exact ? "=" : loose_sign, term.text)}});
    values.push_back(term.value < 0 ? fmt::format("({})", term.text) : term.text);
  }
  Phrase total{{is_exact    ? "in all:"
                : maximises ? "at most:"
                            : "at least:"},
               {values.size() == 1 ? why.total.text
                                   : fmt::format("{} = {}", joined(values, " + "), why.total.text),
                formula}};
  if (is_exact) total.push_back({"✓ new best", success});
  if (kind == EventKind::cut && why.limit)
    total.push_back({fmt::format("{} best {}", loose_sign, why.limit->text), verdict});
  const Rect last_row = area.take_bottom(area.h / 3);
  write_some_phrases(painter.scene, area, phrases, phrases.size());
  if (write_phrases(painter.scene, last_row, {&total, 1}, Flow::wrapped)) return;
  total[1].text = why.total.text;
  write_phrases(painter.scene, last_row, {&total, 1}, Flow::wrapped);
}

}  // namespace backtrack::csp
