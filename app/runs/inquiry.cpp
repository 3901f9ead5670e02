#include "app/runs/inquiry.hpp"

#include <set>

namespace backtrack {

void Inquiry::ask(std::optional<Move> place) {
  if (!place) return add({}, ask_why(search_, scout_));
  add({Question::About::place, *place}, ask_why(search_, scout_, *place));
}

void Inquiry::follow(Lead lead) {
  add({Question::About::lead, lead.move}, ask_origin(search_then(), scout_, lead.move));
}

void Inquiry::add(Question question, Explanation next) {
  if (replies_.empty() || next.event != reply().event) {
    questions_.push_back(question);
    replies_.push_back(std::move(next));
  }
  find_leads();
}

bool Inquiry::back() {
  if (!has_earlier()) return false;
  questions_.pop_back();
  replies_.pop_back();
  find_leads();
  return true;
}

void Inquiry::find_leads() {
  constexpr std::size_t most = 200;  // Each takes a walk along the path.
  std::set<std::pair<int, int>> seen;
  leads_.clear();
  givens_ = 0;
  for (const Cause& cause : reply().causes.because) {
    if (seen.size() == most || !seen.emplace(cause.move.var, cause.move.value).second) continue;
    if (const auto origin = origin_of(search_then(), cause.move)) {
      // Removals may come between a node's forced moves, so then the step has to be looked up.
      const bool is_late = origin->first.kind == EventKind::forced &&
                           search_then().counts().of(EventKind::remove) > 0;
      leads_.push_back(
          {cause.move, origin->first.kind,
           is_late ? ask_origin(search_then(), scout_, cause.move).step : origin->second});
    } else {
      ++givens_;
    }
  }
  std::ranges::sort(leads_, std::greater(), &Lead::step);
}

}  // namespace backtrack
