// The student works out a number before the window prints it: in branch and bound each new node's
// bound, and in a game its values.
#include "app/practice/practice.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The latest moves that lead to the node: "take A, skip B".
std::string path_in_words(const Search& search) {
  constexpr std::size_t most = 5;
  const std::vector<Event> played = search.played();
  std::vector<std::string> names;
  if (played.size() > most) names.emplace_back("…");
  for (const Event& event : std::span(played).last(std::min(most, played.size())))
    names.push_back(search.state().move_name(event.move));
  return joined(names, ", ");
}

class BoundQuestion final : public Question {
 public:
  BoundQuestion(const Search& node, Step shown_at)
      : sum_(node.state().causes()), path_(path_in_words(node)), shown_at_(shown_at) {}

  std::string prompt() const override {
    return fmt::format("What is the bound after “{}”?", path_);
  }

  bool is_right(const Prediction& said) const override { return is_near(said, sum_.total.value); }

  std::string why_not(const Prediction& said) const override {
    return fmt::format("You said: {}. {}", words_for(said), outcome());
  }

  std::string words_for(const Prediction& said) const override {
    return to_string(said.number.value_or(Decimal{}));
  }

  std::string mistake_in(const Prediction& said) const override {
    const auto is_left_out = [&](const Term& term) {
      return is_near(said, sum_.total.value - term.value);
    };
    if (is_left_out(sum_.terms.front())) return "Left the moves so far out of a bound";
    if (std::ranges::any_of(sum_.terms, is_left_out)) return "Left one term out of a bound";
    return to_double(said.number.value_or(Decimal{})) > sum_.total.value
               ? "Worked out a bound too high"
               : "Worked out a bound too low";
  }

  std::string outcome() const override {
    std::vector<std::string> terms;
    terms.reserve(sum_.terms.size());
    for (const Term& term : sum_.terms) terms.push_back(term.text + " (" + term.name + ")");
    const double written = to_double(parse_decimal(sum_.total.text).value_or(Decimal{}));
    return fmt::format("The bound is {} = {}{}.", joined(terms, " + "), sum_.total.text,
                       written > sum_.total.value * (1 + 1e-12) ? ", rounded up" : "");
  }

  std::string reason() const override { return {}; }
  Step answered_at() const override { return shown_at_; }

 private:
  /// A bound with a fraction may be rounded up or down to one decimal. One below 1 needs three.
  static bool is_near(const Prediction& said, double value) {
    const double unit = std::abs(value) < 1 ? 0.001 : 0.1;
    return said.number && std::abs(to_double(*said.number) - value) < unit * 0.999;
  }

  Causes sum_;
  std::string path_;
  Step shown_at_;
};

/// A problem's own question, whose answer is exact.
class ValueQuestion final : public Question {
 public:
  explicit ValueQuestion(const Search& after)
      : asked_(after.narrator().number_question().value()),
        sentence_(after.narrator().sentence()),
        shown_at_(after.step()) {}

  std::string prompt() const override { return asked_.prompt; }
  bool is_right(const Prediction& said) const override {
    return said.number && to_double(*said.number) == asked_.value;
  }
  std::string why_not(const Prediction& said) const override {
    return fmt::format("You said: {}. {} {}", words_for(said), outcome(), sentence_);
  }
  std::string words_for(const Prediction& said) const override {
    return to_string(said.number.value_or(Decimal{}));
  }
  std::string mistake_in(const Prediction& said) const override {
    return fmt::format("Worked out {} too {}", asked_.what,
                       to_double(said.number.value_or(Decimal{})) > asked_.value ? "high" : "low");
  }
  std::string outcome() const override { return asked_.outcome; }
  std::string reason() const override { return sentence_; }
  Step answered_at() const override { return shown_at_; }

 private:
  NumberQuestion asked_;
  std::string sentence_;
  Step shown_at_;
};

}  // namespace

bool has_new_bound(const Search& search) {
  if (search.narrator().number_question()) return true;
  return new_nodes.contains(search.event().kind) && search.traits().cuts_by_best &&
         search.state().causes().total.name == "bound";
}

std::unique_ptr<Question> bound_question(const BeforeAndAfter& run) {
  if (run.after->narrator().number_question()) return std::make_unique<ValueQuestion>(*run.after);
  const Step shown_at = exercises_for(*run.before).questions.ask(run)->answered_at();
  return std::make_unique<BoundQuestion>(*run.after, shown_at);
}

}  // namespace backtrack
