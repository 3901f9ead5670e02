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
  Phrase phrase{{"where"}};
  for (const int var : objection.constraint->scope) {
    if (var == loss.move.var || phrase.size() > most_phrases) continue;
    const Interval ends = rules.ends_of(var, objection.removals);
    phrase.push_back({fmt::format("{} {} {}", rules.network().name(var),
                                  ends.is_single() ? "=" : "in", text_of_interval(ends))});
  }
  return phrase;
}

void draw_objective_bound(const BoardPainter& painter, Rect area) {
  const Causes why = bound_causes(painter.then);
  const bool maximises = painter.network.goal.value().maximises;
  const bool is_cut = painter.why.event.kind == EventKind::cut;
  const std::string_view sign = !is_cut ? "=" : maximises ? "≤" : "≥";
  std::vector<Phrase> phrases;
  std::vector<std::string> values;
  for (const Term& term : why.terms) {
    phrases.push_back(
        {{fmt::format("{} {} {}", term.name, sign, term.text), Snippet::Look::formula}});
    values.push_back(term.value < 0 ? fmt::format("({})", term.text) : term.text);
  }
  Phrase total{{!is_cut     ? "in all:"
                : maximises ? "at most:"
                            : "at least:"},
               {values.size() == 1 ? why.total.text
                                   : fmt::format("{} = {}", joined(values, " + "), why.total.text),
                Snippet::Look::formula},
               is_cut ? Snippet{fmt::format("{} best {}", sign, why.limit.value_or(Term{}).text),
                                Snippet::Look::verdict}
                      : Snippet{"✓ new best", Snippet::Look::success}};
  const Rect last_row = area.take_bottom(area.h / 3);
  write_some_phrases(painter.scene, area, phrases, phrases.size());
  if (write_phrases(painter.scene, last_row, {&total, 1}, Flow::wrapped)) return;
  total[1].text = why.total.text;
  write_phrases(painter.scene, last_row, {&total, 1}, Flow::wrapped);
}

}  // namespace backtrack::csp
