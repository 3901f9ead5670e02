#include <fmt/format.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "app/gui/widgets/ui.hpp"

namespace backtrack {
namespace {

/// Puts spaces in the place of the tab that has just been typed.
int indent_for_tab(ImGuiInputTextCallbackData& edit) {
  constexpr int level = 4;
  const std::string_view before(edit.Buf, static_cast<std::size_t>(edit.CursorPos));
  if (!before.ends_with('\t')) return 0;
  const auto column = static_cast<int>(before.size() - (before.rfind('\n') + 1)) - 1;
  edit.DeleteChars(edit.CursorPos - 1, 1);
  edit.InsertChars(edit.CursorPos, std::string(level - column % level, ' ').c_str());
  return 0;
}

int keep_indent(ImGuiInputTextCallbackData* edit) {
  if (ImGui::IsKeyPressed(ImGuiKey_Tab)) return indent_for_tab(*edit);
  std::string_view before(edit->Buf, static_cast<std::size_t>(edit->CursorPos));
  if (!ImGui::IsKeyPressed(ImGuiKey_Enter) || !before.ends_with('\n')) return 0;
  before.remove_suffix(1);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  std::string indent(line.substr(0, line.find_first_not_of(" \t")));
  if (line.ends_with(':')) indent += "    ";
  edit->InsertChars(edit->CursorPos, indent.c_str());
  return 0;
}

int follow_prose(ImGuiInputTextCallbackData* edit) {
  const auto& look = *static_cast<const TextLook*>(edit->UserData);
  if (look.cursor != nullptr) *look.cursor = static_cast<std::size_t>(edit->CursorPos);
  if (edit->EventFlag != ImGuiInputTextFlags_CallbackEdit || !look.tidy) return 0;
  look.tidy({edit->Buf, static_cast<std::size_t>(edit->BufTextLen)});
  edit->BufDirty = true;
  return 0;
}

/// `box` is the window in which the text scrolls. The numbers go to the left of it.
void mark_lines(ImGuiWindow& box, std::string_view text, const TextLook& look, const Theme& theme) {
  const float height = ImGui::GetFontSize();
  const ImRect room = box.InnerRect;
  const auto top_of = [&](int line) {
    return room.Min.y + ImGui::GetStyle().FramePadding.y + height * real(line - 1) - box.Scroll.y;
  };
  ImDrawList& canvas = *box.DrawList;
  canvas.PushClipRect({0, room.Min.y}, room.Max);
  const int last = look.is_code ? 1 + static_cast<int>(std::ranges::count(text, '\n')) : 0;
  for (int line = 1 + static_cast<int>(box.Scroll.y / height);
       line <= last && top_of(line) < room.Max.y; ++line) {
    const std::string number = std::to_string(line);
    canvas.AddText({room.Min.x - ImGui::CalcTextSize(number.c_str()).x - height / 3, top_of(line)},
                   packed(line == look.faulty_line ? theme.prune.strong : theme.muted),
                   number.c_str());
  }
  if (text.empty() && !look.hint.empty()) {
    canvas.AddText({room.Min.x + ImGui::GetStyle().FramePadding.x, top_of(1)}, packed(theme.muted),
                   look.hint.data(), look.hint.data() + look.hint.size());
  }
  if (look.faulty_line > 0) {
    const float top = top_of(look.faulty_line);
    canvas.AddRectFilled({room.Min.x, top}, {room.Max.x, top + height},
                         packed(theme.prune.strong.faded(0.22F)));
    if (box.Appearing) ImGui::SetScrollY(&box, top + box.Scroll.y - room.GetCenter().y);
  }
  canvas.PopClipRect();
}

}  // namespace

std::size_t Ui::text_columns(float width) const {
  return static_cast<std::size_t>(
      std::max(10.F, (width - 40) / typefaces_.width("m", Font::mono, 15)));
}

void Ui::text_area(std::string_view name, Rect area, std::string& text, TextLook look) {
  if (look.is_code) area.take_left(34);
  ImGui::SetCursorScreenPos(painter_.pixels(area.at(0, 0)));
  ImGui::PushFont(painter_.font(Font::mono), painter_.font_pixels(Font::mono, 15));
  const ImVector<ImGuiWindow*>& children = ImGui::GetCurrentWindow()->DC.ChildWindows;
  const int others = children.size();
  ImGui::InputTextMultiline(
      fmt::format("##{}/{}", region_, name).c_str(), &text, painter_.pixels({area.w, area.h}),
      ImGuiInputTextFlags_CallbackEdit |
          (look.is_code ? ImGuiInputTextFlags_AllowTabInput : ImGuiInputTextFlags_CallbackAlways),
      look.is_code ? keep_indent : follow_prose, &look);
  if (ImGui::IsItemActive()) frames_until_field_ = 0;
  if (children.size() > others) mark_lines(*children.back(), text, look, theme());
  ImGui::PopFont();
  transcribe_item(name);
}

}  // namespace backtrack
