// What Predict asks. Each kind of run has its own question about the next event: a depth-first
// search asks for the move, and a search with a frontier for the node. See `exercises_for`. A
// second question may then ask for a number: a new node's bound, or a value in a game.
#pragma once

#include "app/runs/pane.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {

/// An answer that is given by a button: a move, or else a kind of event.
struct Offer {
  std::string label;
  Move move = {};
  EventKind kind = EventKind::start;
  const char* tip = "";
};

/// A button for each candidate. One such as "r4c2 = 5" is labelled with its value alone.
std::vector<Offer> offers_of(const Search& search, std::span<const Candidate> candidates);
/// How many of the variable's candidates the rules allow.
std::ptrdiff_t legal_count(const Search& search, int var);
/// A button for each node at the head of a search's frontier, in the order that they were made.
std::vector<Offer> waiting_nodes(const Search& search);
/// The label of the button for that kind of event, in lower case.
std::string label_of(EventKind kind, std::span<const Offer> offers);

/// What a student says will happen next.
struct Prediction {
  Move place;  ///< A place on the board, or a node whose number is the value.
  EventKind kind = EventKind::start;  ///< It is `start` if the place was the whole answer.
  std::optional<Decimal> number = {};
  bool is_shown = false;  ///< The student saw the answer, and did not give one.
  bool operator==(const Prediction&) const = default;

  /// The oldest workspaces kept only that a step was answered.
  bool is_blank() const {
    return place == Move() && kind == EventKind::start && !number && !is_shown;
  }
};

/// A step's questions come in this order.
enum class Topic : std::uint8_t { event, bound };  ///< A `bound` is any number.

struct QuestionId {
  Step step = 0;  ///< The step before the event.
  Topic topic = Topic::event;
  auto operator<=>(const QuestionId&) const = default;
};

/// A run just before and just after one event.
struct BeforeAndAfter {
  Setup setup;
  std::shared_ptr<const Search> before;
  std::shared_ptr<const Search> after;
};

/// One question, while the student answers it.
class Question {
 public:
  virtual ~Question() = default;
  virtual std::string prompt() const = 0;
  /// The prompt for a worksheet or a slide, where there is nothing to click.
  virtual std::string on_paper() const { return prompt(); }
  /// The picture that the student needs, if there is room for only one.
  virtual Part picture() const { return Part::board; }
  virtual std::vector<Offer> offers() const { return {}; }
  /// The part of the answer that the student has picked so far.
  virtual Move selection() const { return {}; }
  /// Takes a click. If that ends the question, it returns what to say should the answer be wrong.
  /// Otherwise it may set `feedback`.
  virtual std::optional<std::string> pick(Move /*place*/, Caption& /*feedback*/) { return {}; }

  virtual bool is_right(const Prediction& said) const = 0;
  /// What to say if the student presses a button or types a number, and is wrong.
  virtual std::string why_not(const Prediction& said) const = 0;
  /// An answer in the words of the buttons: "go back".
  virtual std::string words_for(const Prediction& said) const = 0;
  /// A wrong answer in words that fit any instance, so that a class's mistakes can be counted.
  virtual std::string mistake_in(const Prediction& said) const = 0;

  /// The right answer alone: "The search took A."
  virtual std::string outcome() const = 0;
  /// Why that is the answer, if there is more to say. It must not give away the step's second
  /// question.
  virtual std::string reason() const = 0;
  /// The step that shows the answer.
  virtual Step answered_at() const = 0;

  /// The reason, or else the outcome.
  std::string answer() const { return reason().empty() ? outcome() : reason(); }
};

/// How one kind of run asks about its events. `after` is one step further on than `before`.
struct Questions {
  /// Whether an answer can be marked here. Results of version 1 have answers at all such steps.
  bool (*can_be_marked)(const Search& before, const Search& after);
  /// Whether Predict stops here. It passes over the events that need no thought.
  bool (*is_asked)(const Search& before, const Search& after);
  std::unique_ptr<Question> (*ask)(const BeforeAndAfter& run);
};

Questions depth_first_questions();
Questions frontier_questions();

/// Whether the search's latest event has a number to work out, such as a new node's bound.
bool has_new_bound(const Search& search);
std::unique_ptr<Question> bound_question(const BeforeAndAfter& run);

}  // namespace backtrack
