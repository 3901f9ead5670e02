// Writes out the constraints behind a step, so that a reader can check it without the sentence.
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "visualizers/problems/csp/bounds.hpp"

namespace backtrack::csp {
namespace {

/// Each wording is tried in this order, until one fits.
enum class Wording : std::uint8_t { full, constraint_only, culprit_only };
constexpr std::array wordings{Wording::full, Wording::constraint_only, Wording::culprit_only};
constexpr std::size_t most_boxes = 9;

/// For a value that had no support: the other variable's values that were left, none of which goes
/// with it, and those that do go with it, all of which were gone.
struct MissingSupport {
  std::vector<Move> left;
  std::vector<Move> needed;

  bool is_told_by_what_is_left() const { return left.size() < needed.size() || needed.empty(); }
};

class EvidenceWriter {
 public:
  EvidenceWriter(const BoardPainter& painter, Rect area)
      : painter_(painter), rules_(painter.then), network_(painter.network), area_(area) {}

  void write() const {
    if (painter_.is_between_events()) return write_supports(*painter_.arc());
    if (is_about_objective(painter_)) return draw_objective_bound(painter_, area_);
    if (painter_.losses.empty()) return write_constraints_on(painter_.focus());
    for (const Wording wording : wordings) {
      const bool fits =
          painter_.is_about_one_value()
              ? write_phrases(painter_.scene, area_, test_of(painter_.losses[0], wording),
                              Flow::one_to_a_row)
              : write_losses(wording);
      if (fits) return;
    }
    const std::vector<Phrase> all = list_of_losses(Wording::culprit_only);
    write_some_phrases(painter_.scene, area_, all, all.size());
  }

 private:
  using Look = Snippet::Look;

  static std::string line_of(const Constraint& constraint) {
    return fmt::format("line {} of the model", constraint.clauses[0].line);
  }

  /// All its clauses, or just the one that is given.
  std::string text_of(const Constraint& constraint, const Clause* only = nullptr) const {
    if (network_.goal && &constraint == &network_.constraints[network_.goal->constraint])
      return "beat the best";
    std::vector<std::string> parts;
    for (const Clause& clause : only != nullptr ? std::span(only, 1) : constraint.clauses) {
      parts.push_back(formula(network_, clause.code));
      if (parts.back().empty() || parts.size() > 3) return line_of(constraint);
      const bool needs_brackets =
          only == nullptr && constraint.clauses.size() > 1 && clause.code.back().op > Op::both;
      if (needs_brackets) parts.back() = fmt::format("({})", parts.back());
    }
    return joined(parts, " and ");
  }

  /// "WA = red, Q = green"
  std::string names_of(std::span<const Move> moves) const {
    std::vector<std::string> names;
    for (const Move move : moves) names.push_back(move_name(rules_, move));
    return joined(names, ", ");
  }

  /// "2, 3 or 5"
  std::string values_of(std::span<const Move> moves) const {
    std::vector<std::string> names;
    for (const Move move : moves) names.push_back(network_.value_name(move));
    return listed(names, "or", 6);
  }

  static std::vector<Move> tuple_of(const Loss& loss) {
    std::vector<Move> moves = loss.objection->culprits;
    moves.insert(moves.begin(), loss.move);
    return moves;
  }

  /// The clause that the value breaks. Null if it had no support, which may take several.
  const Clause* clause_of(const Loss& loss) const {
    if (loss.objection->lacks_support != nullptr || loss.objection->is_by_bounds) return nullptr;
    return broken_clause(network_, *loss.objection->constraint, tuple_of(loss));
  }

  MissingSupport missing_support(const Loss& loss) const {
    const Arc& arc = *loss.objection->lacks_support;
    MissingSupport found;
    for (Move other{arc.other, 0}; other.value < network_.variables[arc.other].size();
         ++other.value) {
      if (rules_.was_left(other, rules_.removal_of(loss.move))) found.left.push_back(other);
      if (network_.are_compatible(arc, loss.move.value, other.value)) found.needed.push_back(other);
    }
    return found;
  }

  /// For a table over variables, its rows that agree with one of the moves. Otherwise empty.
  Phrase rows_with(const Clause& clause, Move move) const {
    const Instruction& table = clause.code.back();
    const auto column =
        std::ranges::find(clause.code, Instruction{Op::variable, no_enum, move.var});
    if (table.op != Op::member || table.detail < 2 || column == clause.code.end() ||
        std::ssize(clause.code) != table.detail + 1)
      return {};
    const std::vector<Value>& cells = network_.tables[table.argument].cells;
    const int enumeration = network_.variables[move.var].domain->enumeration;
    std::vector<std::string> rows;
    for (auto row = cells.begin(); row != cells.end(); row += table.detail) {
      if (row[column - clause.code.begin()] != network_.value_of(move)) continue;
      std::vector<std::string> names;
      for (const Value cell : std::span(row, table.detail))
        names.push_back(network_.text_of(cell, enumeration));
      rows.push_back("(" + joined(names, " ") + ")");
    }
    return {{fmt::format("its rows with {}:", move_name(rules_, move))},
            {rows.empty() ? "none" : listed(rows, "and", 4), Look::formula}};
  }

