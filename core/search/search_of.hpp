// Joins a problem's rules and narration to the engine, behind the `Search` interface.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <variant>

#include "core/search/contract.hpp"
#include "core/search/engine.hpp"
#include "core/search/search.hpp"

namespace backtrack {

/// Reaches the narration from inside `SearchOf`, whose members of the same names would hide
/// them, and supplies the optional ones.
namespace narrator {

std::string sentence_of(const auto& rules, const Event& event) { return sentence(rules, event); }

std::string name_of(const auto& rules, Move move) { return move_name(rules, move); }
Pseudocode code_of(const auto& rules) { return pseudocode(rules); }
Answer answer_of(const auto& rules, const std::vector<Move>* moves) { return answer(rules, moves); }
int sites_of(const auto& rules) { return sites(rules); }

NodeLabel label_of(const auto& rules, const Event& event) {
  if (event.kind != EventKind::cut && event.kind != EventKind::solution) return label(rules, event);
  if constexpr (requires { verdict(rules, event); }) return {"", "", verdict(rules, event)};
  return {"", "", std::string(name(event.reason))};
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

Causes causes_of(const auto& rules, const Event& event, Played played) {
  if constexpr (requires { causes(rules, event, played); }) return causes(rules, event, played);
  return {};
}
Inspection inspection_of(const auto& rules, Move place, Played played) {
  if constexpr (requires { inspect(rules, place, played); }) return inspect(rules, place, played);
  return {latest_of(played, place.var)};
}

}  // namespace narrator

template <SearchRules Rules>
class CheckpointOf final : public Checkpoint {
  using Position = typename Engine<Rules>::Position;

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

  [[nodiscard]] Step step() const override { return position_.step; }
  [[nodiscard]] const Counts& counts() const override { return position_.counts; }
  [[nodiscard]] bool is_inside(int depth, Step entered) const override {
    return depth <= position_.event.depth && position_.stack[depth].entered == entered;
  }
  [[nodiscard]] std::size_t bytes() const override {
    constexpr std::size_t allocator_overhead = 96;
    std::size_t held = 0;
    if constexpr (requires { memory_.bytes(); }) held = memory_.bytes();
    return sizeof(*this) + allocator_overhead + held + position_.path().size_bytes() +
           std::span(position_.trail).size_bytes() + std::span(position_.levels).size_bytes();
  }

 private:
  Position position_;
  decltype(memory_of(std::declval<const Rules&>())) memory_;
};

template <SearchRules Rules>
  requires Narrated<Rules>
class SearchOf final : public Search {
 public:
  explicit SearchOf(const Rules& rules)
      : initial_(std::make_shared<const Rules>(rules)), engine_(rules) {}

  [[nodiscard]] std::unique_ptr<Search> clone() const override {
    return std::make_unique<SearchOf>(*this);
  }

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

  Step advance_and_survey(Step limit, RowRange& rows, std::span<Step> heat) override {
    Surveyor surveyor{rules(), rows, heat};
    const Step emitted = engine_.advance(limit, surveyor);
    rows = surveyor.rows;
    return emitted;
  }

  void limit_effort(Step effort) override { engine_.limit_effort(effort); }
  [[nodiscard]] bool is_paused() const override { return engine_.is_paused(); }
  [[nodiscard]] bool has_cached_work() const override {
    if constexpr (Prepares<Rules>) return rules().has_cached_work();
    return false;
  }

  void list_children(std::vector<Move>& children) override { engine_.list_children(children); }
  void descend(Move child) override { engine_.descend(child); }

  void apply(const Event& event) override { engine_.apply(event); }
  [[nodiscard]] Finding examine() const override {
    if constexpr (Prepares<Rules>) {
      if (const auto known = rules().peek()) return *known;
    }
    return Rules(rules()).examine();
  }
  [[nodiscard]] bool can_deepen() const override {
    if constexpr (Deepens<Rules>) return !at().solution && Rules(rules()).deepen();
    return false;
  }
  [[nodiscard]] std::vector<int> open_variables() const override {
    if constexpr (PicksFreely<Rules>) return rules().open_variables();
    return {};
  }
  [[nodiscard]] std::vector<Candidate> candidates(int var) const override {
    Rules copy = rules();
    std::vector<Candidate> all;
    for (auto choices = choices_for(copy, var); !choices.empty();)
      all.push_back(copy.next(choices));
    return all;
  }
  [[nodiscard]] Variable variable(int var) const override {
    return narrator::variable_of(rules(), var);
  }

  [[nodiscard]] std::shared_ptr<const Checkpoint> save() const override {
    return std::make_shared<const CheckpointOf<Rules>>(engine_);
  }
  void restore(const Checkpoint& checkpoint) override {
    dynamic_cast<const CheckpointOf<Rules>&>(checkpoint).resume(engine_, *initial_);
  }

