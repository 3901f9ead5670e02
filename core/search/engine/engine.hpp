// The recursion of reference.hpp with an explicit stack, so that it can pause after any event, be
// copied, and go as deep as memory allows.
//
// At a first reading, take only `Loop`'s `run`, `examine`, `try_next_candidate`, `enter` and
// `leave`, and skip every `if constexpr`. Those serve the options in rules.hpp and shortcuts.hpp.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "core/search/fast_path/fast_path.hpp"
#include "core/search/position.hpp"

namespace backtrack {

template <SearchRules Rules>
class Engine {
 public:
  /// One recursive call.
  struct Frame {
    Move move;                        ///< The guess that entered the node.
    Step entered = 0;                 ///< The step of that guess.
    std::size_t first_forced = 0;     ///< Where the node's forced moves begin on the trail.
    typename Rules::Choices choices;  ///< The candidates that it has still to try.
  };

  enum class Phase : std::uint8_t { examine, branch, cut, leave, done };

  /// The engine's whole state apart from the rules. Playing these moves rebuilds the rules' state.
  struct CallStack : Position {
    std::vector<Frame> stack{1};  ///< It is as long as `levels`; frames past `depth` are spare.
    std::vector<Move> trail;      ///< The forced moves that stand, oldest first.
    std::shared_ptr<const std::vector<Move>> solution;  ///< The first or best so far.
    Phase phase = Phase::examine;

    std::span<const Frame> path() const {
      return std::span(stack).first(static_cast<std::size_t>(event.depth) + 1);
    }
    std::span<const Move> forced_at(int depth) const {
      const std::size_t end = depth < event.depth ? stack[depth + 1].first_forced : trail.size();
      return std::span(trail).first(end).subspan(stack[depth].first_forced);
    }
    /// Visits the guesses and forced moves that stand, in the order they were played.
    void for_each_move(auto visit) const {
      for (int depth = 0; depth <= event.depth; ++depth) {
        if (depth > 0) visit(stack[depth].move);
        for (const Move move : forced_at(depth)) visit(move);
      }
    }
    std::vector<Move> moves() const {
      std::vector<Move> all;
      for_each_move([&](Move move) { all.push_back(move); });
      return all;
    }
  };

  explicit Engine(Rules rules) : rules_(std::move(rules)) {
    if constexpr (ChecksFirst<Rules>) {
      if (rules_.hopeless()) at_.phase = Phase::done;
    }
  }

  /// Rebuilds the engine that stood at `position`, from the rules as they were at the start.
  void resume(const Rules& initial, const CallStack& position, const auto& memory) {
    if constexpr (Prepares<Rules>) {
      rules_.go_to(initial, position.moves(), memory);
    } else {
      const std::size_t kept = rewind_towards(position);
      if (kept == 0) rules_ = initial;
      position.for_each_move([&, played = std::size_t{0}](Move move) mutable {
        if (++played > kept) rules_.play(move);
      });
    }
    at_ = position;
    at_.stack.resize(at_.levels.size());
    if constexpr (Remembers<Rules>) rules_.recall(memory);
  }

  const Rules& rules() const { return rules_; }
  void renumber(Numbering numbering) { rules_.renumber(numbering); }
  const CallStack& position() const { return at_; }

  void limit_effort([[maybe_unused]] Step effort) {
    if constexpr (Prepares<Rules>) rules_.limit_effort(effort);
  }
  /// Whether that limit ended the latest call.
  bool is_paused() const { return is_paused_; }

  /// Emits events until `limit` of them are out, `stop(event)` returns true, or the search ends.
  /// Returns how many it emitted.
  ///
  /// Two kinds of `stop` allow shortcuts. If it has `skipped(depth)`, several rejections are
  /// reported in one such call. If it also returns `std::false_type`, the fast path may run.
  template <class Stop>
  [[gnu::flatten]] Step advance(Step limit, Stop& stop) {
    const Step first = at_.step;
    with_loop(limit, stop, [](auto& loop) { loop.run(); });
    return at_.step - first;
  }

  /// Makes the forced moves of a node just entered, and lists the guesses that could follow.
  void list_children(std::vector<Move>& children) {
    is_paused_ = false;
    while (at_.phase == Phase::examine && !is_paused_)
      with_loop(1, never, [](auto& loop) { loop.examine(); });
    children.clear();
    if (at_.phase != Phase::branch) return;
    for (auto choices = at_.stack[at_.event.depth].choices; !choices.empty();) {
      const Candidate candidate = rules_.next(choices);
      if (candidate.objection == Reason::none) children.push_back(candidate.move);
    }
  }

  /// Enters one of those children, out of turn.
  void descend(Move child) {
    with_loop(1, never, [child](auto& loop) { loop.enter(child); });
  }

  /// Makes an event happen that somebody else has decided on.
  void apply(const Event& event) {
    with_loop(1, never, [&](auto& loop) { loop.apply(event); });
    if constexpr (Follows<Rules>) rules_.follow(at_.event);
  }

 private:
  static constexpr auto never = [](const Event&) { return false; };

