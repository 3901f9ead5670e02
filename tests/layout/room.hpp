// The real interface with no display, on a screen of one size, and the rules that every frame
// keeps.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "app/commands/commands.hpp"
#include "app/gui/shell/interface.hpp"

namespace backtrack {

struct Room {
  std::string_view name;
  ImVec2 size;
  bool presenting;
  bool has_touch = false;
};
inline std::ostream& operator<<(std::ostream& out, const Room& room) { return out << room.name; }
inline std::string name_of_room(const testing::TestParamInfo<Room>& room) {
  return std::string(room.param.name);
}

/// The screens with a mouse that have the least room.
inline constexpr std::array tight_rooms{
    Room{"WideProjector", {1280, 720}, true}, Room{"OldProjector", {1024, 768}, true},
    Room{"WideLaptop", {1280, 720}, false}, Room{"OldLaptop", {1024, 768}, false}};
/// Type is rounded to whole pixels, so text that fits at one scale may not fit at another.
inline constexpr std::array other_rooms{
    Room{"LargeProjector", {1920, 1080}, true}, Room{"Laptop", {1366, 768}, false},
    Room{"Tablet", {768, 1024}, true, true}, Room{"Phone", {390, 750}, false, true}};

class InARoom : public testing::TestWithParam<Room> {
 protected:
  InARoom() {
    ImGui::GetIO().DisplaySize = GetParam().size;
    ImGui::GetIO().BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    interface.ui().keep_transcript();
    interface.ui().set_device({.has_touch = GetParam().has_touch});
    workspace.screen.presenting = GetParam().presenting;
    workspace.preferences.reduced_motion = true;
  }
  ~InARoom() override {
    for (const auto& [kind, example] : faults) ADD_FAILURE() << kind << ", as in " << example;
  }

  /// Long runs are indexed only as far as they are looked at.
  void index() {
    for (std::size_t i = 0; i < workspace.panes.size(); ++i) {
      Timeline& timeline = workspace.panes[i].run().timeline();
      while (timeline.progress().state == IndexState::running && timeline.horizon() < 1'000'000)
        workspace.update({});
      timeline.stop();
    }
    workspace.update({});
  }

  const Transcript& draw() {
    int frames = 0;
    do {
      interface.draw(workspace);
    } while (interface.ui().wants_frame() && ++frames < 3000);
    if (frames == 3000) fault("never settles", {"", place, {}});
    return *interface.ui().transcript();
  }

  void fault(std::string_view rule, const Transcript::Item& text, const std::string& more = {}) {
    std::string kind = fmt::format("{} '{}' {}", rule, text.text, more);
    std::erase_if(kind, [](char c) { return c >= '0' && c <= '9'; });
    if (faults.size() < 60)
      faults.emplace(kind, fmt::format("{}, step {}, {}: '{}'", place, workspace.focused().step(),
                                       text.region, text.text));
  }

  /// Two texts on one line read as one word unless there is a gap between them.
  static bool collide(const Transcript::Item& one, const Transcript::Item& other) {
    const float gap = one.minor || other.minor ? 0 : std::min(one.size, other.size) / 8;
    return one.ink.inset(-gap, 0).overlaps(other.ink);
  }

  /// A notice may cover the menus and titles along the top, and nothing else.
  bool is_under_notice(const Transcript::Item& text) {
    return workspace.notice && text.region != "notice" && text.region != "transport" &&
           text.pixel.y < 44 * interface.ui().painter().scale();
  }

  void check(std::string_view only_region = {}) {
    std::vector<Transcript::Item> texts = draw().texts;
    std::erase_if(texts, [&](const auto& text) {
      return (!only_region.empty() && text.region != only_region) || is_under_notice(text);
    });
    ASSERT_FALSE(texts.empty());
    const bool is_projected = GetParam().presenting && !GetParam().has_touch;
    for (const Transcript::Item& text : texts) {
      if (!text.minor && text.size < (GetParam().presenting ? 14 : 12)) fault("too small", text);
      const bool shortened = text.text.ends_with("…") && text.text.size() > 7 &&
                             !text.text.ends_with(" …") &&
                             std::ranges::count(commands(), text.text, &Command::label) == 0;
      // On a phone, dialogs and a slide's words scroll.
      const bool scrolls = interface.ui().is_phone() && !text.region.starts_with("pane");
      if ((text.is_clipped && !scrolls) || shortened) fault("cut off", text);
      for (const Transcript::Item* other = texts.data(); other != &text; ++other) {
        if (collide(*other, text)) fault("collision", text, "with '" + other->text + "'");
      }
    }
    if (is_projected && only_region.empty() && workspace.page() == Page::panes && place != "edit")
      check_sentences(texts);
  }

  void check_sentences(std::span<const Transcript::Item> texts) {
    for (const std::size_t i : workspace.panes.visible()) {
      Pane& pane = workspace.panes[i];
      if (pane.view.hidden.contains(Part::caption)) continue;
      // What is said of an answer takes the place of the sentence.
      const Practice* practice = workspace.practice();
      const bool is_feedback = practice != nullptr && !practice->feedback().text.empty();
      const std::string region = is_feedback ? "practice" : fmt::format("pane {}", i + 1);
      const std::string sentence =
          is_feedback ? practice->feedback().text : pane.commentary().caption().text;
      std::string large;
      for (const Transcript::Item& text : texts)
        large += text.region == region && text.size >= 18 ? text.text + " " : "";
      if (large.find(sentence) == std::string::npos)
        fault("a small sentence", {region, sentence, {}});
    }
  }

  /// All the texts of a region, with a space on either side of each.
  std::string words_in(std::string_view region) {
    std::string words = " ";
    for (const Transcript::Item& text : interface.ui().transcript()->texts)
      words += text.region == region ? text.text + " " : "";
    return words;
  }

  /// The widgets of the last frame. Hotspots, such as a board's cells, are not among them.
  std::vector<Transcript::Item> widgets() {
    std::vector<Transcript::Item> found = interface.ui().transcript()->controls;
    std::erase_if(found, [](const Transcript::Item& control) { return control.ink.w == 0; });
    return found;
  }

  void point_at(Point pixel) {
    ImGui::GetIO().AddMousePosEvent(pixel.x, pixel.y);
    interface.draw(workspace);
  }

  void click(Point pixel) {
    point_at(pixel);
    for (const bool down : {true, false}) {
      ImGui::GetIO().AddMouseButtonEvent(0, down);
      interface.draw(workspace);
    }
    interface.ui().suppress_tooltips();
    draw();
  }

  Interface interface;
  Workspace workspace{opening_setups(), Scheduler::without_threads()};
  std::string place;
  std::map<std::string, std::string> faults;
};

}  // namespace backtrack
