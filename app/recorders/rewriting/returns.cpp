#include "app/recorders/rewriting/returns.hpp"

namespace backtrack::compiled {
namespace {

void add_returned(const Statement& statement, std::vector<Tokens>& all) {
  const Tokens whole = statement.whole;
  if (whole[0] == "return" && whole.size() > 2) {
    const Tokens value = whole.between(1, whole.size() - 1);
    all.push_back(value[0] == "(" && value.after(0) == value.size() ? value.inside(0) : value);
  }
  for (const Statement& part : statement.parts) add_returned(part, all);
}

}  // namespace

void study_returns(const Outline& outline, const Function& function, const Statement& body,
                   HookedFunction& hooked) {
  std::vector<Tokens> values;
  add_returned(body, values);
  const auto has = [&](std::string_view choices) {
    return std::ranges::any_of(
        values, [&](Tokens it) { return it.size() == 1 && it[0].is_one_of(choices); });
  };
  const auto is_yes_or_no = [&](Tokens it) {
    const bool is_own_call = it[0] == function.name() && it.after(1) == it.size();
    return is_own_call || (it.has("&& || == !=") && !it.has("?")) ||
           (it.size() == 1 && it[0].is_one_of("0 1 true false TRUE FALSE"));
  };
  hooked.returns_value =
      function.result_type() != "void" && (!values.empty() || function.body[0] != "{");
  hooked.answers_in_ints = outline.language != Language::java && has("0 false FALSE") &&
                           has("1 true TRUE") && std::ranges::all_of(values, is_yes_or_no);
  hooked.can_fail = has("false null nullptr NULL");
}

bool is_result_used(const Outline& outline, const Function& function) {
  return std::ranges::any_of(outline.functions, [&](const Function& caller) {
    const Tokens body = caller.body;
    for (std::size_t at = 0; at < body.size(); ++at) {
      if (body[at] != function.name() || body[at + 1] != "(") continue;
      const std::size_t start = body.is_member(at) ? at - 2 : at;
      if (!body[start - 1].is_one_of("; { } ) : else") || body[body.after(at + 1)] != ";")
        return true;
    }
    return false;
  });
}

}  // namespace backtrack::compiled