  /// The search loop. Its state is a local of `advance`, which lets it live in registers.
  template <class Stop>
  struct Loop {
    Engine& engine;
    Stop& stop;
    Step end;
    Rules& rules = engine.rules_;
    CallStack& at = engine.at_;
    int depth = at.event.depth;
    Step step = at.step;
    Phase phase = at.phase;
    Frame* top = &at.stack[depth];
    typename Rules::Choices choices =
        std::move(top->choices);  ///< The top frame's, until the loop ends.

    void run() {
      // The phases follow in their usual order, which the processor predicts best.
      while (step < end && phase != Phase::done) {
        if (phase == Phase::examine) examine();
        while (phase == Phase::branch && step < end) try_next_candidate();
        if constexpr (CutsAfterChild<Rules>) {
          if (phase == Phase::cut && step < end) cut({}, rules.cut_after_child());
        }
        if (phase == Phase::leave && step < end) leave();
      }
    }

    void emit(EventKind kind, Move move = {}, Reason why = Reason::none) {
      at.counts.add(kind, why);
      ++step;
      if (stop(Event{kind, why, depth, move})) end = step;
      if constexpr (Prepares<Rules>) {
        if (!rules.has_effort_left()) pause();
      }
      // Only an event that may be the last before a pause or the end is worth storing.
      const bool may_be_last = Prepares<Rules> || kind == EventKind::solution ||
                               (kind != EventKind::choose && depth == 0);
      if (step >= end || may_be_last) [[unlikely]] {
        at.event = {kind, why, depth, move};
      }
    }

    void pause() {
      end = step;
      engine.is_paused_ = true;
    }

    /// Counts several conflicts at once, if `stop` does not need to see each.
    void skip_conflicts() {
      if constexpr (SkipsConflicts<Rules> && requires { stop.skipped(depth); }) {
        // The skipped events are not stored, so another event must be sure to follow them.
        if (end - step <= most_skipped || depth == 0) [[unlikely]]
          return;
        const int count = rules.skip_conflicts(choices);
        at.counts.add(EventKind::reject, Reason::conflict, count);
        step += count;
        if (count > 0) stop.skipped(depth);
      }
    }

    /// Hands the subtree of the current node to the fast path, if the rules have one.
    void take_fast_path() {
      if constexpr (HasFastPath<Rules> && requires {
                      std::false_type{stop(at.event)};
                      stop.skipped(depth);
                    }) {
        // It stops short of `end`, as only this loop stores the last event.
        const Step last = end - most_skipped - 1;
        if (step > last || depth == 0 || top == &at.stack.back()) return;
        FastPath<CallStack, Stop> ahead{at, stop, last,
                                        !at.solution || rules.find() == Find::first};
        fast_path(rules, [&](auto node, int width, Reason rejection = Reason::conflict) {
          if (node.legal() == 0) return;
          step = ahead.run(node, width, rejection, depth, step);
          phase = ahead.halted_at > 0 ? Phase::examine : Phase::leave;
        });
        // If it halted inside the subtree, it has left the rank of each guess on the stack. Taking
        // that many candidates from each node gives the move, and the choices that are left.
        for (; depth < ahead.halted_at; ++depth) {
          top->choices = rules.branch();
          for (int rank = top[1].move.value; rank >= 0; --rank)
            top[1].move = rules.next(top->choices).move;
          rules.play((++top)->move);
        }
      }
    }

    /// Lets the rules search the subtree of the current node, if it is sure to end in time.
    void hand_over_subtree() {
      if constexpr (SearchesSubtrees<Rules> && requires { std::false_type{stop(at.event)}; }) {
        const std::optional<SubtreeLimits> most = rules.subtree_limits();
        if (!most || depth == 0 || most->steps >= end - step ||
            depth + most->height >= std::ssize(at.levels))
          return;
        const auto [guesses, cuts, reason] = rules.search_subtree(at.levels, stop);
        at.counts.add(EventKind::choose, Reason::none, guesses);
        at.counts.add(EventKind::unchoose, Reason::none, guesses);
        at.counts.add(EventKind::cut, reason, cuts);
        step += 2 * guesses + cuts;
        phase = Phase::leave;
      }
    }

    void examine() {
      if constexpr (Prepares<Rules>) {
        if (!rules.prepare()) return pause();
      }
      const NodeStatus found = rules.examine();
      switch (found.kind) {
        case NodeStatus::Kind::branch:
          choices = rules.branch();
          phase = Phase::branch;
          take_fast_path();
          hand_over_subtree();
          break;
        case NodeStatus::Kind::forced:
          engine.force(found.move);
          emit(EventKind::forced, found.move, found.reason);
          break;
        case NodeStatus::Kind::removal: emit(EventKind::remove, found.move, found.reason); break;
        case NodeStatus::Kind::cut: cut(found.move, found.reason); break;
        case NodeStatus::Kind::solution:
          phase = rules.find() == Find::first ? Phase::done : Phase::leave;
          emit(EventKind::solution);
          if (engine.optimises() || !at.solution) engine.record_solution();
          break;
        case NodeStatus::Kind::improvement:
          emit(EventKind::solution);
          engine.record_solution();
          break;
        case NodeStatus::Kind::leaf: phase = Phase::leave; break;
      }
    }

