// A recursive-descent parser, with one function for each rule of the grammar.
#include <algorithm>
#include <map>
#include <utility>

#include "core/input/row.hpp"
#include "core/problems/csp/expression.hpp"
#include "core/problems/csp/input/includes.hpp"
#include "core/problems/csp/input/token_stream.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

class Parser : TokenStream {
 public:
  explicit Parser(std::string_view text) : TokenStream(text) {}

  Source parse() && {
    while (peek().kind != Token::Kind::end) {
      const bool may_be_last = peek().text == "output" || peek().text == "solve";
      item();
      if (peek().kind != Token::Kind::end && !(may_be_last && is_at_data())) expect(";");
    }
    make_assignments();
    return std::move(source_);
  }

 private:
  void include() {
    if (peek().kind != Token::Kind::string) fail("a file's name in quotes");
    const Token& file = take();
    const std::string_view name = file.text.substr(1, file.text.size() - 2);
    if (!is_in_library(name) && (peek().text == ";" || peek().kind == Token::Kind::end))
      refuse_line(
          file.line,
          "cannot include {}: it is not in MiniZinc's library, nor in the folder of a model "
          "opened from disk; paste its text in place of this line",
          in_quotes(name));
  }

  void item() {
    const int line = peek().line;
    if (accept("include")) {
      include();
    } else if (accept("output")) {
      skip_output();
    } else if (accept("constraint")) {
      skip_label();
      source_.constraints.push_back(expression());
    } else if (accept("solve")) {
      skip_annotations();
      source_.maximises = peek().text == "maximize";
      if (accept("maximize") || accept("minimize")) {
        source_.objective = expression();
      } else {
        expect("satisfy");
      }
      if (std::exchange(has_solve_, true)) refuse_line(line, "a model has only one 'solve'");
    } else if (accept("predicate") || accept("test")) {
      function();
    } else if (accept("function")) {
      type();
      function();
    } else if (peek().text == ";") {
      refuse_line(line, "this ';' ends nothing; take it out");
    } else if (peek().kind == Token::Kind::word && peek(1).text == "=") {
      const Token& assigned = name();
      take();
      assignments_.emplace_back(assigned, expression());
    } else {
      source_.declarations.push_back(declaration());
    }
  }

  void function() {
    Function made{name(), {}, {}};
    if (accept("(")) {
      while (peek().text != ")") {
        made.parameters.push_back(declaration());
        if (!accept(",")) break;
      }
      expect(")");
    }
    skip_annotations();
    expect("=");
    made.body = expression();
    source_.functions.push_back(std::move(made));
  }

  void make_assignments() {
    std::map<std::string_view, Declaration*> by_name;
    std::vector<std::string_view> names;
    for (Declaration& it : source_.declarations) by_name.emplace(names.emplace_back(it.name), &it);
    for (auto& [name, value] : assignments_) {
      const auto declared = by_name.find(name.text);
      if (declared == by_name.end())
        refuse_line(name.line, "{} is not declared{}", in_quotes(name.text),
                    did_you_mean(name.text, names));
      if (declared->second->value)
        refuse_line(name.line, "{} has a value already", in_quotes(name.text));
      declared->second->value = std::move(value);
    }
  }

  std::vector<Node> axes() {
    std::vector<Node> all;
    expect("[");
    do {
      const int line = peek().line;
      all.push_back(accept("int") ? Node{Node::Kind::name, "int", line} : expression());
    } while (accept(",") && peek().text != "]");
    expect("]");
    return all;
  }

  /// All up to the colon.
  Declaration type() {
    using enum Declaration::Kind;
    Declaration made{.line = peek().line};
    if (accept("array")) {
      made.axes = axes();
      expect("of");
    }
    made.kind = accept("var") ? variable : integer;
    if (made.kind == integer) accept("par");
    if (accept("set")) {
      if (made.kind == variable) refuse_line(made.line, "{}", not_in_subset("var set"));
      made.kind = set;
      expect("of");
      if (peek().text == "bool") refuse_line(made.line, "{}", not_in_subset("set of bool"));
    }
    if (accept("float") || accept("string") || accept("ann")) {
      if (made.kind == variable) refuse_line(made.line, "{}", not_in_subset("var float"));
      made.kind = unread;
    } else if (accept("bool")) {
      made.is_truth = true;
    } else if (!accept("int")) {
      made.domain = expression(union_precedence);
    }
    if (made.kind == integer && (precedence_of_next() > 0 || peek().text == ";"))
      refuse_line(made.line, "a constraint begins with the word 'constraint'");
    expect(":");
    return made;
  }

  Declaration declaration() {
    const int line = peek().line;
    Declaration made =
        accept("enum") ? Declaration{.kind = Declaration::Kind::enumeration, .line = line} : type();
    made.name = name().text;
    skip_annotations();
    if (accept("=")) made.value = expression();
    return made;
  }

  int precedence_of_next() const {
    if (peek().text == "..") return range_precedence;
    if (is_among(peek().text, "++ / intersect")) return 1;
    if (is_among(peek().text, "union diff")) return union_precedence;
    if (is_among(peek().text, "in subset")) return membership_precedence;
    const std::span all(operators);
    const auto found = std::ranges::find(all, peek().text, &Operator::typed);
    return found == all.end() ? 0 : found->precedence;
  }

  Node expression(int precedence = loosest) {
    if (precedence == 0) return power();
    Node first = expression(precedence - 1);
    if (precedence_of_next() != precedence) return first;
    Node chain{Node::Kind::chain, peek().text, first.line};
    chain.parts.push_back(std::move(first));
    while (precedence_of_next() == precedence) {
      if (!chain.words.empty() && precedence >= range_precedence &&
          precedence <= comparison_precedence && precedence != union_precedence)
        refuse_line(peek().line, "{} cannot follow {}; join two comparisons with /\\",
                    in_quotes(peek().text), in_quotes(chain.text));
      chain.words.push_back(take().text);
      chain.parts.push_back(expression(precedence - 1));
    }
    return chain;
  }

