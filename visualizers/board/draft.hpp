// A draft is an instance while it is being edited by hand. Unlike an instance, it may be invalid.
#pragma once

#include <memory>

#include "core/catalog/problem.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

class Draft {
 public:
  virtual ~Draft() = default;
  virtual std::unique_ptr<Draft> clone() const = 0;
  /// The draft as text for the problem's reader.
  virtual std::string text() const = 0;
  /// The instance's parameters, if the draft edits them too.
  virtual std::optional<NamedValues> parameters() const { return std::nullopt; }
  /// Tells the user how to edit it.
  virtual std::string_view hint() const = 0;
  /// Draws it, and calls `add_target` for all that can be clicked. `click` then gets that target.
  virtual void draw(Scene& scene, Rect area) const = 0;

  struct Pointer {
    Step target = 0;
    Point share;  ///< The position in the area, from 0 to 1 on each axis.
    bool secondary = false;
  };
  virtual void click(Pointer pointer) = 0;
  virtual void drag(Pointer /*pointer*/) {}
  /// Backspace arrives as '\b'.
  virtual void type(char32_t /*character*/) {}
  /// Whether `type` does anything, so that a click should bring up a soft keyboard.
  virtual bool takes_typing() const { return false; }
  /// Handles the Delete key.
  virtual void erase() { type('\b'); }
  virtual void arrow(int /*across*/, int /*down*/) {}
};

/// Derive `YourDraft` from `Cloneable<YourDraft>`. The editor keeps a copy of it for each undo.
template <class Self>
class Cloneable : public Draft {
 public:
  std::unique_ptr<Draft> clone() const override {
    return std::make_unique<Self>(static_cast<const Self&>(*this));
  }
};

/// Null if only the text can be edited, as for a very large instance or a recorded program.
std::unique_ptr<Draft> draft_of(const Instance& instance);

/// A small spreadsheet. Each row has either one number, or a name and two numbers.
std::unique_ptr<Draft> table_draft(std::vector<std::string> headings,
                                   std::vector<std::vector<std::string>> rows);
/// A spreadsheet with one column.
std::unique_ptr<Draft> number_list_draft(std::span<const std::int64_t> numbers);

/// Makes an area clickable.
inline void add_target(Scene& scene, Rect area, Step target, std::string tip) {
  scene.hotspot({area, std::move(tip), Hotspot::Action::open, target});
}
/// A name that is not in use: a number if the names are numbers, and letters otherwise.
std::string unused_name(std::span<const std::string> names);
/// Types into a cell. Unless it `continues`, the key replaces what is there.
void type_into(std::string& cell, char32_t character, bool continues);
/// Takes a row of buttons off the bottom of `area`. Their targets are -1, -2, and so on.
void draw_buttons(Scene& scene, Rect& area, std::initializer_list<std::string_view> labels);

}  // namespace backtrack