  // One value: the constraint, and below it the same with the values put in.

  /// "q[3] = 2, q[1] = 2:  2 ≠ 2  ✕ false"
  Phrase trial_of(const Constraint& constraint, std::span<const Move> moves) const {
    const std::string filled =
        formula(network_, broken_clause(network_, constraint, moves)->code, moves);
    return {{names_of(moves.size() > 2 ? moves.first(1) : moves) + ":"},
            {filled, Look::formula},
            {"✕ false", Look::verdict}};
  }

  std::vector<Phrase> test_of(const Loss& loss, Wording wording) const {
    const Constraint& constraint = *loss.objection->constraint;
    const Clause* clause = clause_of(loss);
    const bool is_brief = wording == Wording::culprit_only;
    std::vector<Phrase> rows{
        {{"constraint"},
         {is_brief ? line_of(constraint) : text_of(constraint, clause), Look::formula}}};
    // Word by word, a long constraint can run on to the next row.
    if (const std::string text = rows[0][1].text;
        wording == Wording::constraint_only && text.size() > 40) {
      rows[0].clear();
      for (const std::string_view word : split_words(text))
        rows[0].push_back({std::string(word), Look::formula});
    }
    if (loss.objection->is_by_bounds) {
      rows.push_back(trial_by_bounds(rules_, loss));
      if (wording == Wording::full) rows.push_back(ends_of_others(rules_, loss));
      return rows;
    }
    const std::vector<Move> tuple = tuple_of(loss);
    if (clause != nullptr) {
      rows.push_back(is_brief
                         ? Phrase{{move_name(rules_, loss.move)}, {"✕ breaks it", Look::verdict}}
                         : trial_of(constraint, tuple));
      if (wording == Wording::full && tuple.size() > 1)
        rows.push_back(rows_with(*clause, tuple[1]));
      return rows;
    }
    const MissingSupport support = missing_support(loss);
    const std::string& other = network_.name(loss.objection->lacks_support->other);
    if (support.needed.empty()) {
      rows.push_back({{move_name(rules_, loss.move)}, {"✕ suits no " + other, Look::verdict}});
    } else if (wording == Wording::full && support.is_told_by_what_is_left()) {
      for (const Move left : support.left)
        rows.push_back(trial_of(constraint, std::array{loss.move, left}));
    } else {
      rows.push_back({{move_name(rules_, loss.move) + " needs"},
                      {other + " = " + values_of(support.needed), Look::formula},
                      {"✕ ruled out", Look::verdict}});
    }
    return rows;
  }

  // A whole domain: each lost value, with its reason beside it.

  std::string culprits_of(const Loss& loss) const {
    if (loss.objection->is_by_bounds) return "by bounds";
    if (loss.objection->lacks_support == nullptr) return names_of(loss.objection->culprits);
    const std::string& other = network_.name(loss.objection->lacks_support->other);
    // Among so many, it says more if the values of one constraint share a phrase.
    if (painter_.losses.size() > most_boxes) return "no support in " + other;
    const MissingSupport support = missing_support(loss);
    return support.is_told_by_what_is_left() ? other + " only " + values_of(support.left)
                                             : other + " not " + values_of(support.needed);
  }

  Phrase reason_for(const Loss& loss, Wording wording) const {
    if (!loss.objection) {
      const Event& failure = painter_.why.event;
      const bool led_there = rules_.value_of(loss.move.var) == loss.move.value &&
                             failure.reason == Reason::wipeout && wording == Wording::full;
      return {{led_there ? "tried: dead end at " + network_.name(failure.move.var) : "tried"}};
    }
    const Constraint& constraint = *loss.objection->constraint;
    const Snippet rule{text_of(constraint, clause_of(loss)), Look::formula};
    if (wording == Wording::constraint_only) return {rule};
    const std::string culprits = culprits_of(loss);
    if (wording == Wording::full)
      return culprits.empty() ? Phrase{rule} : Phrase{rule, {"(" + culprits + ")"}};
    return {{constraint.scope.size() == 2 ? culprits : line_of(constraint), Look::formula}};
  }

