#include "core/problems/csp/input/syntax.hpp"

#include <map>

#include "core/problems/csp/expression.hpp"
#include "core/problems/csp/input/includes.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// MiniZinc has these, and the subset does not.
constexpr auto left_out = std::to_array<std::string_view>(
    {"ann",      "annotation", "any",  "bool",      "case",      "default", "diff",
     "float",    "function",   "if",   "infinity",  "intersect", "let",     "list",
     "maximize", "minimize",   "opt",  "predicate", "record",    "string",  "subset",
     "superset", "symdiff",    "test", "tuple",     "type",      "union",   "_",
     "++",       "^",          "/"});
constexpr auto keywords = std::to_array<std::string_view>(
    {"array",   "constraint", "div",   "else", "elseif", "endif", "enum",   "false",
     "in",      "include",    "int",   "mod",  "not",    "of",    "output", "par",
     "satisfy", "set",        "solve", "then", "true",   "var",   "where",  "xor"});
/// An operand follows each of these.
constexpr auto connectives = std::to_array<std::string_view>(
    {"default", "diff", "div", "else", "elseif", "if", "in", "intersect", "let", "mod", "not",
     "subset", "superset", "symdiff", "then", "union", "xor"});
constexpr auto item_words = std::to_array<std::string_view>(
    {"annotation", "constraint", "enum", "function", "include", "predicate", "solve", "var"});

/// The bracket that closes this one; 0 if it opens none.
char closer_of(const Token& token) {
  if (token.text == "(") return ')';
  if (token.text == "{") return '}';
  return token.text == "[" || token.text == "[|" ? ']' : '\0';
}

bool is_closer(const Token& token) {
  return token.text == ")" || token.text == "}" || token.text == "]" || token.text == "|]";
}

/// Whether no expression goes on past it, except in the braces of a `let`.
bool ends_item(const Token& token) {
  return token.kind == Token::Kind::end || token.text == ";" ||
         std::ranges::count(item_words, token.text) > 0;
}

class Parser {
 public:
  explicit Parser(std::string_view text) : tokens_(tokens_of(text)) {}

  Source parse() && {
    while (peek().kind != Token::Kind::end) {
      item();
      if (peek().kind != Token::Kind::end) expect(";");
    }
    make_assignments();
    return std::move(source_);
  }

 private:
  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  const Token& take() { return peek().kind == Token::Kind::end ? peek() : tokens_[at_++]; }
  bool accept(std::string_view text) { return peek().text == text && take().line > 0; }
  void expect(std::string_view text) {
    if (!accept(text)) fail(in_quotes(text));
  }

  [[noreturn]] void fail(std::string_view wanted) const {
    const Token& found = peek();
    if (std::ranges::count(left_out, found.text) > 0)
      refuse_line(found.line, "{}", not_in_subset(found.text));
    if (found.text == "&" || found.text == "!" || (found.text == "|" && peek(1).text == "|"))
      refuse_line(found.line, "in MiniZinc, 'and' is /\\, 'or' is \\/, and 'not' is a word");
    if (found.kind == Token::Kind::symbol && (found.text.front() & 0x80) != 0)
      refuse_line(found.line, "{} cannot be read; a name has only A to Z, digits and _",
                  in_quotes(found.text));
    // What is missing belongs to the line before, if the next token starts a new one.
    const bool is_lack = at_ > 0 && wanted.starts_with('\'');
    refuse_line(is_lack ? tokens_[at_ - 1].line : found.line, "{} should come before {}", wanted,
                found.kind == Token::Kind::end ? "the end" : in_quotes(found.text));
  }

  const Token& name() {
    if (peek().kind != Token::Kind::word || std::ranges::count(left_out, peek().text) > 0 ||
        std::ranges::count(keywords, peek().text) > 0)
      fail("a name or a value");
    if (peek().text.starts_with('_') && !is_letter(peek().text.at(1)))
      refuse_line(peek().line, "{} is no name: a name begins with a letter",
                  in_quotes(peek().text));
    return take();
  }

  /// The number of tokens from the bracket that is next to its partner, inclusive.
  [[nodiscard]] std::size_t bracket_length() const {
    std::size_t length = 0;
    int open = 0;
    do {
      const std::string_view text = peek(length).text;
      open += one_if(text == "(" || text == "[") - one_if(text == ")" || text == "]");
    } while (peek(++length).kind != Token::Kind::end && open > 0);
    return length;
  }

  // Annotations and output items may use all of MiniZinc. They have no bearing on the solutions, so
  // only their ends are found, and no other item may be passed on the way.

  void skip_brackets() {
    std::string closers;
    int braces = 0;
    do {
      const Token& next = peek();
      if (closer_of(next) != 0) {
        closers += closer_of(next);
      } else if (is_closer(next) && next.text.back() == closers.back()) {
        closers.pop_back();
      } else if (is_closer(next) || next.kind == Token::Kind::end ||
                 (braces == 0 && ends_item(next))) {
        fail(in_quotes(closers.substr(closers.size() - 1)));
      }
      braces += one_if(next.text == "{") - one_if(next.text == "}");
      take();
    } while (!closers.empty());
  }

  void skip_annotations() {
    while (accept("::")) {
      if (peek().kind == Token::Kind::string || peek().kind == Token::Kind::number ||
          peek().text == "output") {
        take();
        continue;
      }
      if (peek().text != "(") name();
      if (peek().text == "(") skip_brackets();
    }
  }

  /// As in `constraint :: "total" (x + y) = z`, where the bracket is the constraint's.
  void skip_label() {
    if (!accept("::")) return;
    if (peek().kind != Token::Kind::string) fail("a name in quotes");
    take();
  }

