#include "app/gui/panels/lesson_editor.hpp"

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/gui/widgets/icons.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/sharing/opening.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

void LessonEditor::load(const Lecture& lecture, std::size_t columns) {
  if (lesson_ == lecture.place().lesson && slide_ == lecture.index() && columns_ == columns) return;
  lesson_ = lecture.place().lesson;
  slide_ = lecture.index();
  columns_ = columns;
  title_ = lesson_->title;
  words_ = lesson_editing::typed_words(lecture, columns);
  until_ = lesson_editing::typed_until(lecture);
  fault_.clear();
  last_edited_ = {};
  cursor_in_ = &SlideWords::text;
  cursor_ = words_.text.size();
  wants_keyboard_ = words_.title.empty() && words_.text.empty();
}

void LessonEditor::apply(Workspace& workspace, std::string_view field,
                         const std::function<std::string(bool)>& edit) {
  workspace.note_changes();
  try {
    fault_ = edit(last_edited_ == field);
    last_edited_ = field;
  } catch (const InputError& error) {
    fault_ = error.what();
  }
  lesson_ = workspace.lecture()->place().lesson;
}

void LessonEditor::heading(Ui& ui, Workspace& workspace, Rect& area) {
  Rect bar = area.take_top(ui.target(32));
  const auto button = [&](std::string_view command, std::string_view label, bool on) {
    command_chip(ui, bar.take_right(ui.chip_width(label) + 4).inset(2, 0), command, label,
                 {.on = on});
  };
  button("edit-lesson", "Done", false);
  button("save", "Save", workspace.lecture()->place().has_unsaved_edits());
  command_icon(ui, bar.take_right(ui.target(28)), "redo", icon::redo);
  command_icon(ui, bar.take_right(ui.target(28)), "undo", icon::undo);
  ui.label(bar, "Edit lesson", {19, ui.theme().ink, Font::bold});

  const std::string before = title_;
  ui.text_field("Lesson", area.take_top(ui.target(34)).inset(0, 3), title_, "The lesson's title");
  if (title_ == before) return;
  apply(workspace, "lesson", [&](bool continues) {
    lesson_editing::set_title(*workspace.lecture(), title_, continues);
    return "";
  });
}

void LessonEditor::slide_list(Ui& ui, Workspace& workspace, Rect area) {
  Rect bar = area.take_bottom(ui.target(32));
  Lecture& lecture = *workspace.lecture();
  const std::vector<Slide>& slides = lecture.lesson().slides;
  const auto chosen = ui.list(
      "slides", area, slides.size(),
      [&](std::size_t i) {
        return fmt::format("{}. {}", i + 1,
                           slides[i].words.title.empty() ? "No title yet" : slides[i].words.title);
      },
      lecture.index());
  if (chosen) attempt(workspace, [&](Workspace&) { lecture.show(*chosen); });

  const auto tool = [&](std::string_view glyph, std::string_view name, void (*edit)(Lecture&)) {
    if (ui.icon(bar.take_right(ui.target(28)), glyph, name))
      attempt(workspace, [&](Workspace&) { edit(lecture); });
  };
  tool(icon::bin, "Delete this slide", lesson_editing::remove);
  tool(icon::copy, "Duplicate this slide", lesson_editing::duplicate);
  tool(icon::down, "Move it down", [](Lecture& it) { lesson_editing::move(it, true); });
  tool(icon::up, "Move it up", [](Lecture& it) { lesson_editing::move(it, false); });
  command_chip(ui, bar.take_left(ui.chip_width("Add view") + 4).inset(2, 0), "add-slide",
               "Add view");
  if (ui.chip(bar.take_left(ui.chip_width("Use view") + 4).inset(2, 0), "Use view",
              {.on = lesson_editing::has_other_view(*workspace.lecture()),
               .tip = "Give this slide the panes as they are now"}))
    attempt(workspace, [](Workspace& w) {
      lesson_editing::use_view(*w.lecture());
      w.notify("The slide now starts with this view.");
    });
}

void LessonEditor::words(Ui& ui, Workspace& workspace, Rect area) {
  const SlideWords before = words_;
  if (std::exchange(wants_keyboard_, false) && !ui.has_touch()) ui.focus_next_field();
  // The window takes no Tab of its own, so each field passes the keyboard on.
  const auto is_left = [] {
    return ImGui::IsItemActive() && ImGui::IsKeyChordPressed(ImGuiKey_Tab);
  };
  bool is_next = ui.text_field("Title", area.take_top(ui.target(34)).inset(0, 3), words_.title,
                               "The slide's title") ||
                 is_left();
  Rect menu = area.take_bottom(ui.target(30));
  const float unit = area.h / 11;
  const auto field = [&](std::string_view name, std::string_view hint,
                         std::string SlideWords::*part, float units) {
    Rect room = area.take_top(unit * units);
    Rect caption = room.take_top(20);
    ui.label(caption.take_left(80), name, {least_text, ui.theme().ink, Font::medium});
    ui.label(caption, hint, {least_text, ui.theme().muted, Font::regular, Align::right});
    std::size_t cursor = SIZE_MAX;
    if (is_next) ui.focus_next_field();
    ui.text_area(
        name, room.inset(0, 1), words_.*part,
        {.tidy = [this](std::span<char> text) { lesson_editing::wrap_lines(text, columns_); },
         .cursor = &cursor});
    is_next = is_left();
    if (cursor != SIZE_MAX) std::tie(cursor_in_, cursor_) = std::pair(part, cursor);
  };
  field("Text", "**bold**   `code`   - list", &SlideWords::text, 4);
  field("Question", "", &SlideWords::question, 2);
  field("Answer", "one more click shows it", &SlideWords::answer, 2.5F);
  field("Notes", "not shown while presenting", &SlideWords::notes, 2.5F);
  content_menu(ui, workspace, menu);
  figure_menu(ui, workspace, menu);
  for (const auto& [key, part] : slide_word_keys) {
    if (words_.*part != before.*part)
      apply(workspace, key, [&](bool continues) {
        return lesson_editing::set_words(*workspace.lecture(), words_, continues);
      });
  }
}

