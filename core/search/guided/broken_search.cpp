#include "core/search/guided/broken_search.hpp"

#include <fmt/format.h>

#include "core/search/guided/guided_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Playing the path again would give the correct state, so the wrong one is kept whole.
class WrongState final : public Checkpoint {
 public:
  WrongState(const Search& broken, std::shared_ptr<const Ending> why)
      : search(broken.clone()), ending(std::move(why)), path_(broken.save()) {}

  const Position& position() const override { return path_->position(); }
  bool is_inside(int depth, Step entered) const override {
    return path_->is_inside(depth, entered);
  }
  std::size_t bytes() const override { return path_->bytes(); }

  std::unique_ptr<const Search> search;
  std::shared_ptr<const Ending> ending;

 private:
  std::shared_ptr<const Checkpoint> path_;
};

class BrokenSearch final : public GuidedSearch {
 public:
  BrokenSearch(std::unique_ptr<Search> broken, Diagnosis diagnose)
      : GuidedSearch(std::move(broken)), diagnose_(std::move(diagnose)) {}

  std::unique_ptr<Search> clone() const override { return std::make_unique<BrokenSearch>(*this); }
  const Ending* ending() const override { return ending_.get(); }
  std::string sentence() const override {
    return ending_ ? ending_->text : inner_->narrator().sentence();
  }

  std::shared_ptr<const Checkpoint> save() const override {
    return ending_ ? std::make_shared<const WrongState>(*inner_, ending_) : inner_->save();
  }
  void restore(const Checkpoint& checkpoint) override {
    if (const auto* wrong = dynamic_cast<const WrongState*>(&checkpoint)) {
      inner_ = wrong->search->clone();
      inner_->renumber(numbering_);
      ending_ = wrong->ending;
    } else {
      inner_->restore(checkpoint);
      ending_.reset();
    }
  }
  void renumber(Numbering numbering) override {
    numbering_ = numbering;
    inner_->renumber(numbering);
  }

 private:
  bool step_once() override {
    if (ending_ || inner_->advance(1) == 0) return false;
    if (auto ending = diagnose_(*inner_))
      ending_ = std::make_shared<const Ending>(std::move(*ending));
    return true;
  }

  Diagnosis diagnose_;
  std::shared_ptr<const Ending> ending_;
  Numbering numbering_ = Numbering::as_in_files;
};

std::vector<Move> legal_moves(const Search& search) {
  std::vector<Move> moves;
  for (const int var : search.steering()->open_variables()) {
    for (const Candidate& candidate : search.steering()->candidates(var)) {
      if (candidate.objection != Reason::conflict) moves.push_back(candidate.move);
    }
  }
  return moves;
}

/// Goes on with the correct search for a while, to see which of its solutions lack a stale move.
std::string solutions_lost(Search& sound, std::span<const Move> stale) {
  const Step horizon = sound.step() + 20'000;
  Step coming = 0;
  Step lost = 0;
  while (sound.advance_until({{EventKind::solution}}, horizon - sound.step())) {
    const std::vector<Event> played = sound.played();
    const auto is_played = [&](Move move) {
      return std::ranges::count(played, move, &Event::move) > 0;
    };
    ++coming;
    lost += std::ranges::all_of(stale, is_played) ? 0 : 1;
  }
  if (lost == 0) return "";
  if (coming == 1) return ", and the next solution";
  return fmt::format(", and {}the next {} solutions",
                     lost == coming ? "" : with_commas(lost) + " of ", with_commas(coming));
}

}  // namespace

std::unique_ptr<Search> until_wrong(std::unique_ptr<Search> broken, Diagnosis diagnose) {
  return std::make_unique<BrokenSearch>(std::move(broken), std::move(diagnose));
}

Ending cost_of_stale_moves(const Search& broken, const Search& sound, std::span<const Move> stale) {
  const std::unique_ptr<Search> correct = sound.clone();
  correct->advance(broken.step());
  std::vector<Move> lost = legal_moves(*correct);
  const std::vector<Move> left = legal_moves(broken);
  std::erase_if(lost, [&](Move move) {
    return std::ranges::count(left, move) + std::ranges::count(stale, move) > 0;
  });
  const std::string what =
      stale.size() == 1 ? fmt::format("The move {} is", broken.state().move_name(stale.front()))
                        : count_of(std::ssize(stale), "forced move") + " are";
  const std::string text =
      fmt::format("{} still on the board. That blocks {}{}.", what,
                  count_of(std::ssize(lost), "legal move"), solutions_lost(*correct, stale));
  return {"FIRST WRONG STATE", text, true, std::move(lost), false, "wrongly blocked"};
}

}  // namespace backtrack
