#include "app/lessons/lesson_editing.hpp"

#include <fmt/format.h>

#include "app/lessons/lesson_file.hpp"
#include "app/lessons/lesson_text.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "visualizers/story/rich_text.hpp"

namespace backtrack::lesson_editing {
namespace {

constexpr std::size_t file_columns = 110;

Exercise exercise_on_show(Session& session) {
  if (session.mode<Quiz>() != nullptr) return Exercise::predict;
  return session.mode<Drive>() != nullptr ? Exercise::drive : Exercise::none;
}

Slide view_on_show(Session& session) {
  if (session.mode<Editor>() != nullptr) refuse("Finish or cancel the edit first.");
  Slide slide{.words = {}, .view = session.panes.arrangement(), .page = session.page()};
  slide.practice = exercise_on_show(session);
  if (const auto* drive = session.mode<Drive>()) slide.route = drive->route();
  if (const Inquiry* inquiry = session.focused().why().inquiry();
      inquiry != nullptr && session.mode<Watching>() != nullptr)
    slide.why = inquiry->questions();
  return slide;
}

/// Whether both would be saved alike, apart from their steps.
bool looks_the_same(const Arrangement::SavedPane& one, const Arrangement::SavedPane& other) {
  const auto saved = [](const Arrangement::SavedPane& pane) {
    const Setup& setup = pane.setup;
    const PaneView& view = pane.view;
    return std::tie(setup.instance, setup.settings, setup.mistake, setup.script, view.tree_mode,
                    view.heat, view.board_view, view.grain, view.hidden, view.opened, view.front,
                    pane.bookmarks, pane.pinned);
  };
  return saved(one) == saved(other);
}

/// Drops the line from an error, since the user does not see the text.
Lesson reread(const std::string& text) try {
  return read_lesson(text);
} catch (const InputError& error) {
  throw InputError(error.what());
}

void revise(Lecture& lecture, Lesson draft, bool continues) {
  const Lesson& old = lecture.lesson();
  if (!old.has_markup && std::ranges::any_of(old.slides, has_marks, &Slide::words))
    lecture.session().notify(
        "From now on, **, ` and lists are markup on every slide of this lesson.");
  lecture.revise(std::move(draft), continues);
}

/// `edit(text, slide)` returns the slide to show.
void rearrange(Lecture& lecture, const auto& edit) {
  LessonText text(lecture.lesson());
  const std::size_t shown = edit(text, lecture.index());
  revise(lecture, reread(text.text()), false);
  lecture.set_editing(true);
  lecture.show(shown);
}

/// Applies an edit that changes no view. The panes go on sharing their instances with the slide.
void reword(Lecture& lecture, bool continues, auto edit) {
  LessonText text(lecture.lesson());
  edit(text, lecture.index());
  Lesson draft = reread(text.text());
  for (std::size_t i = 0; i < draft.slides.size(); ++i)
    draft.slides[i].view = lecture.lesson().slides[i].view;
  revise(lecture, std::move(draft), continues);
}

/// The inverse of `reflowed`: wraps the words as an author would type them.
std::string source_of(std::string_view words, std::size_t columns) {
  std::string text;
  for (const std::string_view line : split_words(words, "\n"))
    text.append(text.empty() ? "" : list_marker_length(line) > 0 ? "\n" : "\n\n").append(line);
  wrap_lines(text, columns);
  return text;
}

}  // namespace

Lesson lesson_from_view(Session& session) {
  return reread(new_lesson_entries("My lesson") + "\n[[slide]]\n" +
                view_entries(view_on_show(session)));
}

void add_view(Lecture& lecture) {
  rearrange(lecture, [like = view_on_show(lecture.session())](LessonText& text, std::size_t slide) {
    text.insert(slide + 1, like);
    return slide + 1;
  });
}

bool has_other_view(Lecture& lecture) {
  if (lecture.session().mode<Editor>() != nullptr || lecture.shows_words_alone()) return false;
  const Slide& slide = lecture.slide();
  const Slide shown = view_on_show(lecture.session());
  const auto layout = [](const Slide& of) {
    const Arrangement& view = of.view;
    return std::tuple(of.page, of.practice, of.route, view.enlarged, view.linked,
                      view.skip_rejected, view.compared);
  };
  if (layout(shown) != layout(slide) ||
      !std::ranges::equal(shown.view.panes, slide.view.panes, looks_the_same))
    return true;
  // Stepping through the slide's own range or practice does not change its view.
  return !slide.until && slide.practice == Exercise::none &&
         (!lecture.is_at_start() || shown.why.size() > slide.why.size());
}

void use_view(Lecture& lecture) {
  rearrange(lecture, [like = view_on_show(lecture.session())](LessonText& text, std::size_t slide) {
    text.set_view(slide, like);
    if (like.practice != Exercise::none) text.set(slide, "play", "");
    if (like.practice == Exercise::drive) text.set(slide, "until", "");
    return slide;
  });
}

void set_picture(Lecture& lecture, std::shared_ptr<const SlidePicture> picture) {
  Slide like{
      .words = {}, .view = lecture.slide().view, .has_panes = false, .picture = std::move(picture)};
  rearrange(lecture, [&](LessonText& text, std::size_t slide) {
    text.set_view(slide, like);
    for (const std::string_view key : {"until", "play"}) text.set(slide, key, "");
    return slide;
  });
}

void duplicate(Lecture& lecture) {
  rearrange(lecture, [](LessonText& text, std::size_t slide) {
    text.duplicate(slide);
    return slide + 1;
  });
}

void remove(Lecture& lecture) {
  if (lecture.lesson().slides.size() == 1) refuse("A lesson needs at least one slide.");
  rearrange(lecture, [](LessonText& text, std::size_t slide) {
    text.remove(slide);
    return slide;
  });
  lecture.session().notify("Deleted the slide. Ctrl+Z brings it back.");
}

void move(Lecture& lecture, bool later) {
  if (lecture.index() == (later ? lecture.lesson().slides.size() - 1 : 0)) return;
  rearrange(lecture, [later](LessonText& text, std::size_t slide) {
    text.swap_with_next(later ? slide : slide - 1);
    return later ? slide + 1 : slide - 1;
  });
}

void set_title(Lecture& lecture, const std::string& title, bool continues) {
  reword(lecture, continues, [&](LessonText& text, std::size_t) {
    text.set_in_head("title", text_entry("title", title));
  });
}

std::string set_words(Lecture& lecture, const SlideWords& typed, bool continues) {
  Slide slide = lecture.slide();
  const SlideWords old = slide.words;
  const SlideSearches searches(slide.view);
  std::string fault;
  for (const auto& [key, part] : slide_word_keys) {
    const std::string words = reflowed(decode_text(typed.*part), true);
    slide.words.*part = with_plain_braces(words, searches.sources);
    try {
      fill_figures(words, searches.sources);
    } catch (const InputError& error) {
      fault = error.what();
    }
  }
  reword(lecture, continues, [&](LessonText& text, std::size_t index) {
    for (const auto& [key, part] : slide_word_keys) {
      const std::string& words = slide.words.*part;
      if (words != old.*part)
        text.set(index, key, words.empty() ? "" : text_entry(key, source_of(words, file_columns)));
    }
  });
  return fault;
}

void set_range(Lecture& lecture, std::string_view until, bool play, bool continues) {
  until = trimmed(until);
  reword(lecture, continues, [&](LessonText& text, std::size_t slide) {
    text.set(slide, "until", until.empty() ? "" : text_entry("until", until));
    text.set(slide, "play", play && !until.empty() ? "play = true\n" : "");
  });
}

SlideWords typed_words(const Lecture& lecture, std::size_t columns) {
  SlideWords typed;
  for (const auto& [key, part] : slide_word_keys)
    typed.*part = source_of(lecture.slide().words.*part, key == "title" ? SIZE_MAX : columns);
  return typed;
}

std::string typed_until(const Lecture& lecture) {
  const toml::table file = parse_toml(lecture.lesson().text);
  const Fields slide = Fields(file).list("slide").at(lecture.index());
  return slide.has("until") ? slide.text_or_integer("until") : "";
}

void wrap_lines(std::span<char> text, std::size_t columns) {
  const std::string_view view(text.data(), text.size());
  for (std::size_t at = 0, start = 0, space = 0; at < text.size(); ++at) {
    if (text[at] == '\n') start = at + 1;
    // No break may leave a line empty, or make it an item of a list.
    const bool may_break = text[at] == ' ' && at + 1 < text.size() &&
                           std::string_view("-* \n").find(text[at + 1]) == std::string_view::npos &&
                           list_marker_length(view.substr(at + 1)) == 0;
    if (may_break) space = at;
    if (at + 1 - start <= columns || space <= start) continue;
    text[space] = '\n';
    start = space + 1;
  }
}

}  // namespace backtrack::lesson_editing
