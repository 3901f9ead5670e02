// The chips, icons, menus and fields of `Ui`.
#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/commands/commands.hpp"
#include "app/gui/widgets/ui.hpp"

namespace backtrack {
namespace {

/// ImGui would take "##" in a user's name for the start of an id.
std::string plain_label(std::string_view label) {
  std::string text(label);
  for (std::size_t at = text.find("##"); at != std::string::npos; at = text.find("##", at)) {
    text.insert(at + 1, " ");
  }
  return text;
}

float text_size_of(const ChipLook& look) { return look.large ? 16 : look.flat ? 15 : least_text; }

constexpr Point switch_size{30, 17};

}  // namespace

float Ui::chip_width(std::string_view label, const ChipLook& look) const {
  const float padding = look.large ? 28 : look.flat ? 14 : 20;
  return target(typefaces_.width(label, Font::medium, text_size_of(look)) + padding);
}

bool Ui::chip(Rect area, std::string_view label, const ChipLook& look) {
  const auto of_height = [&](float most) {
    return Rect::around(area.centre(), area.w, std::min(area.h, most));
  };
  const float height = look.large ? 36 : chip_height;
  const Touch touch = this->touch(label, of_height(target(height)), look.tip);
  area = of_height(std::max(height, 0.76F * least_target_));
  const bool lit = touch.hovered && look.enabled;
  const Tone tone = look.tone.value_or(
      look.on ? theme_.guess : Tone{lit || look.large ? theme_.ink : theme_.muted, theme_.well});
  Scene scene = this->scene();
  if (!look.flat || lit || look.on) {
    scene.pill(area)
        .fill(mix(tone.soft, tone.strong, lit ? 0.1F : 0))
        .stroke(look.on ? tone.strong.faded(0.35F) : Color{});
  }
  scene.label(area.inset(6, 0), label,
              {text_size_of(look), tone.strong.faded(look.enabled ? 1 : 0.45F), Font::medium,
               Align::centre});
  paint(scene);
  return touch.clicked && look.enabled;
}

bool Ui::menu_chip(Rect area, std::string_view label, const ChipLook& look) {
  return menu(label, Rect::around(area.centre(), area.w, 30), chip(area, label, look));
}

float Ui::switch_width(std::string_view label, bool is_tight) const {
  return switch_size.x + 7 + typefaces_.width(label, Font::regular, is_tight ? least_text : 15);
}

bool Ui::toggle(Rect area, std::string_view label, bool on, std::string_view tip) {
  const Touch touch = this->touch(label, area, tip);
  Scene scene = this->scene();
  const Rect track =
      Rect::around(area.take_left(switch_size.x).centre(), switch_size.x, switch_size.y);
  const Color color = on ? theme_.guess.strong : mix(theme_.card, theme_.muted, 0.55F);
  scene.pill(track).fill(mix(color, theme_.ink, touch.hovered ? 0.2F : 0));
  scene.circle(track.inset(track.h / 2).at(on ? 1 : 0, 0.5F), track.h / 2 - 2).fill(theme_.card);
  area.take_left(6);
  scene.label(area, label, {15, theme_.ink});
  paint(scene);
  return touch.clicked;
}

bool Ui::icon(Rect area, std::string_view glyph, std::string_view name, const ChipLook& look) {
  if (is_paper()) return false;
  area = area.fitted();
  const Touch touch = this->touch(name, area, look.tip.empty() ? name : look.tip);
  if (least_target_ > 34) area = area.inset(area.w * 0.12F);
  Scene scene = this->scene();
  if (look.on || touch.hovered)
    scene.box(area, area.w * 0.3F).fill(look.on ? theme_.guess.soft : theme_.well);
  const Color color = look.on ? theme_.guess.strong : touch.hovered ? theme_.ink : theme_.muted;
  scene.text(area.centre(), std::string(glyph),
             {area.h * 0.52F, color.faded(look.enabled ? 1 : 0.4F), Font::icons, Align::centre});
  paint_shapes(scene.shapes(), {});
  return touch.clicked;
}

void Ui::card(Rect area, bool highlighted) {
  Scene scene = this->scene();
  scene.box(area, 10)
      .fill(theme_.card)
      .stroke(highlighted ? theme_.guess.strong.faded(0.65F) : theme_.rule, highlighted ? 1.6F : 1);
  paint(scene);
}

bool Ui::menu(std::string_view name, Rect anchor, bool open) {
  if (is_paper()) return false;
  const std::string id = region_ + std::string(name);
  if (open) ImGui::OpenPopup(id.c_str());
  const bool upwards = anchor.y > screen_.h * 0.6F;
  const bool leftwards = anchor.x > screen_.w - 320;
  const Point corner =
      anchor.at(leftwards ? 1 : 0, upwards ? 0 : 1) + Point{0, upwards ? -4.F : 4.F};
  // In a small window ImGui places it, which keeps it on the screen.
  const bool small = screen_.w < 800;
  if (is_phone_) {
    ImGui::SetNextWindowPos(painter_.pixels({screen_.w - 4, 4}), ImGuiCond_Always, {1, 0});
  } else if (!small) {
    ImGui::SetNextWindowPos(painter_.pixels(corner), ImGuiCond_Always,
                            {leftwards ? 1.F : 0.F, upwards ? 1.F : 0.F});
  }
  const float height = small ? screen_.h : upwards ? corner.y : screen_.h - corner.y;
  ImGui::SetNextWindowSizeConstraints(painter_.pixels({is_phone_ ? 0.8F * screen_.w : 0, 0}),
                                      painter_.pixels({screen_.w - 8, height - 8}));
  return ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
}

bool Ui::submenu(std::string_view label) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  transcribe_text(label, corner);
  if (!is_phone_) {
    if (transcript_)
      transcript_->controls.push_back(
          {region_, std::string(label), {corner.x + 20, corner.y + ImGui::GetFontSize() / 2}});
    const bool is_open = ImGui::BeginMenu(plain_label(label).c_str());
    if (!is_open && ImGui::IsItemFocused()) focused_control_ = label;
    return is_open;
  }
  // There is no room beside the menu, so it unfolds in place.
  ImGuiStorage& unfolded = *ImGui::GetStateStorage();
  const ImGuiID id = ImGui::GetID(plain_label(label).c_str());
  const bool is_open = unfolded.GetBool(id) && !ImGui::IsWindowAppearing();
  ImGui::PushItemFlag(ImGuiItemFlags_AutoClosePopups, false);
  unfolded.SetBool(id, is_open != ImGui::MenuItem(plain_label(label).c_str(), is_open ? "▾" : "▸"));
  ImGui::PopItemFlag();
  transcribe_item(label);
  if (is_open) ImGui::Indent(14 * painter_.scale());
  return is_open;
}

