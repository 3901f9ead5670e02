#include "app/gui/widgets/ui.hpp"

#include <imgui_internal.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// At these scales, `least_text` comes out at 12 pixels and at 14.
constexpr float least_scale = 0.885F;
constexpr float least_presenting_scale = 1;
/// These are in CSS pixels. With half a pixel to spare, a target is 44 however it is rounded.
constexpr float widest_phone = 520;
constexpr float phone_target = 44.5F;
constexpr float tablet_target = 32;

Rect rect_of(ImVec2 low, ImVec2 high) { return {low.x, low.y, high.x - low.x, high.y - low.y}; }

ImVec4 vector_of(Color color) { return ImGui::ColorConvertU32ToFloat4(packed(color)); }

}  // namespace

Ui::Ui(const Typefaces& typefaces, Rect paper)
    : typefaces_(typefaces),
      painter_(typefaces),
      theme_(Theme::of(ThemeKind::light)),
      screen_(paper),
      presenting_(true),
      printout_(std::in_place) {}

/// The layout grows with the window. In a small one it gets tighter, but the type no smaller.
void Ui::fit_to(ImVec2 pixels, float zoom) {
  const Point size{pixels.x / device_.density, pixels.y / device_.density};
  is_phone_ = size.x < widest_phone ||
              (device_.has_touch && size.y < widest_phone && size.x < 2 * widest_phone);
  const float usual =
      std::max(least_scale, std::min(least_scale * device_.monitor_scale, size.x / 1100));
  const float fit = presenting_ && !is_phone_
                        ? std::max(least_presenting_scale, std::min(size.x / 1280, size.y / 720))
                        : std::max(usual, std::min(size.x / 1440, size.y / 810));
  // Whatever the zoom, there is room for one pane.
  const float most = std::min(fit * zoom, std::max(fit, std::min(size.x / 400, size.y / 300)));
  // Type has whole pixels. Between these steps the smallest would be rounded up, and so be wider
  // than the layout has measured it.
  const float step = 1 / (least_text * typefaces_.line_height(Font::regular));
  const float scale = std::min(most, std::floor(most / step + 0.08F) * step);
  painter_.set_scale(scale * device_.density);
  const float target = is_phone_ ? phone_target : device_.has_touch ? tablet_target : 0;
  least_target_ = target / scale;
  ImGui::GetIO().MouseDragThreshold = 6 * device_.density;
}

Rect Ui::begin(const Preferences& preferences, const Screen& state, const Playback& playback) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  presenting_ = state.presenting;
  fit_to(size, preferences.zoom);
  typing_at_.reset();
  focused_control_.clear();
  announcement_.clear();
  theme_ = Theme::of(preferences.theme);
  animation_time_ = preferences.reduced_motion ? Seconds() : playback.animation_time();
  key_click_ = std::exchange(next_key_click_, {});
  wants_frame_ = false;
  if (const ImVec2 moved = ImGui::GetIO().MouseDelta; moved.x != 0 || moved.y != 0)
    tooltips_suppressed_ = false;
  if (tooltip_.empty()) hover_began_ = Clock::now();
  tooltip_.clear();
  pictures_.clear();
  if (transcript_) transcript_.emplace();
  take_input();
  apply_style();

  ImGui::PushFont(painter_.font(Font::regular), painter_.font_pixels(Font::regular, 15));
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("Backtrack Lab", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                   (state.navigating ? ImGuiWindowFlags_None : ImGuiWindowFlags_NoNav));
  if (std::exchange(navigating_, state.navigating) != navigating_) {
    ImGui::SetWindowFocus();
    if (navigating_) ImGui::NavInitWindow(ImGui::GetCurrentWindow(), true);
    if (!navigating_) ImGui::SetNavID(0, ImGuiNavLayer_Main, 0, {});
    ImGui::SetNavCursorVisible(navigating_);
  }
  painter_.follow_pixel_density();
  ImGui::PushClipRect({0, 0}, size, false);
  const Point corner = painter_.units(size);
  screen_ = {0, 0, corner.x, corner.y};
  return screen_;
}

void Ui::take_input() {
  const ImGuiIO& io = ImGui::GetIO();
  // By now ImGui has closed a menu for Escape, which must not go on to do a second thing.
  keys_ = had_popup_ ? std::vector<Keystroke>() : keystrokes();
  // Left to ImGui, Escape would close only a submenu, which the pointer then opens again.
  if (had_popup_ && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) ImGui::ClosePopupsExceptModals();
  if (io.WantTextInput)  // A field has every key but the one that saves.
    std::erase_if(keys_, [](const Keystroke& stroke) { return !stroke.is("Ctrl+S"); });
  // Escape leaves a field. Left to ImGui, it would also throw away what was typed there.
  if (io.WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) ImGui::ClearActiveID();

  wheel_ = io.MouseWheel + (io.KeyShift ? io.MouseWheelH : 0);  // A Mac turns Shift+wheel sideways.
  wheel_rest_ = wheel_ * wheel_rest_ < 0 ? wheel_ : wheel_rest_ + wheel_;
  notches_ = static_cast<int>(wheel_rest_ * 1.001F);
  wheel_rest_ -= real(notches_);
}