  [[nodiscard]] Step step() const override { return at().step; }
  [[nodiscard]] const Event& event() const override { return at().event; }
  [[nodiscard]] const Counts& counts() const override { return at().counts; }
  [[nodiscard]] std::span<const Step> levels() const override { return at().levels; }
  [[nodiscard]] PathNode node_at(int depth) const override {
    return {at().stack[depth].move, at().stack[depth].entered, at().forced_at(depth)};
  }
  [[nodiscard]] Answer answer() const override {
    return narrator::answer_of(rules(), at().solution.get());
  }
  [[nodiscard]] std::span<const Move> solution_moves() const override {
    return at().solution ? std::span(*at().solution) : std::span<const Move>();
  }
  [[nodiscard]] std::vector<Measure> measures() const override {
    return narrator::measures_of(rules());
  }
  [[nodiscard]] std::vector<Gauge> gauges() const override { return narrator::gauges_of(rules()); }
  [[nodiscard]] Habits habits() const override {
    Habits habits{.stops_at_first = initial_->find() == Find::first};
    if constexpr (Optimises<Rules>) habits.cuts_by_best = initial_->cuts_by_best();
    if constexpr (Deepens<Rules>) habits.deepens = Rules(*initial_).deepen();
    if constexpr (Jumps<Rules>) habits.jumps = initial_->jumps();
    return habits;
  }
  [[nodiscard]] int sites() const override { return narrator::sites_of(rules()); }
  [[nodiscard]] int site_of(Move move) const override { return narrator::site_of(rules(), move); }

  [[nodiscard]] std::string sentence() const override {
    if constexpr (requires { clash(rules(), Cause{}); }) {
      const Causes why = event().reason == Reason::conflict ? causes() : Causes{};
      if (!why.because.empty()) return clash(rules(), why.because.front());
    }
    return narrator::sentence_of(rules(), event());
  }
  [[nodiscard]] NodeLabel label() const override { return narrator::label_of(rules(), event()); }
  [[nodiscard]] std::string move_name(Move move) const override {
    return narrator::name_of(rules(), move);
  }
  [[nodiscard]] Pseudocode pseudocode() const override { return narrator::code_of(rules()); }
  [[nodiscard]] std::vector<Detail> details() const override {
    return narrator::details_of(rules(), event());
  }

  [[nodiscard]] Causes causes() const override {
    std::vector<Move> moves = at().moves();
    if (event().kind == EventKind::forced) moves.pop_back();
    return narrator::causes_of(rules(), event(), moves);
  }
  [[nodiscard]] Inspection inspect(Move place) const override {
    return narrator::inspection_of(rules(), place, at().moves());
  }
  [[nodiscard]] std::int64_t value_in_trace(Move move) const override {
    if constexpr (requires { written_value(rules(), move); }) return written_value(rules(), move);
    return move.value;
  }

 private:
  struct Unwatched {
    std::false_type operator()(const Event& /*event*/) const { return {}; }
    void skipped(int /*depth*/) const {}
  };

  struct Surveyor {
    const Rules& rules;
    RowRange rows;
    std::span<Step> heat;

    std::false_type operator()(const Event& event) {
      rows.include({event.row(), event.row()});
      const bool plays = event.kind == EventKind::choose || event.kind == EventKind::forced;
      if (plays && !heat.empty()) ++heat[narrator::site_of(rules, event.move)];
      return {};
    }
    void skipped(int depth) { rows.include({depth + 1, depth + 1}); }
  };

  [[nodiscard]] const Rules& rules() const { return engine_.rules(); }
  [[nodiscard]] const auto& at() const { return engine_.position(); }
  [[nodiscard]] std::any erased_rules() const override {
    // Rules with a mistake in them are drawn by the board of the sound ones.
    if constexpr (requires { typename Rules::Sound; })
      return static_cast<const typename Rules::Sound*>(&rules());
    return &rules();
  }

  [[nodiscard]] typename Rules::Choices choices_for(Rules& copy, int var) const {
    if constexpr (PicksFreely<Rules>) {
      if (std::ranges::count(copy.open_variables(), var) > 0) return copy.branch_on(var);
    }
    if (at().phase == Engine<Rules>::Phase::branch) return at().stack[depth()].choices;
    return copy.examine().kind == Finding::Kind::branch ? copy.branch() : typename Rules::Choices{};
  }

  std::shared_ptr<const Rules> initial_;
  Engine<Rules> engine_;
};

/// Takes whatever hooks the rules have. That suits rules whose list is checked elsewhere.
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
