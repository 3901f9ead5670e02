#include "app/lessons/lesson_text.hpp"

#include <sstream>

#include "app/lessons/lesson_file.hpp"
#include "app/session/arrangement_file.hpp"
#include "core/input/row.hpp"

namespace backtrack {
namespace {

using Statements = std::vector<Statement>;

constexpr std::string_view slide_header = "[[slide]]";
/// The keys that are not about the view, in the order that reads best.
constexpr std::array<std::string_view, 8> own_keys{"title", "text", "question", "answer",
                                                   "notes", "at",   "until",    "play"};

bool is_header(const Statement& line) { return line.key().starts_with('['); }
bool is_comment(const Statement& line) {
  return line.code.empty() && line.tail.find('#') != std::string::npos;
}
bool is_blank(const Statement& line) { return line.code.empty() && !is_comment(line); }

void append(Statements& lines, std::string_view text) {
  std::ranges::move(statements_of(text), std::back_inserter(lines));
}

/// Sets a key in the table that begins at `first`.
void set_key(Statements& lines, Statements::iterator first, std::string_view key,
             const std::string& entry) {
  const auto last = std::find_if(first, lines.end(), is_header);
  const Statements fresh = statements_of(entry);
  if (const auto old = std::ranges::find(first, last, key, &Statement::key); old != last) {
    if (!fresh.empty()) {
      old->code = fresh.front().code;
    } else {
      *old = {"", old->comments()};
    }
    return;
  }
  const auto rank = [](std::string_view name) { return std::ranges::find(own_keys, name); };
  for (auto line = first; line != last; ++line) {
    if (rank(line->key()) < rank(key)) first = std::next(line);
  }
  lines.insert(first, fresh.begin(), fresh.end());
}

}  // namespace

LessonText::LessonText(const Lesson& lesson) {
  for (Statement& line : statements_of(lesson.text)) {
    Statements& before = slides_.empty() ? head_ : slides_.back().lines;
    if (line.key() != slide_header) {
      before.push_back(std::move(line));
      continue;
    }
    const auto above = std::find_if_not(before.rbegin(), before.rend(), is_comment).base();
    Statements lines(above, before.end());
    before.erase(above, before.end());
    lines.push_back(std::move(line));
    slides_.push_back({std::move(lines)});
  }
  set_in_head("version", lesson_version_entry());
  const auto is_show = [](const Statement& line) { return line.key() == "show"; };
  if (!lesson.opened.empty() && std::ranges::none_of(head_, is_show))
    set_in_head("show", parts_entry("show", lesson.opened));
  if (slides_.empty()) unfold_list_of_slides(lesson);
  for (std::size_t i = 0; i < slides_.size(); ++i) {
    const bool has_panes = std::ranges::any_of(slides_[i].lines, [](const Statement& line) {
      return is_among(line.key(), "pane [[slide.pane]]");
    });
    slides_[i].read = &lesson.slides[i];
    // It would take over the panes of any slide that is moved before it.
    if (!has_panes && !lesson.slides[i].has_panes) set(i, "page", text_entry("page", "words"));
    slides_[i].follows = has_panes || i == 0 ? nullptr : &lesson.slides[i - 1];
  }
}

/// Rewrites `slide = [{...}]` as [[slide]] tables, which have lines that can be moved.
void LessonText::unfold_list_of_slides(const Lesson& lesson) {
  const toml::table file = parse_toml(lesson.text);
  for (const toml::node& slide : *file.get_as<toml::array>("slide")) {
    std::ostringstream text;
    text << slide_header << '\n';
    for (const auto& [key, value] : *slide.as_table())
      text << key << " = " << toml::toml_formatter(value) << '\n';
    slides_.push_back({statements_of(text.str())});
  }
  set_key(head_, head_.begin(), "slide", "");
}

void LessonText::set_in_head(std::string_view key, const std::string& entry) {
  set_key(head_, head_.begin(), key, entry);
}

void LessonText::set(std::size_t slide, std::string_view key, const std::string& entry) {
  Statements& lines = slides_.at(slide).lines;
  set_key(lines, std::next(std::ranges::find_if(lines, is_header)), key, entry);
}

void LessonText::replace_view(Block& block, const Slide& like, bool keeps_start) {
  Statements kept;
  bool is_below = false;  // Whether the line is in one of its panes' tables.
  for (const Statement& line : block.lines) {
    const std::string key = line.key();
    is_below |= is_header(line) && key != slide_header;
    const bool is_own = key == slide_header ||
                        (std::ranges::count(own_keys, key) > 0 && (keeps_start || key != "at"));
    append(kept, is_own && !is_below ? line.code + line.tail : line.comments());
  }
  append(kept, view_entries(like));
  block = {std::move(kept)};
}

void LessonText::set_view(std::size_t slide, const Slide& like) {
  replace_view(slides_.at(slide), like, false);
}

void LessonText::insert(std::size_t slide, const Slide& like) {
  slides_.insert(slides_.begin() + static_cast<std::ptrdiff_t>(slide),
                 {statements_of(slide_header)});
  set_view(slide, like);
}

void LessonText::duplicate(std::size_t slide) {
  slides_.insert(slides_.begin() + static_cast<std::ptrdiff_t>(slide), Block(slides_.at(slide)));
}

void LessonText::remove(std::size_t slide) {
  slides_.erase(slides_.begin() + static_cast<std::ptrdiff_t>(slide));
}

void LessonText::swap_with_next(std::size_t slide) {
  std::swap(slides_.at(slide), slides_.at(slide + 1));
}

std::string LessonText::text() const {
  std::string text;
  const auto add = [&](Statements lines) {
    while (!lines.empty() && is_blank(lines.back())) lines.pop_back();
    if (!text.empty()) text += '\n';
    for (const Statement& line : lines) text += line.code + line.tail;
  };
  add(head_);
  for (const Slide* before = nullptr; Block block : slides_) {
    // A slide that inherited its panes gets its own copy if the slide before it has changed.
    const Slide* read = block.read;
    if (block.follows != nullptr && before != block.follows && before != read)
      replace_view(block, *read, true);
    add(std::move(block.lines));
    before = read;
  }
  return text;
}

}  // namespace backtrack
