#include "app/runs/place.hpp"

#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Place parse_place(std::string_view text) {
  const auto words = split_words(text);
  if (words.size() == 1 && words[0] == "start") return {};
  if (words.size() == 1 && words[0] == "end") return {every_event, no_limit};
  if (words.size() == 1 && parse_integer(words[0]))
    return {every_event, require_integer(words[0], {"a step", 0, no_limit})};

  for (const EventKindEntry& entry : std::span(event_kinds).subspan(1)) {
    if (words.empty() || words.size() > 2) break;
    if (words[0] != "prune" && words[0] != entry.name) continue;
    return {words[0] == "prune" ? prunes : Kinds{entry.kind},
            words.size() == 1 ? 1 : require_integer(words[1], {"its count", 1, no_limit - 1})};
  }
  refuse("a place is a step, 'start', 'end', or an event such as 'solution' or 'prune 3', not {}",
         in_quotes(text));
}

}  // namespace backtrack
