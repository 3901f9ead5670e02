#include "app/storage/lesson_file.hpp"

#include "app/classroom/figures.hpp"
#include "app/storage/files.hpp"
#include "app/storage/toml.hpp"
#include "app/storage/workspace_file.hpp"
#include "assets/assets.hpp"
#include "core/forms/row.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view lesson_format = "backtrack-lesson";
constexpr int newest_lesson_version = 2;

/// As in Markdown, only a blank line breaks a line, so that authors can wrap their source.
std::string reflowed(std::string_view text) {
  std::string result;
  for (const Line& line : split_lines(trimmed(text))) {
    const std::string_view words = trimmed(line.text);
    const bool continues = !result.empty() && result.back() != '\n';
    if (continues) result += words.empty() ? '\n' : ' ';
    result += words;
  }
  return result;
}

SlideWords read_words(const Fields& slide, const Arrangement& view) {
  std::vector<std::unique_ptr<Search>> searches;
  std::vector<FigureSource> sources;
  for (const auto& pane : view.panes) {
    searches.push_back(pane.setup.start());
    sources.push_back({*searches.back(), *searches.back()});
  }
  const auto checked = [&](std::string_view key) {
    std::string text = reflowed(slide.text(key, ""));
    slide.blaming(key, [&] { fill_figures(text, sources); });
    return text;
  };
  SlideWords words{checked("title"), checked("text"), checked("question"), checked("answer")};
  if (words.question.empty() && !words.answer.empty())
    refuse_line(slide.line("answer"), "an 'answer' needs a 'question'");
  return words;
}

std::optional<Place> read_place(const Fields& slide, std::string_view key) {
  if (!slide.has(key)) return std::nullopt;
  return slide.blaming(key, [&] { return parse_place(slide.text_or_integer(key)); });
}

Slide read_slide(const Fields& slide, const Slide* previous) {
  slide.allow_only({"title", "text", "question", "answer", "page", "at", "until", "play"},
                   workspace_keys);
  if (!previous && !slide.has("pane"))
    refuse_line(slide.line(), "the first slide needs a [[slide.pane]]");
  Arrangement view = read_panes(slide, previous ? &previous->view : nullptr);
  if (slide.flag("play", false) && !slide.has("until"))
    refuse_line(slide.line("play"), "'play' needs 'until', the place to play to");
  SlideWords words = read_words(slide, view);
  return {std::move(words),
          std::move(view),
          slide.choice<Page>("page", page_names),
          read_place(slide, "at"),
          read_place(slide, "until"),
          slide.flag("play", false)};
}

std::string slide_entries(Workspace& workspace, const SlideWords& words, std::string_view until,
                          bool play) {
  std::string text = "\n[[slide]]\n";
  const auto add = [&](std::string_view key, std::string_view value) {
    if (!trimmed(value).empty()) text += text_entry(key, value);
  };
  add("title", words.title);
  add("text", words.text);
  add("question", words.question);
  add("answer", words.answer);
  if (workspace.page() != Page::panes)
    add("page", page_names.at(static_cast<std::size_t>(workspace.page())));
  add("until", until);
  if (play) text += "play = true\n";
  return text + write_panes(workspace.panes.arrangement(), "slide.pane");
}

/// So that an older copy of the program says that it is too old, and not that a key is misspelt.
void raise_version(std::string& text) {
  Lines lines(text);
  while (const auto line = lines.next()) {
    const auto words = split_words(line->text.substr(0, 100), " \t=#");
    if (words.size() < 2 || words[0] != "version") continue;
    if (words[1] == "1") text[words[1].data() - text.data()] = '2';
    return;
  }
}

}  // namespace

bool is_lesson_text(std::string_view text) {
  // A workspace may mention a lesson, but its own format comes first.
  return text.find(lesson_format) < text.find("backtrack-workspace");
}

Lesson read_lesson(std::string_view text) {
  const toml::table table = parse_toml(text);
  const Fields file(table);
  file.require_format(lesson_format, newest_lesson_version);
  file.allow_only({"format", "version", "title", "about", "slide"});
  Lesson lesson{file.text("title"), reflowed(file.text("about", "")), {}, std::string(text)};
  for (const Fields& slide : file.list("slide"))
    lesson.slides.push_back(
        read_slide(slide, lesson.slides.empty() ? nullptr : &lesson.slides.back()));
  if (lesson.slides.empty()) refuse("a lesson needs at least one [[slide]]");
  return lesson;
}

const std::vector<ShippedLesson>& shipped_lessons() {
  static const std::vector<ShippedLesson> lessons = [] {
    std::vector<ShippedLesson> found;
    for (const assets::File& file : assets::files()) {  // "lessons/01-NAME.toml", in order.
      if (!file.name.starts_with("lessons/")) continue;
      const toml::table table = parse_toml(file.bytes);
      const Fields fields(table);
      found.push_back({to_text(to_path(file.name).stem()).substr(3), fields.text("title"),
                       reflowed(fields.text("about")), fields.list("slide").size(), file.bytes});
    }
    return found;
  }();
  return lessons;
}

const ShippedLesson& require_lesson(std::string_view name) {
  std::vector<std::string> names;
  for (const ShippedLesson& lesson : shipped_lessons()) {
    names.push_back(lesson.name);
    if (name == lesson.name || name == std::to_string(names.size())) return lesson;
  }
  refuse("there is no lesson called {}; choose {}", in_quotes(name), listed(names, "or", 40));
}

std::size_t append_slide(const std::string& path, Workspace& workspace, const SlideWords& words,
                         std::string_view until, bool play) {
  if (workspace.mode<Drive>() != nullptr)
    refuse("A search that you drive cannot become a slide. Export it as a picture instead.");
  std::error_code ignored;
  std::string text =
      format_entries(lesson_format, 1) + text_entry("title", to_text(to_path(path).stem()));
  if (std::filesystem::exists(to_path(path), ignored)) {
    text = decode_text(read_file(path));
    if (!is_lesson_text(text)) refuse("{} is not a lesson, so no slide was added to it", path);
    if (!text.ends_with('\n')) text += '\n';
  }
  if (workspace.page() == Page::ladder || version_for(workspace.panes.arrangement()) == 3)
    raise_version(text);
  const auto old_lines = std::ranges::count(text, '\n');
  text += slide_entries(workspace, words, until, play);
  std::size_t count = 0;
  try {
    count = read_lesson(text).slides.size();
  } catch (const InputError& error) {
    throw InputError(error.line() > old_lines ? error.what()
                                              : located(path, error.line(), error.what()));
  }
  write_file(path, text);
  return count;
}

}  // namespace backtrack
