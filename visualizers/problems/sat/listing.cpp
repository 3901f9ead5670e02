// What the listing needs to know of an instance and of a call.
#include "visualizers/code/facts.hpp"
#include "visualizers/problems/sat/view.hpp"

namespace backtrack::sat {

NamedValues listing_facts(const ListingSubject& subject, Language /*language*/) {
  const Formula& formula = *shared_data<Formula>(subject.instance);
  require_depth(formula.variables(), "variables");
  std::vector<std::string> clauses;
  for (int clause = 0; clause < formula.clauses().size(); ++clause) {
    std::vector<std::int64_t> numbers;
    for (const Literal literal : formula.clauses()[clause])
      numbers.push_back(signed_number(literal));
    clauses.push_back(fmt::format("[{}]", joined(numbers, ", ")));
  }
  return {{"variables", std::to_string(formula.variables())}, {"clauses", in_rows(clauses, 6)}};
}

ListingCall listing_call(const Search& /*search*/, std::span<const Move> /*path*/, Move trying) {
  return {"true", fmt::format("literal={}", signed_number(literal_of(trying)))};
}

}  // namespace backtrack::sat
