#include "app/recorders/rewriting/terms.hpp"

#include "core/text/lines.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::string_view comparisons = "== != < > <= >=";
/// These bind more loosely than a comparison does.
constexpr std::string_view looser_operators = "? , = += -= *= /= %= &= |= ^= <<= >>= instanceof";

void add_terms(Tokens tokens, std::vector<Tokens>& terms) {
  if (!has_a_name(tokens)) return;
  if (tokens.has(looser_operators)) return;
  if (tokens.has("&& || and or")) {
    for (std::size_t first = 0; first < tokens.size();) {
      const std::size_t end = tokens.find("&& || and or", first);
      add_terms(tokens.between(first, end), terms);
      first = end + 1;
    }
    return;
  }
  const std::size_t sign = tokens.find(comparisons);
  if (sign < tokens.size() && !tokens.from(sign + 1).has(comparisons) && !tokens.has("& | ^")) {
    for (const Tokens side : {tokens.between(0, sign), tokens.from(sign + 1)}) {
      if (has_a_name(side)) terms.push_back(side);
    }
  } else if (tokens[0] == "(" && tokens.after(0) == tokens.size()) {
    add_terms(tokens.inside(0), terms);
  } else if (tokens[0].is_one_of("! not") && tokens[1] != "!" &&
             !tokens.has("+ - * / % & | ^ << >> == != < > <= >=")) {
    add_terms(tokens.from(1), terms);
  } else {
    terms.push_back(tokens);
  }
}

}  // namespace

bool has_a_name(Tokens tokens) {
  return std::ranges::any_of(tokens, [](const Token& it) {
    return it.is_word() && !it.is_one_of("true false null nullptr NULL");
  });
}

std::vector<Tokens> terms_of(Tokens condition, const Outline& outline) {
  // What a macro stands for may not hold together as one term.
  const bool has_loose_macro = std::ranges::any_of(outline.macros, [&](const Macro& it) {
    return contains_any(it.body, "&|^?=<>,") && !it.body.starts_with('(') &&
           condition.has_anywhere(it.name);
  });
  std::vector<Tokens> terms;
  if (!has_loose_macro && !condition.has_anywhere("{")) add_terms(condition, terms);
  return terms;
}

}  // namespace backtrack::compiled
