// Keeps the page's address and the view in step.
#pragma once

#include "app/sharing/link.hpp"
#include "app/workspace/autosave.hpp"

namespace backtrack {

/// Work that is too large for a link gets the name under which this browser stores it, so that Back
/// and a reload still find it.
class Address {
 public:
  Address(Workspace& workspace, const Autosave& autosave)
      : workspace_(workspace), autosave_(autosave) {}

  struct Entry {
    std::string fragment;      ///< For the address bar, which others may read or be sent.
    std::string own_fragment;  ///< For a reload and Back. It has a lesson's notes and answers too.
    /// Whether it is another instance, slide or page, and so a new entry for Back.
    bool is_new_place = false;
  };

  /// Shows what the address says, or else an error. An empty one leaves the view as it is.
  void open(const std::string& fragment);
  /// Call it after every frame. Empty unless the address should change.
  std::optional<Entry> follow();
  /// Whether `follow` has put a change off.
  bool is_behind() const { return is_behind_; }

 private:
  void observe();
  std::string fragment_for(Audience audience);

  Workspace& workspace_;
  const Autosave& autosave_;
  Snapshot seen_;
  Page seen_page_ = Page::panes;
  bool was_presenting_ = false;
  bool hid_spoilers_ = false;
  std::string written_;
  bool is_behind_ = false;
  bool is_new_place_ = false;
  bool is_too_large_ = false;
  Clock::time_point next_;
};

}  // namespace backtrack