  /// Values with the same reason share a phrase.
  std::vector<Phrase> list_of_losses(Wording wording) const {
    std::vector<Phrase> reasons;
    std::vector<Phrase> phrases;
    std::vector<std::pair<Move, Move>> ends;
    for (const Loss& loss : painter_.losses) {
      const Phrase reason = reason_for(loss, wording);
      const auto place = std::ranges::find(reasons, reason) - reasons.begin();
      if (place == std::ssize(reasons)) {
        reasons.push_back(reason);
        phrases.emplace_back();
        ends.emplace_back(loss.move, loss.move);
      }
      ends[place].second = loss.move;
      phrases[place].push_back({network_.value_name(loss.move),
                                network_.allows(loss.move) ? Look::struck : Look::never_allowed});
    }
    for (std::size_t place = 0; Phrase & phrase : phrases) {
      const auto [first, last] = ends[place];
      if (phrase.size() > most_boxes) {
        const bool has_gaps = last.value - first.value >= std::ssize(phrase);
        phrase = {{has_gaps ? fmt::format("{} values", phrase.size())
                            : phrase.front().text + ".." + phrase.back().text,
                   phrase[0].look}};
      }
      phrase.insert(phrase.end(), reasons[place].begin(), reasons[place].end());
      ++place;
    }
    return phrases;
  }

  /// It gives the declared range where variables differ in it, since that is a reason too.
  Phrase heading() const {
    const Var& var = network_.variables[painter_.focus()];
    const std::vector<Value>& values = var.domain->values;
    const bool is_special = std::ranges::any_of(
        network_.variables, [&](const Var& other) { return other.size() > var.size(); });
    if (var.size() > most_losses)
      return {{fmt::format("{}, of its first {} values:", var.short_name, most_losses)}};
    if (!is_special || var.domain->enumeration != no_enum ||
        values.back() - values.front() + 1 != var.size())
      return {{var.short_name + " is not"}};
    return {{fmt::format("{}, in {}..{}, is not", var.short_name, values.front(), values.back())}};
  }

  bool write_losses(Wording wording) const {
    std::vector<Phrase> phrases = list_of_losses(wording);
    const auto in_table = std::ranges::find_if(painter_.losses, [](const Loss& it) {
      return it.objection && it.objection->culprits.size() > 1;
    });
    if (in_table != painter_.losses.end() && wording != Wording::culprit_only)
      phrases.push_back(rows_with(*clause_of(*in_table), in_table->objection->culprits[0]));
    phrases.insert(phrases.begin(), heading());
    const auto fits = [&](std::span<const Phrase> some, Flow flow) {
      return write_phrases(painter_.scene, area_, some, flow);
    };
    const std::span without_heading = std::span(phrases).subspan(1);
    return fits(phrases, Flow::one_to_a_row) || fits(without_heading, Flow::one_to_a_row) ||
           fits(phrases, Flow::wrapped) || fits(without_heading, Flow::wrapped);
  }

  // Steps at which nothing is lost.

  /// An arc that removes nothing: each value, with the first that supports it.
  void write_supports(const Arc& arc) const {
    std::vector<Phrase> phrases{{{text_of(network_.constraints[arc.constraint]), Look::formula}}};
    const auto is_left = [&](Move move) {
      return rules_.is_open(move.var) ? rules_.was_left(move, rules_.memory().reported)
                                      : rules_.value_of(move.var) == move.value;
    };
    std::size_t total = 1;
    for (Move move{arc.var, 0}; move.value < network_.variables[arc.var].size(); ++move.value) {
      if (!is_left(move) || ++total > most_phrases) continue;
      Phrase& phrase = phrases.emplace_back(Phrase{{network_.value_name(move), Look::kept}, {"✓"}});
      for (Move other{arc.other, 0};
           arc.other != nobody && other.value < network_.variables[arc.other].size();
           ++other.value) {
        if (!is_left(other) || !network_.are_compatible(arc, move.value, other.value)) continue;
        phrase.back().text = "with " + move_name(rules_, other);
        break;
      }
    }
    if (total > most_phrases || !write_phrases(painter_.scene, area_, phrases, Flow::one_to_a_row))
      write_some_phrases(painter_.scene, area_, phrases, total);
  }

  /// Those of the whole model, if `var` is `nobody`.
  void write_constraints_on(int var) const {
    const bool is_solved = var == nobody && painter_.why.event.kind == EventKind::solution &&
                           painter_.why.about != Explanation::About::failure;
    std::vector<Phrase> phrases{
        {is_solved ? Snippet{"✓ solved, as all of these hold:", Look::success}
                   : Snippet{var == nobody ? "constraints:"
                                           : "constraints on " + network_.name(var) + ":"}}};
    std::size_t total = 1;
    for (const std::span<const Constraint> list :
         {std::span(network_.unary), network_.own_constraints()}) {
      for (const Constraint& it : list) {
        if ((var == nobody || std::ranges::binary_search(it.scope, var)) && ++total <= most_phrases)
          phrases.push_back({{text_of(it), Look::formula}});
      }
    }
    if (total == 1) phrases[0].push_back({"none", Look::formula});
    write_some_phrases(painter_.scene, area_, phrases, total);
  }

  const BoardPainter& painter_;
  const Rules& rules_;
  const Network& network_;
  Rect area_;
};

}  // namespace

void draw_evidence(const BoardPainter& painter, Rect area) {
  EvidenceWriter(painter, area).write();
}

}  // namespace backtrack::csp
