// Constraint satisfaction: the instance, and the problem's entry in the catalog.
#pragma once

#include "core/problems/csp/network.hpp"

namespace backtrack::csp {

/// An arc that the user took out of turn: when AC-3 runs after exactly the moves `after`, it
/// revises `arc` in the turn `turn`.
struct ArcPick {
  std::vector<Move> after;
  int turn = 0;
  int arc = 0;
};

struct Model {
  std::string text;
  std::shared_ptr<const Network> network;
  std::vector<Move> assigned = {};  ///< Assignments made before the search, in this order.
  std::vector<ArcPick> arc_picks = {};
};

/// A stored model that the reader refuses. It keeps its text, so that the user can mend it.
struct RefusedModel {
  static constexpr bool is_refused = true;
  InstanceText text;
  std::string fault;
};
inline InstanceText write_text(const RefusedModel& model) { return model.text; }
inline std::string summarise(const RefusedModel& /*model*/) { return "a model that is refused"; }
/// The search has no steps, and its ending shows the fault.
std::unique_ptr<Search> start_search(const std::shared_ptr<const RefusedModel>& model,
                                     const Settings& settings);

Problem problem();
std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings);
InstanceText write_text(const Model& model);
std::string summarise(const Model& model);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Model>& model,
                                     const Settings& settings);

/// Whether the text looks like MiniZinc, valid or not.
bool is_model_text(std::string_view text);

/// Fills in `assigned` and `arc_picks` from `--assign` and `--arcs`. Throws `InputError`.
void read_position(Model& model, const NamedValues& parameters);
NamedValues write_position(const Model& model);
/// Handles a click. A click on a value assigns it or takes it back. A click on a variable steps
/// through its values, and then leaves it open again.
void toggle_assignment(Model& model, Move place);

}  // namespace backtrack::csp
