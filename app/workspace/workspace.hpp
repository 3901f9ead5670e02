// Everything that the window shows, without the window.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/workspace/comparison.hpp"
#include "app/workspace/editor.hpp"
#include "app/workspace/export/export_task.hpp"
#include "app/workspace/lessons/lecture.hpp"
#include "app/workspace/playback.hpp"
#include "app/workspace/practice/practice.hpp"
#include "app/workspace/probe_lab.hpp"
#include "app/workspace/strategies.hpp"

namespace backtrack {

inline constexpr float least_zoom = 0.75F;
inline constexpr float most_zoom = 3;

struct Preferences {
  ThemeKind theme = ThemeKind::light;
  float zoom = 1;
  std::vector<std::string> recent_files;  ///< Latest first.
  bool reduced_motion = false;
  bool operator==(const Preferences&) const = default;
};

enum class Dialog : std::uint8_t {
  none,
  keys,
  go_to,
  bookmark,
  open,
  save,
  which_problem,
  which_instance,
  lessons,
  add_slide,
  export_file,
  check,
  scoreboard,
};

/// Text that the user has opened, while a dialog asks what to make of it.
struct Opened {
  std::string origin;  ///< A file's path; empty for pasted text.
  std::string bytes;
  std::vector<const Problem*> candidates;
  std::shared_ptr<const Input> input = {};
};

/// The window fills these in.
struct Clipboard {
  std::function<std::string()> read = [] { return std::string(); };
  std::function<void(const std::string&)> write = [](const std::string&) {};
};

struct Notice {
  std::string text;
  bool is_error = false;
};

class Workspace {
 public:
  static constexpr std::size_t max_panes = 4;

  /// There must be one to `max_panes` setups.
  explicit Workspace(std::vector<Setup> setups);
  ~Workspace() { practice.reset(); }  // It refers to a pane.
  /// Replaces all panes.
  void reset(std::vector<Setup> setups);
  /// The three panes that a newcomer sees.
  static std::vector<Setup> opening_setups();

  [[nodiscard]] std::size_t pane_count() const { return slots_.size(); }
  [[nodiscard]] Pane& pane(std::size_t index) { return *slots_[index].pane; }
  [[nodiscard]] const Pane& pane(std::size_t index) const { return *slots_[index].pane; }
  [[nodiscard]] std::size_t focus() const { return focus_; }
  [[nodiscard]] Pane& focused() { return pane(focus_); }
  void set_focus(std::size_t index) { focus_ = std::min(index, slots_.size() - 1); }
  void focus_next();

  /// Puts the pane after the focused one, and focuses it. Null, with a notice, if there is no room.
  Pane* add_pane(Setup setup);
  void close_pane(std::size_t index);

  /// Whether the focused pane fills the window; a lone pane always does.
  [[nodiscard]] bool enlarged() const {
    return enlarged_ || slots_.size() == 1 || practice != nullptr;
  }
  void set_enlarged(bool enlarged) { enlarged_ = enlarged; }

  /// The indices of the panes on show: the enlarged one, the two compared, or all.
  [[nodiscard]] std::vector<std::size_t> visible() const;

  /// Duplicates the focused pane with one option changed, and runs the two in lockstep.
  void compare(std::string_view option, std::string_view value);
  void end_comparison() { comparison_.reset(); }
  [[nodiscard]] Comparison* comparison() { return comparison_.get(); }

  /// Compares the pane at `left` with the next, which must have the same instance.
  void compare_neighbours(std::size_t left);
  [[nodiscard]] std::optional<std::size_t> compared() const {
    return comparison_ ? std::optional(compared_) : std::nullopt;
  }

  [[nodiscard]] Page page() const { return page_; }
  void show(Page page);
  /// Each exists while its page is on show.
  [[nodiscard]] Strategies& strategies() { return *strategies_; }
  [[nodiscard]] Growth& growth() { return *growth_; }
  [[nodiscard]] ProbeLab& probe_lab() { return *probe_lab_; }

  // These move all panes while they are linked and on show; otherwise the focused one.
  void move(Step count);
  void go_to(Step step);
  void steer(const std::function<void(Pane&)>& action);
  /// Pauses if playing that way; from the end, starts again at the beginning.
  void toggle_play(int direction);
  void replay_solution();
  /// Plays forwards, and pauses when the focused pane gets there.
  void play_until(Place place);

  /// Lets time pass: plays, and takes in what the indexers have found.
  void update(Seconds elapsed);
  /// How soon `update` has work to do; empty if only input can change anything.
  [[nodiscard]] std::optional<Seconds> next_update() const;

  /// Whether a pane has yet to reach the step that it was sent to.
  [[nodiscard]] bool is_waiting() const;

  void notify(std::string text) { notice = {std::move(text), false}; }

  Playback playback;
  Preferences preferences;
  Dialog dialog = Dialog::none;
  std::optional<Notice> notice;
  std::optional<Opened> opened;
  std::optional<Editor> editor;  ///< While it exists, it stands in for the focused pane.
  Clipboard clipboard;
  std::string file;  ///< Where this workspace was last saved or opened.
  bool linked = true;
  bool skip_rejected = false;
  bool show_hint = true;
  bool presenting = false;  ///< Full screen, large type and no controls.
  bool navigating = false;  ///< The keys move between the controls, instead of running commands.
  std::optional<Lecture> lecture;
  std::unique_ptr<Practice> practice;  ///< In the focused pane.
  std::unique_ptr<ExportTask> exporting;

 private:
  struct Slot {
    std::unique_ptr<Pane> pane;
    /// Steps that the others have taken since this one ended. Going back, it waits as many.
    Step lag = 0;
  };

  std::span<Slot> steered();
  /// Returns whether any pane could take all of the steps.
  bool advance(Step count);
  void play(Seconds elapsed);
  void hear_from_export();
  void stop_at_wrong_state();

  std::vector<Slot> slots_;
  std::size_t focus_ = 0;
  bool enlarged_ = false;
  std::unique_ptr<Comparison> comparison_;  ///< Of the pane at `compared_` and the next.
  std::size_t compared_ = 0;
  std::optional<Place> play_goal_;
  Page page_ = Page::panes;
  std::pair<std::size_t, int> page_run_;  ///< The pane and the run that the page is about.
  std::unique_ptr<Strategies> strategies_;
  std::unique_ptr<Growth> growth_;
  std::unique_ptr<ProbeLab> probe_lab_;
};

}  // namespace backtrack
