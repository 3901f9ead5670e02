// Joins a problem's rules and narration to the engine, behind the `Search` interface.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <variant>

#include "core/search/engine/contract.hpp"
#include "core/search/engine/engine.hpp"
#include "core/search/search.hpp"

namespace backtrack {

/// Calls a problem's free functions, or gives the default for those that it lacks. Inside
/// `SearchOf`, members of the same names would hide them.
namespace hook {

std::string sentence_of(const auto& rules, const Event& event) { return sentence(rules, event); }

std::string name_of(const auto& rules, Move move) { return move_name(rules, move); }
Pseudocode code_of(const auto& rules) { return pseudocode(rules); }
Answer answer_of(const auto& rules, const std::vector<Move>* moves) { return answer(rules, moves); }
int sites_of(const auto& rules) { return sites(rules); }

NodeLabel label_of(const auto& rules, const Event& event, std::string_view reason) {
  if (event.kind != EventKind::cut && event.kind != EventKind::solution) return label(rules, event);
  if constexpr (requires { verdict(rules, event); }) return {"", "", verdict(rules, event)};
  return {"", "", std::string(reason)};
}
int site_of(const auto& rules, Move move) {
  if constexpr (requires { site(rules, move); }) return site(rules, move);
  return move.var;
}
Variable variable_of(const auto& rules, int var) {
  if constexpr (requires { variable(rules, var); }) return variable(rules, var);
  return {"variable " + std::to_string(var)};
}
std::vector<Detail> details_of(const auto& rules, const Event& event) {
  if constexpr (requires { details(rules, event); }) return details(rules, event);
  return {};
}
std::vector<Measure> measures_of(const auto& rules) {
  if constexpr (requires { measures(rules); }) return measures(rules);
  return {};
}

std::vector<Gauge> gauges_of(const auto& rules) {
  if constexpr (requires { gauges(rules); }) return gauges(rules);
  return {};
}

std::optional<NumberQuestion> question_of(const auto& rules, const Event& event) {
  if constexpr (requires { number_question(rules, event); }) return number_question(rules, event);
  return std::nullopt;
}

Causes causes_of(const auto& rules, const Event& event, Played played) {
  if constexpr (requires { causes(rules, event, played); }) return causes(rules, event, played);
  return {};
}
Causes inspection_of(const auto& rules, Move place, Played played) {
  if constexpr (requires { inspect(rules, place, played); }) return inspect(rules, place, played);
  return {.holder = latest_of(played, place.var)};
}

}  // namespace hook

template <SearchRules Rules>
class CheckpointOf final : public Checkpoint {
  static auto memory_of(const Rules& rules) {
    if constexpr (Remembers<Rules>) {
      return rules.memory();
    } else {
      return std::monostate{};
    }
  }

 public:
  explicit CheckpointOf(const Engine<Rules>& engine)
      : position_(engine.position()), memory_(memory_of(engine.rules())) {
    position_.stack.resize(position_.path().size());
    position_.stack.shrink_to_fit();
  }

  void resume(Engine<Rules>& engine, const Rules& initial) const {
    engine.resume(initial, position_, memory_);
  }

  const Position& position() const override { return position_; }
  bool is_inside(int depth, Step entered) const override {
    return depth <= position_.event.depth && position_.stack[depth].entered == entered;
  }
  std::size_t bytes() const override {
    constexpr std::size_t allocator_overhead = 96;
    std::size_t held = 0;
    if constexpr (requires { memory_.bytes(); }) held = memory_.bytes();
    return sizeof(*this) + allocator_overhead + held + position_.path().size_bytes() +
           std::span(position_.trail).size_bytes() + std::span(position_.levels).size_bytes();
  }

 private:
  typename Engine<Rules>::CallStack position_;
  decltype(memory_of(std::declval<const Rules&>())) memory_;
};

template <SearchRules Rules>
  requires Narrated<Rules>
class SearchOf final : public Search, Narrator, ProblemState, Steering {
 public:
  explicit SearchOf(const Rules& rules)
      : initial_(std::make_shared<const Rules>(rules)), engine_(rules), traits_(traits_of(rules)) {}

