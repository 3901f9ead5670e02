#include "app/workspace/snapshot.hpp"

#include <algorithm>

namespace backtrack {
namespace {

using SavedPane = Arrangement::SavedPane;

/// The panes of `these` whose instance, or trace of it, is in none of `others`.
std::vector<const SavedPane*> missing(const Arrangement& these, const Arrangement& others) {
  std::vector<const SavedPane*> panes;
  for (const SavedPane& pane : these.panes) {
    const auto is_same = [&](const SavedPane& other) {
      return other.setup.instance == pane.setup.instance && other.setup.script == pane.setup.script;
    };
    if (std::ranges::none_of(others.panes, is_same)) panes.push_back(&pane);
  }
  return panes;
}

Change change_between(const Arrangement& before, const Arrangement& now) {
  const std::size_t gone = missing(before, now).size();
  const std::size_t come = missing(now, before).size();
  if (before.panes.size() == now.panes.size() && std::max(gone, come) <= 1)
    return gone + come == 0 ? Change::none : Change::instance;
  if (now.panes.size() < before.panes.size() && come == 0) return Change::closed_pane;
  return gone == 0 ? Change::added_pane : Change::workspace;
}

/// Whether an edit or a practice was dropped. Undoing one click of a drive does not count.
bool has_ended(const Activity& before, const Activity& now) {
  if (const auto* score = std::get_if<Score>(&before)) {
    const auto* later = std::get_if<Score>(&now);
    return score->answered.size() > (later ? later->answered.size() : 0);
  }
  if (const auto* route = std::get_if<Route>(&before)) {
    const auto* later = std::get_if<Route>(&now);
    return later ? later->empty() && route->size() > 1 : !route->empty();
  }
  return holds_alternative<OpenEdit>(before) && !holds_alternative<OpenEdit>(now);
}

/// Whether `now` has the same lesson, or a later draft of it.
bool is_same_lesson(const Snapshot& before, const Snapshot& now) {
  return before.place && now.place &&
         (before.place->lesson == now.place->lesson ||
          (now.place->revision > 0 && now.place->revision >= before.place->revision));
}

bool is_same_slide(const Snapshot& one, const Snapshot& other) {
  return is_same_lesson(one, other) && one.place->slide == other.place->slide;
}

bool is_mere_example(const SavedPane* pane) {
  const Setup& setup = pane->setup;
  return setup.source && setup.source->is_example && !setup.script && pane->bookmarks.empty();
}

}  // namespace

Change change_between(const Snapshot& before, const Snapshot& now) {
  if (is_same_lesson(before, now) && now.place->revision > before.place->revision)
    return Change::lesson;
  if (before.place && !is_same_lesson(before, now) && before.place->has_unsaved_edits())
    return Change::workspace;
  Change change = change_between(before.own_panes(), now.own_panes());
  if (change == Change::none && is_same_slide(before, now))
    change = change_between(before.shown, now.shown);
  if (change == Change::none && !before.place && now.place && now.place->has_unsaved_edits())
    return Change::lesson;
  // Leaving a slide loses what the user has put into it.
  if (change == Change::none && before.place && !is_same_slide(before, now) &&
      !missing(before.shown, before.place->lesson->slides[before.place->slide].view).empty())
    change = Change::workspace;
  return change == Change::none && has_ended(before.activity, now.activity) ? Change::activity
                                                                            : change;
}

bool supersedes(const Snapshot& now, const Snapshot& before) {
  const auto* draft = std::get_if<OpenEdit>(&before.activity);
  const auto* later = std::get_if<OpenEdit>(&now.activity);
  if (draft && later && draft->fresh_starts != later->fresh_starts) return false;
  const Change change = change_between(before, now);
  if (change == Change::none || change == Change::added_pane || change == Change::lesson)
    return true;
  if (change == Change::workspace || change == Change::activity) return false;
  if (draft == nullptr && has_ended(before.activity, now.activity)) return false;
  // An example that gave way to the user's own input may have been set up with care.
  const auto gone = missing(before.shown, now.shown);
  return gone.empty() || (std::ranges::all_of(gone, is_mere_example) &&
                          std::ranges::all_of(missing(now.shown, before.shown), is_mere_example));
}

}  // namespace backtrack