void Ui::end_submenu() const {
  is_phone_ ? ImGui::Unindent(14 * painter_.scale()) : ImGui::EndMenu();
}

bool Ui::menu_item(std::string_view label, std::string_view aside, bool checked,
                   std::string_view tip) {
  transcribe_text(label, ImGui::GetCursorScreenPos());
  ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
  const bool chosen = ImGui::MenuItem(
      plain_label(label).c_str(), is_phone_ ? nullptr : device_.keys.name(aside).c_str(), checked);
  ImGui::PopID();
  transcribe_item(label);
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride)) tooltip(tip);
  return chosen;
}

void Ui::menu_heading(std::string_view text) {
  ImGui::PushFont(painter_.font(Font::bold), painter_.font_pixels(Font::bold, least_text));
  ImGui::PushStyleColor(ImGuiCol_Text, packed(theme_.muted));
  transcribe_text(text, ImGui::GetCursorScreenPos());
  ImGui::SeparatorText(plain_label(text).c_str());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void Ui::focus_next_field() {
  ImGui::SetKeyboardFocusHere();
  constexpr int most_frames = 4;
  if (!awaits_field()) frames_until_field_ = most_frames;
}

bool Ui::text_field(std::string_view name, Rect area, std::string& text, std::string_view hint) {
  ImGui::SetCursorScreenPos(painter_.pixels(area.at(0, 0)));
  ImGui::SetNextItemWidth(area.w * painter_.scale());
  ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                       std::max(0.F, (area.h * painter_.scale() - ImGui::GetFontSize()) / 2));
  const bool entered = ImGui::InputTextWithHint(
      fmt::format("##{}/{}", region_, name).c_str(), std::string(hint).c_str(), &text,
      ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  if (ImGui::IsItemActive()) frames_until_field_ = 0;
  const ImVec2 corner = ImGui::GetItemRectMin();
  transcribe_text(text.empty() ? hint : text, {corner.x + ImGui::GetStyle().FramePadding.x,
                                               corner.y + ImGui::GetStyle().FramePadding.y});
  ImGui::PopStyleVar();
  transcribe_item(name);
  return entered;
}

std::optional<std::size_t> Ui::list(std::string_view name, Rect area, std::size_t count,
                                    const std::function<std::string(std::size_t)>& text_of,
                                    std::optional<std::size_t> marked) {
  std::optional<std::size_t> chosen;
  ImGui::SetCursorScreenPos(painter_.pixels(area.at(0, 0)));
  ImGui::BeginChild(std::string(name).c_str(), painter_.pixels({area.w, area.h}),
                    ImGuiChildFlags_NavFlattened | ImGuiChildFlags_AlwaysUseWindowPadding);
  // The marked row is brought into view once, so that the list can still be scrolled.
  int& followed = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("marked"), -1);
  if (marked && std::exchange(followed, static_cast<int>(*marked)) != static_cast<int>(*marked))
    ImGui::SetScrollY((real(*marked) + 1) * ImGui::GetTextLineHeightWithSpacing() -
                      ImGui::GetWindowHeight() / 2);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
      const std::string text = text_of(static_cast<std::size_t>(row));
      transcribe_text(text, ImGui::GetCursorScreenPos());
      ImGui::PushID(row);
      if (ImGui::Selectable(plain_label(text).c_str(), marked == static_cast<std::size_t>(row)))
        chosen = row;
      ImGui::PopID();
      transcribe_item(text);
    }
  }
  ImGui::EndChild();
  return chosen;
}

