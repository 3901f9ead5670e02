#include "app/practice/drive.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

Drive::Drive(Pane& pane, const Route& so_far) : Practice(pane), own_(pane.setup()) {
  restart();
  for (const Click& click : so_far) {
    if (!driver_->take(click))
      refuse("click {} of the drive cannot be made", driver_->route().size() + 1);
  }
  show();
  feedback_ = {};
}

Drive::~Drive() {
  if (is_on_show()) pane_.load(own_);
}

void Drive::restart() {
  own_ = pane_.setup().unaltered();
  std::unique_ptr<Search> start = own_.start_on_screen();
  const Exercises exercises = exercises_for(*start);
  driver_ = exercises.driver(std::move(start));
  shown_.reset();
  undone_.clear();
  rivals_.reset();
}

bool Drive::update() {
  if (!pane_.setup().is_altered()) {
    restart();
    show();
  }
  return is_on_show();
}

std::string Drive::prompt() const {
  return is_looking_back() && !rivals_ ? "You are looking back. End returns to your latest step."
                                       : driver_->prompt();
}

std::string Drive::score() const { return count_of(counts().nodes(), "node") + " so far"; }

void Drive::say(EventKind kind) {
  if (kind == EventKind::unchoose) respond(std::nullopt);
}

void Drive::respond(Click click) {
  if (!is_looking_back() && driver_->take(click)) undone_.clear();
  show();
}

void Drive::undo() {
  Route before = driver_->route();
  if (!driver_->undo()) return;
  if (undone_.empty()) undone_ = std::move(before);
  show();
}

bool Drive::redo() {
  const Route& taken = driver_->route();
  if (taken.size() >= undone_.size() || !is_on_show()) return false;
  // A click that only picks a variable makes no step, so it is redone together with the next.
  const Step before = driver_->search().step();
  while (taken.size() < undone_.size() && driver_->search().step() == before) {
    if (!driver_->take(undone_[taken.size()])) break;
  }
  show();
  return true;
}

void Drive::show() {
  feedback_ = driver_->take_feedback();
  if (!driver_->is_finished()) rivals_.reset();
  if (driver_->is_finished() && !rivals_)
    rivals_ = std::make_unique<Strategies>(own_, pane_.run().scheduler());

  const Script& script = driver_->script();
  if (!shown_ || shown_->events.size() != script.events.size() || shown_->start != script.start ||
      rivals_) {
    const auto copy = std::make_shared<Script>(script);
    copy->is_unfinished = !rivals_;
    Setup setup = own_;
    setup.script = shown_ = copy;
    const int board_view = pane_.view.board_view;
    pane_.load(std::move(setup));
    pane_.view.board_view = board_view;
    pane_.run().timeline().wait();  // Or the next click would find the pane looking back.
  }
  pane_.playhead().go_to(no_limit);
}

}  // namespace backtrack