void LessonEditor::content_menu(Ui& ui, Workspace& workspace, Rect& area) {
  Lecture& lecture = *workspace.lecture();
  const bool has_panes = lecture.slide().has_panes;
  const bool has_picture = lecture.slide().picture != nullptr;
  const std::string_view label = has_panes     ? "Shows: panes ▾"
                                 : has_picture ? "Shows: a picture ▾"
                                               : "Shows: words alone ▾";
  if (!ui.menu_chip(area.take_right(ui.chip_width(label)), label)) return;
  if (ui.menu_item("Panes", {}, has_panes) && !has_panes)
    attempt(workspace, [&](Workspace&) { lesson_editing::use_view(lecture); });
  if (ui.menu_item("Words alone", {}, !has_panes && !has_picture))
    attempt(workspace, [&](Workspace&) { lesson_editing::set_picture(lecture, nullptr); });
  if (ui.menu_item("A picture…", {}, has_picture,
                   "A PNG or a JPEG. You can also drop one on the window.")) {
    if (workspace.host.pick_file) {
      workspace.host.pick_file(open_picture);
    } else {
      workspace.screen.dialog = Dialog::picture;
    }
  }
  ImGui::EndPopup();
}

void LessonEditor::figure_menu(Ui& ui, Workspace& workspace, Rect area) {
  constexpr std::string_view label = "Insert a count ▾";
  area = area.take_left(ui.chip_width(label));
  if (!ui.menu(
          "figures", area,
          ui.chip(area, label, {.tip = "It is filled in from the run, so it cannot go stale"})))
    return;
  const std::vector<FigureSource> panes = workspace.lecture()->figure_sources();
  for (std::size_t index = 0; index < 2 * panes.size(); ++index) {
    const std::size_t pane = index / 2;
    const bool is_now = index % 2 == 1;
    const std::string when = is_now ? "at the step on show" : "of the whole run";
    if (!ui.submenu(panes.size() == 1 ? capitalised(when)
                                      : fmt::format("Pane {}, {}", pane + 1, when)))
      continue;
    const std::string prefix =
        (panes.size() == 1 ? "" : fmt::format("{}.", pane + 1)) + (is_now ? "now." : "");
    for (const auto& [name, text] : figures_on_offer(is_now ? panes[pane].now : panes[pane].end)) {
      if (!ui.menu_item(fmt::format("{}: {}", name,
                                    ui.fonts().shortened(text, Font::regular, least_text, 160))))
        continue;
      std::string& words = words_.*cursor_in_;
      const std::string figure = fmt::format("{{{}{}}}", prefix, name);
      words.insert(std::min(std::exchange(cursor_, cursor_ + figure.size()), words.size()), figure);
      lesson_editing::wrap_lines(words, columns_);
    }
    ui.end_submenu();
  }
  ImGui::EndPopup();
}

void LessonEditor::range(Ui& ui, Workspace& workspace, Rect area) {
  const bool plays = workspace.lecture()->slide().play;
  const bool toggled = ui.chip(area.take_right(ui.chip_width("Play") + 6).inset(3, 0), "Play",
                               {.on = plays,
                                .enabled = !until_.empty(),
                                .tip = "One click plays the range, instead of taking one step"});
  ui.label(area.take_left(72), "Go on to", {least_text, ui.theme().ink, Font::medium});
  const std::string before = until_;
  ui.text_field("Go on to", area.inset(0, 3), until_, "a step, end, or solution 2");
  if (!toggled && until_ == before) return;
  apply(workspace, "until", [&](bool continues) {
    lesson_editing::set_range(*workspace.lecture(), until_, plays != toggled,
                              continues && !toggled);
    return "";
  });
}

void LessonEditor::draw(Ui& ui, Workspace& workspace, Rect& area) {
  ui.set_region("lesson editor");
  const bool is_beside = area.w > 700;
  const Rect card = is_beside ? area.take_right(std::clamp(area.w * 0.28F, 340.F, 460.F))
                              : area.take_bottom(area.h * 0.5F);
  is_beside ? area.take_right(8) : area.take_bottom(6);
  ui.card(card, true);
  ui.scrolling(
      "lesson editor", card.inset(10, 5), {0, ui.has_touch() ? 800.F : 660.F}, [&](Rect room) {
        load(*workspace.lecture(), ui.text_columns(room.w));
        heading(ui, workspace, room);
        slide_list(ui, workspace, room.take_top(std::max(140.F, room.h * 0.24F)));
        load(*workspace.lecture(), columns_);
        const bool differs = fault_.empty() && lesson_editing::has_other_view(*workspace.lecture());
        ui.paragraph(room.take_bottom(38),
                     differs ? "This view is not the slide's. Keep it with Use view or Add view."
                             : capitalised(fault_),
                     {least_text, ui.theme().prune.strong});
        const Rect last = room.take_bottom(ui.target(34));
        words(ui, workspace, room);
        if (workspace.lecture()->slide().has_panes) range(ui, workspace, last);
      });
}

}  // namespace backtrack
