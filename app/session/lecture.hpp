#pragma once

#include "app/classroom/lesson.hpp"

namespace backtrack {

class Workspace;

/// A lesson under way. One button goes through a slide's range, then its answer, then on to the
/// next slide; the other goes the same way back. The panes stay live in between.
class Lecture {
 public:
  /// The user's own, which come back afterwards.
  struct SetAside {
    Arrangement panes;
    std::string file;
  };

  Lecture(Workspace& workspace, Lesson lesson, SetAside own)
      : set_aside(std::move(own)), workspace_(workspace), lesson_(std::move(lesson)) {}

  [[nodiscard]] const Lesson& lesson() const { return lesson_; }
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] const Slide& slide() const { return lesson_.slides[index_]; }
  [[nodiscard]] bool is_revealed() const { return revealed_; }
  [[nodiscard]] bool is_asking() const { return !slide().words.answer.empty() && !revealed_; }
  /// The slide's words with their figures filled in.
  [[nodiscard]] SlideWords words() const;

  enum class Next : std::uint8_t { step, play, skip, answer, slide, nothing };
  /// What `forward` would do.
  [[nodiscard]] Next next() const;
  void forward();
  void back();
  void show(std::size_t index);

  const SetAside set_aside;

 private:
  [[nodiscard]] bool is_range_done() const;
  [[nodiscard]] bool is_playing() const;
  void finish_range();

  Workspace& workspace_;
  Lesson lesson_;
  std::size_t index_ = 0;
  bool revealed_ = false;
};

}  // namespace backtrack
