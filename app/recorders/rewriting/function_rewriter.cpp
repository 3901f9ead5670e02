#include "app/recorders/rewriting/function_rewriter.hpp"

#include "app/recorders/rewriting/entry_point.hpp"
#include "app/recorders/rewriting/hook_text.hpp"
#include "app/recorders/rewriting/memory.hpp"
#include "app/recorders/rewriting/notation.hpp"
#include "app/recorders/rewriting/returns.hpp"
#include "app/recorders/rewriting/stores.hpp"
#include "app/recorders/rewriting/terms.hpp"
#include "core/text/lines.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::size_t longest_statement = 300;

/// When there are too many statements to log, those of a lower priority are left out first.
enum Priority : std::uint8_t { in_helper, in_recursive_function, makes_recursive_call };

/// The tokens of a statement that may declare variables.
Tokens declaring_part(const Statement& statement) {
  const Tokens tokens =
      statement.kind == Statement::Kind::simple ? statement.whole : statement.condition();
  const bool may_declare = statement.kind == Statement::Kind::simple || statement.head[0] == "for";
  return may_declare ? tokens.between(0, tokens.find(";")) : Tokens();
}

void add_declared_names(const Statement& statement, Language language,
                        std::set<std::string_view>& names) {
  for (const Variable& it : variables_declared_by(declaring_part(statement), language))
    names.insert(it.name());
  if (statement.kind == Statement::Kind::for_each && statement.head[0] != "for")
    names.insert(statement.condition()[0].text);
  for (const Statement& part : statement.parts) add_declared_names(part, language, names);
}

std::set<std::string_view> names_declared_in(const Statement& body, Language language) {
  std::set<std::string_view> names;
  add_declared_names(body, language, names);
  return names;
}

std::vector<ShownVariable> names_of(std::span<const Visible> variables) {
  std::vector<ShownVariable> names;
  for (const Visible& it : variables) {
    const bool is_changed_in_place =
        (it.variable.is_reference || it.variable.stars > 0) && !it.variable.type.has("const");
    names.push_back(
        {std::string(it.variable.name()), it.is_shared(),
         it.is_shared() || (is_changed_in_place && it.home == Visible::Home::parameter)});
  }
  return names;
}

class FunctionRewriter {
 public:
  FunctionRewriter(Rewriting& whole, const Function& function, int lines_before)
      : whole_(whole),
        edits_(whole.edits),
        table_(whole.table),
        language_(whole.outline.language),
        function_(function),
        lines_before_(lines_before),
        hooks_(whole.outline, function),
        body_(function.body[0] == "{" ? parse_block(function.body, language_, whole.outline.macros)
                                      : Statement()),
        locals_(names_declared_in(body_, language_)),
        visibility_(whole.outline, function, whole.enclosing[function.token], locals_) {}

  void rewrite() {
    if (function_.name() == entry_point_name) return list_arrays_of_call();
    add_to_table();
    if (function_.body[0] != "{") return rewrite_expression_body();
    // In Java, a constructor may have to begin with a call of another.
    const bool has_frame = !(language_ == Language::java && function_.is_constructor());
    const HookText::Wrapper frame =
        has_frame ? hooks_.call_frame(index_, framed_) : HookText::Wrapper();
    const Token& opening = function_.body[0];
    for (const Visible& it : visibility_.readable()) edits_.put_after(opening, listing(it));
    edits_.put_after(opening, frame.opener);
    for (const Statement& part : body_.parts) walk(part);
    edits_.put_before(function_.body.back(),
                      language_ == Language::java ? frame.closer : falling_off());
  }

 private:
  bool has_details() const { return whole_.detail == Detail::all; }
  int line_of(const Token& token) const { return lines_before_ + token.line; }

  std::string listing(const Visible& visible) const {
    return language_ != Language::java && has_details() ? listing_of(visible, function_) : "";
  }

  void list_arrays_of_call() {
    for (const Statement& part : body_.parts) {
      for (const Variable& it : variables_declared_by(declaring_part(part), language_))
        edits_.put_after(part.whole.back(), listing({it}));
    }
  }

  void add_to_table() {
    framed_ = visibility_.readable();
    if (!has_details())
      std::erase_if(framed_, [](const Visible& it) { return it.home != Visible::Home::parameter; });
    HookedFunction hooked{
        {std::string(function_.name()), line_of(*function_.token), line_of(function_.body.back())},
        names_of(framed_)};
    for (const Variable& it : function_.parameters) {
      const bool is_itself = function_.is_lambda && &it == function_.parameters.data() &&
                             it.type.has("auto") && function_.is_recursive;
      if (!is_itself) hooked.text.parameters.emplace_back(it.name());
    }
    hooked.text.locals.assign(locals_.begin(), locals_.end());
    study_returns(whole_.outline, function_, body_, hooked);
    index_ = static_cast<int>(table_.functions.size());
    table_.functions.push_back(std::move(hooked));
  }

