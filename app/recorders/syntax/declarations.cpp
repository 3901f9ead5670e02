#include "app/recorders/syntax/declarations.hpp"

namespace backtrack::compiled {
namespace {

/// A word after one of these is not being declared.
bool begins_other_statement(const Token& token, Language language) {
  if (token.is_one_of("return break continue else case sizeof")) return true;
  if (language == Language::java) return token.is_one_of("new throw assert yield import package");
  return token.is_one_of("goto typedef extern") ||
         (language == Language::cpp &&
          token.is_one_of("new delete throw using friend namespace template not operator"));
}

/// The place after a name such as `std::vector<int>` or Java's `int[][]`.
std::size_t after_type_name(Tokens tokens, std::size_t at, Language language) {
  if (tokens[at].is_one_of("decltype typeof __typeof__ alignas")) return tokens.after(at + 1);
  if (tokens[at] == "::") ++at;
  for (;; ++at) {
    if (tokens[++at] == "<") at = tokens.after_type_arguments(at);
    if (tokens[at] != (language == Language::java ? "." : "::") || !tokens[at + 1].is_word()) break;
  }
  std::size_t end = at;
  while (language == Language::java && tokens[end] == "[" && tokens[end + 1] == "]") end += 2;
  return tokens[end].is_word() || tokens[end] == "..." ? end : at;
}

/// Where the first declarator starts, or 0 if there is none.
std::size_t end_of_type(Tokens tokens, Language language) {
  std::size_t last = 0;
  std::size_t at = after_annotations(tokens, 0);
  const bool defines_class =
      tokens[at].is_one_of("struct class union enum") && tokens[tokens.find("{ = (")] == "{";
  if (defines_class || begins_other_statement(tokens[at], language)) return 0;
  const std::size_t first = at;
  while (tokens[at].is_word() || tokens[at] == "::") {
    last = at;
    at = after_annotations(tokens, after_type_name(tokens, at, language));
  }
  if (at == first) return 0;
  const bool is_pointer_to_array =
      tokens[at] == "(" && tokens[at + 1].is_one_of("* &") && tokens[tokens.after(at)] == "[";
  const bool is_auto = language == Language::cpp && tokens[last] == "auto";
  if (tokens[at].is_one_of("* & ...") || is_pointer_to_array ||
      (is_auto && tokens[at].is_one_of("&& [")))
    return at;
  if (tokens[at] == "&&" && tokens[at - 1].is_one_of("> >>")) return at;
  return last == first ? 0 : last;
}

/// `int f(int)` declares a function, and `vector<int> v(8)` a variable.
bool are_parameters(Tokens list, Language language) {
  return language == Language::c || list.empty() || list[0].is_one_of(number_types) ||
         list[0].is_one_of("const void struct") || (list[0].is_word() && list[1].is_word());
}

void add_declarator(Tokens tokens, Tokens type, Language language, std::vector<Variable>& all) {
  Variable variable{nullptr, type};
  std::size_t at = 0;
  for (; tokens[at].is_one_of("* & && ... const restrict __restrict volatile"); ++at) {
    variable.stars += tokens[at] == "*" ? 1 : 0;
    variable.is_reference |= tokens[at].is_one_of("& &&");
  }
  if (tokens[at] == "[") {  // As in `auto [row, column] = cell`.
    for (const Tokens name : tokens.inside(at).split_at_commas()) {
      if (name[0].is_word()) all.push_back({&name[0], type, {}, tokens.from(at)});
    }
    return;
  }
  const bool is_enclosed =
      tokens[at] == "(" && tokens[at + 1].is_one_of("* &") && tokens[at + 3] == ")";
  variable.has_decayed = is_enclosed && tokens[at + 1] == "*";
  variable.is_reference |= is_enclosed && !variable.has_decayed;
  variable.brackets = variable.has_decayed ? 1 : 0;
  variable.token = &tokens[is_enclosed ? at + 2 : at];
  const std::size_t bounds = at = tokens.after(at);
  for (; tokens[at] == "["; at = tokens.after(at)) ++variable.brackets;
  variable.bounds = tokens.between(bounds, at);
  variable.value = tokens.from(at);
  const bool is_function = tokens[at] == "(" && are_parameters(tokens.inside(at), language);
  if (variable.token->is_word() && *variable.token != "operator" && !is_function &&
      (variable.value.empty() || tokens[at].is_one_of("= ( { :")))
    all.push_back(variable);
}

}  // namespace

std::size_t after_annotations(Tokens tokens, std::size_t at) {
  for (;;) {
    if (tokens[at] == "@" && tokens[at + 1] != "interface") {
      for (at += 2; tokens[at] == ".";) at += 2;
      if (tokens[at] == "(") at = tokens.after(at);
    } else if (tokens[at] == "__attribute__") {
      at = tokens.after(at + 1);
    } else if (tokens[at] == "[" && tokens[at + 1] == "[") {
      at = tokens.after(at);
    } else {
      return at;
    }
  }
}

std::vector<Variable> variables_declared_by(Tokens tokens, Language language) {
  const std::size_t end = end_of_type(tokens, language);
  std::vector<Variable> all;
  if (end == 0) return all;
  for (const Tokens declarator : tokens.from(end).split_at_commas())
    add_declarator(declarator, tokens.between(0, end), language, all);
  return all;
}

std::vector<Variable> parameters_in(Tokens list, Language language) {
  std::vector<Variable> all;
  for (const Tokens parameter : list.split_at_commas()) {
    std::vector<Variable> declared = variables_declared_by(parameter, language);
    // A parameter of a Java lambda needs no type.
    if (language == Language::java && parameter.size() == 1) declared = {{&parameter[0], {}}};
    if (declared.empty() || declared[0].token->is_one_of(number_types)) continue;
    all.push_back(declared[0]);
    all.back().has_decayed |= all.back().brackets > 0 && !all.back().is_reference;
  }
  return all;
}

}  // namespace backtrack::compiled
