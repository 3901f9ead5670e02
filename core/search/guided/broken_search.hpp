// Searches that are broken on purpose by a classic mistake, to show what that mistake does.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/search/engine/search_of.hpp"

namespace backtrack {

/// Looks at a broken search after an event, and says what is wrong with its state, if anything.
using Diagnosis = std::function<std::optional<Ending>(const Search& broken)>;

/// Runs `broken` up to the first state in which `diagnose` finds a fault. It stops there, since a
/// broken search need not even end.
std::unique_ptr<Search> until_wrong(std::unique_ptr<Search> broken, Diagnosis diagnose);

/// Tells which moves and solutions `broken` loses because the `stale` moves were not undone.
/// `sound` is the correct search, at step 0.
Ending cost_of_stale_moves(const Search& broken, const Search& sound, std::span<const Move> stale);

enum class Forgotten : std::uint8_t { guesses, forced_moves };

/// `Rules` that leave some moves on the board when the search goes back.
template <class Rules>
class Forgetful : public Rules {
 public:
  using Sound = Rules;
  Forgetful(const Rules& rules, Forgotten forgotten) : Rules(rules), forgotten_(forgotten) {}

  void undo(Move move) { undo_unless(Forgotten::guesses, move); }
  void undo_forced(Move move) { undo_unless(Forgotten::forced_moves, move); }
  std::span<const Move> stale() const { return stale_; }

 private:
  void undo_unless(Forgotten kind, Move move) {
    if (kind == forgotten_) {
      stale_.push_back(move);
    } else {
      Rules::undo(move);
    }
  }

  Forgotten forgotten_;
  std::vector<Move> stale_;
};

template <class Rules>
std::unique_ptr<Search> forgetful_search(const Search& sound, Forgotten forgotten) {
  return until_wrong(make_search(Forgetful<Rules>(*sound.rules_as<Rules>(), forgotten)),
                     [start = std::shared_ptr<const Search>(sound.clone())](
                         const Search& broken) -> std::optional<Ending> {
                       if (broken.event().kind != EventKind::unchoose) return std::nullopt;
                       const auto stale =
                           static_cast<const Forgetful<Rules>*>(broken.rules_as<Rules>())->stale();
                       if (stale.empty()) return std::nullopt;
                       return cost_of_stale_moves(broken, *start, stale);
                     });
}

}  // namespace backtrack
