// One step of the search, taken apart into its single unlinks or relinks.
#pragma once

#include "core/problems/exact_cover/rules.hpp"

namespace backtrack::exact_cover {

struct LinkChange {
  int node = 0;  ///< An item's header, or a node of an option.
  int item = 0;  ///< The item whose cover or uncover makes this change.
};

class Dance {
 public:
  /// `rules` is the state after `event`. Only a `choose` or an `unchoose` changes any link.
  Dance(const Rules& rules, const Event& event);

  /// The items covered or uncovered, in order.
  static std::vector<int> items_of(const Rules& rules, const Event& event);

  std::span<const LinkChange> changes() const { return changes_; }
  /// The links after the first `count` changes.
  Links links_after(std::size_t count) const;

 private:
  bool unlinks_;
  Links before_;
  std::vector<LinkChange> changes_;
};

}  // namespace backtrack::exact_cover