  /// What a lambda of Java that is one call gives cannot be told from its text, so it gets no
  /// hooks.
  void rewrite_expression_body() {
    if (!function_.body.has("? + - * == && ||")) return;
    const auto [opener, closer] = hooks_.call_frame(index_, framed_);
    edits_.wrap(function_.body, fmt::format("{{ {} return {}(", opener, hooks_.call("given")),
                fmt::format("); {} }}", closer));
  }

  /// For the end of a function of C or C++. To go on with no result would make one up.
  std::string falling_off() const {
    if (table_.functions[index_].returns_value && is_result_used(whole_.outline, function_))
      return hooks_.call(fmt::format("no_return({});", index_));
    const bool needs_number =
        language_ == Language::cpp && function_.result.back().is_one_of(number_types);
    return leaving() + (needs_number ? " return 0;" : "");
  }

  /// Only C has no way to run code at every exit.
  std::string leaving() const {
    if (language_ != Language::c) return "";
    std::vector<Visible> variables = framed_;
    for (Visible& it : variables)
      it.has_value = visibility_.find(it.variable.name())->variable.token == it.variable.token;
    return hooks_.call_frame(index_, variables).closer;
  }

  /// One statement that has been given its number.
  struct Site {
    int number = none;
    int priority = in_helper;

    std::string hook(std::string_view name) const {
      return fmt::format("{}({}, {}", name, number, priority);
    }
  };