  std::unique_ptr<Search> clone() const override { return std::make_unique<SearchOf>(*this); }

  Step advance(Step limit) override {
    Unwatched nobody;
    return engine_.advance(limit, nobody);
  }

  bool advance_until(Until until, Step limit) override {
    auto arrived = [&until](const Event& event) {
      return until.kinds.contains(event.kind) && event.depth <= until.max_depth &&
             --until.count == 0;
    };
    engine_.advance(limit, arrived);
    return until.count == 0;
  }

  Step advance_and_record(Step limit, RowRange& rows, std::span<Step> heat) override {
    RowRecorder recorder{rules(), rows, heat};
    const Step emitted = engine_.advance(limit, recorder);
    rows = recorder.rows;
    return emitted;
  }

  void limit_effort(Step effort) override { engine_.limit_effort(effort); }
  bool is_paused() const override { return engine_.is_paused(); }
  bool has_cached_work() const override {
    if constexpr (Prepares<Rules>) return rules().has_cached_work();
    return false;
  }

  std::shared_ptr<const Checkpoint> save() const override {
    return std::make_shared<const CheckpointOf<Rules>>(engine_);
  }
  void restore(const Checkpoint& checkpoint) override {
    dynamic_cast<const CheckpointOf<Rules>&>(checkpoint).resume(engine_, *initial_);
  }

  const Position& position() const override { return at(); }
  PathNode node_at(int depth) const override {
    return {at().stack[depth].move, at().stack[depth].entered, at().forced_at(depth)};
  }

  void renumber([[maybe_unused]] Numbering numbering) override {
    if constexpr (Renumbers<Rules>) {
      Rules initial = *initial_;
      initial.renumber(numbering);
      initial_ = std::make_shared<const Rules>(std::move(initial));
      engine_.renumber(numbering);
    }
  }

  const SearchTraits& traits() const override { return traits_; }
  const Narrator& narrator() const override { return *this; }
  const ProblemState& state() const override { return *this; }
  Steering* steering() override { return this; }

 private:
  // Narrator

  std::string sentence() const override {
    if constexpr (requires { clash(rules(), Cause{}); }) {
      const Causes why = event().reason == Reason::conflict ? causes() : Causes{};
      if (!why.because.empty()) return clash(rules(), why.because.front());
    }
    return hook::sentence_of(rules(), event());
  }
  NodeLabel label() const override { return hook::label_of(rules(), event(), reason().name); }
  Pseudocode pseudocode() const override { return hook::code_of(rules()); }
  std::vector<Detail> details() const override { return hook::details_of(rules(), event()); }
  std::vector<Measure> measures() const override { return hook::measures_of(rules()); }
  std::vector<Gauge> gauges() const override { return hook::gauges_of(rules()); }
  std::optional<NumberQuestion> number_question() const override {
    return hook::question_of(rules(), event());
  }

  // ProblemState

  std::any erased_rules() const override {
    // Rules that are broken on purpose are drawn by the board of the correct ones.
    if constexpr (requires { typename Rules::Sound; })
      return static_cast<const typename Rules::Sound*>(&rules());
    return &rules();
  }
  std::string move_name(Move move) const override { return hook::name_of(rules(), move); }
  Answer answer() const override { return hook::answer_of(rules(), at().solution.get()); }
  std::span<const Move> solution_moves() const override {
    return at().solution ? std::span(*at().solution) : std::span<const Move>();
  }
  Variable variable(int var) const override { return hook::variable_of(rules(), var); }
  std::int64_t value_in_trace(Move move) const override {
    if constexpr (requires { written_value(rules(), move); }) return written_value(rules(), move);
    return move.value;
  }
  int site_of(Move move) const override { return hook::site_of(rules(), move); }
  Causes causes() const override {
    std::vector<Move> moves = at().moves();
    if (event().kind == EventKind::forced) moves.pop_back();
    return hook::causes_of(rules(), event(), moves);
  }
  Causes inspect(Move place) const override {
    return hook::inspection_of(rules(), place, at().moves());
  }

