#include "app/practice/score.hpp"

#include "app/practice/practice.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

int Score::shown() const {
  return static_cast<int>(
      std::ranges::count_if(answered, [](const auto& answer) { return answer.second.is_shown; }));
}

std::string Score::text() const {
  if (answered.empty()) return "No answers yet";
  const std::string rest = shown() > 0  ? fmt::format(", {} shown", shown())
                           : streak > 2 ? fmt::format(", {} in a row", streak)
                                        : "";
  return fmt::format("{} of {} right{}", right, answered.size(), rest);
}

BeforeAndAfter around_next_event(const Setup& setup, const Search& search, Step effort) {
  std::unique_ptr<Search> after = search.clone();
  after->limit_effort(effort);
  if (after->advance(1) == 0) after.reset();
  return {setup, search.clone(), std::move(after)};
}

std::vector<Topic> topics_between(const Search& before, const Search& after) {
  std::vector<Topic> topics;
  const bool is_asked = exercises_for(before).questions.is_asked(before, after);
  if (is_asked) topics.push_back(Topic::event);
  if (is_asked ? has_new_bound(after) : after.narrator().number_question().has_value())
    topics.push_back(Topic::bound);
  return topics;
}

std::unique_ptr<Question> question_on(Topic topic, const BeforeAndAfter& run) {
  if (!run.after) return nullptr;
  if (topic == Topic::event) return exercises_for(*run.before).questions.ask(run);
  return has_new_bound(*run.after) ? bound_question(run) : nullptr;
}

Step find_question(const Search& search, const std::function<bool(QuestionId)>& is_wanted) {
  const std::unique_ptr<Search> before = search.clone();
  const std::unique_ptr<Search> after = search.clone();
  // One event of a large model can take minutes, and the window must not wait for that.
  const auto advance = [](Search& it) {
    it.limit_effort(100 * brief_effort);
    return it.advance(1) == 1;
  };
  while (advance(*after)) {
    for (const Topic topic : topics_between(*before, *after)) {
      if (is_wanted({before->step(), topic})) return before->step();
    }
    if (!advance(*before)) break;
  }
  return before->step();
}

std::optional<Step> first_open_question(const Setup& setup, const Answers& answers) {
  bool is_open = false;
  const Step step =
      find_question(*setup.start(), [&](QuestionId id) { return is_open = !answers.contains(id); });
  return is_open ? std::optional(step) : std::nullopt;
}

std::vector<WrongAnswer> wrong_answers(const Setup& setup, const Answers& answers) {
  std::vector<WrongAnswer> wrong;
  const std::unique_ptr<Search> search = setup.start();
  const Questions questions = exercises_for(*search).questions;
  for (const auto& [id, said] : answers) {
    if (id.step > furthest_answer)
      refuse("answers are checked up to step {}", with_commas(furthest_answer));
    search->advance(id.step - search->step());
    const BeforeAndAfter run = around_next_event(setup, *search);
    const std::unique_ptr<Question> question = question_on(id.topic, run);
    if (!question || !questions.can_be_marked(*run.before, *run.after))
      refuse("the search has no question at step {}", id.step);
    if (!said.is_shown && !question->is_right(said))
      wrong.push_back({id, question->mistake_in(said)});
  }
  return wrong;
}

}  // namespace backtrack
