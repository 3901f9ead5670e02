#include "core/problems/knapsack/narration.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::knapsack {
namespace {

/// Adds up items, each as a term of its own until there are too many to read.
class ItemSum {
 public:
  ItemSum(const Sack& sack, int places) : sack_(sack), places_(places) {}

  Term term(std::string name, Amount amount) const {
    return {std::move(name), to_double({amount, places_}), to_string({amount, places_})};
  }
  void add(int item, Amount amount) {
    constexpr std::size_t most = 12;
    if (terms_.size() < most) {
      terms_.push_back(term(sack_.item_name(item), amount));
    } else {
      rest_ += amount;
      ++others_;
    }
  }
  void append_to(std::vector<Term>& terms) const {
    terms.insert(terms.end(), terms_.begin(), terms_.end());
    if (others_ > 0) terms.push_back(term(with_commas(others_) + " more", rest_));
  }

 private:
  const Sack& sack_;
  int places_;
  std::vector<Term> terms_;
  Amount rest_ = 0;
  int others_ = 0;
};

Causes weight_against_capacity(const Rules& rules, Played played, int item) {
  const Sack& sack = rules.sack();
  ItemSum sum(sack, sack.weight_places);
  Causes why{.total = sum.term("weight", rules.weight() + rules.item(item).weight),
             .limit = sum.term("capacity", sack.capacity)};
  blame_all(why.because, played, {item, take}, [](Move move) { return move.value == take; });
  for (const Cause& cause : why.because) sum.add(cause.move.var, rules.item(cause.move.var).weight);
  sum.append_to(why.terms);
  why.terms.push_back(sum.term(sack.item_name(item), rules.item(item).weight));
  return why;
}

Causes bound_against_best(const Rules& rules) {
  const Sack& sack = rules.sack();
  ItemSum sum(sack, sack.value_places);
  Causes why{.terms = {sum.term("in the sack", rules.value())},
             .total = sum.term("value", rules.value()),
             .limit = sum.term("best", rules.best())};
  std::vector<int> counted;
  const std::optional<UpperBound> bound = counted_bound(rules, counted);
  if (!bound) return why;

  for (const int item : counted) sum.add(item, rules.item(item).value);
  sum.append_to(why.terms);
  const double unit = to_double({1, sack.value_places});
  why.total = {"bound", approximate(rules, *bound) * unit, bound_text(rules)};
  if (bound->split_item >= 0 && bound->part > 0) {
    const UpperBound slice{0, bound->split_item, bound->part};
    why.terms.push_back({"part of " + sack.item_name(slice.split_item),
                         approximate(rules, slice) * unit, bound_text(rules, slice)});
  }
  return why;
}

}  // namespace

std::optional<UpperBound> counted_bound(const Rules& rules, std::vector<int>& counted) {
  if (!rules.cuts_by_best() || rules.decided() == rules.item_count()) return std::nullopt;
  const UpperBound bound = rules.upper_bound([&](int item) { counted.push_back(item); });
  if (rules.fills_greedily()) return bound;
  for (const int item : rules.order().subspan(rules.decided())) {
    if (rules.options().bound == BoundRule::remaining || rules.item(item).weight == 0)
      counted.push_back(item);
  }
  return bound;
}

Causes causes(const Rules& rules, const Event& event, Played played) {
  if (event.reason == overweight) return weight_against_capacity(rules, played, event.move.var);
  Causes why = bound_against_best(rules);
  if (event.reason == Reason::bound) why.because = whole_path(played);
  return why;
}

Causes inspect(const Rules& rules, Move place, Played played) {
  const auto holder = latest_of(played, place.var);
  if (holder || rules.item(place.var).weight <= rules.room()) return {.holder = holder};
  return {.because = weight_against_capacity(rules, played, place.var).because};
}

}  // namespace backtrack::knapsack
