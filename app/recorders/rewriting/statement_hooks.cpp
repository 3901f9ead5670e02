#include "app/recorders/rewriting/statement_hooks.hpp"

#include "app/recorders/rewriting/notation.hpp"
#include "app/recorders/rewriting/stores.hpp"
#include "app/recorders/rewriting/terms.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::size_t longest_statement = 300;
constexpr std::size_t longest_term = 100;

std::string on(Site site) { return fmt::format("on({}, {})", site.number, site.priority); }

}  // namespace

Site StatementHooks::enter(const Token& first, Site parent, std::string meaning,
                           const std::string& written) {
  HookTable& table = state_.table;
  if (table.functions.back().answers_in_ints && (meaning == "return 0" || meaning == "return 1"))
    meaning = meaning == "return 0" ? "return False" : "return True";
  table.statements.push_back(
      {{state_.line_of(first), static_cast<int>(table.functions.size()) - 1, parent.number,
        meaning.substr(0, longest_statement), written.substr(0, longest_statement)},
       shown_as(visibility_.readable())});
  return {static_cast<int>(table.statements.size()) - 1};
}

bool StatementHooks::makes_call_that_recurses(Tokens tokens) const {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const int callee = state_.outline.callee_at(tokens, at, function_);
    if (callee != none && state_.outline.functions[callee].is_recursive) return true;
  }
  return false;
}

Site StatementHooks::add(const Statement& statement, Site parent) {
  if (!is_wanted_) return {};
  const Tokens own = statement.own_tokens();
  Site site = enter(own[0], parent, notation_of(statement, state_.outline.language), own.text());
  if (function_.is_recursive)
    site.priority =
        makes_call_that_recurses(own) ? Site::makes_recursive_call : Site::in_recursive_function;
  return site;
}

Site StatementHooks::add_else(const Statement& body, Site branch) {
  return is_wanted_ ? enter(body.whole[0], branch, "else:", "else") : Site();
}

std::string StatementHooks::line(Site site) const {
  return is_wanted_ ? text_.statement(on(site), visibility_.readable()) : "";
}

std::string StatementHooks::outcome(Site site, bool is_true) const {
  return outcome(site, std::string_view(is_true ? "0 == 0" : "0 != 0"));
}

std::string StatementHooks::outcome(Site site, std::string_view expression) const {
  return is_wanted_
             ? text_.call(fmt::format("test({}, {}, {});", site.number, site.priority, expression))
             : "";
}

std::string StatementHooks::turn(Site site, const Visibility& outside) {
  if (!is_wanted_) return "";
  state_.table.statements[site.number].is_announced = true;
  return text_.statement(on(site), outside.readable()) + outcome(site, true);
}

HookText::Wrapper StatementHooks::term(Site site, Tokens tokens) {
  state_.table.terms.push_back({tokens.text().substr(0, longest_term), site.number});
  return text_.term(static_cast<int>(state_.table.terms.size()) - 1, site.priority);
}

std::string StatementHooks::item(Site site, const Token& variable) {
  if (!is_wanted_ || variable == "_") return "";
  const auto [opener, closer] = term(site, Tokens({&variable, 1}));
  return fmt::format("{}{}{};", opener, variable.text, closer);
}

bool StatementHooks::wrap_condition(Site site, Tokens condition) {
  const Language language = state_.outline.language;
  const bool is_special =
      language == Language::java
          ? condition.has_anywhere("= instanceof")
          : condition.has(";") ||
                (condition.has("=") && !variables_declared_by(condition, language).empty());
  if (!is_wanted_ || !has_a_name(condition) || is_special) return false;
  const auto [opener, closer] =
      text_.test(text_.event(on(site), visibility_.readable()), site.number, site.priority);
  // These go on the tokens round it, and so outside the hooks of its terms.
  state_.edits.put_after(*(&condition[0] - 1), opener);
  state_.edits.put_before(*(&condition.back() + 1), closer);
  return true;
}

void StatementHooks::watch_terms(Site site, Tokens condition) {
  if (!is_wanted_) return;
  for (const Tokens tokens : terms_of(condition, state_.outline)) {
    const auto [opener, closer] = term(site, tokens);
    state_.edits.wrap(tokens, opener, closer);
  }
}

void StatementHooks::watch_store(Site site, Tokens whole) {
  const auto found =
      store_in(whole.between(0, whole.size() - 1), state_.outline, function_, visibility_);
  if (!is_wanted_ || !found) return;
  state_.table.statements[site.number].store = found->store;
  Edits& edits = state_.edits;
  const auto [opener, closer] = text_.hold(site.number);
  if (found->store.is_assignment)
    return edits.put_after(whole.back(),
                           fmt::format("{}{}{};", opener, found->value.text(), closer));
  // What a list has just taken is its last item. Java's is held all the same, to see if it changes.
  if (state_.outline.language == Language::java || (whole.has("insert") && found->value[0] != "{"))
    edits.wrap(found->value, opener, closer);
  edits.put_after(whole.back(),
                  text_.statement(fmt::format("store({})", site.number), visibility_.readable()));
}

}  // namespace backtrack::compiled