  /// `x^2` is `pow(x, 2)`.
  Node power() {
    Node made = operand();
    for (int depth = nesting_; accept("^"); made.parts.push_back(operand())) {
      if (++depth > max_nesting) refuse_as_too_deep();
      made = {Node::Kind::call, "pow", made.line, just(std::move(made))};
    }
    return made;
  }

  [[noreturn]] void refuse_as_too_deep() const {
    refuse_line(peek().line, "this is nested more than {} deep", max_nesting);
  }

  Node operand() {
    if (++nesting_ > max_nesting) refuse_as_too_deep();
    Node made = primary();
    for (int depth = nesting_, line = peek().line; accept("["); line = peek().line) {
      if (depth++ > max_nesting) refuse_as_too_deep();
      Node array = std::exchange(made, {Node::Kind::index, "", line, list_until("]")});
      made.parts.insert(made.parts.begin(), std::move(array));
    }
    skip_annotations();
    --nesting_;
    return made;
  }

  Node primary() {
    const Token& first = peek();
    const auto node = [&](Node::Kind kind, std::vector<Node> parts = {}) {
      return Node{kind, first.text, first.line, std::move(parts)};
    };
    if (first.kind == Token::Kind::number && accept(first.text)) return node(Node::Kind::number);
    if (first.kind == Token::Kind::string && accept(first.text)) return node(Node::Kind::string);
    if (accept("if")) return node(Node::Kind::conditional, branches());
    if (accept("let")) return let(first);
    if (accept("true") || accept("false")) return node(Node::Kind::truth);
    if (accept("-") || accept("+") || accept("not"))
      return node(Node::Kind::unary, just(operand()));
    if (accept("[")) return list_or_comprehension("]");
    if (accept("{")) return node(Node::Kind::set, just(list_or_comprehension("}")));
    if (accept("[|")) return node(Node::Kind::rows, rows());
    if (accept("(")) {
      Node inner = expression();
      expect(")");
      return inner;
    }
    if (accept("..")) return node(Node::Kind::all_indices);
    if (peek(1).text != "(" && accept("_")) return node(Node::Kind::blank);
    if (!accept("_")) name();
    if (peek().text == "^" && peek(3).text == "(" && peek(1).text == "-")
      refuse_line(first.line, "{}", not_in_subset("^-1"));
    if (peek().text != "(") return node(Node::Kind::name);
    const bool has_generators = peek(bracket_length()).text == "(";
    take();
    if (!has_generators) return node(Node::Kind::call, list_until(")"));
    Node loop = node(Node::Kind::comprehension, generators(")"));
    expect("(");
    loop.parts.insert(loop.parts.begin(), expression());
    expect(")");
    return node(Node::Kind::call, just(std::move(loop)));
  }

  std::vector<Node> branches() {
    std::vector<Node> parts;
    do {
      parts.push_back(expression());
      expect("then");
      parts.push_back(expression());
    } while (accept("elseif"));
    if (accept("else")) parts.push_back(expression());
    expect("endif");
    return parts;
  }

  Node let(const Token& keyword) {
    const auto locals = std::make_shared<Locals>();
    expect("{");
    while (peek().text != "}") {
      if (accept("constraint")) {
        locals->constraints.push_back(expression());
      } else {
        locals->declarations.push_back(declaration());
      }
      if (!accept(";") && !accept(",")) break;
    }
    expect("}");
    expect("in");
    return {Node::Kind::let, keyword.text, keyword.line, just(expression()), {}, locals};
  }

  /// A vector of one node. A braced list would copy the node.
  static std::vector<Node> just(Node node) {
    std::vector<Node> nodes;
    nodes.push_back(std::move(node));
    return nodes;
  }

  std::vector<Node> list_before(std::string_view end, std::string_view other_end) {
    std::vector<Node> items;
    while (peek().text != end && peek().text != other_end) {
      items.push_back(expression());
      if (!accept(",")) break;
    }
    return items;
  }
  std::vector<Node> list_until(std::string_view end) {
    std::vector<Node> items = list_before(end, end);
    expect(end);
    return items;
  }

  Node list_or_comprehension(std::string_view end) {
    Node made{Node::Kind::list, "", peek().line, list_before(end, end)};
    if (made.parts.size() == 1 && accept("|")) {
      made.kind = Node::Kind::comprehension;
      std::ranges::move(generators(end), std::back_inserter(made.parts));
    } else {
      expect(end);
    }
    return made;
  }

  std::vector<Node> rows() {
    std::vector<Node> all;
    do {
      Node row{Node::Kind::list, "", peek().line, list_before("|", "|]")};
      if (row.parts.empty()) break;
      all.push_back(std::move(row));
    } while (accept("|"));
    expect("|]");
    return all;
  }

  std::vector<Node> generators(std::string_view end) {
    std::vector<Node> all;
    do {
      Node generator{Node::Kind::generator, "", peek().line};
      do generator.words.push_back(accept("_") ? "_" : name().text);
      while (accept(","));
      expect("in");
      generator.parts.push_back(expression(union_precedence));
      if (accept("where")) generator.parts.push_back(expression());
      all.push_back(std::move(generator));
    } while (accept(",") && peek().text != end);
    expect(end);
    return all;
  }

  int nesting_ = 0;
  bool has_solve_ = false;
  Source source_;
  std::vector<std::pair<Token, Node>> assignments_;  ///< They may come before their declarations.
};

}  // namespace

Source parse(std::string_view text) { return Parser(text).parse(); }

}  // namespace backtrack::csp
