// The names of the reasons for which a candidate is rejected, a node cut or a move forced.
//
// A problem adds a reason of its own beside its rules, and lists it in them:
//
//   inline constexpr Reason overweight = own_reason(0);
//   static constexpr std::array reasons{
//       ReasonEntry{overweight, EventKind::reject, "overweight", "too heavy"}};
#pragma once

#include <span>
#include <stdexcept>

#include "core/search/event.hpp"

namespace backtrack {

struct ReasonEntry {
  Reason reason;
  EventKind explains;
  std::string_view name;           ///< As traces and JSON write it.
  std::string_view words;          ///< As the window shows it.
  std::string_view headline = {};  ///< The step's heading, if the usual one does not suit.
  bool is_illegal = false;         ///< The move breaks the problem's rules, whoever tries it.
  bool is_by_bound = false;        ///< A bound passed a limit, so `trace --why` lists its terms.
};

inline constexpr auto common_reasons = std::to_array<ReasonEntry>({
    {Reason::none, EventKind::start, "", ""},
    {Reason::conflict, EventKind::reject, "conflict", "conflict", "", true},
    {Reason::symmetry, EventKind::reject, "symmetry", "symmetry"},
    {Reason::claimed, EventKind::reject, "left out", "left out"},
    {Reason::bound, EventKind::cut, "bound", "bound", "CUT BY THE BOUND", false, true},
    {Reason::overtaken, EventKind::cut, "bound", "overtaken", "CUT: OVERTAKEN WHILE IT WAITED",
     false, true},
    {Reason::wipeout, EventKind::cut, "wipeout", "dead end"},
    {Reason::naked_single, EventKind::forced, "naked-single", "one value left"},
    {Reason::unsupported, EventKind::remove, "no-support", "no support"},
    {Reason::innocent, EventKind::unchoose, "innocent", "jumped over"},
});
static_assert(std::ranges::is_sorted(common_reasons, {}, &ReasonEntry::reason) &&
              common_reasons.size() == static_cast<std::size_t>(Reason::first_own));

/// The common reasons, and room for three of a problem's own.
inline constexpr std::size_t reason_count = common_reasons.size() + 3;

consteval Reason own_reason(std::size_t index) {
  if (common_reasons.size() + index >= reason_count) throw std::out_of_range("raise reason_count");
  return static_cast<Reason>(common_reasons.size() + index);
}

/// Looks a reason up among the common ones and a problem's `own`.
constexpr const ReasonEntry& describe(Reason reason, std::span<const ReasonEntry> own) {
  if (reason < Reason::first_own) return common_reasons.at(static_cast<std::size_t>(reason));
  const auto found = std::ranges::find(own, reason, &ReasonEntry::reason);
  if (found == own.end()) throw std::logic_error("the rules do not list this reason");
  return *found;
}

}  // namespace backtrack
