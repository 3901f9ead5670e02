// A lesson being given. It puts each slide's view into a session, and follows the clicker.
#pragma once

#include <set>

#include "app/files/disk.hpp"
#include "app/lessons/figures.hpp"
#include "app/lessons/lesson.hpp"
#include "app/session/session.hpp"

namespace backtrack {

/// How far a lesson has got. Snapshots and files hold this.
struct LessonPlace {
  std::shared_ptr<const Lesson> lesson;
  Arrangement own_panes;  ///< The user's panes, which come back afterwards.
  std::size_t slide = 0;
  bool revealed = false;
  bool is_editing = false;
  OwnFile file = {};
  int revision = 0;  ///< It goes up with each edit that can be undone.

  bool has_unsaved_edits() const {
    return !lesson->text.empty() && std::hash<std::string>{}(lesson->text) != file.hash;
  }
  bool operator==(const LessonPlace&) const = default;
};

/// The clicker's forward button goes through a slide's range of steps, its questions and its
/// answer, and then to the next slide. The other button goes the same way back. The panes stay live
/// throughout.
class Lecture {
 public:
  Lecture(Session& session, LessonPlace place) : session_(session), place_(std::move(place)) {}

  Session& session() const { return session_; }
  const LessonPlace& place() const { return place_; }
  const Lesson& lesson() const { return *place_.lesson; }
  std::size_t index() const { return place_.slide; }
  const Slide& slide() const { return lesson().slides[index()]; }
  bool is_revealed() const { return place_.revealed; }
  bool is_asking() const {
    return !slide().words.answer.empty() && !is_revealed() && !place_.is_editing;
  }
  /// Whether the class has seen that slide's answer. Going back before the slide hides it again.
  bool has_shown_answer(std::size_t slide) const {
    return slide == index() ? is_revealed() : answered_.contains(slide);
  }
  /// Whether the slide's words fill the window, in place of the panes.
  bool shows_words_alone() const {
    return !slide().has_panes && session_.mode<Watching>() != nullptr;
  }
  /// Whether every pane stands where the slide starts. They must be the slide's panes.
  bool is_at_start() const;
  /// The slide's words with their figures filled in.
  SlideWords words() const;
  std::vector<FigureSource> figure_sources() const;

  enum class Next : std::uint8_t { step, play, skip, why, answer, slide, nothing };
  /// What `forward` would do.
  Next next() const;
  void forward();
  /// Returns false if it was at the lesson's very start.
  bool back();
  void show(std::size_t index);
  void reveal() { place_.revealed = true; }
  /// Opens the slide's page, over the panes as they are.
  void show_page();

  /// Goes to where the slide's last click would leave it.
  void finish_slide();

  void set_editing(bool is_editing) { place_.is_editing = is_editing; }
  /// Takes a new draft of the lesson, and leaves the panes alone. If it `continues` the edit
  /// before, the two are undone together.
  void revise(Lesson draft, bool continues);
  void set_file(OwnFile file) { place_.file = std::move(file); }

 private:
  bool is_range_done() const;
  bool is_playing() const;
  void finish_range();
  /// Asks the next question of the slide's `why`.
  void ask_why();

  Session& session_;
  LessonPlace place_;
  std::size_t asked_ = 0;  ///< How many of the slide's `why` questions have been asked.
  /// The earlier slides that were left with their answer on show.
  std::set<std::size_t> answered_;
};

}  // namespace backtrack
