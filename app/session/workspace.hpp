// Everything that the window shows, without the window.
#pragma once

#include <variant>

#include "app/classroom/drive.hpp"
#include "app/classroom/quiz.hpp"
#include "app/runs/growth.hpp"
#include "app/runs/ladder.hpp"
#include "app/runs/probe_lab.hpp"
#include "app/session/editor.hpp"
#include "app/session/lecture.hpp"
#include "app/session/panes.hpp"
#include "app/session/runner.hpp"
#include "app/session/undo.hpp"
#include "visualizers/code/listing.hpp"

namespace backtrack {

inline constexpr float least_zoom = 0.75F;
inline constexpr float most_zoom = 3;

struct WindowSize {
  int width = 1600;
  int height = 900;
  bool operator==(const WindowSize&) const = default;
};
inline constexpr WindowSize least_window{640, 480};
inline constexpr int most_window_side = 8192;

struct Preferences {
  ThemeKind theme = ThemeKind::light;
  float zoom = 1;
  std::vector<std::string> recent_files;  ///< Latest first.
  bool reduced_motion = false;
  std::optional<WindowSize> window = {};  ///< As the user last sized it, at a scale of 1.
  bool maximised = false;
  std::string link_base = {};  ///< The address of the browser's version, as it was typed.
  Language language = Language::pseudocode;
  bool operator==(const Preferences&) const = default;
};

enum class Dialog : std::uint8_t {
  none,
  keys,
  glossary,
  go_to,
  bookmark,
  open,
  reopen,
  save,
  which_problem,
  which_instance,
  lessons,
  save_lesson,
  changed_view,
  homework,
  hand_in,
  export_file,
  check,
  scoreboard,
  link,
};

/// Text that the user has opened, while a dialog asks what to make of it.
struct Opened {
  std::string text;
  std::vector<Reading> readings;
  std::shared_ptr<const Input> input = {};  ///< The one that was chosen.
};

using FileAction = std::function<void(Workspace&, const std::string& path)>;

/// What the program gets from the desktop or the browser that it runs in.
struct Host {
  /// Empty if the text is to come later, as a paste: a browser asks its user first.
  std::function<std::optional<std::string>()> read_clipboard = [] { return std::string(); };
  std::function<void(const std::string&)> write_clipboard = [](const std::string&) {};
  /// Set where the user's folders are out of reach. It asks for a file, to do that with; and a
  /// file that is written is handed to the user.
  std::function<void(FileAction)> pick_file = {};
  std::string address = {};  ///< Of the page, without its fragment.
};

struct Notice {
  std::string text;
  bool is_error = false;
};

/// What lies over and around the panes, in any mode.
struct Screen {
  Dialog dialog = Dialog::none;
  void (*after_dialog)(Workspace&) = nullptr;  ///< What `Dialog::changed_view` holds up.
  std::optional<Opened> opened;
  std::optional<Notice> notice;
  std::string keeping_fault;  ///< Why the user's work is not being kept; empty while it is.
  Host host;
  bool presenting = false;  ///< Full screen, large type and no controls.
  bool blank = false;       ///< All black, so that the class looks at the lecturer.
  bool navigating = false;  ///< The keys move between the controls, instead of running commands.
  bool no_spoilers = false;
};

/// A job that the user has asked for, and hears about in notices.
class UserJob : public Job {
 public:
  [[nodiscard]] virtual Notice report() const = 0;
};

struct Watching {};
/// What the user is doing with the panes. All but the first are about the focused one.
using Mode = std::variant<Watching, Strategies, Growth, ProbeLab, Ladder, Editor, Quiz, Drive>;

Arrangement side_by_side(const std::vector<Setup>& setups);

class Workspace {
 public:
  /// There must be one to four setups.
  explicit Workspace(const std::vector<Setup>& setups, const Scheduler& scheduler = {});

  // These replace all panes, and end the mode.
  void reset(const std::vector<Setup>& setups);
  void restore(const Arrangement& arrangement);

  [[nodiscard]] Snapshot snapshot() const;
  /// Puts all of it back: the panes, what was under way in them, and the place in a lesson.
  void resume(const Snapshot& snapshot, Panes::SameRun same_run = Panes::SameRun::replaced);
  /// What has changed since the last call becomes one thing to undo.
  void take_stock();
  /// The editor and a drive have steps of their own to take back.
  void undo();
  void redo();

  [[nodiscard]] Pane& focused() const { return panes.focused(); }
  void add_pane();
  void close_pane();
  void compare(std::string_view option, std::string_view value);

  /// Null in any other mode.
  template <class Kind>
  [[nodiscard]] Kind* mode() {
    return std::get_if<Kind>(&mode_);
  }
  [[nodiscard]] Practice* practice();
  [[nodiscard]] Page page() const;
  /// Back to the panes, from any mode.
  void watch();
  // These throw `InputError` rather than cut practice short.
  void show(Page page);
  void edit(const Problem& problem, InstanceText text, Editor::Origin origin);
  void cancel_edit();
  template <class Kind>
  void practise(const auto&... so_far) {
    prepare_practice();
    mode_.emplace<Kind>(focused(), so_far...);
  }
  /// Opens the editor on a stored model that is refused now, once for each.
  void edit_refused_model();
  /// What Escape does: it undoes one thing, the most fleeting first.
  void back_out();

  /// A lesson goes through the modes of its slides. It only borrows the panes.
  void begin_lesson(Lesson lesson, std::string path = {});
  void end_lesson();
  [[nodiscard]] Lecture* lecture() { return lecture_ ? &*lecture_ : nullptr; }

  /// Null also during a practice that is not the slide's own.
  [[nodiscard]] Lecture* lecture_on_show();
  /// Whether totals, ratios and all that lies after the step on show must stay out of sight: on
  /// request, and while a question is open.
  [[nodiscard]] bool hides_outcome() const;
  /// How many rungs of the ladder show when it opens.
  [[nodiscard]] Step first_rungs() const;
  [[nodiscard]] bool is_ready_for_a_picture() const;

  // These go to the probe or the ladder while that is on show, and else to the panes.
  void move(Step count);
  void toggle_play(int direction);

  /// Throws `InputError` while another is under way.
  void begin_job(std::unique_ptr<UserJob> job);
  /// Jobs that have no threads get `work` of its time.
  void update(Seconds elapsed, Clock::duration work = std::chrono::milliseconds(8));
  /// How soon `update` has work to do; empty if only input can change anything.
  [[nodiscard]] std::optional<Seconds> next_update();
  /// The same, for a caller that gives the jobs their turns itself.
  [[nodiscard]] std::optional<Seconds> next_picture();
  void notify(std::string text) { screen.notice = {std::move(text), false}; }

  Panes panes;
  Screen screen;
  Preferences preferences;
  Runner runner;
  /// Throws `InputError`, saying what to install, if there is none.
  std::function<std::unique_ptr<Recorder>(const RecordingOrder&)> start_python;
  OwnFile file;
  std::string history_folder;  ///< Of the earlier workspaces; empty if none are kept.

 private:
  void leave_mode();
  void prepare_practice();
  void leave_editor(Editor& editor);

  Scheduler scheduler_;
  Mode mode_;                             // After the panes, to which it may refer.
  std::pair<std::size_t, int> page_run_;  ///< The pane and the run that the page is about.
  std::optional<Lecture> lecture_;
  OwnFile own_file_;  ///< While a lesson has borrowed the panes.
  UndoStack undo_;
  std::set<std::shared_ptr<const Instance>> offered_;  ///< The refused models, once edited.
  std::optional<Running<UserJob>> user_job_;
};

}  // namespace backtrack
