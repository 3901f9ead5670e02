#include "app/recorders/rewriting/call_hooks.hpp"

#include "app/recorders/rewriting/returns.hpp"
#include "core/text/lines.hpp"

namespace backtrack::compiled {

CallHooks::CallHooks(RewritingState& state, const Function& function, const Statement& body,
                     const Visibility& visibility, bool shows_shared)
    : state_(state),
      function_(function),
      visibility_(visibility),
      language_(state.outline.language),
      text_(state.outline, function),
      variables_(visibility.readable()),
      index_(static_cast<int>(state.table.functions.size())) {
  std::erase_if(variables_, [&](const Visible& it) { return it.is_shared() && !shows_shared; });
  HookedFunction hooked{{std::string(function.name()), state.line_of(*function.token),
                         state.line_of(function.body.back())},
                        shown_as(variables_)};
  for (const Variable& it : function.parameters) {
    if (!function.is_own_name(it.name())) hooked.text.parameters.emplace_back(it.name());
  }
  for (const std::string_view name : names_declared_in(body, language_))
    hooked.text.locals.emplace_back(name);
  study_returns(state.outline, function, body, hooked);
  state.table.functions.push_back(std::move(hooked));
}

void CallHooks::add_entry(const Statement& body) {
  // In Java, a constructor's call of another must come first.
  const bool must_wait =
      language_ == Language::java && !body.parts.empty() && body.parts[0].calls_constructor();
  state_.edits.put_after(must_wait ? body.parts[0].whole.back() : function_.body[0],
                         text_.call_frame(index_, variables_).opener);
}

/// Only C has no way to run code at every exit.
std::string CallHooks::leaving() const {
  if (language_ != Language::c) return "";
  std::vector<Visible> variables = variables_;
  for (Visible& it : variables)
    it.has_value = visibility_.find(it.variable.name())->variable.token == it.variable.token;
  return text_.call_frame(index_, variables).closer;
}

void CallHooks::add_return(Tokens whole, std::string_view outcome) {
  Edits& edits = state_.edits;
  const Tokens value = whole.between(1, whole.size() - 1);
  const std::string type =
      language_ == Language::c && function_.is_constructor() ? "int" : function_.result_type();
  if (value.empty() || type == "void" || contains(type, "unique_ptr")) {
    if (language_ != Language::c) return;
    edits.replace(whole[0], "");
    return edits.put_after(whole.back(), leaving() + " return;");
  }
  if (language_ == Language::java && function_.is_lambda)
    return edits.wrap(value, text_.call("given("), ")");
  const bool has_commas = language_ != Language::java && value.split_at_commas().size() > 1;
  edits.replace(whole[0], fmt::format("{{ {} btl_result = {}", type, has_commas ? "(" : ""));
  edits.put_before(whole.back(), has_commas ? ")" : "");
  edits.put_after(whole.back(),
                  fmt::format("{} {} {} return btl_result; }}", outcome, text_.give(), leaving()));
}

void CallHooks::add_end() {
  std::string hooks;
  if (language_ == Language::java) {
    hooks = text_.call_frame(index_, variables_).closer;
  } else if (state_.table.functions[index_].returns_value &&
             is_result_used(state_.outline, function_)) {
    hooks = text_.call(fmt::format("no_return({});", index_));  // To go on would make a result up.
  } else {
    const bool needs_number =
        language_ == Language::cpp && function_.result.back().is_one_of(number_types);
    hooks = leaving() + (needs_number ? " return 0;" : "");
  }
  state_.edits.put_before(function_.body.back(), hooks);
}

void CallHooks::wrap_expression() {
  // The text does not tell whether a lambda that is a call or an assignment has a value.
  if (!function_.body.has("? + - * == && ||") || function_.body.has("= += -= *=")) return;
  const auto [opener, closer] = text_.call_frame(index_, variables_);
  state_.edits.wrap(function_.body, fmt::format("{{ {} return {}(", opener, text_.call("given")),
                    fmt::format("); {} }}", closer));
}

}  // namespace backtrack::compiled
