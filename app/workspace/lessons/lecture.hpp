#pragma once

#include "app/workspace/lessons/lesson.hpp"

namespace backtrack {

/// A lesson under way. One button goes through a slide's range, then its answer, then on to the
/// next slide; the other goes the same way back. The panes stay live in between.
class Lecture {
 public:
  /// Sets the workspace's own panes aside, and shows the first slide.
  static void begin(Workspace& workspace, Lesson lesson);
  /// Brings those panes back.
  static void end(Workspace& workspace);

  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const Slide& slide() const { return lesson_.slides[index_]; }
  [[nodiscard]] bool is_revealed() const { return revealed_; }
  /// The slide's words with their figures filled in.
  [[nodiscard]] SlideWords words() const;

  enum class Next : std::uint8_t { step, play, skip, answer, slide, nothing };
  /// What `forward` would do.
  [[nodiscard]] Next next() const;
  void forward();
  void back();
  void show(std::size_t index);

  Lecture(Workspace& workspace, Lesson lesson);

 private:
  [[nodiscard]] bool is_range_done() const;
  [[nodiscard]] bool is_playing() const;
  void finish_range();

  Workspace* workspace_;
  Lesson lesson_;
  SavedWorkspace set_aside_;
  std::string set_aside_file_;
  std::size_t index_ = 0;
  bool revealed_ = false;
};

}  // namespace backtrack
