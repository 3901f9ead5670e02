// Walks through one function, and decides where its hooks go.
#include "app/recorders/rewriting/call_hooks.hpp"
#include "app/recorders/rewriting/entry_point.hpp"
#include "app/recorders/rewriting/memory.hpp"
#include "app/recorders/rewriting/notation.hpp"

namespace backtrack::compiled {
namespace {

class FunctionRewriter {
 public:
  FunctionRewriter(RewritingState& state, const Function& function, const Statement& body)
      : state_(state),
        edits_(state.edits),
        language_(state.outline.language),
        function_(function),
        has_details_(state.detail == Detail::all && !state.outline.has_unread_macro(function.body)),
        visibility_(state.outline, function, state.enclosing[function.token],
                    names_declared_in(body, language_)),
        call_hooks_(state, function, body, visibility_, state.detail == Detail::all),
        hooks_(state, function, visibility_, has_details_) {}

  void rewrite(const Statement& body) {
    if (function_.body[0] != "{") return call_hooks_.wrap_expression();
    for (const Visible& it : visibility_.readable()) list_memory(it, function_.body[0]);
    call_hooks_.add_entry(body);
    for (const Statement& part : body.parts) walk(part, {});
    call_hooks_.add_end();
  }

 private:
  bool watches_memory() const { return language_ != Language::java && has_details_; }

  void list_memory(const Visible& visible, const Token& after) {
    if (watches_memory()) edits_.put_after(after, listing_of(visible, function_));
  }

  void check(Tokens tokens) {
    if (watches_memory()) check_subscripts(tokens, visibility_, language_, edits_);
  }

  Site add(const Statement& statement, Site parent) {
    const Tokens own = statement.own_tokens();
    visibility_.note_reads(own);
    for (const Function& it : state_.outline.functions) {
      if (it.is_lambda && it.file == function_.file && it.token >= &own[0] &&
          it.token <= &own.back())
        state_.enclosing[it.token] = visibility_.readable();
    }
    return hooks_.add(statement, parent);
  }

  /// The same, with its hook before it.
  Site announce(const Statement& statement, Site parent) {
    const Site site = add(statement, parent);
    edits_.put_before(statement.whole[0], hooks_.line(site));
    return site;
  }

  void walk(const Statement& statement, Site parent) {
    using enum Statement::Kind;
    switch (statement.kind) {
      case simple: return walk_simple(statement, parent);
      case block: return walk_block(statement, parent);
      case branch:
      case while_loop:
      case do_loop: return walk_test(statement, parent);
      case for_loop: return walk_for(statement, parent);
      case for_each: return walk_for_each(statement, parent);
      case selection:
      case guarded: return walk_parts(statement, announce(statement, parent));
      case label: return walk_parts(statement, parent);
      case definition: return;
    }
  }

  void walk_block(const Statement& block, Site parent) {
    const Visibility outside = visibility_;
    const bool has_cases =
        std::ranges::count(block.parts, Statement::Kind::label, &Statement::kind) > 0;
    for (const Statement& part : block.parts) {
      if (part.kind == Statement::Kind::label) visibility_.jump_from(outside);
      may_be_jumped_over_ = has_cases;
      walk(part, parent);
    }
    may_be_jumped_over_ = false;
    visibility_.leave_block(outside);
  }

  void walk_parts(const Statement& statement, Site parent) {
    for (const Statement& part : statement.parts) walk_body(part, parent, "");
  }

  /// It gets braces if it has none, since hooks are statements too. `first` goes at its start.
  void walk_body(const Statement& body, Site parent, std::string_view first) {
    const Visibility outside = visibility_;
    const bool needs_braces = has_details_ && body.whole[0] != "{";
    if (needs_braces) {
      edits_.put_before(body.whole[0], fmt::format("{{ {}", first));
    } else {
      edits_.put_after(body.whole[0], first);
    }
    walk(body, parent);
    if (needs_braces) edits_.put_after(body.whole.back(), "}");
    visibility_.leave_block(outside);
  }

