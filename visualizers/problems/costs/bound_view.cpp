// The bound of assignment and of the salesman, written out as a sum.
#include <fmt/format.h>

#include "core/text/numbers.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/problems/costs/view.hpp"

namespace backtrack::costs {
namespace {

std::string edge_name(const Matrix& matrix, Edge edge) {
  return matrix.row_name(edge.from) + "→" + matrix.column_name(edge.to);
}

SumPart chosen_part(const BranchAndBound& rules, std::span<const Edge> chosen) {
  const Matrix& matrix = rules.matrix();
  SumPart part{matrix.is_graph  ? "path from " + matrix.row_name(0)
               : chosen.empty() ? "nothing chosen"
                                : "chosen",
               matrix.text(rules.cost())};
  for (const Edge edge : chosen)
    part.addends.push_back({matrix.is_graph ? matrix.row_name(edge.to) : edge_name(matrix, edge),
                            matrix.text(matrix.at(edge))});
  return part;
}

/// One addend for each row or city that the bound counts.
SumPart estimated_part(const BranchAndBound& rules, const Breakdown& bound) {
  const Matrix& matrix = rules.matrix();
  const bool is_exact = rules.left() == 1;
  const bool is_greedy = rules.bound_rule() == BoundRule::greedy;
  SumPart part{.heading = is_exact          ? "all that is left"
                          : is_greedy       ? "greedy from here"
                          : bound.is_tree   ? "spanning tree, two links"
                          : matrix.is_graph ? "cheapest way out of"
                                            : "cheapest free for",
               .subtotal = matrix.text(bound.lower_bound.cost - rules.cost() - bound.penalties),
               .is_supposed = true};
  for (const Edge edge : bound.edges)
    part.addends.push_back({is_exact || is_greedy ? edge_name(matrix, edge)
                            : bound.is_tree
                                ? matrix.row_name(edge.from) + "–" + matrix.row_name(edge.to)
                                : matrix.row_name(edge.from),
                            matrix.text(matrix.at(edge))});
  return part;
}

SumPart penalty_part(const Matrix& matrix, const Breakdown& bound) {
  const auto factor = [](const std::string& number) {
    return number.starts_with('-') ? fmt::format("(−{})", number.substr(1)) : number;
  };
  SumPart part{"(edges − 2) × penalty at", matrix.text(bound.penalties)};
  for (const auto [city, extra_edges, each] : bound.paid)
    part.addends.push_back({matrix.row_name(city),
                            factor(std::to_string(extra_edges)) + "×" + factor(matrix.text(each))});
  return part;
}

/// The two-edges bound counts half of one or two edges at each city, and rounds up.
void add_halves(std::vector<SumPart>& parts, const Matrix& matrix, std::span<const Edge> edges) {
  const auto half = [&](Cost cost) { return to_string({5 * cost, matrix.places + 1}); };
  SumPart part{.heading = "half the cheapest at", .subtotal = "", .is_supposed = true};
  Cost sum = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const std::string cost = matrix.text(matrix.at(edges[i]));
    sum += matrix.at(edges[i]);
    if (i > 0 && edges[i - 1].from == edges[i].from) {
      part.addends.back().text =
          fmt::format("({}+{})/2", matrix.text(matrix.at(edges[i - 1])), cost);
    } else {
      part.addends.push_back({matrix.row_name(edges[i].from), cost + "/2"});
    }
  }
  part.subtotal = half(sum);
  parts.push_back(std::move(part));
  if (sum % 2 == 1) parts.push_back({"rounding up", half(1)});
}

WrittenSum sum_at(const BranchAndBound& rules, const MatrixMarks& marks, const Event& event) {
  const Matrix& matrix = rules.matrix();
  const LowerBound least = marks.bound.lower_bound;
  WrittenSum sum{{chosen_part(rules, marks.chosen)}, matrix.is_graph ? "length" : "cost"};
  if (event.reason == Reason::symmetry) {
    sum.name = fmt::format("{} before {}", matrix.row_name(2), matrix.row_name(1));
    sum.result = "another tour, backwards";
    return sum;
  }
  if (event.reason == no_edge && marks.focus) {
    sum.parts.push_back({"no edge " + edge_name(matrix, *marks.focus), "∞"});
    sum.result = "∞";
    return sum;
  }
  if (least.cost == infinite) {
    sum.parts.push_back({"too few edges left for " + matrix.row_name(least.stuck), "∞"});
    sum.result = "∞";
    return sum;
  }
  if (event.kind == EventKind::solution) return {sum.parts, "new best", matrix.text(least.cost)};

  if (marks.bound.is_halved) {
    add_halves(sum.parts, matrix, marks.bound.edges);
  } else if (!marks.bound.edges.empty()) {
    sum.parts.push_back(estimated_part(rules, marks.bound));
  }
  if (!marks.bound.paid.empty()) sum.parts.push_back(penalty_part(matrix, marks.bound));
  if (rules.left() > 1) sum.name = rules.cuts_by_best() ? "bound: at least" : sum.name + " so far";
  const auto term = [&](Cost cost) { return Term{"best", matrix.number(cost), matrix.text(cost)}; };
  // The step that makes a node has yet to hold its bound against the best.
  sum.result = rules.best() == infinite ? matrix.text(least.cost)
               : new_nodes.contains(marks.kind)
                   ? beside_limit(term(least.cost), term(rules.best()))
                   : against_limit(term(least.cost), term(rules.best()));
  return sum;
}

void add_marks_to_key(Scene& scene, const BranchAndBound& rules, const MatrixMarks& marks) {
  const Theme& theme = scene.theme();
  scene.add_to_key(
      {"■", marks.matrix.is_graph ? "path" : "chosen", marks.chosen_tone(theme).strong});
  scene.add_to_key({"- -",
                    !rules.cuts_by_best()                        ? "last choice"
                    : rules.bound_rule() == BoundRule::two_edges ? "half in the bound"
                                                                 : "in the bound",
                    marks.bound_tone(theme).strong, "It is not chosen, but counted in the sum."});
  scene.add_to_key({"□", "best so far", theme.solution.strong});
}

}  // namespace

Rect draw_bound(Scene& scene, Rect area, const BranchAndBound& rules, const MatrixMarks& marks,
                const Explanation& why) {
  const float height = written_sum_height(area);
  // In a low strip, the picture goes beside the sum.
  const bool is_beside = height < area.h && area.h < 250 && area.w > 520;
  Rect place = is_beside ? area.take_right(area.w * 0.6F).inset(6, (area.h - height) / 2)
                         : area.take_bottom(height);
  place = draw_sum_ground(scene, Rect::around(place.centre(), std::min(place.w, 620.F), place.h));
  draw_written_sum(scene, place, written_sum_text(place), sum_at(rules, marks, why.event), why);
  if (area.h > 0) add_marks_to_key(scene, rules, marks);
  return area;
}

}  // namespace backtrack::costs
