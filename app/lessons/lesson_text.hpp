// A lesson's text, cut up so that an edit changes only what it must, and no comment is lost.
#pragma once

#include "app/files/toml.hpp"
#include "app/lessons/lesson.hpp"

namespace backtrack {

class LessonText {
 public:
  /// The lesson must have been read from a text, and must outlive this. The result is in the
  /// current version.
  explicit LessonText(const Lesson& lesson);

  // An `entry` is a whole line of TOML. An empty one removes the key.
  void set_in_head(std::string_view key, const std::string& entry);
  void set(std::size_t slide, std::string_view key, const std::string& entry);
  /// Puts that slide's view in place of its own.
  void set_view(std::size_t slide, const Slide& like);
  /// Adds a slide with that view.
  void insert(std::size_t slide, const Slide& like);
  void duplicate(std::size_t slide);
  void remove(std::size_t slide);
  void swap_with_next(std::size_t slide);

  [[nodiscard]] std::string text() const;

 private:
  using Statements = std::vector<Statement>;
  struct Block {
    Statements lines;                ///< From the comments just above its [[slide]].
    const Slide* read = nullptr;     ///< What it was read as, unless it has a new view.
    const Slide* follows = nullptr;  ///< The one that it takes its panes from, if any.
  };

  void unfold_list_of_slides(const Lesson& lesson);
  static void replace_view(Block& block, const Slide& like, bool keeps_start);

  Statements head_;
  std::vector<Block> slides_;
};

}  // namespace backtrack
