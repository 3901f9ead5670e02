#include "app/web/tab.hpp"

#include <imgui.h>

#include "app/commands/commands.hpp"
#include "app/export/json_output.hpp"
#include "app/files/disk.hpp"
#include "app/gui/shell/report.hpp"
#include "app/sharing/opening.hpp"
#include "core/analysis/solve.hpp"

namespace backtrack {
namespace {

/// The page stores no file of over a million characters.
constexpr std::size_t longest_stored_recording = 900'000;

using Json = Tab::Json;

/// Short enough that a key or a frame never waits noticeably.
constexpr std::chrono::milliseconds work_slice{10};

Modifiers modifiers_in(const Json& message) {
  return {message.value("control", false), message.value("shift", false),
          message.value("alt", false), message.value("meta", false)};
}

KeyEvent key_in(const Json& message) {
  return {message.at("key"), message.at("code"), modifiers_in(message),
          message.value("repeat", false)};
}

Point place_in(const Json& message) { return {message.at("x"), message.at("y")}; }

Keyboard::Focus focus_of(Workspace& workspace) {
  if (workspace.screen.navigating || workspace.screen.dialog != Dialog::none ||
      ImGui::GetIO().WantTextInput)
    return Keyboard::Focus::controls;
  return workspace.practice() ? Keyboard::Focus::practice : Keyboard::Focus::panes;
}

/// The window in words, for a screen reader. It announces each part when that changes.
Json speech_of(Workspace& workspace, const Ui& ui) {
  Json speech{{"title", workspace.focused().setup().full_title()},
              {"sentence", workspace.focused().commentary().caption().text},
              {"notice", ""},
              {"control", ui.focused_control()}};
  if (const std::optional<Notice>& notice = workspace.notice)
    speech[notice->is_error ? "sentence" : "notice"] = ui.local_keys().in(notice->text);
  std::string context;
  if (const Lecture* lecture = workspace.lecture()) {
    const SlideWords words = lecture->words();
    speech["title"] = lecture->lesson().title + ": " + words.title;
    context = lecture->is_revealed()
                  ? words.answer
                  : fmt::format("{}. {} {}", words.title, words.text, words.question);
  }
  if (const Practice* practice = workspace.practice())
    context = practice->feedback().text + " " + practice->prompt();
  speech["context"] = std::string(trimmed(context + " " + ui.announcement()));
  return speech;
}

std::string_view cursor_name(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_None: return "none";
    case ImGuiMouseCursor_Hand: return "pointer";
    case ImGuiMouseCursor_TextInput: return "text";
    default: return "default";
  }
}

}  // namespace

Tab::Tab(const std::filesystem::path& folder)
    : workspace_(opening_setups(), scheduler_),
      autosave_(folder, std::launch::deferred, longest_stored_recording) {
  Host& host = workspace_.host;
  host.read_clipboard = [this] {
    if (!pasted_) requests_["paste"] = true;
    return std::exchange(pasted_, std::nullopt);
  };
  host.write_clipboard = [this](const std::string& text) { requests_["copy"] = text; };
  host.pick_file = [this](FileAction action) {
    on_picked_ = std::move(action);
    requests_["pick"] = true;
  };
  workspace_.runner.start_recorder = [this](const RecordingOrder& order) {
    if (order.language != program::Language::python)
      refuse("Running {} needs the desktop app. A recording made there plays here too.",
             program::title_of(order.language));
    return python_.start(order);
  };
  interface_.share_clipboard(host);
}

Json Tab::start(const Json& message) {
  ImGui::GetIO().ConfigMacOSXBehaviors = message.at("isMac");
  workspace_.host.address = message.at("address");
  autosave_.restore_preferences(workspace_);
  autosave_.restore_panes(workspace_);
  address_.open(message.at("fragment"));
  return max_file_bytes;
}

std::optional<Seconds> Tab::next_frame() {
  if (!interface_.is_settled()) return Seconds(0);
  const std::optional<Seconds> due = workspace_.next_picture();
  if (!autosave_.is_behind() && !address_.is_behind()) return due;
  return std::min(due.value_or(Seconds::max()), Seconds(0.1));
}

