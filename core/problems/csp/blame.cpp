// Whose fault it is. Each removal keeps the arc that made it, so its reasons are a walk back along
// the trail. The marks on the board and conflict-directed backjumping both use that walk.
#include <set>

#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {
namespace {

/// One word of the set that has just this value.
constexpr Bits in_word(int value, int word) { return value / 64 == word ? bit(value % 64) : 0; }

}  // namespace

class Rules::ConflictAnalysis {
 public:
  ConflictAnalysis(const Rules& rules, bool guesses_only)
      : rules_(rules),
        network_(rules.network()),
        guesses_only_(guesses_only),
        unasked_(network_.domains) {}

  /// Puts on the list those values of the variable that matter and are gone. `matters` gives them
  /// a word at a time.
  void ask_about(int var, auto matters) {
    const Var& it = network_.variables[var];
    for (int word = 0; word < it.words(); ++word) {
      Bits& unasked = unasked_[it.first_word + word];
      const Bits asked = unasked & matters(word);
      unasked &= ~asked;
      for (const int member : Members(asked)) {
        if (const Move move{var, 64 * word + member}; !rules_.is_legal(move))
          waiting_.push_back(move);
      }
    }
  }

  std::vector<int> culprits() && {
    while (!waiting_.empty()) {
      const Move gone = waiting_.back();
      waiting_.pop_back();
      explain(gone);
    }
    std::vector<int> found;
    found.reserve(ages_.size());
    for (const int age : ages_) found.push_back(rules_.decisions_[age].move.var);
    return found;
  }

 private:
  void explain(Move gone) {
    const bool is_rejected = rules_.is_left(gone);
    const int removal = is_rejected ? INT_MAX : rules_.removal_of(gone);
    const Arc& arc =
        network_.arcs[is_rejected ? rules_.violated_arc(gone) : rules_.trail_[removal].arc];
    for (const int other : network_.constraints[arc.constraint].scope) {
      if (other == gone.var) continue;
      if (!rules_.is_open(other) && rules_.decisions_[rules_.age(other)].first_removal <= removal) {
        accuse(other);
      } else {  // It was open then, and had lost every value that went with this one.
        ask_about(other, [&](int word) { return network_.supports_of(arc, gone.value)[word]; });
      }
    }
  }

  void accuse(int var) {
    const int age = rules_.age(var);
    if (!guesses_only_ || rules_.decisions_[age].is_guess) {
      ages_.insert(age);
    } else if (age >= std::ssize(rules_.model().assigned)) {
      // What forced it.
      ask_about(var, [&](int word) { return ~in_word(rules_.value_of(var), word); });
    }
  }

  const Rules& rules_;
  const Network& network_;
  bool guesses_only_;
  std::vector<Bits> unasked_;
  std::vector<Move> waiting_;
  std::set<int> ages_;
};

std::vector<int> Rules::blame(Move place, bool guesses_only) const {
  ConflictAnalysis analysis(*this, guesses_only);
  analysis.ask_about(
      place.var, [&](int word) { return place.value < 0 ? ~Bits{0} : in_word(place.value, word); });
  return std::move(analysis).culprits();
}

void Rules::add_culprits(std::span<const int> culprits) {
  std::vector<int>& own = memory_.conflicts.back().culprits;
  std::vector<int> both;
  const auto by_age = [this](int var) { return age_[var]; };
  std::ranges::set_union(own, culprits, std::back_inserter(both), {}, by_age, by_age);
  own = std::move(both);
}

/// The node below the guess has failed. If the guess is not in its conflict set, another value
/// would fail the same way, so the search goes on up.
void Rules::pass_conflict_up(Move undone) {
  Conflict& failure = memory_.failure = std::move(memory_.conflicts.back());
  memory_.conflicts.pop_back();
  const bool is_guilty = !failure.culprits.empty() && failure.culprits.back() == undone.var;
  memory_.is_jumping = !is_guilty && !failure.has_solution;
  if (memory_.is_jumping) {
    failure.passed.push_back(undone);
    memory_.conflicts.back() = failure;
  } else {
    memory_.conflicts.back().has_solution |= failure.has_solution;
    add_culprits(std::span(failure.culprits).first(failure.culprits.size() - (is_guilty ? 1 : 0)));
  }
}

}  // namespace backtrack::csp
