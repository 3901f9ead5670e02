#include "app/recorders/syntax/statements.hpp"

#include <algorithm>

#include "core/text/input_error.hpp"

namespace backtrack::compiled {
namespace {

constexpr int deepest_statement = 300;

class StatementParser {
 public:
  explicit StatementParser(Language language) : language_(language) {}

  /// The statement with which the tokens begin.
  Statement parse(Tokens tokens, int depth) const {
    if (depth > deepest_statement) refuse_line(tokens[0].line, "the statements nest too deeply");
    using enum Statement::Kind;
    const Token& first = tokens[0];
    if (first == "{") return parse_braces(tokens, depth);
    if (first == "if") return parse_branch(tokens, depth);
    if (first == "do") return parse_do(tokens, depth);
    if (first == "while") return with_body(while_loop, tokens, depth);
    if (first == "switch") return with_body(selection, tokens, depth);
    if (first == "for") {
      const Tokens head = tokens.inside(1);
      return with_body(head.from(head.find(";") + 1).has(";") ? for_loop : for_each, tokens, depth);
    }

    if (language_ != Language::c && first.is_one_of("try synchronized"))
      return parse_guarded(tokens, depth);
    if (first.is_one_of("case default") || (first.is_word() && tokens[1] == ":"))
      return parse_label(tokens, depth);
    const std::size_t brace = tokens.find("{ ; =");
    if (tokens[brace] == "{" && is_class_head(tokens.between(0, brace)) &&
        language_ == Language::java)
      return {definition, tokens.between(0, tokens.after(brace))};
    return {simple, tokens.between(0, tokens.find(";") + 1)};
  }

 private:
  static bool is_class_head(Tokens head) {
    return head.has("class enum interface") || (head[0] == "record" && head[2] == "(");
  }

  /// Adds the statement at that place to the parts, and returns the place after it.
  std::size_t add_part(Statement& whole, Tokens tokens, std::size_t at, int depth) const {
    if (at >= tokens.size()) refuse_line(tokens.back().line, "a statement is missing");
    whole.parts.push_back(parse(tokens.from(at), depth + 1));
    at += whole.parts.back().whole.size();
    whole.whole = tokens.between(0, at);
    return at;
  }

  Statement parse_braces(Tokens tokens, int depth) const {
    Statement block{Statement::Kind::block};
    const Tokens inside = tokens.inside(0);
    for (std::size_t at = 0; at < inside.size();) at = add_part(block, inside, at, depth);
    block.whole = tokens.between(0, tokens.after(0));
    return block;
  }

  Statement with_body(Statement::Kind kind, Tokens tokens, int depth) const {
    Statement statement{kind, {}, tokens.between(0, tokens.after(tokens.find("(")))};
    add_part(statement, tokens, statement.head.size(), depth);
    return statement;
  }

  Statement parse_branch(Tokens tokens, int depth) const {
    Statement branch = with_body(Statement::Kind::branch, tokens, depth);
    if (const std::size_t end = branch.whole.size(); tokens[end] == "else")
      add_part(branch, tokens, end + 1, depth);
    return branch;
  }

  Statement parse_do(Tokens tokens, int depth) const {
    Statement loop{Statement::Kind::do_loop};
    const std::size_t test = add_part(loop, tokens, 1, depth);
    if (tokens[test] != "while" || tokens[test + 1] != "(")
      refuse_line(tokens[0].line, "this loop has no 'while'");
    loop.head = tokens.between(test, tokens.after(test + 1));
    loop.whole = tokens.between(0, test + loop.head.size() + 1);
    return loop;
  }

  Statement parse_guarded(Tokens tokens, int depth) const {
    Statement guarded{Statement::Kind::guarded, {}, tokens.between(0, tokens.find("{"))};
    for (std::size_t at = 0; at == 0 || tokens[at].is_one_of("catch finally");)
      at = add_part(guarded, tokens, tokens.find("{", at), depth);
    return guarded;
  }

  Statement parse_label(Tokens tokens, int depth) const {
    const std::size_t end = tokens.find(language_ == Language::java ? ": ->" : ":") + 1;
    Statement label{Statement::Kind::label, tokens.between(0, end)};
    if (tokens[end - 1] == "->") add_part(label, tokens, end, depth);
    if (language_ != Language::java || tokens[0].is_one_of("case default")) return label;
    // In Java, nothing may come between a loop and its name.
    Statement named = parse(tokens.from(end), depth + 1);
    named.whole = tokens.between(0, end + named.whole.size());
    return named;
  }

  Language language_;
};

}  // namespace

Tokens Statement::own_tokens() const {
  return head.empty() ? whole.between(0, whole.find(";")) : head;
}

std::vector<Variable> Statement::declared(Language language) const {
  if (kind == Kind::simple) return variables_declared_by(own_tokens(), language);
  if (kind != Kind::for_loop && kind != Kind::for_each) return {};
  // A loop over a collection may have a statement of its own first.
  const std::size_t end = condition().find(";");
  const bool is_second = kind == Kind::for_each && end < condition().size();
  return variables_declared_by(is_second ? condition().from(end + 1) : condition().between(0, end),
                               language);
}

Statement parse_block(Tokens body, Language language) {
  return StatementParser(language).parse(body, 0);
}

std::set<std::string_view> names_declared_in(const Statement& statement, Language language) {
  std::set<std::string_view> names;
  for (const Variable& it : statement.declared(language)) names.insert(it.name());
  for (const Statement& part : statement.parts) names.merge(names_declared_in(part, language));
  return names;
}

}  // namespace backtrack::compiled
