#pragma once

#include <deque>

#include "app/classroom/practice.hpp"
#include "app/runs/strategies.hpp"

namespace backtrack {

/// "Drive": the student makes the choices. The rules check them and propagate, and the pane shows
/// the search that results.
class Drive final : public Practice {
 public:
  explicit Drive(Pane& pane);
  /// Gives the pane its own search back.
  ~Drive() override;

  [[nodiscard]] std::string_view title() const override { return "Drive"; }
  [[nodiscard]] std::string prompt() const override;
  [[nodiscard]] std::string score() const override;
  [[nodiscard]] std::vector<Offer> offers() const override;
  void pick(Move place) override;
  /// Takes `unchoose`, for going back.
  void say(EventKind kind) override;
  /// Starts again if the pane's options or instance have changed.
  bool update() override;
  /// Takes back the latest click, as if it had never been made.
  void undo();

  [[nodiscard]] const Counts& counts() const { return live_->counts(); }
  /// Each strategy on the same instance; null until the student has finished.
  [[nodiscard]] Strategies* rivals() const { return rivals_.get(); }

 private:
  struct Node {
    std::vector<Candidate> untried;
    int var = -1;            ///< What the candidates are of, where the student may choose that.
    bool committed = false;  ///< A child has been entered, so the variable cannot change.
    bool ended = false;      ///< It is a solution, or was cut.
  };

  struct Earlier {
    std::shared_ptr<const Checkpoint> search;
    std::vector<Node> path;
  };

  void restart();
  /// Runs `change`, keeping the state before it for `undo` if it makes an event.
  void respond(const std::function<void()>& change);
  void choose(Move place);
  void leave();
  /// The open variables, or as many as can be looked through in a moment.
  [[nodiscard]] std::vector<int> variables_to_scan() const;
  [[nodiscard]] int variable_with(int value) const;
  void act(const Event& event);
  /// Lets the rules examine a node just entered.
  void arrive();
  bool select(int var);
  void attempt(Move move);
  void go_back();
  void finish();
  void show();
  void object(std::string why) { feedback_ = {"NOT NOW", std::move(why), EventKind::reject}; }

  Setup own_;
  std::unique_ptr<Search> live_;
  Script script_;
  std::shared_ptr<const Script> shown_;
  std::vector<Node> path_;
  std::deque<Earlier> earlier_;
  std::unique_ptr<Strategies> rivals_;
};

}  // namespace backtrack
