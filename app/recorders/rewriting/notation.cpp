#include "app/recorders/rewriting/notation.hpp"

#include "core/input/row.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

struct Synonyms {
  std::string_view theirs;  ///< With spaces between them.
  std::string_view python;
};

constexpr auto words_in_python = std::to_array<Synonyms>({
    {"true TRUE", "True"},
    {"false FALSE", "False"},
    {"null nullptr NULL", "None"},
    {"&& and", "and"},
    {"|| or", "or"},
    {"ArrayList LinkedList ArrayDeque Stack Vector vector", "list"},
    {"HashSet TreeSet LinkedHashSet", "set"},
    {"HashMap TreeMap LinkedHashMap", "dict"},
    {"accumulate", "sum"},
});

/// {0} is the object, {1} the first argument, {2} the second, and {3} all of them.
constexpr auto methods_in_python = std::to_array<Synonyms>({
    {"size length", "len({0})"},
    {"empty isEmpty", "len({0}) == 0"},
    {"get at charAt getOrDefault", "{0}[{1}]"},
    {"set put setCharAt", "{0}[{1}] = {2}"},
    {"add addLast offer push push_back emplace_back append", "{0}.append({3})"},
    {"insert emplace", "{0}.add({3})"},
    {"contains containsKey count find", "{1} in {0}"},
    {"equals", "{0} == {1}"},
    {"clone", "{0}.copy()"},
    {"toString", "str({0})"},
    {"copyOf", "list({1})"},
    {"fill", "{1} = [{2}] * len({1})"},
    {"nCopies", "[{2}] * {1}"},
});

std::string_view in_python(std::string_view word, std::span<const Synonyms> table) {
  const auto found =
      std::ranges::find_if(table, [&](const Synonyms& it) { return is_among(word, it.theirs); });
  return found == table.end() ? "" : found->python;
}

std::string expression_in_python(Tokens tokens);

/// Writes one expression from left to right.
class Translator {
 public:
  explicit Translator(Tokens tokens) : tokens_(tokens) {}

  std::string translate() && {
    while (at_ < tokens_.size()) {
      const Token& token = tokens_[at_];
      if (token.selects_member && !operand_.empty()) {
        read_member();
      } else if (token.to_closer > 0) {
        read_brackets();
      } else if (token.kind != Token::Kind::symbol && !token.is_one_of("and or not")) {
        read_word();
      } else {
        read_operator();
      }
    }
    return done_ + operand_;
  }

 private:
  void read_word() {
    const Token& word = tokens_[at_++];
    if (word == "new") return;
    if (word.is_one_of("std Math this") && tokens_[at_].selects_member) return void(++at_);
    if (const std::size_t end = tokens_.after_type_arguments(at_);
        end > at_ + 1 && tokens_[at_] == "<" && tokens_[end].is_one_of("( { ::"))
      at_ = end;
    if (!operand_.empty()) done_ += operand_ + " ";
    const std::string_view python = in_python(word.text, words_in_python);
    operand_ = python.empty() ? word.text : python;
    if (std::exchange(is_followed_, false)) operand_ += "[0]";
  }

  void read_member() {
    const Token& name = tokens_[at_ + 1];
    const bool is_called = tokens_[at_ + 2] == "(";
    const std::string_view pattern = in_python(name.text, methods_in_python);
    at_ += 2;
    if (pattern.empty() || (!is_called && name != "length")) {
      operand_ += fmt::format(".{}", name.text);
      return;
    }
    const Tokens list = is_called ? tokens_.inside(at_) : Tokens();
    std::vector<std::string> arguments;
    for (const Tokens argument : list.split_at_commas())
      arguments.push_back(expression_in_python(argument));
    const std::string all = joined(arguments, ", ");
    arguments.resize(2);
    operand_ = fmt::format(fmt::runtime(pattern), operand_, arguments[0], arguments[1], all);
    operand_.resize(std::min<std::size_t>(operand_.size(), 1000));
    if (is_called) at_ = tokens_.after(at_);
  }

