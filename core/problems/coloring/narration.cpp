#include "core/problems/coloring/narration.hpp"

#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

/// "vertex 3", but plain "Tasmania".
std::string phrase(const Rules& rules, int vertex) {
  const std::string& name = rules.graph().names[vertex];
  return is_digit(name.front()) ? "vertex " + name : name;
}

std::string subject(const Rules& rules, int vertex) {
  const std::string& name = rules.graph().names[vertex];
  return is_digit(name.front()) ? "Vertex " + name : name;
}

std::string opening(const Rules& rules) {
  const std::string colors = count_of(rules.colors(), "colour");
  if (rules.graph().colors)
    return fmt::format("Colour the graph with {} so that no neighbours match.", colors);
  if (rules.colors() == 1) return "Find the fewest colours. With no edges, one should do.";
  return fmt::format(
      "Find the fewest colours. Some {} vertices all touch each other, so start with {}.",
      rules.colors(), colors);
}

std::string why_rejected(const Rules& rules, const Event& event) {
  const int color = event.move.value;
  if (event.reason == Reason::conflict) {
    const auto neighbour = std::ranges::find(rules.graph().neighbours[event.move.var], color,
                                             [&](int vertex) { return rules.color_of(vertex); });
    return clash(rules, {{*neighbour, color}, event.move});
  }
  return fmt::format("{} is unused, like {}, so it{} would only repeat that search.",
                     capitalised(color_name(color)), color_name(color - 1),
                     color + 1 < rules.colors() ? " and all after it" : "");
}

}  // namespace

std::string color_name(int color) {
  constexpr std::array names{"blue", "orange", "green", "pink",  "yellow", "violet",
                             "cyan", "red",    "lime",  "brown", "slate",  "rose"};
  return color >= 0 && color < std::ssize(names) ? names.at(color)
                                                 : fmt::format("colour {}", color);
}

std::string clash(const Rules& rules, Cause cause) {
  return fmt::format("{} cannot be {}: its neighbour, {}, already is.",
                     subject(rules, cause.excludes.var), color_name(cause.move.value),
                     phrase(rules, cause.move.var));
}

std::string sentence(const Rules& rules, const Event& event) {
  const int vertex = event.move.var;
  const std::string color = color_name(event.move.value);
  switch (event.kind) {
    case EventKind::choose:
      if (rules.options().pick == Pick::fewest) {
        return fmt::format("{} has the fewest colours left, {}. Try {}.", subject(rules, vertex),
                           rules.colors_left(vertex), color);
      }
      return fmt::format("No neighbour of {} is {}: try it.", phrase(rules, vertex), color);
    case EventKind::unchoose:
      return fmt::format("Nothing more to try after it: take {} off {}.", color,
                         phrase(rules, vertex));
    case EventKind::reject: return why_rejected(rules, event);
    case EventKind::cut:
      return fmt::format("Dead end: the neighbours of {} have every colour.",
                         phrase(rules, vertex));
    case EventKind::forced:
      return fmt::format("{} must be {}: no other colour is left for it.", subject(rules, vertex),
                         color);
    case EventKind::solution:
      return fmt::format("No two neighbours match, with {}{}.", count_of(rules.used(), "colour"),
                         rules.graph().colors ? "" : ": the fewest possible");
    case EventKind::deepen:
      return fmt::format("{} colours are not enough. Start again with {}.", rules.colors() - 1,
                         rules.colors());
    default: return opening(rules);
  }
}

NodeLabel label(const Rules& rules, const Event& event) {
  if (event.kind == EventKind::reject)
    return {"", "", std::string(describe(event.reason, {}).name)};
  if (event.kind != EventKind::choose) return {count_of(rules.colors(), "colour"), ""};
  return {move_name(rules, event.move), ""};
}

std::string move_name(const Rules& rules, Move move) {
  const std::string& name = rules.graph().names[move.var];
  return fmt::format("{}{} = {}", is_digit(name.front()) ? "v" : "", name, color_name(move.value));
}

Variable variable(const Rules& rules, int vertex) {
  const std::string degree = count_of(rules.graph().degree(vertex), "neighbour");
  if (rules.options().pick == Pick::degree) return {phrase(rules, vertex), degree};
  return {phrase(rules, vertex),
          fmt::format("{} left and {}", count_of(rules.colors_left(vertex), "colour"), degree)};
}

Pseudocode pseudocode(const Rules& rules) {
  const Options& options = rules.options();
  const bool first = options.find == Find::first;
  Pseudocode code;
  if (!rules.graph().colors) code.line("while solve() finds nothing: k += 1", EventKind::deepen);
  code.line("solve():", EventKind::start);
  if (options.propagate != Propagate::none)
    code.line("  if a vertex has no colour left: return", EventKind::cut);
  if (options.propagate == Propagate::arc)
    code.line("  if one has one: use it; look again", EventKind::forced);
  code.line(first ? "  if all are coloured: return true" : "  if all are coloured: report; return",
            EventKind::solution);
  constexpr std::array picks{"  v = the one with fewest colours left",
                             "  v = the one with most neighbours",
                             "  v = the first uncoloured vertex"};
  code.line(picks.at(static_cast<std::size_t>(options.pick)));
  const bool all = options.candidates == Candidates::all;
  code.line(all ? "  for c in 0 .. k-1:" : "  for c in the colours left for v:");
  if (options.symmetry)
    code.line("    if colour c-1 is unused: break", EventKind::reject, Reason::symmetry);
  if (all) code.line("    if a neighbour has c: continue", EventKind::reject, Reason::conflict);
  code.choose_explore_unchoose(
      "colour[v] = c", "solve()",
      options.propagate == Propagate::arc ? "clear v and all it forced" : "colour[v] = none",
      first);
  return code;
}

Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::vector<std::int64_t> color_of(moves->size());
  for (const auto [vertex, color] : *moves) color_of[vertex] = color;
  std::map<std::int64_t, std::string> members;
  for (int vertex = 0; vertex < rules.graph().size(); ++vertex) {
    std::string& list = members[color_of[vertex]];
    list += (list.empty() ? "" : ", ") + rules.graph().names[vertex];
  }
  std::string picture;
  for (const auto& [color, list] : members) picture += fmt::format("colour {}: {}\n", color, list);
  return {color_of, picture,
          rules.graph().colors ? std::nullopt : std::optional(std::to_string(rules.colors()))};
}

}  // namespace backtrack::coloring