  // Steering

  void list_children(std::vector<Move>& children) override { engine_.list_children(children); }
  void descend(Move child) override { engine_.descend(child); }
  void apply(const Event& event) override { engine_.apply(event); }
  NodeStatus examine() const override {
    if constexpr (Prepares<Rules>) {
      if (const auto known = rules().peek()) return *known;
    }
    return Rules(rules()).examine();
  }
  Reason cut_after_child() const override {
    if constexpr (CutsAfterChild<Rules>) return rules().cut_after_child();
    return Reason::none;
  }
  bool can_deepen() const override {
    if constexpr (Deepens<Rules>) return !at().solution && Rules(rules()).deepen();
    return false;
  }
  std::vector<int> open_variables() const override {
    if constexpr (PicksFreely<Rules>) return rules().open_variables();
    return {};
  }
  std::vector<Candidate> candidates(int var) const override {
    Rules copy = rules();
    std::vector<Candidate> all;
    for (auto choices = choices_for(copy, var); !choices.empty();)
      all.push_back(copy.next(choices));
    return all;
  }

  static SearchTraits traits_of(const Rules& rules) {
    SearchTraits all{.stops_at_first = rules.find() == Find::first,
                     .optimises = is_optimising(rules),
                     .sites = hook::sites_of(rules)};
    if constexpr (Optimises<Rules>) all.cuts_by_best = rules.cuts_by_best();
    if constexpr (Deepens<Rules>) all.deepens = Rules(rules).deepen();
    if constexpr (Jumps<Rules>) all.jumps = rules.jumps();
    all.returns_values = CutsAfterChild<Rules>;
    if constexpr (HasOwnReasons<Rules>) all.own_reasons = Rules::reasons;
    return all;
  }

  struct Unwatched {
    std::false_type operator()(const Event& /*event*/) const { return {}; }
    void skipped(int /*depth*/) const {}
    void at_site(const Event& /*choice*/, int /*site*/) const {}
  };

  struct RowRecorder {
    const Rules& rules;
    RowRange rows;
    std::span<Step> heat;

    std::false_type operator()(const Event& event) {
      rows.include({event.row(), event.row()});
      const bool plays = event.kind == EventKind::choose || event.kind == EventKind::forced;
      if (plays && !heat.empty()) ++heat[hook::site_of(rules, event.move)];
      return {};
    }
    void skipped(int depth) { rows.include({depth + 1, depth + 1}); }
    void at_site(const Event& choice, int site) {
      rows.include({choice.depth, choice.depth});
      if (!heat.empty()) ++heat[site];
    }
  };

  const Rules& rules() const { return engine_.rules(); }
  const auto& at() const { return engine_.position(); }

  typename Rules::Choices choices_for(Rules& copy, int var) const {
    if constexpr (PicksFreely<Rules>) {
      if (std::ranges::count(copy.open_variables(), var) > 0) return copy.branch_on(var);
    }
    if (at().phase == Engine<Rules>::Phase::branch) return at().stack[depth()].choices;
    return copy.examine().kind == NodeStatus::Kind::branch ? copy.branch()
                                                           : typename Rules::Choices{};
  }

  std::shared_ptr<const Rules> initial_;
  Engine<Rules> engine_;
  SearchTraits traits_;
};

/// This one checks no list of hooks. It is for a variant of rules that have been checked.
template <class Rules>
std::unique_ptr<Search> make_search(const Rules& rules) {
  return std::make_unique<SearchOf<Rules>>(rules);
}

template <Hooks listed, class Rules>
std::unique_ptr<Search> make_search(const Rules& rules) {
  check_hooks<listed>(rules);
  return make_search(rules);
}

}  // namespace backtrack