void Ui::scrolling(std::string_view name, Rect area, Point least,
                   const std::function<void(Rect)>& draw) {
  if (is_paper() || (area.w >= least.x && area.h + 0.5F >= least.y)) {
    draw(area);
    return;
  }
  const Point size{std::max(area.w - scroll_bar, least.x), std::max(area.h - scroll_bar, least.y)};
  const bool takes_keys = navigating_ || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  ImGui::SetCursorScreenPos(painter_.pixels(area.at(0, 0)));
  ImGui::SetNextWindowContentSize(painter_.pixels(size));
  ImGui::BeginChild(std::string(name).c_str(), painter_.pixels({area.w, area.h}),
                    takes_keys ? ImGuiChildFlags_NavFlattened : ImGuiChildFlags_None,
                    ImGuiWindowFlags_HorizontalScrollbar |
                        (takes_keys ? ImGuiWindowFlags_None : ImGuiWindowFlags_NoNav));
  const Point corner = painter_.units(ImGui::GetCursorScreenPos());
  draw({corner.x, corner.y, size.x, size.y});
  ImGui::EndChild();
}

void Ui::label(Rect area, std::string_view text, const TextStyle& style) {
  Scene scene = this->scene();
  scene.label(area, text, style);
  paint(scene);
}

void Ui::picture(Rect area, const SlidePicture& picture) {
  const float scale = painter_.scale();
  if (area.w < 2 || area.h < 2) return;
  touch("picture", area);
  if (!picture_.draw(picture, {area.x * scale, area.y * scale, area.w * scale, area.h * scale}))
    label(area, "This picture is damaged.",
          {17, theme_.prune.strong, Font::regular, Align::centre});
}

float Ui::paragraph(Rect area, std::string_view text, const TextStyle& style) {
  Scene scene = this->scene();
  const float height = scene.paragraph(area, text, style);
  paint(scene);
  return height;
}

std::string command_tip(std::string_view name) {
  const Command& found = command(name);
  return found.key.empty() ? std::string(found.label)
                           : fmt::format("{} ({})", found.label, found.key);
}

void command_chip(Ui& ui, Rect area, std::string_view command, std::string_view label,
                  ChipLook look) {
  if (ui.is_paper()) return;
  look.tip = command_tip(command);
  if (ui.chip(area, label, look)) ui.post(command);
}

void command_icon(Ui& ui, Rect area, std::string_view command, std::string_view glyph) {
  if (ui.icon(area, glyph, command, {.tip = command_tip(command)})) ui.post(command);
}

void command_item(Ui& ui, std::string_view name, bool checked) {
  if (ui.menu_item(command(name).label, command(name).key, checked)) ui.post(name);
}

}  // namespace backtrack
