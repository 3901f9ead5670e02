#pragma once

#include <deque>

#include "app/classroom/practice.hpp"
#include "app/runs/strategies.hpp"
#include "core/search/frontier/frontier_search.hpp"

namespace backtrack {

/// The clicks that make up a drive: each is a place on the board, or else "go back". With a
/// frontier, each is a node: its value is the number.
using Route = std::vector<std::optional<Move>>;

/// "Drive": the student makes the choices. The rules check them and propagate, and the pane shows
/// the search that results.
class Drive final : public Practice {
 public:
  /// Throws `InputError`, with the pane untouched, if the rules do not allow the route.
  explicit Drive(Pane& pane, const Route& so_far = {});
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
  /// Returns false if no click has been taken back.
  bool redo();

  /// Empty if the pane has gone on to another run.
  [[nodiscard]] Route route() const { return pane_.setup().script == shown_ ? route_ : Route(); }
  [[nodiscard]] const Counts& counts() const { return live_->counts(); }
  /// Each strategy on the same instance; null until the student has finished.
  [[nodiscard]] Strategies* rivals() const { return rivals_.get(); }

 private:
  struct Node {
    std::vector<Candidate> untried;
    int var = -1;              ///< What the candidates are of, where the student may choose that.
    bool committed = false;    ///< A child has been entered, so the variable cannot change.
    bool ended = false;        ///< It is a solution, or was cut.
    bool is_too_slow = false;  ///< Its deductions would keep the window waiting.
  };

  struct Earlier {
    std::shared_ptr<const Checkpoint> search;
    std::vector<Node> path;
    std::size_t clicks = 0;
  };

  void restart();
  void respond(std::optional<Move> click);
  /// Returns whether the click changed anything. The state before an event is kept for `undo`.
  bool take(std::optional<Move> click);
  // With a frontier, a click is the node to expand, and the run is made anew from the route.
  [[nodiscard]] const FrontierSearch* frontier() const { return frontier_of(*live_); }
  bool take_node(int number);
  void follow_route();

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
  Route route_;
  Route undone_;  ///< The route before clicks were taken back.
  std::deque<Earlier> earlier_;
  std::unique_ptr<Strategies> rivals_;
};

}  // namespace backtrack
