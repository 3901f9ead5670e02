#include "app/gui/dialogs/dialogs.hpp"

#include "app/commands/commands.hpp"
#include "app/files/disk.hpp"
#include "app/files/preferences.hpp"
#include "app/gui/widgets/icons.hpp"
#include "app/homework/marks_file.hpp"
#include "app/sharing/opening.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "visualizers/story/vocabulary.hpp"

namespace backtrack {
namespace {

struct Frame {
  std::string_view title;
  Point size;
  Point least = {};       ///< The least size of its content. In less room it scrolls.
  float bare_height = 0;  ///< Its height in a browser, where it has no list of folders.
};

Frame frame_of(Dialog dialog, bool is_phone) {
  switch (dialog) {
    case Dialog::keys: return {"Keys", {1460, 800}, {940, 560}};
    case Dialog::glossary: return {"Legend and glossary", {800, 860}, {720, 610}};
    case Dialog::check: return {"Check my solver", {900, 620}, {0, 160}, 270};
    case Dialog::scoreboard: return {"You and the strategies", {860, 520}, {0, 300}};
    case Dialog::lessons: return {"Lessons", {1160, 680}, {0, lesson_list_height(is_phone)}};
    case Dialog::save_lesson: return {"Save the lesson", {900, 600}, {}, 130};
    case Dialog::changed_view: return {"This view is not in the lesson yet", {440, 200}};
    case Dialog::homework: return {"Set homework", {960, 760}, {0, is_phone ? 690.F : 360.F}, 420};
    case Dialog::class_list: return {"Open a class list", {900, 600}};
    case Dialog::results: return {"Mark homework", {900, 620}, {0, 160}, 210};
    case Dialog::marks: return {"Marks", {1160, 760}, {0, is_phone ? 640.F : 400.F}};
    case Dialog::save_marks: return {"Export the marks", {900, 600}, {}, 130};
    case Dialog::picture: return {"Choose a PNG or a JPEG for this slide", {900, 600}};
    case Dialog::hand_in: return {"Hand in", {900, 600}, {0, 160}, 250};
    case Dialog::export_file: return {"Export", {900, 600}, {0, 190}, 270};
    case Dialog::open: return {"Open a problem, program, workspace or lesson", {900, 600}};
    case Dialog::reopen: return {"Earlier workspaces", {1100, 560}};
    case Dialog::save: return {"Save the workspace", {900, 600}, {}, 130};
    case Dialog::link: return {"A link to this view", {860, 900}, {0, 300}};
    case Dialog::which_problem: return {"How should this be read?", {760, 0}};
    case Dialog::which_instance: return {"Which instance?", {760, 600}};
    case Dialog::bookmark: return {"Bookmark this step", {460, 124}};
    default: return {"Go to step", {380, 124}};
  }
}

void go_to(Session& session, const std::string& typed) {
  std::string digits = typed;
  std::erase(digits, ',');
  const auto step = parse_integer(trimmed(digits));
  if (!step || *step < 0) refuse("A step is a whole number, 0 or more, not {}.", in_quotes(typed));
  session.panes.go_to(*step);
}

/// Naming a step again renames its bookmark, and giving no name removes it.
void bookmark(Session& session, const std::string& name) {
  Pane& pane = session.focused();
  std::erase_if(pane.bookmarks, [&](const Bookmark& old) {
    return old.step == pane.step() && old.settings == pane.setup().settings;
  });
  if (!name.empty()) pane.bookmarks.push_back({name, pane.setup().settings, pane.step()});
}

void choose_trace(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area) {
  const std::string help = fmt::format(
      "Have your program solve this pane's instance ({}) and print a line for each event: “choose "
      "VAR VALUE”, "
      "“unchoose” and “solution”, and if you like “prune VAR VALUE” and “forced VAR VALUE”. Open "
      "its output here.",
      workspace.focused().setup().full_title());
  area.take_top(ui.paragraph(area, help, {15, ui.theme().ink}) + 10);
  browser.draw(ui, workspace, area, {"Check", "", false, [](Workspace& w, const std::string& path) {
                                       open_trace(w, read_file(path));
                                       remember_file(w.preferences, path);
                                     }});
}

void choose_results(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area) {
  const std::string help = fmt::format(
      "Drop the results on this window, with the key. They may be a folder, several files, or the "
      "zip from your course's site.{}",
      workspace.host.pick_file
          ? ""
          : " Or choose a file below. With no name, Mark takes the whole folder.");
  area.take_top(ui.paragraph(area, help, {15, ui.theme().ink}) + 10);
  browser.draw(ui, workspace, area,
               {.verb = "Mark",
                .extension = "",
                .accept = [](Workspace& w, const std::string& path) { open_results(w, {path}); },
                .takes_folder = true});
}

void save_marks(Workspace& workspace, const std::string& path) {
  protect_from_marks(path, *workspace.screen.marking);
  write_file(path, marks_csv(*workspace.screen.marking));
  workspace.notify("Exported " + path);
  workspace.screen.dialog = Dialog::marks;
}

void which_instance(Ui& ui, Workspace& workspace, Rect area) {
  const std::shared_ptr<const Input> input = workspace.screen.opened->input;
  const auto chosen = ui.list("instances", area, input->entries.size(), [&](std::size_t i) {
    const Entry entry = input->entries[i];
    return fmt::format("{}.  {}{}{} (line {})", i + 1, entry.name, entry.name.empty() ? "" : ": ",
                       entry.instance ? entry.instance->summary() : "invalid: " + entry.fault,
                       entry.line);
  });
  if (chosen) attempt(workspace, [&](Workspace& w) { open_entry(w, *chosen); });
}

void which_workspace(Ui& ui, Workspace& workspace, Rect area,
                     std::span<const EarlierWorkspace> all) {
  ui.label(area.take_bottom(26),
           "Every window's work is kept here as it changes, the latest first.",
           {14, ui.theme().muted});
  const auto chosen = ui.list("workspaces", area, all.size(), [&](std::size_t i) {
    const double age = all[i].age.count();
    return fmt::format("{}:  {}", age < 120 ? "Just now" : duration_text(age) + " ago",
                       all[i].description);
  });
  if (chosen) attempt(workspace, [&](Workspace& w) { reopen(w, all[*chosen].path); });
}

}  // namespace

void Dialogs::prompt(Ui& ui, Workspace& workspace, Rect area, std::string_view hint,
                     void (*accept)(Session&, const std::string&)) {
  if (!ImGui::IsAnyItemActive()) ui.focus_next_field();
  if (!ui.text_field("prompt", area.take_top(ui.target(36)), typed_, hint)) return;
  attempt(workspace, [&](Workspace& w) {
    accept(w, typed_);
    w.screen.dialog = Dialog::none;
  });
}

void Dialogs::hand_in(Ui& ui, Workspace& workspace, Rect area) {
  if (const std::string left = work_left(workspace); !left.empty())
    area.take_top(ui.paragraph(area, left, {15, ui.theme().prune.strong, Font::medium}) + 4);
  area.take_top(ui.paragraph(area,
                             "The file holds this instance and each of your answers. Save it, and "
                             "send it to your lecturer.",
                             {15, ui.theme().ink}) +
                6);
  if (std::exchange(wants_keyboard_, false) && !ui.has_touch()) ui.focus_next_field();
  if (ui.text_field("Your name", area.take_top(ui.target(38)).inset(0, 3), student_, "Your name"))
    browser_.submit();
  browser_.draw(ui, workspace, area,
                {"Save", "toml", true, [this](Workspace& w, const std::string& path) {
                   if (trimmed(student_).empty()) refuse("Type your name first.");
                   write_file(path, write_result(w, student_));
                   w.notify(fmt::format("Saved {}. Hand that file in.", path));
                 }});
}

void Dialogs::begin(Workspace& workspace) {
  typed_.clear();
  switch (workspace.screen.dialog) {
    case Dialog::check:
    case Dialog::class_list:
    case Dialog::results:
    case Dialog::picture:
    case Dialog::open: browser_.begin(workspace); break;
    case Dialog::save:
      browser_.begin(workspace,
                     workspace.file.path.empty() ? "workspace.toml" : workspace.file.path);
      break;
    case Dialog::reopen: earlier_ = earlier_workspaces(to_path(workspace.history_folder)); break;
    case Dialog::link: link_form_.begin(workspace); break;
    case Dialog::export_file: export_form_.begin(workspace, browser_); break;
    case Dialog::save_lesson: {
      const LessonPlace& place = workspace.lecture()->place();
      browser_.begin(workspace, place.file.path.empty()
                                    ? file_name_for(place.lesson->title) + ".toml"
                                    : place.file.path);
      break;
    }
    case Dialog::homework: browser_.begin(workspace, "homework"); break;
    case Dialog::save_marks: browser_.begin(workspace, "marks.csv"); break;
    case Dialog::hand_in:
      if (const Quiz* quiz = workspace.mode<Quiz>();
          quiz != nullptr && !quiz->tally().student.empty())
        student_ = quiz->tally().student;
      browser_.begin(workspace,
                     file_name_for(workspace.focused().setup().title +
                                   (workspace.mode<Drive>() != nullptr ? " drive" : " result")) +
                         ".toml");
      browser_.leave_keyboard();
      wants_keyboard_ = true;
      break;
    default: break;
  }
}

void Dialogs::draw_inside(Ui& ui, Workspace& workspace, Rect area) {
  switch (workspace.screen.dialog) {
    case Dialog::keys: key_list(ui, workspace.screen, area); break;
    case Dialog::link: link_form_.draw(ui, workspace, area); break;
    case Dialog::glossary: {
      Scene scene = ui.scene();
      draw_glossary(scene, area);
      ui.paint(scene);
      break;
    }
    case Dialog::go_to: prompt(ui, workspace, area, "A step number, then Enter", go_to); break;
    case Dialog::bookmark:
      prompt(ui, workspace, area, "A name, then Enter; none removes it", bookmark);
      break;
    case Dialog::open: browser_.draw(ui, workspace, area, {"Open", "", false, open_file}); break;
    case Dialog::save:
      browser_.draw(ui, workspace, area, {"Save", "toml", true, save_workspace});
      break;
    case Dialog::reopen: which_workspace(ui, workspace, area, earlier_); break;
    case Dialog::which_problem: reading_list(ui, workspace, area); break;
    case Dialog::which_instance: which_instance(ui, workspace, area); break;
    case Dialog::scoreboard:
      if (const auto* drive = workspace.mode<Drive>(); drive && drive->rivals())
        return scoreboard(ui, *drive, area);
      workspace.screen.dialog = Dialog::none;
      break;
    case Dialog::check: choose_trace(ui, workspace, browser_, area); break;
    case Dialog::lessons: lesson_list(ui, workspace, area); break;
    case Dialog::save_lesson:
      browser_.draw(ui, workspace, area, {"Save", "toml", true, save_lesson});
      break;
    case Dialog::changed_view: changed_view(ui, workspace, area); break;
    case Dialog::homework: homework_form_.draw(ui, workspace, browser_, area); break;
    case Dialog::class_list:
      browser_.draw(ui, workspace, area, {"Open", "", false, open_class_list});
      break;
    case Dialog::results: choose_results(ui, workspace, browser_, area); break;
    case Dialog::marks: marks_form_.draw(ui, workspace, area); break;
    case Dialog::save_marks:
      browser_.draw(ui, workspace, area, {"Export", "csv", true, save_marks});
      break;
    case Dialog::picture:
      browser_.draw(ui, workspace, area, {"Open", "", false, open_picture});
      break;
    case Dialog::hand_in: hand_in(ui, workspace, area); break;
    case Dialog::export_file: export_form_.draw(ui, workspace, browser_, area); break;
    case Dialog::none: break;
  }
}

void Dialogs::draw(Ui& ui, Workspace& workspace) {
  constexpr const char* id = "dialog";
  constexpr Point margin{22, 14};
  if (workspace.screen.dialog != Dialog::none && !ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
  if (std::exchange(shown_, workspace.screen.dialog) != workspace.screen.dialog) begin(workspace);
  if (!ImGui::IsPopupOpen(id)) return;

  ui.set_region("dialog");
  Scene veil = ui.scene();
  veil.box(ui.screen()).fill(Color::hex(0x0e121a).faded(0.45F));
  ui.paint(veil);
  auto [title, size, least, bare_height] = frame_of(workspace.screen.dialog, ui.is_phone());
  if (workspace.host.pick_file && bare_height > 0) size.y = bare_height;
  if (ui.is_phone() && least.x > 0)
    least = {0, workspace.screen.dialog == Dialog::glossary ? 2700.F : 0};
  if (ui.is_phone() && bare_height > 200) least.y = std::max(least.y, 290.F);
  if (ui.is_phone()) size.y += size.y < 200 ? 30 : 190;  // Its rows are taller there.
  if (workspace.screen.dialog == Dialog::which_problem) {
    const float width = std::min(size.x, ui.screen().w - 24) - 2 * margin.x - Ui::scroll_bar;
    least.y = reading_list_height(ui, workspace.screen, width);
    size.y = least.y + ui.target(40) + 2 * margin.y;
  }
  Rect area = Rect::around(ui.screen().centre(), std::min(size.x, ui.screen().w - 24),
                           std::min(size.y, ui.screen().h - 24));
  ImGui::SetNextWindowPos(ui.painter().pixels(area.at(0, 0)));
  ImGui::SetNextWindowSize(ui.painter().pixels({area.w, area.h}));
  if (!ImGui::BeginPopupModal(id, nullptr,
                              ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                  ImGuiWindowFlags_NoScrollWithMouse))
    return;

  // Enter then takes the first row of a list at once.
  if (ImGui::IsWindowAppearing() && (workspace.screen.dialog == Dialog::lessons ||
                                     workspace.screen.dialog == Dialog::which_problem))
    ImGui::SetNavCursorVisible(true);
  const bool clicked_outside =
      ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !area.contains(ui.mouse());
  area = area.inset(margin.x, margin.y);
  Rect top = area.take_top(ui.target(40));
  const bool dismissed = ui.icon(top.take_right(ui.target(28)), icon::close, "Close (Escape)") ||
                         ImGui::IsKeyPressed(ImGuiKey_Escape, false) || clicked_outside;
  ui.label(top, title, {19, ui.theme().ink, Font::bold});

  ui.announce(title);
  ui.scrolling(title, area, least, [&](Rect room) { draw_inside(ui, workspace, room); });
  if (dismissed) workspace.screen.dialog = Dialog::none;
  if (workspace.screen.dialog == Dialog::none) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace backtrack
