// The widgets from which the panels are built. They look like the scenes because they are drawn
// as scenes; ImGui supplies the input handling, popups and text fields.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/files/preferences.hpp"
#include "app/gui/widgets/keystrokes.hpp"
#include "app/gui/widgets/painter.hpp"
#include "app/gui/widgets/picture_texture.hpp"
#include "app/runs/playback.hpp"
#include "app/workspace/screen.hpp"
#include "visualizers/export/svg.hpp"

namespace backtrack {

/// What a frame put on the screen, for `--report`.
struct Transcript {
  struct Item {
    std::string region;
    std::string text;
    Point pixel;
    float size = 0;  ///< A text's size.
    Rect ink = {};   ///< The box around a text, or the area of a widget.
    bool minor = false;
    bool is_clipped = false;
  };
  std::vector<Item> texts;
  std::vector<Item> controls;  ///< Widgets by name, and hotspots by tooltip.
};

/// What a notch of the wheel does to a picture that zooms smoothly.
inline constexpr float zoom_per_notch = 1.2F;

/// What the mouse is doing to an area.
struct Touch {
  bool hovered = false;
  bool clicked = false;  ///< Pressed and released, without dragging.
  bool right_clicked = false;
  bool held = false;
  Point drag = {};  ///< How far it was dragged since the last frame.
  float wheel = 0;  ///< How far the wheel turned. A touchpad sends fractions of a notch.
  int notches = 0;  ///< The whole notches that those add up to.
};

/// Identifies what a picture shows, so that a change can be animated.
struct Moment {
  Step step = 0;
  std::uint64_t variant = 0;  ///< Stands for all else that changes it.
  bool operator==(const Moment&) const = default;
};

/// The screen and the input devices.
struct Device {
  float monitor_scale = 1;  ///< How many pixels the monitor wants for one of a standard screen's.
  float density = 1;        ///< In a browser, the device's pixels in one CSS pixel.
  bool has_touch = false;
  LocalKeys keys = {};
};

struct ChipLook {
  bool on = false;
  bool enabled = true;
  std::string tip = {};
  bool flat = false;  ///< No background until hovered.
  std::optional<Tone> tone = {};
  bool large = false;
};

struct TextLook {
  bool is_code = false;  ///< Its lines are numbered, and a new one keeps the indent.
  int faulty_line = 0;
  std::string_view hint = {};  ///< It shows while there is no text.
  /// For prose, this gets the text after each key. It may change the text, but not its length.
  std::function<void(std::span<char>)> tidy = {};
  std::size_t* cursor = nullptr;  ///< It is updated while the field has the keyboard.
};

class Ui {
 public:
  explicit Ui(const Typefaces& typefaces) : typefaces_(typefaces), painter_(typefaces) {
    painter_.load_fonts();
  }
  /// Makes a `Ui` for a printout. It keeps what is painted, takes no input and never calls ImGui,
  /// so panes and pages can be drawn with it on any thread.
  Ui(const Typefaces& typefaces, Rect paper);
  bool is_paper() const { return printout_.has_value(); }
  const std::vector<Layer>& printout() const { return *printout_; }

  /// Starts a frame, and returns the whole window in layout units.
  Rect begin(const Preferences& preferences, const Screen& state, const Playback& playback);
  void set_device(const Device& device) { device_ = device; }
  void end();

  const Theme& theme() const { return theme_; }
  const Typefaces& fonts() const { return typefaces_; }
  const Painter& painter() const { return painter_; }
  bool presenting() const { return presenting_; }
  LocalKeys local_keys() const { return device_.keys; }
  bool has_touch() const { return device_.has_touch; }
  /// Whether the screen is too small for two panes, whichever way it is held.
  bool is_phone() const { return is_phone_; }
  /// The size of a control: `size`, or more where a finger has to hit it.
  float target(float size) const { return std::max(size, least_target_); }
  Rect screen() const { return screen_; }
  Point mouse() const {
    return is_paper() ? Point() : key_click_.value_or(painter_.units(ImGui::GetMousePos()));
  }
  Scene scene() const { return {theme_, typefaces_}; }
  /// Names what follows, which keeps the widgets of one pane apart from another's.
  void set_region(std::string region) { region_ = std::move(region); }

