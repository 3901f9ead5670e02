#include "app/homework/common_mistakes.hpp"

#include "app/files/toml.hpp"
#include "app/lessons/lesson_file.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// A name such as {A, C} must not be taken for a figure.
std::string words_entry(std::string_view key, std::string_view words) {
  std::string doubled;
  for (const char c : words) doubled.append(c == '{' || c == '}' ? 2 : 1, c);
  return text_entry(key, doubled);
}

std::string slide_entries(const CommonMistake& mistake) {
  Setup setup = mistake.file->result.value().setup;
  setup.title = setup.instance->summary();
  const std::unique_ptr<Search> search = setup.start_on_screen();
  search->advance(mistake.question.step);
  const std::unique_ptr<Question> question =
      question_on(mistake.question.topic, around_next_event(setup, *search));
  Slide slide{.words = {}, .view = side_by_side({setup})};
  slide.view.panes.front().step = mistake.question.step;
  // The mistake itself would give the answer away, so it comes with the answer.
  return "\n[[slide]]\n" +
         words_entry("title", fmt::format("{} got this kind of step wrong",
                                          count_of(mistake.students, "student"))) +
         words_entry("question", question->on_paper()) +
         words_entry("answer", fmt::format("{} {} The mistake: {}{}.", question->outcome(),
                                           question->reason(), lowercase(mistake.text.substr(0, 1)),
                                           mistake.text.substr(1))) +
         fmt::format("until = {}\n", question->answered_at()) + view_entries(slide);
}

}  // namespace

std::vector<CommonMistake> common_mistakes(const Marking& marking) {
  constexpr std::size_t most = 5;
  std::map<std::string, CommonMistake> by_text;
  std::set<std::pair<std::string, std::string>> counted;
  for (const MarkRow& row : marking.rows()) {
    // Of two files from one student, only the first counts.
    if (!row.file || !row.fault.empty() || !counted.emplace(row.file->run, row.student).second)
      continue;
    std::set<std::string> own;
    for (const WrongAnswer& wrong : row.file->result.value().mistakes) {
      CommonMistake& mistake = by_text[wrong.mistake];
      mistake.text = wrong.mistake;
      mistake.students += own.insert(wrong.mistake).second ? 1 : 0;
      if (mistake.times++ > 0 && mistake.question <= wrong.question) continue;
      mistake.file = row.file;
      mistake.question = wrong.question;
    }
  }
  std::vector<CommonMistake> mistakes;
  mistakes.reserve(by_text.size());
  for (auto& [text, mistake] : by_text) mistakes.push_back(std::move(mistake));
  std::ranges::stable_sort(mistakes, std::greater(), [](const CommonMistake& mistake) {
    return std::pair(mistake.students, mistake.times);
  });
  mistakes.resize(std::min(mistakes.size(), most));
  return mistakes;
}

Lesson lesson_on(std::span<const CommonMistake> mistakes) {
  std::string text = new_lesson_entries("The commonest mistakes");
  for (const CommonMistake& mistake : mistakes) text += slide_entries(mistake);
  return read_lesson(text);
}

}  // namespace backtrack
