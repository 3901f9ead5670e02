#include "core/analysis/check/move_validator.hpp"
#include "core/problems/csp/narration.hpp"

namespace backtrack::csp {
namespace {

MoveValidator::Layout layout_of(const Rules& rules, bool allows_jumps) {
  MoveValidator::Layout layout{
      .variables = rules.network().size(), .numbering = {}, .allows_jumps = allows_jumps};
  for (int var = 0; var < layout.variables; ++var) {
    const int size = rules.network().variables[var].size();
    layout.values = std::max(layout.values, size);
    std::vector<std::int64_t>& written = layout.written_values.emplace_back();
    for (int value = 0; value < size; ++value)
      written.push_back(written_value(rules, {var, value}));
  }
  layout.numbering = fmt::format(
      "VAR counts the variables as declared, from 0 to {}, and VALUE is one of its values, with an "
      "enum's from 0",
      layout.variables - 1);
  return layout;
}

/// A trace knows nothing of `--assign`, so each such assignment becomes a unary constraint.
std::shared_ptr<const Model> with_assignments_as_constraints(const Model& model) {
  if (model.assigned.empty()) return std::make_shared<const Model>(model);
  Network network = *model.network;
  for (const Move move : model.assigned) {
    const Var& var = network.variables[move.var];
    for (int word = 0; word < var.words(); ++word)
      network.domains[var.first_word + word] &= word == move.value / 64 ? bit(move.value % 64) : 0;
  }
  return std::make_shared<const Model>(
      Model{model.text, std::make_shared<const Network>(std::move(network))});
}

class ModelValidator final : public ValidatorOf<Rules> {
 public:
  ModelValidator(const Rules& rules, bool allows_jumps)
      : ValidatorOf(layout_of(rules, allows_jumps), rules) {}

  bool is_legal(Move move) const override {
    const Network& network = rules_.network();
    return move.value < network.variables[move.var].size() && network.false_line == 0 &&
           rules_.is_legal(move);
  }
};

}  // namespace

std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings) {
  if (instance.is_refused()) refuse("a trace cannot be checked against a model that is refused");
  if (shared_data<Model>(instance)->network->goal)
    refuse(
        "a trace can be checked against 'solve satisfy', and not against a model that optimises");
  return std::make_unique<ModelValidator>(
      Rules(with_assignments_as_constraints(*shared_data<Model>(instance)), {}),
      settings.is("backjump", "on"));
}

}  // namespace backtrack::csp
