// The panes, and what the user is doing with them: watching, editing, practising or analysing.
// A `Workspace` is a session with lessons, undo, dialogs and preferences added.
#pragma once

#include "app/analysis/growth.hpp"
#include "app/analysis/ladder.hpp"
#include "app/analysis/probe_lab.hpp"
#include "app/practice/drive.hpp"
#include "app/runs/panes.hpp"
#include "app/session/activity.hpp"
#include "app/session/editor.hpp"
#include "app/session/notice.hpp"

namespace backtrack {

/// What fills the window. All but the first page are about the focused pane.
enum class Page : std::uint8_t { panes, strategies, charts, estimate, ladder };
inline constexpr std::array<std::string_view, 5> page_names{"panes", "strategies", "charts",
                                                            "estimate", "ladder"};

struct Watching {};

/// A session is in one of these modes. All but the first are about the focused pane.
using Mode = std::variant<Watching, Strategies, Growth, ProbeLab, Ladder, Editor, Quiz, Drive>;

class Session {
 public:
  /// There must be one to four setups.
  explicit Session(const std::vector<Setup>& setups, const Scheduler& scheduler = {})
      : panes(side_by_side(setups), scheduler), scheduler_(scheduler) {}
  virtual ~Session() = default;

  Pane& focused() const { return panes.focused(); }
  // These two replace all panes, and end the mode.
  void reset(const std::vector<Setup>& setups) { restore(side_by_side(setups)); }
  void restore(const Arrangement& arrangement);
  void add_pane();
  void close_pane();
  /// Puts the program's own search back in place of a checked trace.
  void leave_trace();
  void compare(std::string_view option, std::string_view value);

  /// Null in any other mode.
  template <class Kind>
  Kind* mode() {
    return std::get_if<Kind>(&mode_);
  }
  Practice* practice();
  /// Null unless a sheet of homework is open.
  const Quiz* sheet() const;
  Page page() const;
  /// Returns to the panes, from any mode.
  virtual void watch();
  /// Throws `InputError` while a sheet is open. Call it before what would give its answers away.
  void require_no_sheet() const;
  /// Throws `InputError` during practice, which must not be cut short. `show` and `edit` call it.
  void require_no_practice();
  void show(Page page);
  void edit(const Problem& problem, InstanceText text, Editor::Origin origin);
  template <class Kind>
  void practise(const auto&... so_far) {
    prepare_practice();
    mode_.emplace<Kind>(focused(), so_far...);
  }
  Activity activity() const;

  // These two go to the probe or the ladder while that is on show, and otherwise to the panes.
  void move(Step count);
  void toggle_play(int direction);

  /// Whether totals, ratios and all that lies after the current step must stay out of sight.
  virtual bool hides_outcome() const;
  /// How many rungs of the ladder show when it opens.
  Step first_rungs() const;
  bool is_ready_for_a_picture() const;

  void notify(std::string text) { notice = {std::move(text), false}; }

  Panes panes;
  std::optional<Notice> notice;
  bool no_spoilers = false;

 protected:
  const Scheduler& scheduler() const { return scheduler_; }
  void resume_activity(const Activity& activity);
  /// Lets time pass for the panes and the mode.
  void advance(Seconds elapsed);
  /// Whether the panes or the page are still waiting for a job.
  bool is_busy();

 private:
  void leave_mode();
  void prepare_practice();

  Scheduler scheduler_;
  Mode mode_;                             // After the panes, to which it may refer.
  std::pair<std::size_t, int> page_run_;  ///< The pane and the run that the page is about.
};

}  // namespace backtrack