  void skip_output() {
    skip_label();
    bool has_operand = false;
    while (!ends_item(peek()) && !is_closer(peek()) && peek().text != ":" &&
           peek().text != "output") {
      const Token& next = peek();
      const bool is_operator = std::ranges::count(connectives, next.text) > 0 ||
                               (next.kind == Token::Kind::symbol && closer_of(next) == 0);
      const bool can_follow_operand =
          is_operator || next.text == "(" || next.text == "[" || next.text == "endif";
      if (has_operand && !can_follow_operand) return;
      has_operand = !is_operator;
      if (closer_of(next) != 0) {
        skip_brackets();
      } else {
        take();
      }
    }
    if (!has_operand) fail("a name or a value");
  }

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
      expect("satisfy");
      if (std::exchange(has_solve_, true)) refuse_line(line, "a model has only one 'solve'");
    } else if (peek().text == ";") {
      refuse_line(line, "this ';' ends nothing; take it out");
    } else if (peek().kind == Token::Kind::word && peek(1).text == "=") {
      const Token& assigned = name();
      take();
      assignments_.emplace_back(assigned, expression());
    } else {
      declaration();
    }
  }

  void make_assignments() {
    std::map<std::string_view, Declaration*> by_name;
    for (Declaration& it : source_.declarations) by_name.emplace(it.name, &it);
    for (auto& [name, value] : assignments_) {
      const auto declared = by_name.find(name.text);
      if (declared == by_name.end())
        refuse_line(name.line, "{} is not declared", in_quotes(name.text));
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

  void declaration() {
    using enum Declaration::Kind;
    Declaration made{.line = peek().line};
    if (accept("enum")) {
      made.kind = enumeration;
    } else {
      if (accept("array")) {
        made.axes = axes();
        expect("of");
      }
      made.kind = accept("var") ? variable : integer;
      if (made.kind == integer) accept("par");
      if (accept("set")) {
        if (made.kind == variable || !made.axes.empty())
          refuse_line(made.line, "{} is not in our subset of MiniZinc",
                      made.kind == variable ? "'var set'" : "an array of sets");
        made.kind = set;
        expect("of");
      }
      if (!accept("int")) made.domain = expression(range_looseness);
      if (made.kind == integer && (looseness_of_next() > 0 || peek().text == ";"))
        refuse_line(made.line, "a constraint begins with the word 'constraint'");
      expect(":");
    }
    made.name = name().text;
    skip_annotations();
    if (accept("=")) made.value = expression();
    source_.declarations.push_back(std::move(made));
  }

  [[nodiscard]] int looseness_of_next() const {
    if (peek().text == "..") return range_looseness;
    if (peek().text == "in") return membership_looseness;
    const std::span all(operators);
    const auto found = std::ranges::find(all, peek().text, &Operator::typed);
    return found == all.end() ? 0 : found->looseness;
  }

  Node expression(int looseness = loosest) {
    if (looseness == 0) return operand();
    Node first = expression(looseness - 1);
    if (looseness_of_next() != looseness) return first;
    Node chain{Node::Kind::chain, peek().text, first.line};
    chain.parts.push_back(std::move(first));
    while (looseness_of_next() == looseness) {
      if (!chain.words.empty() && looseness >= range_looseness && looseness <= comparison_looseness)
        refuse_line(peek().line, "{} cannot follow {}; join two comparisons with /\\",
                    in_quotes(peek().text), in_quotes(chain.text));
      chain.words.push_back(take().text);
      chain.parts.push_back(expression(looseness - 1));
    }
    return chain;
  }

  Node operand() {
    if (++nesting_ > max_nesting)
      refuse_line(peek().line, "this is nested more than {} deep", max_nesting);
    Node made = primary();
    if (const int line = peek().line; accept("[")) {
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
    if (first.text == "..") refuse_line(first.line, "{}", not_in_subset(".."));
    name();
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

  /// A braced list would copy it.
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
      generator.parts.push_back(expression(range_looseness));
      if (accept("where")) generator.parts.push_back(expression());
      all.push_back(std::move(generator));
    } while (accept(",") && peek().text != end);
    expect(end);
    return all;
  }

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
  int nesting_ = 0;
  bool has_solve_ = false;
  Source source_;
  std::vector<std::pair<Token, Node>> assignments_;  ///< They may come before their declarations.
};

}  // namespace

std::string not_in_subset(std::string_view word) {
  constexpr auto rewrites = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"if", "write 'c -> a', or a loop with 'where'"},
       {"bool", "use 'var 0..1'"},
       {"exists", "write 'sum(…)(…) >= 1'"},
       {"count", "write 'sum(i in …)(x[i] = v)'"},
       {"..", "for a slice, write '[x[i, j] | j in 1..n]'"},
       {"row", "write '[x[i, j] | j in 1..n]'"},
       {"col", "write '[x[i, j] | i in 1..n]'"},
       {"^", "write 'x * x'"},
       {"pow", "write 'x * x'"},
       {"/", "whole numbers are divided by 'div'"},
       {"predicate", "write its body where it is used"},
       {"minimize", "only 'solve satisfy' is"},
       {"maximize", "only 'solve satisfy' is"}});
  std::string text = in_quotes(word) + " is not in our subset of MiniZinc";
  for (const auto& [known, rewrite] : rewrites)
    text += known == word ? fmt::format("; {}", rewrite) : "";
  return text;
}

Source parse(std::string_view text) { return Parser(text).parse(); }

}  // namespace backtrack::csp
