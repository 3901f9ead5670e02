// The smallest whole problem, to be copied: see docs/adding-a-problem.md.
// It lists the orders of n things. A move is (place, thing).
#pragma once

#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::permutations {

struct Things {
  int count = 0;
};

/// The state of the search, and the moves that change it.
struct Rules {
  struct Choices {
    int thing = 0;
    int end = 0;
    [[nodiscard]] bool empty() const { return thing == end; }
  };

  int count = 0;
  Find wanted = Find::all;
  std::vector<int> row = {};

  [[nodiscard]] NodeStatus examine() const {
    return std::ssize(row) == count ? NodeStatus::solution() : NodeStatus::branch();
  }
  [[nodiscard]] Choices branch() const { return {0, count}; }
  Candidate next(Choices& choices) const {
    const Move move{static_cast<int>(row.size()), choices.thing++};
    return {move, std::ranges::count(row, move.value) > 0 ? Reason::conflict : Reason::none};
  }
  void play(Move move) { row.push_back(move.value); }
  void undo(Move /*move*/) { row.pop_back(); }
  [[nodiscard]] Find find() const { return wanted; }
  bool operator==(const Rules&) const = default;
};

// The narration. Each function sees the state after the event.

inline std::string move_name(const Rules& /*rules*/, Move move) {
  return fmt::format("{} in place {}", move.value, move.var);
}
inline Variable variable(const Rules& /*rules*/, int var) { return {fmt::format("place {}", var)}; }
inline int sites(const Rules& rules) { return rules.count; }

inline std::string sentence(const Rules& rules, const Event& event) {
  switch (event.kind) {
    case EventKind::choose: return fmt::format("Put {}.", move_name(rules, event.move));
    case EventKind::unchoose: return fmt::format("Take back {}.", move_name(rules, event.move));
    case EventKind::reject: return fmt::format("{} has a place already.", event.move.value);
    case EventKind::solution: return "Every place is filled.";
    default: return fmt::format("Put {} in a row.", count_of(rules.count, "thing"));
  }
}

inline NodeLabel label(const Rules& /*rules*/, const Event& event) {
  return {"", event.kind == EventKind::start ? "" : std::to_string(event.move.value)};
}

inline Pseudocode pseudocode(const Rules& rules) {
  Pseudocode code;
  code.line("solve():", EventKind::start);
  code.line("  if the row is full: report it; return true", EventKind::solution);
  code.line("  for each thing:");
  code.line("    if it is in the row: continue", EventKind::reject);
  code.choose_explore_unchoose("append it", "solve()", "remove it", rules.find() == Find::first);
  return code;
}

inline Answer answer(const Rules& /*rules*/, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::vector<std::int64_t> row;
  for (const Move move : *moves) row.push_back(move.value);
  return {row, joined(row, " ") + "\n", std::nullopt};
}

// The instance, and the entry for the catalog.

inline constexpr std::string_view label_of_count = "things:";

inline InstanceText write_text(const Things& things) {
  return {fmt::format("{} {}", label_of_count, things.count)};
}
inline std::string summarise(const Things& things) { return count_of(things.count, "thing"); }
inline std::unique_ptr<Search> start_search(const std::shared_ptr<const Things>& things,
                                            const Settings& settings) {
  return make_search<Hooks{.variable = true}>(Rules{things->count, settings.get<Find>("find")});
}

inline void read(ParseContext& context) {
  context.add(1, [&](Entry& entry) {
    std::string_view text = trimmed(context.document.text());
    entry.loose = !text.starts_with(label_of_count);  // A bare number could be another problem's.
    if (!entry.loose) text.remove_prefix(label_of_count.size());
    entry.instance = make_instance(Things{require_int(trimmed(text), {"the count", 1, 12})});
  });
}

inline Problem problem() {
  return {.name = "permutations",
          .title = "Permutations",
          .about = "Put n things in a row, in every order.",
          .inline_example = "3",
          .options = {find_option("all")},
          .parameters = {},
          .read = read,
          .generate = [](Random& random) { return write_text({random.between(3, 5)}); }};
}

}  // namespace backtrack::permutations