  void read_brackets() {
    const Tokens inside = tokens_.inside(at_);
    const bool is_round = tokens_[at_] == "(";
    at_ = tokens_.after(at_);
    if (is_round && operand_.empty() && inside[0].is_one_of(number_types)) return;  // It is a cast.
    const std::string text = expression_in_python(inside);
    const bool is_one_name = operand_.empty() && inside.size() == 2 && inside[0] == "*";
    operand_ += !is_round ? "[" + text + "]" : is_one_name ? text : "(" + text + ")";
    if (operand_ == "list()") operand_ = "[]";
  }

  void read_operator() {
    const Token& sign = tokens_[at_++];
    if (operand_.empty()) {
      is_followed_ = sign == "*";
      done_ += sign.is_one_of("! not") ? "not " : sign.is_one_of("* &") ? "" : sign.text;
    } else if (sign.is_one_of("++ --")) {
      operand_ += sign.text;
    } else {
      const std::string_view python = in_python(sign.text, words_in_python);
      done_ += fmt::format("{}{}{} ", std::exchange(operand_, {}), sign == "," ? "" : " ",
                           python.empty() ? sign.text : python);
    }
  }

  Tokens tokens_;
  std::size_t at_ = 0;
  std::string done_;
  std::string operand_;       ///< The one that is being read.
  bool is_followed_ = false;  ///< A star stands before it.
};

std::string expression_in_python(Tokens tokens) { return Translator(tokens).translate(); }

bool is_printing(Tokens tokens) {
  const Tokens callee = tokens.between(0, tokens.find("( << ="));
  return callee.back().is_one_of("cout printf puts putchar print println");
}

std::string simple_notation(Tokens tokens, Language language) {
  if (tokens[0] == "return")
    return tokens.size() == 1 ? "return" : "return " + expression_in_python(tokens.from(1));
  if (const std::vector<Variable> declared = variables_declared_by(tokens, language);
      !declared.empty()) {
    std::vector<std::string> parts;
    for (const Variable& it : declared) {
      const std::string value = expression_in_python(it.value.from(it.value[0] == "=" ? 1 : 0));
      parts.push_back(fmt::format("{} = {}", it.name(), value.empty() ? "[]" : value));
    }
    return joined(parts, "; ");
  }
  if (is_printing(tokens)) {
    const std::size_t at = tokens.find("( <<");
    return fmt::format("print({})", expression_in_python(tokens[at] == "(" ? tokens.inside(at)
                                                                           : tokens.from(at + 1)));
  }
  const bool is_prefix = tokens[0].is_one_of("++ --");
  const Token& sign = is_prefix ? tokens[0] : tokens.back();
  if (!sign.is_one_of("++ --")) return expression_in_python(tokens);
  return fmt::format(
      "{} {}= 1",
      expression_in_python(is_prefix ? tokens.from(1) : tokens.between(0, tokens.size() - 1)),
      sign.text[0]);
}

std::string loop_notation(const Statement& loop, Language language) {
  const Tokens head = loop.condition();
  const Token* variable = loop_variable(loop, language);
  if (loop.kind == Statement::Kind::for_each)
    return fmt::format("for {} in {}:", variable == nullptr ? "_" : variable->text,
                       expression_in_python(head.from(head.find(":") + 1)));
  const std::size_t first = head.find(";");
  const std::string test = expression_in_python(head.between(first + 1, head.find(";", first + 1)));
  if (variable == nullptr) return fmt::format("while {}:", test);
  return fmt::format("for {} in range({}, {}):", variable->text,
                     expression_in_python(head.between(head.find("=") + 1, first)), test);
}

}  // namespace

const Token* loop_variable(const Statement& loop, Language language) {
  if (const std::vector<Variable> declared = loop.declared(language); !declared.empty())
    return declared[0].token;
  const Tokens head = loop.condition();
  return head[0].is_word() && head[1] == "=" ? &head[0] : nullptr;
}

std::string notation_of(const Statement& statement, Language language) {
  using enum Statement::Kind;
  const std::string condition =
      expression_in_python(statement.head.inside(statement.head.find("(")));
  switch (statement.kind) {
    case branch: return fmt::format("if {}:", condition);
    case while_loop:
    case do_loop: return fmt::format("while {}:", condition);
    case for_loop:
    case for_each: return loop_notation(statement, language);
    case selection: return fmt::format("match {} == case:", condition);
    case guarded: return "try:";
    default: return simple_notation(statement.own_tokens(), language);
  }
}

}  // namespace backtrack::compiled
