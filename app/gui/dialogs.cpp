#include "app/gui/dialogs.hpp"

#include "app/gui/icons.hpp"
#include "app/workspace/commands.hpp"
#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

struct Frame {
  std::string_view title;
  Point size;
};

Frame frame_of(Dialog dialog) {
  switch (dialog) {
    case Dialog::keys: return {"Keys", {1120, 760}};
    default: return {"Go to step", {380, 150}};
  }
}

void list_keys(Ui& ui, Rect area) {
  const Theme& theme = ui.theme();
  Scene scene = ui.scene();
  scene.label(area.take_bottom(22),
              "Mouse: scroll to zoom a tree or the timeline, drag to pan or scrub, click a node to "
              "go to its step.",
              {14, theme.muted});
  std::vector<std::vector<const Command*>> groups;
  for (const Command& command : commands()) {
    if (command.group.empty() || command.key.empty()) continue;
    if (groups.empty() || groups.back().front()->group != command.group) groups.emplace_back();
    groups.back().push_back(&command);
  }

  // Each group goes into the shortest of three columns.
  std::array<std::size_t, 3> rows{};
  std::vector<std::pair<int, std::size_t>> places;
  for (const auto& group : groups) {
    auto* const shortest = std::ranges::min_element(rows);
    places.emplace_back(static_cast<int>(shortest - rows.begin()), *shortest);
    *shortest += group.size() + 1;
  }
  const float height = std::min(27.F, area.h / real(std::ranges::max(rows)));
  for (std::size_t i = 0; i < groups.size(); ++i) {
    Rect column = area.cell(0, places[i].first, 1, 3);
    column.take_top(real(places[i].second) * height);
    scene.label(column.take_top(height), groups[i].front()->group,
                {height * 0.55F, theme.guess.strong, Font::bold});
    for (const Command* command : groups[i]) {
      Rect row = column.take_top(height);
      const Rect key = row.take_left(std::min(100.F, row.w * 0.35F)).inset(0, 2);
      scene.box(key, 5).fill(theme.well);
      scene.label(key.inset(3, 0), command->key,
                  {height * 0.5F, theme.ink, Font::medium, Align::centre});
      scene.label(row.inset(10, 0), command->label, {height * 0.54F, theme.ink});
    }
  }
  ui.paint(scene);
}

}  // namespace

void Dialogs::go_to(Ui& ui, Workspace& workspace, Rect area) {
  if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
  if (ui.text_field("step", area.take_top(36), typed_, "A step number, then Enter")) {
    try {
      std::string digits = typed_;
      std::erase(digits, ',');
      workspace.go_to(require_integer(digits, {"the step", 0, 1'000'000'000'000'000}));
      workspace.dialog = Dialog::none;
    } catch (const InputError&) {
      fault_ = "Type a whole number, 0 or more.";
    }
  }
  Scene scene = ui.scene();
  scene.label(area, fault_, {14, ui.theme().prune.strong});
  ui.paint(scene);
}

void Dialogs::draw(Ui& ui, Workspace& workspace) {
  constexpr const char* id = "dialog";
  if (workspace.dialog != Dialog::none && !ImGui::IsPopupOpen(id)) {
    ImGui::OpenPopup(id);
    typed_.clear();
    fault_.clear();
  }
  if (!ImGui::IsPopupOpen(id)) return;

  ui.set_region("dialog");
  Scene veil = ui.scene();
  veil.box(ui.screen()).fill(Color::hex(0x0e121a).faded(0.45F));
  ui.paint(veil);
  const auto [title, size] = frame_of(workspace.dialog);
  Rect area = Rect::around(ui.screen().centre(), std::min(size.x, ui.screen().w - 24),
                           std::min(size.y, ui.screen().h - 24));
  ImGui::SetNextWindowPos(ui.painter().pixels(area.at(0, 0)));
  ImGui::SetNextWindowSize(ui.painter().pixels({area.w, area.h}));
  if (!ImGui::BeginPopupModal(id, nullptr,
                              ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                  ImGuiWindowFlags_NoScrollWithMouse))
    return;

  const bool clicked_outside =
      ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !area.contains(ui.mouse());
  area = area.inset(22, 14);
  Rect top = area.take_top(40);
  const bool dismissed = ui.icon(top.take_right(28), icon::close, "Close (Escape)") ||
                         ImGui::IsKeyPressed(ImGuiKey_Escape, false) || clicked_outside;
  Scene scene = ui.scene();
  scene.label(top, title, {19, ui.theme().ink, Font::bold});
  ui.paint(scene);

  switch (workspace.dialog) {
    case Dialog::keys: list_keys(ui, area); break;
    case Dialog::go_to: go_to(ui, workspace, area); break;
    case Dialog::none: break;
  }
  if (dismissed) workspace.dialog = Dialog::none;
  if (workspace.dialog == Dialog::none) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace backtrack
