#pragma once

#include <string>
#include <vector>

#include "app/runs/pane.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

/// Throws `InputError` unless the rules behind the search are known and sound.
inline void require_practicable(const Setup& setup) {
  if (setup.is_altered())
    refuse("Practice needs the program's own, unbroken search: choose an example.");
  if (setup.instance->is_refused()) refuse("Practice needs a model that is not refused.");
  if (setup.problem->generate == nullptr)
    refuse(
        "Practice needs one of the built-in problems, whose rules are known: choose an example.");
}

enum class Exercise : std::uint8_t { none, predict, drive };
inline constexpr std::array<std::string_view, 3> exercise_names{"none", "predict", "drive"};

/// An answer that is given by a button: a move, or else a kind of event.
struct Offer {
  std::string label;
  Move move = {};
  EventKind kind = EventKind::start;
};

/// The student takes part in a pane's search. The window shows the prompt and the offers, and
/// passes on what is picked on the board.
class Practice {
 public:
  /// The pane must outlive it.
  explicit Practice(Pane& pane) : pane_(pane) {}
  virtual ~Practice() = default;
  Practice(const Practice&) = delete;
  Practice& operator=(const Practice&) = delete;

  [[nodiscard]] virtual std::string_view title() const = 0;
  [[nodiscard]] virtual std::string prompt() const = 0;
  [[nodiscard]] virtual std::string score() const = 0;
  [[nodiscard]] virtual std::vector<Offer> offers() const = 0;
  /// A place on the board. It may name only a variable or only a value, with -1 for the other.
  virtual void pick(Move place) = 0;
  virtual void say(EventKind kind) = 0;
  /// Catches up with the pane. Returns false if that has gone on to another run.
  virtual bool update() = 0;

  void answer(const Offer& offer) {
    offer.kind == EventKind::start ? pick(offer.move) : say(offer.kind);
  }
  [[nodiscard]] Pane& pane() const { return pane_; }
  /// What has been picked so far.
  [[nodiscard]] Move selection() const { return selection_; }
  /// On the last answer; its text is empty if there is nothing to say.
  [[nodiscard]] const Caption& feedback() const { return feedback_; }

 protected:
  /// A button for each candidate, named by its value alone if they are of one variable.
  static std::vector<Offer> offers_of(const Search& search, std::span<const Candidate> candidates) {
    constexpr std::size_t most = 40;  // The board has the rest.
    std::vector<Offer> offers;
    for (const Candidate& candidate : candidates.first(std::min(most, candidates.size()))) {
      std::string label = search.state().move_name(candidate.move);
      if (const std::size_t at = label.rfind(" = "); at != std::string::npos)
        label.erase(0, at + 3);
      offers.push_back({std::move(label), candidate.move});
    }
    return offers;
  }

  static std::ptrdiff_t legal_count(const Search& search, int var) {
    return std::ranges::count(search.steering()->candidates(var), Reason::none,
                              &Candidate::objection);
  }

  Pane& pane_;
  Move selection_;
  Caption feedback_;
};

}  // namespace backtrack