void Ui::end() {
  frames_until_field_ = std::max(0, frames_until_field_ - 1);
  had_popup_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  paint_tooltip();
  ImGui::PopClipRect();
  ImGui::End();
  ImGui::PopFont();
  std::erase_if(animations_,
                [](const auto& entry) { return entry.second.frame != ImGui::GetFrameCount(); });
}

void Ui::apply_style() const {
  ImGuiStyle& style = ImGui::GetStyle();
  const float unit = painter_.scale();
  // In whole pixels, or menus come out a fraction too short and grow a scroll bar.
  const auto whole = [unit](float x, float y) {
    return ImVec2(std::round(x * unit), std::round(y * unit));
  };
  const float gap = std::max(9.F, least_target_ - 17);  // It belongs to the rows of a menu.
  style.WindowPadding = whole(14, std::max(12.F, gap / 2));
  style.FramePadding = whole(9, 6);
  style.ItemSpacing = whole(14, gap);
  style.DisabledAlpha = 1;
  style.WindowBorderSize = 0;
  style.PopupBorderSize = style.FrameBorderSize = style.SeparatorTextBorderSize = 1;
  style.SeparatorTextPadding = whole(0, 2);
  style.PopupRounding = style.WindowRounding = style.ChildRounding = 9 * unit;
  style.FrameRounding = style.ScrollbarRounding = 6 * unit;
  style.ScrollbarSize = 11 * unit;
  const auto set = [&](std::initializer_list<ImGuiCol> parts, Color color) {
    for (const ImGuiCol part : parts) style.Colors[part] = vector_of(color);
  };
  set({ImGuiCol_Text, ImGuiCol_InputTextCursor}, theme_.ink);
  set({ImGuiCol_TextDisabled}, theme_.muted);
  set({ImGuiCol_PopupBg, ImGuiCol_WindowBg, ImGuiCol_FrameBg}, theme_.card);
  set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab}, theme_.rule);
  set({ImGuiCol_ScrollbarBg}, Color{});
  set({ImGuiCol_Header, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive}, theme_.guess.soft);
  set({ImGuiCol_NavCursor, ImGuiCol_CheckMark}, theme_.guess.strong);
  set({ImGuiCol_TextSelectedBg}, theme_.guess.strong.faded(0.25F));
  set({ImGuiCol_ModalWindowDimBg}, Color{});
}

void Ui::paint_shapes(std::span<const Shape> shapes, std::optional<Rect> clip) {
  if (printout_) return printout_->push_back({{shapes.begin(), shapes.end()}, clip});
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (clip)
    list.PushClipRect(painter_.pixels(clip->at(0, 0)), painter_.pixels(clip->at(1, 1)), true);
  painter_.paint(list, shapes);
  if (clip) list.PopClipRect();
}

void Ui::transcribe(const Scene& scene, std::optional<Rect> clip, bool floats) {
  if (!transcript_) return;
  const ImDrawList& list = floats ? *ImGui::GetForegroundDrawList() : *ImGui::GetWindowDrawList();
  ImRect bounds(list.GetClipRectMin(), list.GetClipRectMax());
  if (clip) bounds.ClipWith({painter_.pixels(clip->at(0, 0)), painter_.pixels(clip->at(1, 1))});
  const Rect view = rect_of(bounds.Min, bounds.Max).inset(-1);
  for (const Shape& shape : scene.shapes()) {
    if (shape.kind != Shape::Kind::text || shape.text.empty()) continue;
    const Rect ink = painter_.ink_of(shape);
    if (!view.overlaps(ink)) continue;
    transcript_->texts.push_back({region_, shape.text, shape.a * painter_.scale(),
                                  painter_.em_pixels(shape), ink, shape.minor,
                                  !view.encloses(ink)});
  }
  for (const Hotspot& spot : scene.hotspots()) {
    if (!clip || clip->contains(spot.area.centre()))
      transcript_->controls.push_back({region_, spot.tip, spot.area.centre() * painter_.scale()});
  }
}

