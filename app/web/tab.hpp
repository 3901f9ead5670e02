// The program in a browser's tab. The page's script passes each event in as a JSON message, and
// does what the reply asks for; page/types.d.ts lists both. So this side calls nothing of the
// browser's but WebGL, and is tested without one.
#pragma once

#include <nlohmann/json.hpp>

#include "app/gui/shell/interface.hpp"
#include "app/web/address.hpp"
#include "app/web/fingers.hpp"
#include "app/web/keyboard.hpp"
#include "app/web/page_python.hpp"

namespace backtrack {

class Tab {
 public:
  using Json = nlohmann::json;

  /// It keeps the user's work in that folder.
  explicit Tab(const std::filesystem::path& folder);

  Json handle(const Json& message);
  Interface& interface() { return interface_; }

 private:
  Json start(const Json& message);
  Json frame(const Json& message);
  void take_pointer(const Json& message);
  void take_text(const std::string& type, const std::string& text);
  std::optional<Seconds> next_frame();
  std::string trace(const Json& message) const;

  Scheduler scheduler_ = Scheduler::without_threads();
  Workspace workspace_;
  Autosave autosave_;
  Address address_{workspace_, autosave_};
  Interface interface_;
  Keyboard keyboard_;
  Fingers fingers_;
  PagePython python_;
  Json requests_ = Json::object();  ///< What the next frame's reply will ask of the page.
  std::optional<std::string> pasted_;
  FileAction on_picked_;
  Clock::time_point frame_began_ = Clock::now();
};

}  // namespace backtrack
