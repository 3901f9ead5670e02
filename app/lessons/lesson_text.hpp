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
  /// Gives the slide the view of `like`.
  void set_view(std::size_t slide, const Slide& like);
  /// Adds a slide with the view of `like`.
  void insert(std::size_t slide, const Slide& like);
  void duplicate(std::size_t slide);
  void remove(std::size_t slide);
  void swap_with_next(std::size_t slide);

  std::string text() const;

 private:
  using Statements = std::vector<Statement>;
  struct Block {
    Statements lines;  ///< They begin with the comments just above its [[slide]].
    /// The slide that it was read as. It is null if it has a new view.
    const Slide* read = nullptr;
    const Slide* follows = nullptr;  ///< The slide that it inherits its panes from, if any.
  };

  void unfold_list_of_slides(const Lesson& lesson);
  static void replace_view(Block& block, const Slide& like, bool keeps_start);

  Statements head_;
  std::vector<Block> slides_;
};

}  // namespace backtrack
