// The solutions of a run, a page at a time.
#pragma once

#include "core/replay/tree_index.hpp"
#include "visualizers/tree/gallery_view.hpp"

namespace backtrack {

/// It keeps no list of solutions, but seeks to each one that it shows. If the problem has a mirror
/// symmetry, a card holds a solution and its mirror image, the earlier one first.
class Gallery {
 public:
  /// The timeline must outlive it. `may_pair` is false for another program's search, which need not
  /// treat mirror images alike.
  Gallery(const Timeline& timeline, bool may_pair);

  bool is_paired() const { return paired_; }
  /// Starts a slice of work, and returns the number of cards for the solutions up to `now`.
  Step begin(const Search& now, Deadline deadline);
  /// The card that has the latest solution, as far as there is time to find it.
  Step latest_card(const Search& now);
  /// The cards from `first` on, or as many of them as there was time for.
  std::vector<ThumbnailCard> cards(Step first, int count);
  /// Whether another slice would get further.
  bool unfinished() const { return unfinished_ || index_.unfinished(); }

 private:
  /// Consecutive solutions that each come before their mirror image. It holds the number of the
  /// first, counting from 1, and how many there are.
  using Stretch = std::pair<Step, Step>;

  void add_stretches(TreeNode& node, const Search& now);
  Move image_of(Move move) const;
  /// Null if time is up.
  ThumbnailCard* card_of(Step ordinal);
  /// Fills in the place of the mirror image, if the index has it.
  void locate(Thumbnail& image);

  Cursor cursor_;
  TreeIndex index_;
  bool paired_;
  std::vector<Stretch> stretches_;
  std::map<Step, ThumbnailCard> cache_;  ///< The key is the number of the card's first solution.
  Deadline deadline_ = Deadline::never();
  bool has_worked_ = false;
  bool unfinished_ = false;
};

}  // namespace backtrack
