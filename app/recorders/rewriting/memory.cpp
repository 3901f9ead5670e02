#include "app/recorders/rewriting/memory.hpp"

namespace backtrack::compiled {
namespace {

bool is_defined_by(const Outline& outline, std::string_view name) {
  return std::ranges::count(outline.functions, name, &Function::name) > 0 ||
         std::ranges::count(outline.macros, name, &Macro::name) > 0;
}

void watch_delete(Tokens tokens, Edits& edits) {
  const std::size_t first = tokens[1] == "[" ? 3 : 1;
  const std::size_t end = tokens.find("; , ) }");
  if (end <= first) return;
  edits.put_after(tokens[first - 1], "btl::forget(");
  edits.put_before(tokens[end], ")");
}

bool makes_pointer_to(const Variable& variable, Tokens body) {
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at] != variable.name() || &body[at] == variable.token) continue;
    int subscripts = 0;
    for (std::size_t next = at + 1; body[next] == "["; next = body.after(next)) ++subscripts;
    const bool takes_address = body[at - 1] == "&" && body[at - 2].is_one_of("( , =");
    if (takes_address || subscripts < variable.brackets) return true;
  }
  return false;
}

/// How many subscripts the library's lists and strings in its type take: 2 for `vector<string>`.
int levels_of_lists(const Variable& variable) {
  const Tokens type = variable.type;
  std::size_t at = 0;
  for (int levels = 0;; ++levels, at += 2) {
    while (type[at].is_one_of("static const std ::")) ++at;
    if (type[at] == "string") return levels + 1;
    if (!type[at].is_one_of("vector deque") || type[at + 1] != "<") return levels;
  }
}

void check_chain(Tokens chain, const Variable& variable, Language language, Edits& edits) {
  const int own_levels = variable.brackets + variable.stars;
  const int levels = own_levels + (language == Language::cpp ? levels_of_lists(variable) : 0);
  int level = 0;
  for (std::size_t at = 1; chain[at] == "[" && level < levels; at = chain.after(at), ++level) {
    const Tokens array = chain.between(0, at);
    // The array is worked out a second time, so that must have no effect.
    if (array.has_anywhere("( ++ -- = += -=")) return;
    // The compiler checks a plain array.
    if ((level < own_levels && !variable.is_pointer_at(level)) || chain.inside(at).empty())
      continue;
    edits.put_after(chain[at], fmt::format("BTL_INDEX({}, (", array.text()));
    edits.put_before(chain[chain.after(at) - 1], "))");
  }
}

}  // namespace

void watch_allocations(const Outline& outline, const ParsedFile& file, Edits& edits) {
  const Tokens tokens = file.tokens();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.is_one_of("malloc calloc realloc free") && tokens[at + 1] == "(" &&
        !tokens[at - 1].is_one_of(". -> void *") && !is_defined_by(outline, token.text)) {
      if (tokens[at - 2] == "std") edits.replace(tokens[at - 2], "");
      edits.replace(token, fmt::format("btl_{}", token.text));
    }
    if (outline.language != Language::cpp || tokens[at - 1].is_one_of("operator ::")) continue;
    if (token == "new" && tokens[at + 1] != "(") edits.replace(token, "new (btl::Known())");
    if (token == "delete") watch_delete(tokens.from(at), edits);
  }
}

std::string listing_of(const Visible& visible, const Function& function) {
  const Variable& variable = visible.variable;
  if (!visible.qualifier.empty() || variable.has_decayed || variable.is_reference ||
      variable.token->is_conditional || variable.value[0] == "[" ||
      !makes_pointer_to(variable, function.body))
    return "";
  const std::string know = fmt::format("btl_know(&{0}, sizeof {0})", variable.name());
  if (visible.home == Visible::Home::global || variable.is_static()) return know + ";";
  // A jump may not pass a variable that has a cleanup.
  if (visible.home == Visible::Home::local && function.body.has_anywhere("goto setjmp")) return "";
  return fmt::format(
      "__attribute__((cleanup(btl_forget_at_exit))) const void* btl_block_{}_{} = {};",
      variable.name(), variable.token->line, know);
}

std::string unsetting_of(const Variable& variable, Language language) {
  if (variable.brackets == 0 || variable.has_decayed || !variable.value.empty() ||
      variable.is_static())
    return "";
  std::string item(variable.name());
  for (int level = 0; level < variable.brackets; ++level) item += "[0]";
  if (language == Language::cpp)
    return fmt::format("btl::unset({0}, sizeof {0}, {1});", variable.name(), "&" + item);
  return fmt::format("btl_unset({0}, sizeof {0});", variable.name());
}

void check_subscripts(Tokens tokens, const Visibility& visibility, Language language,
                      Edits& edits) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    // In a lambda, a name may mean something else.
    if (tokens[at] == "{" && !tokens[at - 1].is_one_of("= ( , {")) at = tokens.after(at) - 1;
    const bool is_declared = tokens[at - 1].is_word() && tokens[at - 1] != "return";
    if (tokens[at + 1] != "[" || tokens.is_member(at) || tokens[at - 1].is_one_of("& *") ||
        is_declared)
      continue;
    if (const Visible* visible = visibility.find(tokens[at].text))
      check_chain(tokens.from(at), visible->variable, language, edits);
  }
}

}  // namespace backtrack::compiled