void Ui::transcribe_item(std::string_view label, std::string_view tip) {
  if (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible) {
    // A name in lower case is internal, so it is not read out.
    const bool tip_says_it = !tip.empty() && (tip.starts_with(label) || label == lowercase(label));
    focused_control_ = (tip_says_it ? "" : std::string(label) + ". ") + device_.keys.in(tip);
  }
  if (!transcript_) return;
  const Rect area = rect_of(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  transcript_->controls.push_back({region_, std::string(label), area.centre(), 0, area});
}

void Ui::transcribe_text(std::string_view text, ImVec2 corner) {
  if (!transcript_ || text.empty() ||
      !ImGui::IsRectVisible(corner, {corner.x + 1, corner.y + ImGui::GetFontSize()}))
    return;
  const Rect ink = Painter::ink_of(text, *ImGui::GetFont(), ImGui::GetFontSize(), corner);
  transcript_->texts.push_back({region_, std::string(text), ink.at(0, 0.5F),
                                ImGui::GetFontSize() / typefaces_.line_height(Font::regular), ink});
}

void Ui::paint(const Scene& scene, std::optional<Rect> clip) {
  paint_shapes(scene.shapes(), clip);
  transcribe(scene, clip);
}

void Ui::overlay(const Scene& scene) {
  painter_.paint(*ImGui::GetForegroundDrawList(), scene.shapes());
  transcribe(scene, {}, true);
}

void Ui::animate(std::string_view name, const Scene& scene, Moment moment, Rect clip) {
  if (is_paper()) return paint(scene, clip);
  Animation& animation = animations_[region_ + std::string(name)];
  const auto now = Clock::now();
  // Two pictures that are many steps apart have too little in common to animate.
  const bool leap = std::abs(moment.step - animation.moment.step) > 100;
  if (leap || animation.clip != clip || ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    animation.began = {};
  } else if (animation.moment != moment) {
    animation.from = std::move(animation.shown);
    animation.began = now;
  }
  animation.moment = moment;
  animation.clip = clip;
  animation.frame = ImGui::GetFrameCount();

  const Seconds elapsed = now - animation.began;
  if (elapsed < animation_time_) {
    animation.shown = tween(animation.from, scene.shapes(), real(elapsed / animation_time_));
    request_frame();
  } else {
    animation.shown = scene.shapes();
    animation.began = {};
  }
  paint_shapes(animation.shown, clip);
  transcribe(scene, clip);
}

Touch Ui::touch(std::string_view name, Rect area, std::string_view tip) {
  if (area.w < 1 || area.h < 1 || is_paper()) return {};
  ImGui::SetCursorScreenPos(painter_.pixels(area.at(0, 0)));
  const std::string id = fmt::format("{}/{}/{}/{}", region_, name, area.x, area.y);
  const bool released = ImGui::InvisibleButton(id.c_str(), painter_.pixels({area.w, area.h}),
                                               ImGuiButtonFlags_EnableNav);
  transcribe_item(name, tip);
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragged =
      ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
      io.MouseDragMaxDistanceSqr[0] > io.MouseDragThreshold * io.MouseDragThreshold;
  Touch touch;
  touch.hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride);
  touch.clicked = released && (!dragged || area.h <= 60);  // Only large areas can be dragged.
  touch.right_clicked = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  touch.held = ImGui::IsItemActive();
  if (touch.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left))
    touch.drag = painter_.units(io.MouseDelta);
  if (touch.hovered) {
    touch.wheel = wheel_;
    touch.notches = notches_;
  }
  if (key_click_ && area.contains(*key_click_)) touch.hovered = touch.clicked = true;
  if (touch.hovered && !touch.held) tooltip(tip);
  return touch;
}

bool Ui::is_second_tap() {
  constexpr double most_seconds = 0.5;
  constexpr float most_distance = 30;
  if (!ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return false;
  const Point moved = mouse() - last_tap_;
  if (ImGui::GetTime() - last_tap_time_ < most_seconds &&
      std::hypot(moved.x, moved.y) < most_distance)
    return true;
  last_tap_ = mouse();
  last_tap_time_ = ImGui::GetTime();
  return false;
}

Touch Ui::hover(Rect area) const {
  return {.hovered = !is_paper() && ImGui::IsWindowHovered() && area.contains(mouse())};
}

void Ui::offer_to_keyboard(const Scene& scene) {
  ImGui::PushID(static_cast<int>(ImGui::GetItemID()));
  for (int index = 0; const Hotspot& spot : scene.hotspots()) {
    const ImRect box(painter_.pixels(spot.area.at(0, 0)), painter_.pixels(spot.area.at(1, 1)));
    const ImGuiID id = ImGui::GetID(index++);
    if (spot.action == Hotspot::Action::none || !ImGui::ItemAdd(box, id)) continue;
    ImGui::RenderNavCursor(box, id);
    if (ImGui::IsItemFocused()) focused_control_ = spot.tip;
    if (ImGui::GetCurrentContext()->NavActivateId == id) next_key_click_ = spot.area.centre();
  }
  ImGui::PopID();
}

const Hotspot* Ui::hovered_spot(const Scene& scene, const Touch& touch) {
  if (navigating_) offer_to_keyboard(scene);
  const Hotspot* spot = touch.hovered ? scene.hotspot_at(mouse()) : nullptr;
  if (spot && !touch.held) tooltip(spot->tip);
  if (spot && spot->action != Hotspot::Action::none) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return spot;
}

std::optional<ImVec2> Ui::typing_at() const {
  const ImGuiPlatformImeData& field = ImGui::GetCurrentContext()->PlatformImeData;
  if (field.WantTextInput) return field.InputPos;
  return typing_at_ ? std::optional(painter_.pixels(*typing_at_)) : std::nullopt;
}

}  // namespace backtrack