  void paint(const Scene& scene, std::optional<Rect> clip = {});
  /// Paints, easing from the picture last painted under `name` when the moment has moved a little.
  void animate(std::string_view name, const Scene& scene, Moment moment, Rect clip);

  /// This frame's keystrokes, unless a menu, a dialog or a text field has the keyboard.
  std::span<const Keystroke> keys() const { return keys_; }
  bool pressed(std::string_view chord) const {
    return std::ranges::any_of(keys_, [&](const Keystroke& stroke) { return stroke.is(chord); });
  }

  /// Says that keys type at this place in this frame. Text fields do so themselves.
  void type_at(Point place) { typing_at_ = place; }
  /// That place in pixels. A soft keyboard should then be up, and leave it in view.
  std::optional<ImVec2> typing_at() const;
  /// For a screen reader: what this frame has opened over the panes. The last call counts.
  void announce(std::string_view text) { announcement_ = text; }
  const std::string& announcement() const { return announcement_; }
  /// What a screen reader should say of the control that Tab has reached.
  const std::string& focused_control() const { return focused_control_; }

  Touch touch(std::string_view name, Rect area, std::string_view tip = {});
  /// Call it on a click that gives an answer. Returns whether that is only the second half of a
  /// double tap, which has landed on the next question.
  bool is_second_tap();
  /// Like `touch`, for something that only explains itself and so is no control.
  Touch hover(Rect area) const;
  /// The scene's hotspot under the mouse, if `touch` is hovered; it shows the tooltip.
  const Hotspot* hovered_spot(const Scene& scene, const Touch& touch);
  void tooltip(std::string_view text);
  /// Keeps this frame's tooltip off a picture.
  void keep_clear(Rect picture) { pictures_.push_back(picture); }
  /// Hides tooltips until the mouse moves. After a key, one would only cover the picture.
  void suppress_tooltips() { tooltips_suppressed_ = true; }
  /// Paints above everything else.
  void overlay(const Scene& scene);

  static constexpr float chip_height = 27;
  float chip_width(std::string_view label, const ChipLook& look = {}) const;
  bool chip(Rect area, std::string_view label, const ChipLook& look = {});
  /// A chip that opens a menu. See `menu` for what to do while it returns true.
  bool menu_chip(Rect area, std::string_view label, const ChipLook& look = {});
  /// A tight switch has the smallest type.
  float switch_width(std::string_view label, bool is_tight) const;
  /// An on-off switch with its label. Returns whether it was flipped.
  bool toggle(Rect area, std::string_view label, bool on, std::string_view tip);
  bool icon(Rect area, std::string_view glyph, std::string_view name, const ChipLook& look = {});
  void card(Rect area, bool highlighted = false);

  /// Opens the menu below `anchor` if `open` is true. While this returns true, add items and then
  /// call `ImGui::EndPopup`.
  bool menu(std::string_view name, Rect anchor, bool open);
  bool submenu(std::string_view label);  ///< If it returns true, add items and end it.
  void end_submenu() const;
  bool menu_item(std::string_view label, std::string_view aside = {}, bool checked = false,
                 std::string_view tip = {});
  void menu_heading(std::string_view text);
  /// Gives the keyboard to the field that is drawn next.
  void focus_next_field();
  /// Whether that field is still waiting for the keyboard, which takes ImGui a few frames.
  bool awaits_field() const { return frames_until_field_ > 0; }
  /// A one-line field. Returns true when Enter is pressed in it.
  bool text_field(std::string_view name, Rect area, std::string& text, std::string_view hint = {});

