// "Drive": the student makes the choices, and the pane shows the search that results.
#pragma once

#include "app/analysis/strategies.hpp"
#include "app/practice/driver.hpp"
#include "app/practice/practice.hpp"
#include "app/practice/question.hpp"

namespace backtrack {

class Drive final : public Practice {
 public:
  /// Throws `InputError`, with the pane untouched, if the rules do not allow the route.
  explicit Drive(Pane& pane, const Route& so_far = {});
  /// Gives the pane its own search back.
  ~Drive() override;

  std::string_view title() const override { return "Drive"; }
  std::string prompt() const override;
  std::string score() const override;
  std::vector<Offer> offers() const override { return driver_->offers(); }
  Move selection() const override { return driver_->selection(); }
  void pick(Move place) override { respond(place); }
  /// The only kind that it takes is `unchoose`, for going back.
  void say(EventKind kind) override;
  /// Starts again if the pane's options or instance have changed.
  bool update() override;

  /// Takes back the latest click, as if it had never been made.
  void undo();
  /// Returns false if no click has been taken back.
  bool redo();
  /// Empty if the pane has gone on to another run.
  Route route() const { return is_on_show() ? driver_->route() : Route(); }
  const Counts& counts() const { return driver_->search().counts(); }
  /// Each strategy on the same instance. It is null until the student has finished.
  Strategies* rivals() const { return rivals_.get(); }

 private:
  bool is_on_show() const { return pane_.setup().script == shown_; }
  bool is_looking_back() const { return pane_.step() != driver_->search().step(); }
  void restart();
  void respond(Click click);
  /// Loads the driver's search into the pane, if that has changed, and goes to its latest step.
  void show();

  Setup own_;  ///< The pane's setup before the drive.
  std::unique_ptr<Driver> driver_;
  std::shared_ptr<const Script> shown_;
  Route undone_;  ///< The route before clicks were taken back.
  std::unique_ptr<Strategies> rivals_;
};

}  // namespace backtrack