  void walk_test(const Statement& statement, Site parent) {
    const Tokens condition = statement.condition();
    const bool is_tested_first = statement.kind != Statement::Kind::do_loop;
    const Site site = is_tested_first ? add(statement, parent) : hooks_.add(statement, parent);
    std::string first;
    check(condition);
    if (statement.head[1] == "(" && hooks_.wrap_condition(site, condition)) {
      hooks_.watch_terms(site, condition);
    } else if (is_tested_first) {
      edits_.put_before(statement.whole[0], hooks_.line(site));
      first = statement.kind == Statement::Kind::branch ? hooks_.outcome(site, true)
                                                        : hooks_.turn(site, visibility_);
    }
    if (is_tested_first && language_ != Language::java) visibility_.note_writes(condition);
    walk_body(statement.parts[0], site, first);
    if (statement.parts.size() > 1)
      walk_body(statement.parts[1], hooks_.add_else(statement.parts[1], site), "");
  }

  void walk_for(const Statement& loop, Site parent) {
    const Tokens head = loop.condition();
    const std::size_t start = head.find(";");
    const Tokens condition = head.between(start + 1, head.find(";", start + 1));
    const Visibility outside = visibility_;
    visibility_.note_writes(head.between(0, start));
    for (const Variable& it : loop.declared(language_)) visibility_.declare(it);
    const Site site = hooks_.add(loop, parent);
    check(condition);
    std::string first =
        hooks_.wrap_condition(site, condition) ? "" : hooks_.turn(site, visibility_);
    if (const Token* variable = loop_variable(loop, language_)) {
      first += hooks_.item(site, *variable);
    } else if (first.empty()) {
      hooks_.watch_terms(site, condition);
    }
    walk_body(loop.parts[0], site, first);
    visibility_.leave_block(outside);
  }

  void walk_for_each(const Statement& loop, Site parent) {
    const Site site = announce(loop, parent);
    const Visibility outside = visibility_;
    for (const Variable& it : loop.declared(language_)) visibility_.declare(it);
    std::string first = hooks_.turn(site, outside);
    if (const Token* variable = loop_variable(loop, language_))
      first += hooks_.item(site, *variable);
    walk_body(loop.parts[0], site, first);
    visibility_.leave_block(outside);
    if (!loop.parts[0].whole.has_anywhere("break"))
      edits_.put_after(loop.whole.back(), hooks_.line(site) + hooks_.outcome(site, false));
  }

  void walk_simple(const Statement& statement, Site parent) {
    const Tokens tokens = statement.own_tokens();
    if (tokens.empty() || statement.calls_constructor() || statement.whole.back() != ";") return;
    const Site site = announce(statement, parent);
    const std::vector<Variable> declared = statement.declared(language_);
    if (declared.empty()) check(tokens);
    if (tokens[0] == "return") return walk_return(statement, site);
    hooks_.watch_store(site, statement.whole);
    visibility_.note_writes(tokens);
    for (const Variable& it : declared) {
      check(it.value);
      visibility_.declare(it);
      if (watches_memory()) edits_.put_after(statement.whole.back(), unsetting_of(it, language_));
      if (!may_be_jumped_over_) list_memory({it}, statement.whole.back());
    }
  }

  void walk_return(const Statement& statement, Site site) {
    const Tokens value = statement.own_tokens().from(1);
    const bool is_condition = !function_.is_lambda &&
                              function_.result.back().is_one_of("bool boolean") &&
                              value.has("&& || ! == != < > <= >=");
    if (is_condition) hooks_.watch_terms(site, value);
    call_hooks_.add_return(
        statement.whole, is_condition ? hooks_.outcome(site, std::string_view("btl_result")) : "");
  }

  RewritingState& state_;
  Edits& edits_;
  Language language_;
  const Function& function_;
  bool has_details_;
  Visibility visibility_;
  CallHooks call_hooks_;
  StatementHooks hooks_;
  bool may_be_jumped_over_ = false;
};

/// The user's call is no part of the program, but its arrays must be known.
void list_arrays_of_call(RewritingState& state, const Function& function, const Statement& body) {
  for (const Statement& part : body.parts) {
    for (const Variable& it : part.declared(state.outline.language))
      state.edits.put_after(part.whole.back(), listing_of({it}, function));
  }
}

}  // namespace

void rewrite_function(RewritingState& state, const Function& function) {
  const Language language = state.outline.language;
  const Statement body =
      function.body[0] == "{" ? parse_block(function.body, language) : Statement();
  if (function.name() != entry_point_name)
    return FunctionRewriter(state, function, body).rewrite(body);
  if (language != Language::java) list_arrays_of_call(state, function, body);
}

}  // namespace backtrack::compiled