Json Tab::frame(const Json& message) {
  const auto now = Clock::now();
  const Seconds elapsed = now - std::exchange(frame_began_, now);
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {message.at("width"), message.at("height")};
  io.DeltaTime = std::max(real(elapsed.count()), 1e-4F);  // The browser's clock is coarse.
  Ui& ui = interface_.ui();
  ui.set_device({.density = message.at("density"),
                 .has_touch = message.at("hasTouch"),
                 .keys = browser_keys()});
  workspace_.update(elapsed, {});
  interface_.draw(workspace_);
  const bool was_saving = autosave_.is_behind();
  if (autosave_.update(workspace_)) interface_.wake();

  Json reply = std::exchange(requests_, Json::object());
  python_.instruct(reply);
  if (const auto entry = address_.follow())
    reply["address"] = {{"fragment", entry->fragment},
                        {"ownFragment", entry->own_fragment},
                        {"isNewPlace", entry->is_new_place}};
  if (const auto due = next_frame()) reply["due"] = due->count() * 1e3;
  if (const auto place = ui.typing_at()) reply["typing"] = {{"x", place->x}, {"y", place->y}};
  reply["hasInput"] = Interface::has_input() || ui.awaits_field();
  reply["hasWork"] = scheduler_.needs_turns();
  reply["mayHaveSaved"] = was_saving;
  reply["isPresenting"] = workspace_.screen.presenting;
  reply["cursor"] = cursor_name(ImGui::GetMouseCursor());
  reply["speech"] = speech_of(workspace_, ui);
  reply["isPlaying"] = workspace_.panes.playback.direction() != 0;
  return reply;
}

void Tab::take_pointer(const Json& message) {
  const std::string action = message.at("action");
  const Point place = place_in(message);
  if (message.at("isTouch")) {
    const int finger = message.at("id");
    const Seconds when(message.value("time", 0.0) / 1e3);
    if (action == "down") fingers_.down(finger, place, when);
    if (action == "move") fingers_.move(finger, place);
    if (action == "up") fingers_.up(finger, when);
    if (action == "cancel") fingers_.cancel(finger);
    return;
  }
  ImGuiIO& io = ImGui::GetIO();
  Keyboard::hold(modifiers_in(message));
  io.AddMouseSourceEvent(ImGuiMouseSource_Mouse);
  action == "leave" ? io.AddMousePosEvent(-FLT_MAX, -FLT_MAX)
                    : io.AddMousePosEvent(place.x, place.y);
  for (const int button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right})
    io.AddMouseButtonEvent(button, (message.at("buttons").get<int>() >> button) % 2 != 0);
}

void Tab::take_text(const std::string& type, const std::string& text) {
  workspace_.screen.blank = false;
  if (type == "link") address_.open(text);
  if (type == "error") workspace_.notice = {text, true};
  if (type == "paste") {
    pasted_ = text;
    ImGui::GetIO().WantTextInput ? Keyboard::paste() : execute(workspace_, "paste");
  }
  if (type == "dropped" || type == "picked") {
    attempt(workspace_, [&](Workspace& w) {
      type == "picked" && on_picked_ ? on_picked_(w, text) : open_dropped(w, {text});
    });
  }
}

std::string Tab::trace(const Json& message) const {
  const Step from = std::max<Step>(1, message.at("from"));
  const std::unique_ptr<Search> search = workspace_.focused().setup().start();
  solve(*search, from - 1);
  std::string lines;
  while (search->step() < message.at("to").get<Step>() && search->advance(1) == 1)
    lines += event_json(*search, true) + "\n";
  return lines;
}

Json Tab::handle(const Json& message) {
  const std::string type = message.at("type");
  if (type == "start") return start(message);
  if (type == "frame") return frame(message);
  if (type == "work") {
    scheduler_.work(Deadline::after(work_slice));
    return scheduler_.needs_turns();
  }
  if (type == "trace") return trace(message);
  if (type == "report") {
    Ui& ui = interface_.ui();
    if (ui.transcript()) return report_json(ui, {interface_.is_settled(), !next_frame(), {}});
    ui.keep_transcript();
  }

  interface_.wake();
  ImGuiIO& io = ImGui::GetIO();
  if (type == "keydown") return keyboard_.press(key_in(message), focus_of(workspace_));
  if (type == "keyup") keyboard_.release(key_in(message));
  if (type == "typed") Keyboard::type(message.at("erased"), message.at("typed"));
  if (type == "pointer") take_pointer(message);
  if (type == "wheel") io.AddMouseWheelEvent(message.at("x"), message.at("y"));
  if (type == "focus") io.AddFocusEvent(message.at("hasFocus"));
  if (type == "recorded") python_.take_outcome(message);
  if (type == "windowed") workspace_.screen.presenting = false;
  if (type == "save") autosave_.save(workspace_);
  if (type == "kept") autosave_.set_storage_fault(workspace_, message.at("fault"));
  if (message.contains("text")) take_text(type, message.at("text"));
  return nullptr;
}

}  // namespace backtrack
