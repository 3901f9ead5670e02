// What Predict asks. Each kind of run has questions of its own: a depth-first search asks for the
// next event, and a search with a frontier asks which node is next. See `exercises_for`.
#pragma once

#include "app/runs/pane.hpp"

namespace backtrack {

/// An answer that is given by a button: a move, or else a kind of event.
struct Offer {
  std::string label;
  Move move = {};
  EventKind kind = EventKind::start;
};

/// A button for each candidate. One such as "r4c2 = 5" is labelled with its value alone.
std::vector<Offer> offers_of(const Search& search, std::span<const Candidate> candidates);
/// How many of the variable's candidates the rules allow.
std::ptrdiff_t legal_count(const Search& search, int var);
/// A button for each node at the head of a search's frontier, in the order that they were made.
std::vector<Offer> waiting_nodes(const Search& search);

/// What a student says will happen next.
struct Prediction {
  Move place;  ///< A place on the board, or a node whose number is the value.
  EventKind kind = EventKind::start;  ///< It is `start` if the place was the whole answer.
  bool operator==(const Prediction&) const = default;
};

/// The question at one step, while the student answers it.
class Question {
 public:
  virtual ~Question() = default;
  virtual std::string prompt() const = 0;
  /// The prompt for a worksheet, where there is nothing to click.
  virtual std::string on_paper() const { return prompt(); }
  virtual std::vector<Offer> offers() const = 0;
  /// The part of the answer that the student has picked so far.
  virtual Move selection() const { return {}; }
  /// Takes a click. If that ends the question, it returns what to say should the answer be wrong.
  /// Otherwise it may set `feedback`.
  virtual std::optional<std::string> pick(Move place, Caption& feedback) = 0;
  /// What to say if the student presses that button and is wrong.
  virtual std::string why_not(EventKind said) const = 0;
  /// An earlier answer in words.
  virtual std::string words_for(const Prediction& said) const = 0;

  /// The right answer, in a sentence.
  virtual std::string answer() const = 0;
  /// The step that shows the answer.
  virtual Step answered_at() const = 0;
};

/// The questions of one kind of run. The first three need no pane, so marking uses them too.
struct Questions {
  /// Whether an answer at the search's step counts for the score.
  bool (*is_scored)(const Search& search);
  /// Whether the prediction is right about what follows the search's step.
  bool (*comes_true)(const Prediction& prediction, const Search& search);
  /// How many questions have been asked by the search's step, if none was skipped.
  Step (*count_by)(const Search& search);
  /// The question at the pane's step. `ahead` is its search one step further on.
  std::unique_ptr<Question> (*ask)(const Pane& pane, const Search& ahead);
};

Questions depth_first_questions();
Questions frontier_questions();

}  // namespace backtrack
