// The browser's side of the program, sent the messages that the page would send.
#include "app/web/tab.hpp"

#include <gmock/gmock.h>

#include <set>

#include "app/commands/commands.hpp"
#include "app/lessons/shipped_lessons.hpp"

namespace backtrack {
namespace {

class InATab : public testing::Test {
 protected:
  using Json = Tab::Json;

  InATab() {
    ImGui::GetIO().BackendFlags |=
        ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    tab.handle({{"type", "report"}});
  }

  void start(std::string_view fragment, bool is_mac = false) {
    tab.handle({{"type", "start"},
                {"isMac", is_mac},
                {"address", "https://example.edu/b.html"},
                {"fragment", fragment}});
    frames();
  }
  void frames() {
    last = Json::object();
    for (int count = 0; count < 3 || last.at("hasInput"); ++count) last.update(tab.handle(screen));
  }
  std::string said(const char* region = "sentence") const { return last.at("speech").at(region); }
  /// Returns whether the program took the key.
  bool press(std::string_view key, std::string_view code, Modifiers held = {}) {
    const bool taken = tab.handle({{"type", "keydown"},
                                   {"key", key},
                                   {"code", code},
                                   {"control", held.control},
                                   {"shift", held.shift},
                                   {"alt", held.alt},
                                   {"meta", held.meta}});
    if (!held.meta) tab.handle({{"type", "keyup"}, {"key", key}, {"code", code}});
    frames();
    return taken;
  }
  const Transcript& shown() { return *tab.interface().ui().transcript(); }
  bool shows(std::string_view text) {
    return std::ranges::count(shown().texts, text, &Transcript::Item::text) > 0;
  }
  void tap(Point at) {
    for (const char* action : {"down", "up"})
      tab.handle({{"type", "pointer"},
                  {"action", action},
                  {"id", 1},
                  {"isTouch", true},
                  {"x", at.x},
                  {"y", at.y}});
    frames();
  }

  Tab tab{""};
  Json screen{
      {"type", "frame"}, {"width", 1280}, {"height", 720}, {"density", 1}, {"hasTouch", false}};
  Json last;
};

TEST_F(InATab, TheBrowserKeepsItsOwnKeys) {
  start("queens/8");
  for (const char* key : {"n", "w", "t", "r", "l", "d", "p", "f", "e", "k", "v", "1", "0", "+", "-",
                          "Tab", "PageDown"})
    EXPECT_FALSE(press(key, "Any", {.control = true})) << key;
  for (const char* key : {"F1", "F3", "F5", "F6", "F7", "F11", "F12"})
    EXPECT_FALSE(press(key, key)) << key;
  EXPECT_FALSE(press("ArrowLeft", "ArrowLeft", {.alt = true}));
  EXPECT_FALSE(press("1", "Digit1", {.alt = true}));
  EXPECT_FALSE(press("C", "KeyC", {.control = true, .shift = true}));
  EXPECT_FALSE(press("Tab", "Tab", {.shift = true}));

  EXPECT_TRUE(press("ArrowRight", "ArrowRight"));
  // On a busy machine, the search may take some frames to get there.
  for (int count = 0; count < 5000 && !last.contains("address"); ++count) frames();
  EXPECT_EQ(last.at("address").at("fragment"), "queens/8?step=1");
}

TEST_F(InATab, NoCommandHasAKeyOfTheBrowsersOrOfAnotherCommand) {
  const std::set<std::string_view> taken_by_editors{"Ctrl+O", "Ctrl+S",       "Ctrl+Z",
                                                    "Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+C",
                                                    "Ctrl+V", "Ctrl+Down",    "Ctrl+Enter"};
  std::set<std::string_view> seen;
  for (const Command& command : commands()) {
    const std::string_view key = browser_keys().chord(command.key);
    if (key.empty() || command.name == "present-too") continue;
    EXPECT_TRUE(seen.insert(key).second) << key;
    EXPECT_FALSE(key.starts_with("Ctrl+") && !taken_by_editors.contains(key)) << key;
    EXPECT_FALSE(key.size() == 2 && key.front() == 'F') << key;
  }
}

TEST_F(InATab, TextsNameTheKeysThatWorkHere) {
  start("", true);
  EXPECT_EQ(browser_keys().in(
                "Ctrl+L lists them, Ctrl+Z undoes. Present (F5), check (F9), vertex F5 (a)"),
            "Shift+L lists them, Cmd+Z undoes. Present (Shift+Enter), check, vertex F5 (a)");
}

TEST_F(InATab, OnAMacCmdWorksTwiceThoughNoKeyComesUp) {
  start("queens/8", true);
  EXPECT_FALSE(press("c", "KeyC", {.control = true}));
  for (int time = 0; time < 2; ++time) {
    EXPECT_TRUE(press("c", "KeyC", {.meta = true}));
    EXPECT_EQ(last.value("copy", ""), "8");
  }
}

TEST_F(InATab, SignsAndLettersFollowTheLayout) {
  start("queens/8");
  press("]", "Digit9", {.control = true, .alt = true});  // German AltGr, on Windows.
  EXPECT_TRUE(shows("Speed: 4 steps/s"));
  press("ы", "KeyS");
  EXPECT_THAT(said(), testing::HasSubstr("Every row has a safe queen"));
  press("?", "KeyM", {.shift = true});  // French.
  EXPECT_TRUE(shows("Keys"));
}

class OnAPhone : public InATab {
 protected:
  OnAPhone() { screen.update({{"width", 375}, {"height", 630}, {"hasTouch", true}}); }

  void check() {
    for (const Transcript::Item& control : shown().controls) {
      const bool is_picture = control.ink.w == 0 || control.text == "iterations";
      if (!is_picture && std::min(control.ink.w, control.ink.h) < 44)
        faults.emplace("small: " + control.text, said("title"));
      if (control.region.starts_with("pane ")) panes.insert(control.region);
    }
    if (std::exchange(panes, {}).size() > 1) faults.emplace("several panes", said("title"));
    for (const Transcript::Item& text : shown().texts) {
      if (!text.minor && text.size < 12) faults.emplace("fine print: " + text.text, said("title"));
    }
  }

  std::set<std::string> panes;
  std::map<std::string, std::string> faults;
};

TEST_F(OnAPhone, OneButtonGoesThroughEveryLessonAndAllTargetsFitAFinger) {
  for (const ShippedLesson& lesson : shipped_lessons()) {
    start("lesson/" + lesson.name);
    for (int taps = 0; !shows("Lessons ▸"); ++taps) {
      ASSERT_LT(taps, 600) << said("title");
      for (int slices = 0; slices < 20 && tab.handle({{"type", "work"}}); ++slices) {
      }
      check();
      const auto next = std::ranges::find_if(shown().controls, [](const Transcript::Item& control) {
        return control.region == "lesson" && control.text.ends_with("▸");
      });
      ASSERT_NE(next, shown().controls.end());
      tap(next->pixel);
    }
  }
  EXPECT_THAT(faults, testing::IsEmpty());
}

}  // namespace
}  // namespace backtrack
