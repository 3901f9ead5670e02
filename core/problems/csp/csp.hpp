// Any constraint problem: the instance, and the problem's entry in the catalog.
#pragma once

#include "core/problems/csp/network.hpp"

namespace backtrack::csp {

/// The user's choice of an arc: after just these moves, it is revised in this turn.
struct ArcPick {
  std::vector<Move> after;
  int turn = 0;
  int arc = 0;
};

struct Model {
  std::string text;
  std::shared_ptr<const Network> network;
  std::vector<Move> assigned = {};  ///< Before the search, in this order.
  std::vector<ArcPick> arc_picks = {};
};

/// A model that was saved in a pane, and is refused now. It only keeps its text, to be mended.
struct RefusedModel {
  static constexpr bool is_refused = true;
  InstanceText text;
  std::string fault;
};
inline InstanceText write_text(const RefusedModel& model) { return model.text; }
inline std::string summarise(const RefusedModel& /*model*/) { return "a model that is refused"; }
/// It has no steps, and its ending tells of the fault.
std::unique_ptr<Search> start_search(const std::shared_ptr<const RefusedModel>& model,
                                     const Settings& settings);

Problem problem();
std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings);
InstanceText write_text(const Model& model);
std::string summarise(const Model& model);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Model>& model,
                                     const Settings& settings);

/// Whether it is meant as a model, right or wrong.
bool is_model_text(std::string_view text);

/// Fills in `assigned` and `arc_picks`. Throws `InputError`.
void read_position(Model& model, const NamedValues& parameters);
NamedValues write_position(const Model& model);
/// What a click does. A value is assigned, or taken back. A variable goes on to its next value, and
/// after the last has none.
void toggle_assignment(Model& model, Move place);

}  // namespace backtrack::csp
