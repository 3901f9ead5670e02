#include "core/problems/exact_cover/dance.hpp"

#include <ranges>

namespace backtrack::exact_cover {

std::vector<int> Dance::items_of(const Rules& rules, const Event& event) {
  const bool choose = event.kind == EventKind::choose;
  if (!choose && event.kind != EventKind::unchoose) return {};
  const Links& links = rules.links();
  const int row = rules.node_of(event.move);
  // The picked item is covered for its first option, and uncovered after its last.
  std::vector<int> items;
  if ((choose ? links[row].up : links[row].down) == event.move.var) items.push_back(event.move.var);
  for (int node = links[row].right; node != row; node = links[node].right)
    items.push_back(links[node].item);
  if (!choose) std::ranges::reverse(items);
  return items;
}

Dance::Dance(const Rules& rules, const Event& event)
    : unlinks_(event.kind == EventKind::choose), before_(rules.links()) {
  // Undoing the step visits the same nodes as doing it, in reverse.
  const std::vector<int> items = items_of(rules, event);
  for (const int item : std::views::reverse(items)) {
    const auto note = [&](int node) { changes_.push_back({node, item}); };
    if (unlinks_) {
      before_.uncover(item, note);
    } else {
      before_.cover(item, note);
    }
  }
  std::ranges::reverse(changes_);
}

Links Dance::links_after(std::size_t count) const {
  Links links = before_;
  for (const auto [node, item] : changes().first(count)) {
    if (links.is_header(node)) {
      unlinks_ ? links.unlink_header(node) : links.relink_header(node);
    } else {
      unlinks_ ? links.unlink(node) : links.relink(node);
    }
  }
  return links;
}

}  // namespace backtrack::exact_cover
