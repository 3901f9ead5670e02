#include "app/web/address.hpp"

#include "app/commands/commands.hpp"
#include "app/files/disk.hpp"
#include "app/sharing/opening.hpp"

namespace backtrack {
namespace {

constexpr std::string_view kept_prefix = "kept/";

void open_kept(Workspace& workspace, std::string_view name) {
  for (const auto& entry : entries_of(to_path(workspace.history_folder))) {
    if (to_text(entry.path().filename()) == name) return reopen(workspace, to_text(entry.path()));
  }
  refuse(
      "This link cannot be opened: its workspace was too large for a link, and this browser does "
      "not have it. Ask for it as a file.");
}

/// Whether both belong to one entry of the browser's history. Opening the editor starts a new
/// entry, which the edit's result then keeps. So Back gives the instance before the edit.
bool is_same_place(const Snapshot& before, const Snapshot& now) {
  const bool was_editing = holds_alternative<OpenEdit>(before.activity);
  if (was_editing != holds_alternative<OpenEdit>(now.activity)) return was_editing;
  if (before.place.has_value() != now.place.has_value() ||
      change_between(before, now) != Change::none)
    return false;
  return !now.place ||
         (before.place->lesson == now.place->lesson && before.place->slide == now.place->slide);
}

}  // namespace

std::string Address::fragment_for(Audience audience) {
  try {
    if (!is_too_large_) {
      const std::string link = link_to(workspace_, audience);
      // A clicker's F5 reloads the page, which should then go on presenting.
      return !workspace_.screen.presenting
                 ? link
                 : link + (link.find('?') == std::string::npos ? "?present" : "&present");
    }
  } catch (const InputError&) {
    is_too_large_ = true;  // Finding that out again at every step could take seconds.
  }
  return std::string(kept_prefix) + autosave_.name();
}

void Address::open(const std::string& fragment) {
  // After a reload, the stored workspace shows the same view, and also has the panes behind a
  // lesson.
  if (!fragment.empty() && fragment != fragment_for(Audience::author)) {
    attempt(workspace_, [&](Workspace& w) {
      fragment.starts_with(kept_prefix) ? open_kept(w, fragment.substr(kept_prefix.size()))
                                        : open_link(w, fragment);
    });
  }
  observe();
  is_new_place_ = false;
  // A bad link stays in the address bar, to be mended.
  is_behind_ = fragment.empty();
  written_ = fragment.empty() ? "" : fragment_for(Audience::author);
}

void Address::observe() {
  Snapshot now = workspace_.snapshot();
  if (std::exchange(was_presenting_, workspace_.screen.presenting) != workspace_.screen.presenting)
    is_behind_ = true;
  if (std::exchange(hid_spoilers_, workspace_.no_spoilers) != workspace_.no_spoilers)
    is_behind_ = true;
  if (now == seen_ && workspace_.page() == seen_page_) return;
  is_behind_ = true;
  if (workspace_.page() != seen_page_ || !is_same_place(seen_, now)) is_new_place_ = true;
  if (is_new_place_ || change_between(seen_, now) != Change::none) is_too_large_ = false;
  seen_ = std::move(now);
  seen_page_ = workspace_.page();
}

std::optional<Address::Entry> Address::follow() {
  observe();
  const auto began = Clock::now();
  if (!is_behind_ || (began < next_ && !is_new_place_)) return std::nullopt;
  const std::string own = fragment_for(Audience::author);
  Entry entry{workspace_.lecture() != nullptr ? fragment_for(Audience::students) : own, own,
              std::exchange(is_new_place_, false)};
  is_behind_ = false;
  // Making a link is slow for a large workspace, so it gets a small share of the time.
  next_ = began + std::min<Clock::duration>(10 * (Clock::now() - began), std::chrono::seconds(1));
  if (std::exchange(written_, own) == own) return std::nullopt;
  return entry;
}

}  // namespace backtrack
