// What Predict and Drive have in common. In both, the student takes part in a pane's search.
#pragma once

#include <string>
#include <vector>

#include "app/practice/driver.hpp"
#include "app/runs/pane.hpp"

namespace backtrack {

/// Throws `InputError` unless the rules behind the search are known and sound.
void require_practicable(const Setup& setup);

/// How one kind of run is practised.
struct Exercises {
  Questions questions;
  std::unique_ptr<Driver> (*driver)(std::unique_ptr<Search> start);
};

/// This is the only place that tells the kinds of run apart. A new kind adds a line here.
Exercises exercises_for(const Search& search);

enum class Exercise : std::uint8_t { none, predict, drive };
inline constexpr std::array<std::string_view, 3> exercise_names{"none", "predict", "drive"};

/// The window shows the prompt and the offers, and passes on the student's clicks.
class Practice {
 public:
  /// The pane must outlive it.
  explicit Practice(Pane& pane) : pane_(pane) {}
  virtual ~Practice() = default;
  Practice(const Practice&) = delete;
  Practice& operator=(const Practice&) = delete;

  virtual std::string_view title() const = 0;
  virtual std::string prompt() const = 0;
  virtual std::string score() const = 0;
  virtual std::vector<Offer> offers() const = 0;
  /// The picture that the student needs, if there is room for only one.
  virtual Part picture() const {
    return pane_.search().traits().is_depth_first ? Part::board : Part::tree;
  }
  /// Takes a click on the board. `place` may name only a variable or only a value, with -1 for the
  /// other.
  virtual void pick(Move place) = 0;
  virtual void say(EventKind kind) = 0;
  /// Catches up with the pane. Returns false if that has gone on to another run.
  virtual bool update() = 0;

  void answer(const Offer& offer) {
    offer.kind == EventKind::start ? pick(offer.move) : say(offer.kind);
  }
  Pane& pane() const { return pane_; }
  /// What has been picked so far.
  virtual Move selection() const = 0;
  /// The response to the last answer. Its text is empty if there is nothing to say.
  const Caption& feedback() const { return feedback_; }

 protected:
  Pane& pane_;
  Caption feedback_;
};

}  // namespace backtrack
