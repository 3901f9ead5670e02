#include "app/lessons/lesson_file.hpp"

#include "app/files/toml.hpp"
#include "app/lessons/figures.hpp"
#include "app/session/activity.hpp"
#include "app/session/arrangement_file.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "visualizers/story/rich_text.hpp"

namespace backtrack {
namespace {

constexpr std::string_view lesson_format = "backtrack-lesson";
constexpr int newest_lesson_version = 4;
constexpr std::string_view words_page = "words";
constexpr std::array<std::string_view, 3> question_words{"step", "place", "cause"};

SlideWords read_words(const Fields& slide, const Arrangement& view, bool has_markup) {
  const SlideSearches searches(view);
  SlideWords words;
  for (const auto& [key, part] : slide_word_keys) {
    const std::string& text = words.*part = reflowed(slide.text(key, ""), has_markup);
    slide.with_line_of(key, [&] { fill_figures(text, searches.sources); });
  }
  return words;
}

std::optional<Place> read_place(const Fields& slide, std::string_view key) {
  if (!slide.has(key)) return std::nullopt;
  return slide.with_line_of(key, [&] { return parse_place(slide.text_or_integer(key)); });
}

Inquiry::Question read_question(std::string_view text) {
  const auto words = split_words(text, " :");
  const auto about = static_cast<std::size_t>(
      std::ranges::find(question_words, words.empty() ? "" : words[0]) - question_words.begin());
  if (about == question_words.size() || words.size() != (about == 0 ? 1 : 3))
    refuse("a question is 'step', 'place VARIABLE:VALUE' or 'cause VARIABLE:VALUE', not {}",
           in_quotes(text));
  if (words.size() == 1) return {};
  return {static_cast<Inquiry::Question::About>(about),
          {require_int(words[1], {"a variable", -1, INT_MAX}),
           require_int(words[2], {"a value", -1, INT_MAX})}};
}

/// Reads the keys that are about the focused pane.
void read_focused_pane_keys(const Fields& fields, Slide& slide) {
  Arrangement::SavedPane& pane = slide.view.panes[slide.view.focus];
  if (fields.has("front")) pane.view.front = read_front(fields);
  for (const std::string& question : fields.texts("why"))
    slide.why.push_back(fields.with_line_of("why", [&] { return read_question(question); }));
  slide.practice = fields.choice<Exercise>("practice", exercise_names);
  if (fields.has("clicks") && slide.practice != Exercise::drive)
    refuse_line(fields.line("clicks"), "'clicks' needs practice = 'drive'");
  if (pane.setup.instance->is_refused()) slide.practice = Exercise::none;
  if (slide.practice == Exercise::none) return;
  if (slide.page != Page::panes || slide.play || !slide.why.empty())
    refuse_line(fields.line("practice"), "'practice' does not go with 'page', 'play' or 'why'");
  if (slide.practice == Exercise::drive && slide.until)
    refuse_line(fields.line("until"), "a drive has no range to go through");
  fields.with_line_of("practice", [&] { require_practicable(pane.setup); });
  if (fields.has("clicks"))
    slide.route = fields.with_line_of(
        "clicks", [&] { return read_route(fields.text("clicks"), pane.setup); });
}

/// `any_has_panes` is whether this slide or one before it has a [[slide.pane]].
Slide read_slide(const Fields& fields, const Lesson& so_far, bool any_has_panes) {
  fields.allow_only({"title", "text", "question", "answer", "notes", "page", "at", "until", "play",
                     "front", "practice", "clicks", "why", "picture"},
                    arrangement_keys);
  const bool is_words =
      fields.text("page", "") == words_page || fields.has("picture") || !any_has_panes;
  for (const std::string_view key : {"until", "practice", "why"}) {
    if (is_words && fields.has(key))
      refuse_line(fields.line(key), "'{}' needs a slide that shows a [[slide.pane]]", key);
  }
  if (is_words && fields.text("page", words_page) != words_page)
    refuse_line(fields.line("page"), "this 'page' needs a [[slide.pane]], and no 'picture'");
  // A slide of words has panes too, out of sight, so that nothing else needs a special case.
  const Arrangement before =
      so_far.slides.empty() ? side_by_side({opening_setups().front()}) : so_far.slides.back().view;
  Arrangement view = read_panes(fields, so_far.opened, &before);
  if (fields.flag("play", false) && !fields.has("until"))
    refuse_line(fields.line("play"), "'play' needs 'until', the place to play to");
  SlideWords words = read_words(fields, view, so_far.has_markup);
  Slide slide{std::move(words),
              std::move(view),
              is_words ? Page::panes : fields.choice<Page>("page", page_names),
              read_place(fields, "at"),
              read_place(fields, "until"),
              fields.flag("play", false),
              !is_words};
  if (fields.has("picture"))
    slide.picture =
        fields.with_line_of("picture", [&] { return read_slide_picture(fields.text("picture")); });
  read_focused_pane_keys(fields, slide);
  return slide;
}

}  // namespace

bool is_lesson_text(std::string_view text) { return has_format(text, lesson_format); }

Lesson read_lesson(std::string_view text) {
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(lesson_format, newest_lesson_version);
  file.allow_only({"format", "version", "title", "about", "show", "slide"});
  Lesson lesson{file.text("title"), reflowed(file.text("about", "")), {},
                std::string(text),  file.integer("version") >= 3,     read_parts(file, "show")};
  // Before version 4 every part showed unless it was hidden, so a slide may speak of any.
  if (file.integer("version") < 4)
    lesson.opened = {Part::code, Part::stack, Part::log, Part::shape};
  for (bool any_has_panes = false; const Fields& slide : file.list("slide")) {
    any_has_panes |= slide.has("pane");
    lesson.slides.push_back(read_slide(slide, lesson, any_has_panes));
  }
  if (lesson.slides.empty()) refuse("a lesson needs at least one [[slide]]");
  return lesson;
}

std::string view_entries(const Slide& slide) {
  std::string text;
  if (!slide.has_panes) text += text_entry("page", words_page);
  if (slide.picture) text += text_entry("picture", slide.picture->address());
  if (slide.page != Page::panes) text += name_entry("page", slide.page, page_names);
  if (slide.practice != Exercise::none)
    text += name_entry("practice", slide.practice, exercise_names);
  if (!slide.route.empty()) text += text_entry("clicks", route_text(slide.route));
  std::vector<std::string> questions;
  questions.reserve(slide.why.size());
  for (const auto& [about, move] : slide.why) {
    const std::string_view word = question_words.at(static_cast<std::size_t>(about));
    questions.push_back(about == Inquiry::Question::About::step
                            ? std::string(word)
                            : fmt::format("{} {}:{}", word, move.var, move.value));
  }
  if (!questions.empty()) text += list_entry("why", questions);
  return text + write_panes(slide.view, "slide.pane");
}

bool has_marks(const SlideWords& words) {
  return uses_markup(words.text + "\n" + words.question + "\n" + words.answer);
}

std::string lesson_version_entry() { return fmt::format("version = {}\n", newest_lesson_version); }

std::string new_lesson_entries(std::string_view title) {
  return format_entries(lesson_format, newest_lesson_version) + text_entry("title", title);
}

std::string reflowed(std::string_view text, bool has_markup) {
  std::string result;
  for (const Line& line : split_lines(trimmed(text))) {
    const std::string_view words = trimmed(line.text);
    const bool continues = !result.empty() && result.back() != '\n';
    if (continues)
      result += words.empty() || (has_markup && list_marker_length(words) > 0) ? '\n' : ' ';
    result += words;
  }
  return result;
}

}  // namespace backtrack
