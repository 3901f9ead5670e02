// Edits an instance, as text or by clicking on a `Draft` of it. The pane is untouched until the
// edit is finished.
#pragma once

#include <functional>

#include "app/files/input.hpp"
#include "visualizers/board/draft.hpp"

namespace backtrack {

class Editor {
 public:
  /// Where the text comes from. Text that no pane holds counts as unsaved from the start.
  enum class Origin : std::uint8_t { pane, elsewhere };
  Editor(const Problem& problem, InstanceText text, Origin origin = Origin::pane);

  const Problem& problem() const { return *problem_; }
  const InstanceText& text() const { return *shared_text(); }
  const std::shared_ptr<const InstanceText>& shared_text() const { return history_[now_].text; }
  bool has_changes() const { return can_undo() || origin_ == Origin::elsewhere; }
  /// Null while the text cannot be read, or is too large to edit by hand.
  const Draft* draft() const { return history_[now_].draft.get(); }
  /// What the reader makes of the text.
  const std::shared_ptr<const Input>& input() const { return input_; }

  /// A change that `continues` the one before is undone together with it, as in one drag.
  void set_text(InstanceText text, bool continues = false);
  void change(const std::function<void(Draft&)>& action, bool continues = false);
  void randomise(std::uint64_t number);

  bool can_undo() const { return now_ > 0; }
  bool can_redo() const { return now_ + 1 < history_.size(); }
  void undo();
  void redo();

  std::string seed = "1";       ///< The seed field's text.
  std::optional<Step> grabbed;  ///< The target on which the mouse went down.
  /// The cell that was last clicked, as fractions of the draft's width and height.
  std::optional<Point> typing_at;
  /// How often one action has replaced most of the text. The history keeps the text from before
  /// each.
  int fresh_starts = 0;
  /// Whether the text replaces the draft, where there is no room for both.
  bool shows_text = false;
  std::string wanted_field;  ///< The parameter whose field should get the keyboard.
  bool was_warned = false;   ///< Whether the user has been told that Escape would drop the changes.
  bool in_gesture = false;   ///< Whether the drag or the typing under way has made a change.

 private:
  struct State {
    std::shared_ptr<const InstanceText> text = std::make_shared<const InstanceText>();
    std::shared_ptr<const Draft> draft;
  };

  void record(InstanceText text, std::shared_ptr<const Draft> draft, bool continues);
  void reread();

  Origin origin_;
  const Problem* problem_;
  std::vector<State> history_;
  std::size_t now_ = 0;
  std::shared_ptr<const Input> input_;
};

}  // namespace backtrack
