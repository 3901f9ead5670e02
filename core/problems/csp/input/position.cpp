// Reads and writes a position that a lecturer sets up: assignments such as "WA=red,Q=green", and
// picked arcs such as "WA=red/2/SA>NT".
#include "core/problems/csp/csp.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

int variable_called(const Network& network, std::string_view name) {
  for (int var = 0; var < network.size(); ++var) {
    if (network.variables[var].name == name || network.name(var) == name) return var;
  }
  refuse("the field 'assign' or 'arcs' names {}, which is no variable of the model",
         in_quotes(name));
}

std::vector<Move> read_moves(const Network& network, std::string_view text) {
  std::vector<Move> moves;
  while (!text.empty()) {
    const std::size_t sign = text.find('=');
    if (sign == std::string_view::npos)
      refuse("{} is not an assignment such as x=3", in_quotes(text));
    const std::size_t end = std::min(text.find(',', sign), text.size());
    const std::string_view value = text.substr(sign + 1, end - sign - 1);
    Move move{variable_called(network, text.substr(0, sign)), 0};
    const Var& var = network.variables[move.var];
    while (move.value < var.size() && network.value_name(move) != value) ++move.value;
    if (move.value == var.size()) refuse("{} has no value {}", var.name, in_quotes(value));
    if (latest_of(moves, move.var)) refuse("{} is assigned twice", var.name);
    moves.push_back(move);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return moves;
}

std::string write_moves(const Network& network, std::span<const Move> moves) {
  std::vector<std::string> parts;
  for (const Move move : moves)
    parts.push_back(network.name(move.var) + "=" + network.value_name(move));
  return joined(parts, ",");
}

/// "SA>NT", or for a constraint on more than two variables, its number: "SA>3".
std::string write_arc(const Network& network, const Arc& arc) {
  return network.name(arc.var) + ">" +
         (arc.other == nobody ? std::to_string(arc.constraint + 1) : network.name(arc.other));
}

ArcPick read_pick(const Network& network, std::string_view text) {
  const std::size_t first = text.find('/');
  const std::size_t last = text.rfind('/');
  if (first == last) refuse("{} is not a pick such as WA=red/2/SA>NT", in_quotes(text));
  const std::string_view name = text.substr(last + 1);
  const int var = variable_called(network, name.substr(0, name.find('>')));
  const auto arc = std::ranges::find_if(
      network.arcs, [&](const Arc& it) { return it.var == var && write_arc(network, it) == name; });
  if (arc == network.arcs.end()) refuse("the model has no arc {}", in_quotes(name));
  return {read_moves(network, text.substr(0, first)),
          require_int(text.substr(first + 1, last - first - 1), {"an arc's turn", 1, INT_MAX}) - 1,
          static_cast<int>(arc - network.arcs.begin())};
}

}  // namespace

void read_position(Model& model, const NamedValues& parameters) {
  const auto without_spaces = [&](std::string_view name) {
    std::string text(find_parameter(parameters, name).value_or(""));
    if (text.size() > 100'000) refuse("'{}' may have 100,000 characters", name);
    std::erase(text, ' ');
    return text;
  };
  model.assigned = read_moves(*model.network, without_spaces("assign"));
  const std::string picks = without_spaces("arcs");
  for (const std::string_view pick : split_words(picks, ";"))
    model.arc_picks.push_back(read_pick(*model.network, pick));
}

NamedValues write_position(const Model& model) {
  const Network& network = *model.network;
  std::vector<std::string> picks;
  for (const auto& [after, turn, arc] : model.arc_picks) {
    picks.push_back(fmt::format("{}/{}/{}", write_moves(network, after), turn + 1,
                                write_arc(network, network.arcs[arc])));
  }
  NamedValues parameters{{"assign", write_moves(network, model.assigned)},
                         {"arcs", joined(picks, ";")}};
  std::erase_if(parameters, [](const auto& it) { return it.second.empty(); });
  return parameters;
}

void toggle_assignment(Model& model, Move place) {
  auto old = std::ranges::find(model.assigned, place.var, &Move::var);
  if (old == model.assigned.end()) old = model.assigned.insert(old, {place.var, -1});
  const int end = model.network->variables[place.var].size();
  if (place.value < 0) {
    place.value = old->value + 1;
    while (place.value < end && !model.network->allows(place)) ++place.value;
  }
  if (place.value == end || place == *old) {
    model.assigned.erase(old);
  } else {
    *old = place;
  }
}

}  // namespace backtrack::csp
