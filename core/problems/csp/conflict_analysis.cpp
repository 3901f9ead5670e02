// Conflict analysis: which assignments are to blame for a lost value. Each removal on the trail has
// the arc that made it, so the answer is a walk back along the trail. Conflict-directed backjumping
// uses it, and so do the causes that the board marks.
#include <climits>
#include <set>

#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {
namespace {

/// One 64-bit word of the set that holds only `value`.
constexpr Bits in_word(int value, int word) { return value / 64 == word ? bit(value % 64) : 0; }

}  // namespace

class Rules::ConflictAnalysis {
 public:
  ConflictAnalysis(const Rules& rules, bool guesses_only)
      : rules_(rules),
        network_(rules.network()),
        guesses_only_(guesses_only),
        unvisited_(network_.domains) {}

  /// Queues the variable's lost values for explaining, each at most once. Only values in the set
  /// `matters` count, and `matters(word)` gives that set 64 values at a time.
  void add_lost_values(int var, auto matters) {
    const Var& it = network_.variables[var];
    for (int word = 0; word < it.words(); ++word) {
      Bits& unvisited = unvisited_[it.first_word + word];
      const Bits wanted = unvisited & matters(word);
      unvisited &= ~wanted;
      for (const int member : Members(wanted)) {
        if (const Move move{var, 64 * word + member}; !rules_.is_legal(move))
          to_explain_.push_back(move);
      }
    }
  }

  /// Explains all that is queued, and returns the variables to blame, oldest first.
  std::vector<int> culprits() && {
    while (!to_explain_.empty()) {
      const Move gone = to_explain_.back();
      to_explain_.pop_back();
      explain(gone);
    }
    std::vector<int> found;
    found.reserve(ages_.size());
    for (const int age : ages_) found.push_back(rules_.decisions_[age].move.var);
    return found;
  }

 private:
  /// A value is lost to one constraint: it was removed by it, or would break it. The blame goes to
  /// that constraint's other variables.
  void explain(Move gone) {
    const bool is_rejected = rules_.domains_.contains(gone);
    const int removal = is_rejected ? INT_MAX : rules_.removal_of(gone);
    const Arc& arc =
        network_.arcs[is_rejected ? rules_.violated_arc(gone) : rules_.trail()[removal].arc];
    for (const int other : network_.constraints[arc.constraint].scope) {
      if (other == gone.var) continue;
      if (!rules_.is_open(other) && rules_.decisions_[rules_.age(other)].first_removal <= removal) {
        add_culprit(other);
      } else if (arc.other == nobody) {  // Its least and greatest value did it.
        add_values_lost_before(other, is_rejected ? 0 : removal);
      } else {  // It was still open, so blame the loss of its values that supported this one.
        add_lost_values(other,
                        [&](int word) { return network_.supports_of(arc, gone.value)[word]; });
      }
    }
  }

  void add_values_lost_before(int var, int removal) {
    const int size = network_.variables[var].size();
    add_lost_values(var, [&](int word) {
      Bits lost = 0;
      for (int value = 64 * word; value < std::min(size, 64 * word + 64); ++value)
        lost |= rules_.was_left({var, value}, removal) ? 0 : bit(value % 64);
      return lost;
    });
  }

  void add_culprit(int var) {
    const int age = rules_.age(var);
    if (!guesses_only_ || rules_.decisions_[age].is_guess) {
      ages_.insert(age);
    } else if (age >= std::ssize(rules_.model().assigned)) {
      // The move was forced, so blame whatever removed its other values.
      add_lost_values(var, [&](int word) { return ~in_word(rules_.value_of(var), word); });
    }
  }

  const Rules& rules_;
  const Network& network_;
  bool guesses_only_;
  std::vector<Bits> unvisited_;
  std::vector<Move> to_explain_;
  std::set<int> ages_;
};

std::vector<int> Rules::blame(Move place, bool guesses_only) const {
  ConflictAnalysis analysis(*this, guesses_only);
  analysis.add_lost_values(
      place.var, [&](int word) { return place.value < 0 ? ~Bits{0} : in_word(place.value, word); });
  return std::move(analysis).culprits();
}

/// Merges the variables into the current node's conflict set.
void Rules::add_culprits(std::span<const int> culprits) {
  std::vector<int>& own = memory_.conflicts.back().culprits;
  std::vector<int> both;
  const auto by_age = [this](int var) { return age_[var]; };
  std::ranges::set_union(own, culprits, std::back_inserter(both), {}, by_age, by_age);
  own = std::move(both);
}

/// The node below the guess has failed. If the guess is not in that node's conflict set, any other
/// value would fail in the same way, so the search jumps over it. Otherwise the guess's node
/// inherits the rest of the set.
void Rules::pass_conflict_up(Move undone) {
  Conflict& failure = memory_.failure = std::move(memory_.conflicts.back());
  memory_.conflicts.pop_back();
  const bool is_culprit = !failure.culprits.empty() && failure.culprits.back() == undone.var;
  memory_.is_jumping = !is_culprit && !failure.has_solution;
  if (memory_.is_jumping) {
    failure.passed.push_back(undone);
    memory_.conflicts.back() = failure;
  } else {
    memory_.conflicts.back().has_solution |= failure.has_solution;
    add_culprits(std::span(failure.culprits).first(failure.culprits.size() - (is_culprit ? 1 : 0)));
  }
}

}  // namespace backtrack::csp
