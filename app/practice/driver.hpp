// How Drive turns clicks into a search. Each kind of run has a driver of its own: in a depth-first
// search a click is a move, and with a frontier it is the node to expand. See `exercises_for`.
#pragma once

#include <utility>

#include "app/practice/question.hpp"
#include "core/search/guided/script.hpp"
#include "visualizers/story/story_view.hpp"

namespace backtrack {

/// A place on the board, a node whose number is the value, or nothing for "go back".
using Click = std::optional<Move>;
/// The clicks that make up a drive.
using Route = std::vector<Click>;

class Driver {
 public:
  virtual ~Driver() = default;
  virtual std::string prompt() const = 0;
  virtual std::vector<Offer> offers() const = 0;
  /// The variable that the student has picked and has yet to give a value.
  virtual Move selection() const { return {}; }
  /// Returns whether the click changed anything. If so, it has joined the route.
  virtual bool take(Click click) = 0;
  /// Takes back the latest click that made a step. Returns false if there is none.
  virtual bool undo() = 0;

  /// The student's search, at its latest step.
  const Search& search() const { return *live_; }
  /// The same search as a script, which a pane can replay.
  const Script& script() const { return script_; }
  const Route& route() const { return route_; }
  bool is_finished() const { return is_finished_; }
  /// Returns, once, what there is to say about the latest click.
  Caption take_feedback() { return std::exchange(feedback_, {}); }

 protected:
  explicit Driver(std::unique_ptr<Search> start)
      : live_(std::move(start)), script_{live_->clone(), {}} {}
  void object(std::string why) { feedback_ = {"NOT NOW", std::move(why), EventKind::reject}; }

  std::unique_ptr<Search> live_;
  Script script_;
  Route route_;
  bool is_finished_ = false;
  Caption feedback_;
};

std::unique_ptr<Driver> depth_first_driver(std::unique_ptr<Search> start);
std::unique_ptr<Driver> frontier_driver(std::unique_ptr<Search> start);

}  // namespace backtrack