  void text_area(std::string_view name, Rect area, std::string& text, TextLook look = {});
  /// How many letters fit on a line of such a field.
  std::size_t text_columns(float width) const;
  /// A scrolling list; returns the row that was chosen, if one was.
  std::optional<std::size_t> list(std::string_view name, Rect area, std::size_t count,
                                  const std::function<std::string(std::size_t)>& text_of,
                                  std::optional<std::size_t> marked = {});
  void label(Rect area, std::string_view text, const TextStyle& style);
  void picture(Rect area, const SlidePicture& picture);
  /// Wraps the text, and returns its height.
  float paragraph(Rect area, std::string_view text, const TextStyle& style);
  static constexpr float scroll_bar = 12;  ///< The room that `scrolling` keeps for each bar.
  /// Calls `draw` with `area`; or, if that is smaller than `least`, with a larger one that scrolls.
  void scrolling(std::string_view name, Rect area, Point least,
                 const std::function<void(Rect)>& draw);

  /// Runs a command when the frame is done, so that no pane is closed while it is being drawn.
  void post(std::string_view command) { commands_.push_back(command); }
  std::size_t posted() const { return commands_.size(); }
  std::vector<std::string_view> take_commands() { return std::exchange(commands_, {}); }

  void request_frame() { wants_frame_ = true; }
  bool wants_frame() const { return wants_frame_; }

  /// Whether the keyboard or a report needs every hotspot, wherever the mouse is.
  bool lists_controls() const { return navigating_ || transcript_; }
  void keep_transcript() { transcript_.emplace(); }
  const std::optional<Transcript>& transcript() const { return transcript_; }

 private:
  struct Animation {
    std::vector<Shape> from;
    std::vector<Shape> shown;
    Moment moment;
    Rect clip;
    Clock::time_point began;
    int frame = 0;
  };

  void take_input();
  void fit_to(ImVec2 pixels, float zoom);
  void apply_style() const;
  void paint_shapes(std::span<const Shape> shapes, std::optional<Rect> clip);
  void transcribe(const Scene& scene, std::optional<Rect> clip, bool floats = false);
  void transcribe_item(std::string_view label, std::string_view tip = {});
  /// Records a text that ImGui has drawn itself, in its current font, from this corner.
  void transcribe_text(std::string_view text, ImVec2 corner);
  Rect place_tooltip(Point size) const;
  void paint_tooltip();
  /// Lets Tab reach the scene's hotspots, and Enter click them.
  void offer_to_keyboard(const Scene& scene);

  const Typefaces& typefaces_;
  Painter painter_;
  Theme theme_;
  Rect screen_;
  std::string region_;
  Seconds animation_time_{};
  std::map<std::string, Animation> animations_;
  std::vector<std::string_view> commands_;
  std::vector<Keystroke> keys_;
  PictureTexture picture_;
  Point last_tap_;
  double last_tap_time_ = -1;
  bool had_popup_ = false;
  int frames_until_field_ = 0;
  float wheel_ = 0;
  float wheel_rest_ = 0;
  int notches_ = 0;
  std::string tooltip_;
  std::vector<Rect> pictures_;
  Clock::time_point hover_began_;
  bool tooltips_suppressed_ = false;
  bool wants_frame_ = false;
  Device device_;
  bool is_phone_ = false;
  float least_target_ = 0;
  std::optional<Point> typing_at_;
  std::string focused_control_;
  std::string announcement_;
  bool navigating_ = false;
  bool presenting_ = false;
  std::optional<Point> key_click_;       ///< Where Enter has clicked a hotspot in this frame.
  std::optional<Point> next_key_click_;  ///< The same for the next frame.
  std::optional<Transcript> transcript_;
  std::optional<std::vector<Layer>> printout_;
};

// Widgets that run a command of the table, and name its key in their tooltip.
void command_chip(Ui& ui, Rect area, std::string_view command, std::string_view label,
                  ChipLook look = {});
void command_icon(Ui& ui, Rect area, std::string_view command, std::string_view glyph);
void command_item(Ui& ui, std::string_view name, bool checked = false);
std::string command_tip(std::string_view name);

}  // namespace backtrack