  bool makes_call_that_recurses(Tokens tokens) const {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const int callee = whole_.outline.callee_at(tokens, at, function_);
      if (callee != none && whole_.outline.functions[callee].is_recursive) return true;
    }
    return false;
  }

  int add_statement(int line, std::string meaning, std::string_view written) {
    if (table_.functions[index_].answers_in_ints &&
        (meaning == "return 0" || meaning == "return 1"))
      meaning = meaning == "return 0" ? "return False" : "return True";
    table_.statements.push_back({{line, index_, parent_, meaning.substr(0, longest_statement),
                                  std::string(written.substr(0, longest_statement))},
                                 names_of(visibility_.readable())});
    return static_cast<int>(table_.statements.size()) - 1;
  }

  Site add_site(const Statement& statement) {
    const Tokens own = statement.head.empty() ? statement.whole : statement.head;
    note_lambdas(own);
    if (!has_details()) return {};
    const Tokens shown = own.between(0, own.back() == ";" ? own.size() - 1 : own.size());
    return {add_statement(line_of(own[0]), notation_of(statement, language_), shown.text()),
            !function_.is_recursive         ? in_helper
            : makes_call_that_recurses(own) ? makes_recursive_call
                                            : in_recursive_function};
  }

  void note_lambdas(Tokens tokens) {
    for (const Function& it : whole_.outline.functions) {
      if (it.is_lambda && it.file == function_.file && it.token >= &tokens[0] &&
          it.token <= &tokens.back())
        whole_.enclosing[it.token] = visibility_.readable();
    }
  }

  std::string line_hook(Site site) const {
    return site.number == none ? ""
                               : hooks_.statement(site.hook("on") + ")", visibility_.readable());
  }

  std::string outcome_hook(Site site, std::string_view outcome) const {
    return site.number == none ? ""
                               : hooks_.call(fmt::format("{}, {});", site.hook("test"), outcome));
  }

  std::string truth(bool is_true) const {
    return language_ == Language::java ? fmt::to_string(is_true) : fmt::to_string(is_true ? 1 : 0);
  }

  HookText::Wrapper term_hook(Site site, Tokens term) {
    table_.terms.push_back({term.text().substr(0, 100), site.number});
    return hooks_.term(static_cast<int>(table_.terms.size()) - 1, site.priority);
  }

  void watch_terms(Site site, Tokens condition) {
    for (const Tokens term :
         site.number == none ? std::vector<Tokens>() : terms_of(condition, whole_.outline)) {
      const auto [opener, closer] = term_hook(site, term);
      edits_.wrap(term, opener, closer);
    }
  }

  void check(Tokens tokens) {
    if (language_ != Language::java && has_details())
      check_subscripts(tokens, visibility_, language_, edits_);
  }

  /// Puts the statement's hook into its condition. It cannot if the compiler reads more in that
  /// than a value: that it is a constant, or that it declares or assigns a variable.
  bool wrap_condition(Site site, Tokens condition) {
    check(condition);
    const bool is_special =
        language_ == Language::java
            ? condition.has_anywhere("= instanceof")
            : condition.has(";") ||
                  (condition.has("=") && !variables_declared_by(condition, language_).empty());
    if (site.number == none || !has_a_name(condition) || is_special) return false;
    const auto [opener, closer] = hooks_.test(
        hooks_.event(site.hook("on") + ")", visibility_.readable()), site.number, site.priority);
    edits_.put_after(*(&condition[0] - 1), opener);
    edits_.put_before(*(&condition.back() + 1), closer);
    return true;
  }

  void walk(const Statement& statement) {
    using enum Statement::Kind;
    switch (statement.kind) {
      case simple: return walk_simple(statement);
      case block: return walk_block(statement);
      case branch:
      case while_loop:
      case do_loop: return walk_test(statement);
      case for_loop:
      case for_each: return walk_for(statement);
      case selection:
      case guarded: return walk_other(statement);
      case label:
        for (const Statement& part : statement.parts) walk_part(part, parent_, "");
        return;
      case definition: return;
    }
  }

  void walk_block(const Statement& block) {
    const Visibility outside = visibility_;
    const bool has_cases =
        std::ranges::count(block.parts, Statement::Kind::label, &Statement::kind) > 0;
    for (const Statement& part : block.parts) {
      if (part.kind == Statement::Kind::label) visibility_.jump_from(outside);
      may_be_jumped_over_ = has_cases;
      walk(part);
    }
    visibility_.leave_block(outside);
  }

  /// The body of another statement. It gets braces, since hooks are statements too.
  void walk_part(const Statement& part, int parent, std::string_view first) {
    const Visibility outside = visibility_;
    const int outer = std::exchange(parent_, parent);
    const bool is_block = part.kind == Statement::Kind::block && part.whole[0] == "{";
    if (is_block) {
      edits_.put_after(part.whole[0], first);
    } else {
      edits_.put_before(part.whole[0], fmt::format("{{ {}", first));
    }
    walk(part);
    if (!is_block) edits_.put_after(part.whole.back(), "}");
    parent_ = outer;
    visibility_.leave_block(outside);
  }

  void walk_test(const Statement& statement) {
    const Site site = add_site(statement);
    const Tokens condition = statement.condition();
    std::string first;
    if (statement.head[1] == "(" && wrap_condition(site, condition)) {
      watch_terms(site, condition);
    } else if (statement.kind != Statement::Kind::do_loop) {
      edits_.put_before(statement.whole[0], line_hook(site));
      first = statement.kind == Statement::Kind::branch ? outcome_hook(site, truth(true))
                                                        : turn_hook(site, visibility_);
    }
    if (statement.kind != Statement::Kind::do_loop)
      visibility_.note_uses(language_ == Language::java ? Tokens() : condition);
    walk_part(statement.parts[0], site.number, first);
    if (statement.parts.size() == 1) return;
    const int outer = std::exchange(parent_, site.number);
    const int otherwise =
        has_details() ? add_statement(line_of(statement.parts[1].whole[0]), "else:", "else") : none;
    parent_ = outer;
    walk_part(statement.parts[1], otherwise, "");
  }

  void walk_for(const Statement& loop) {
    const Tokens head = loop.condition();
    const Visibility outside = visibility_;
    const Token* variable = loop_variable(loop, language_);
    const bool has_test = loop.kind == Statement::Kind::for_loop;
    const std::size_t start = head.find(";");
    const std::vector<Variable> declared = variables_declared_by(declaring_part(loop), language_);
    // Before its first turn, a loop over a collection has no item to show.
    const Site before = has_test ? Site() : add_site(loop);
    edits_.put_before(loop.whole[0], line_hook(before));
    if (has_test || loop.head[0] != "for") visibility_.note_uses(head.between(0, start));
    for (const Variable& it : declared) visibility_.declare(it);
    const Site site = has_test ? add_site(loop) : before;
    const Tokens condition = head.between(start + 1, head.find(";", start + 1));
    std::string first;
    if (!has_test || !wrap_condition(site, condition))
      first = turn_hook(site, has_test ? visibility_ : outside);
    if (variable == nullptr && first.empty()) watch_terms(site, condition);
    if (variable != nullptr && site.number != none) {
      const auto [opener, closer] = term_hook(site, Tokens({variable, 1}));
      first += fmt::format("{}{}{};", opener, variable->text, closer);
    }
    walk_part(loop.parts[0], site.number, first);
    visibility_.leave_block(outside);
    if (!has_test && !loop.parts[0].whole.has_anywhere("break"))
      edits_.put_after(loop.whole.back(), line_hook(site) + outcome_hook(site, truth(false)));
  }

  std::string turn_hook(Site site, const Visibility& visibility) {
    if (site.number == none) return "";
    table_.statements[site.number].is_announced = true;
    return hooks_.statement(site.hook("on") + ")", visibility.readable()) +
           outcome_hook(site, truth(true));
  }

  void walk_other(const Statement& statement) {
    const Site site = add_site(statement);
    edits_.put_before(statement.whole[0], line_hook(site));
    for (const Statement& part : statement.parts) walk_part(part, site.number, "");
  }

  void walk_simple(const Statement& statement) {
    const Tokens tokens = statement.whole.between(0, statement.whole.find(";"));
    const bool calls_constructor =
        language_ == Language::java && tokens[0].is_one_of("this super") && tokens[1] == "(";
    if (tokens.empty() || calls_constructor || statement.whole.back() != ";") return;
    const Site site = add_site(statement);
    edits_.put_before(tokens[0], line_hook(site));
    const std::vector<Variable> declared = variables_declared_by(tokens, language_);
    if (declared.empty()) check(tokens);
    if (tokens[0] == "return") return rewrite_return(site, statement.whole);
    if (site.number != none) watch_store(site, statement.whole);
    visibility_.note_uses(declared.empty() || language_ != Language::java ? tokens : Tokens());
    for (const Variable& it : declared) {
      check(it.value);
      visibility_.declare(it);
      if (language_ == Language::java || !has_details()) continue;
      edits_.put_after(statement.whole.back(), unsetting_of(it, language_));
      if (!may_be_jumped_over_) edits_.put_after(statement.whole.back(), listing({it}));
    }
  }

  void watch_store(Site site, Tokens whole) {
    const auto found =
        store_in(whole.between(0, whole.size() - 1), whole_.outline, function_, visibility_);
    if (!found) return;
    table_.statements[site.number].store = found->store;
    const auto [opener, closer] = hooks_.hold(site.number);
    if (found->store.is_assignment)
      return edits_.put_after(whole.back(),
                              fmt::format("{}{}{};", opener, found->value.text(), closer));
    // What a list has just taken is its last item. Java's must be held all the same, to see whether
    // it changes.
    if (language_ == Language::java || (whole.has("insert") && found->value[0] != "{"))
      edits_.wrap(found->value, opener, closer);
    edits_.put_after(whole.back(), hooks_.statement(fmt::format("store({})", site.number),
                                                    visibility_.readable()));
  }

  void rewrite_return(Site site, Tokens whole) {
    const Tokens value = whole.between(1, whole.size() - 1);
    const std::string type = function_.result_type();
    const bool is_implicit_int = language_ == Language::c && function_.is_constructor();
    if (value.empty() || (type == "void" && !is_implicit_int) || contains(type, "unique_ptr")) {
      if (language_ != Language::c) return;
      edits_.replace(whole[0], "");
      return edits_.put_after(whole.back(), leaving() + " return;");
    }
    if (language_ == Language::java && function_.is_lambda)
      return edits_.wrap(value, hooks_.call("given("), ")");
    const bool is_condition =
        (type == "bool" || type == "boolean") && value.has("&& || ! == != < > <= >=");
    if (is_condition) watch_terms(site, value);
    const bool has_commas = language_ != Language::java && value.split_at_commas().size() > 1;
    edits_.replace(whole[0], fmt::format("{{ {} btl_result = {}", is_implicit_int ? "int" : type,
                                         has_commas ? "(" : ""));
    edits_.put_before(whole.back(), has_commas ? ")" : "");
    edits_.put_after(whole.back(), fmt::format("{} {} {} return btl_result; }}",
                                               is_condition ? outcome_hook(site, "btl_result") : "",
                                               hooks_.give(), leaving()));
  }

  Rewriting& whole_;
  Edits& edits_;
  HookTable& table_;
  Language language_;
  const Function& function_;
  int lines_before_;
  HookText hooks_;
  Statement body_;
  std::set<std::string_view> locals_;
  Visibility visibility_;
  std::vector<Visible> framed_;  ///< The variables of its entry and its exit.
  int index_ = 0;
  int parent_ = none;  ///< The statement whose body is being walked.
  bool may_be_jumped_over_ = false;
};

}  // namespace

void rewrite_function(Rewriting& whole, const Function& function, int lines_before) {
  FunctionRewriter(whole, function, lines_before).rewrite();
}

}  // namespace backtrack::compiled