    void cut(Move culprit, Reason why) {
      phase = Phase::leave;
      emit(EventKind::cut, culprit, why);
    }

    void apply(const Event& event) {
      // The narration needs what `examine` leaves in the rules' memory. Its result is ignored.
      if (Kinds{EventKind::forced, EventKind::cut, EventKind::remove}.contains(event.kind))
        rules.examine();
      switch (event.kind) {
        case EventKind::choose:
          enter(event.move);
          top->first_forced = at.trail.size();
          return;
        case EventKind::unchoose:
          engine.undo_forced(top->first_forced);
          leave();
          return;
        case EventKind::deepen:
          engine.start_over(step + 1);
          engine.undo_forced(0);
          top->entered = step + 1;
          phase = Phase::examine;
          break;
        case EventKind::forced: engine.force(event.move); break;
        default: break;
      }
      emit(event.kind, event.move, event.reason);
      if (event.kind == EventKind::solution && (!at.solution || engine.is_new_best()))
        engine.record_solution();
    }

    void try_next_candidate() {
      skip_conflicts();
      if (choices.empty()) {
        leave();
        return;
      }
      const Candidate candidate = rules.next(choices);
      if (candidate.objection != Reason::none) {
        emit(EventKind::reject, candidate.move, candidate.objection);
      } else {
        enter(candidate.move);
      }
    }

    void enter(Move move) {
      rules.play(move);
      top->choices = std::move(choices);
      ++depth;
      if (++top == std::to_address(at.stack.end())) [[unlikely]] {
        top = engine.grow();
      }
      top->move = move;
      top->entered = step + 1;
      if constexpr (Propagates<Rules>) top->first_forced = at.trail.size();
      ++at.levels[depth];
      phase = Phase::examine;
      emit(EventKind::choose, move);
    }

    void leave() {
      if (depth == 0) [[unlikely]] {
        phase = engine.start_over(step + 1) ? Phase::examine : Phase::done;
        if (phase == Phase::examine) emit(EventKind::deepen);
        return;
      }
      const Move move = top->move;
      if constexpr (Propagates<Rules>) engine.undo_forced(top->first_forced);
      rules.undo(move);
      choices = std::move((--top)->choices);
      --depth;
      const Reason why = why_undone(rules);
      phase = why == Reason::innocent ? Phase::leave : Phase::branch;
      if constexpr (CutsAfterChild<Rules>) {
        if (!choices.empty() && rules.cut_after_child() != Reason::none) phase = Phase::cut;
      }
      emit(EventKind::unchoose, move, why);
    }
  };

  template <class Stop>
  void with_loop(Step limit, Stop& stop, auto use) {
    if constexpr (Prepares<Rules>) is_paused_ = false;
    Loop<Stop> loop{*this, stop, at_.step + limit};
    use(loop);
    loop.top->choices = std::move(loop.choices);
    at_.step = loop.step;
    at_.phase = loop.phase;
  }

  /// Takes back the moves that the position lacks, if it has most of them. Returns how many moves
  /// then stand, or 0 if it is better to start afresh.
  std::size_t rewind_towards([[maybe_unused]] const CallStack& position) {
    if constexpr (Rewinds<Rules>) {
      const std::vector<Move> own = at_.moves();
      const std::vector<Move> wanted = position.moves();
      const auto parting = std::ranges::mismatch(own, wanted).in1;
      if (parting - own.begin() < own.end() - parting) return 0;
      rules_.rewind({parting, own.end()});
      return parting - own.begin();
    }
    return 0;
  }

  void undo_forced(std::size_t keep) {
    while (at_.trail.size() > keep) [[unlikely]] {
      if constexpr (requires { rules_.undo_forced(Move{}); }) {
        rules_.undo_forced(at_.trail.back());
      } else {
        rules_.undo(at_.trail.back());
      }
      at_.trail.pop_back();
    }
  }

  bool optimises() const { return is_optimising(rules_); }

  /// A student's program may report a solution that is no improvement.
  bool is_new_best() const {
    if constexpr (JudgesBest<Rules>) return rules_.beats_best();
    return Optimises<Rules>;
  }

  [[gnu::noinline]] void force(Move move) {
    rules_.play(move);
    at_.trail.push_back(move);
  }

  /// Begins the next iteration of a deepening search, if there is to be one.
  [[gnu::noinline]] bool start_over([[maybe_unused]] Step step) {
    if constexpr (Deepens<Rules>) {
      if (!at_.solution && rules_.deepen()) {
        undo_forced(0);
        at_.stack.front().entered = step;
        return true;
      }
    }
    return false;
  }

  [[gnu::noinline]] Frame* grow() {
    at_.levels.push_back(0);
    return &at_.stack.emplace_back();
  }

  [[gnu::noinline]] void record_solution() {
    at_.solution = std::make_shared<const std::vector<Move>>(at_.moves());
  }

  Rules rules_;
  CallStack at_;
  bool is_paused_ = false;
};

}  // namespace backtrack
