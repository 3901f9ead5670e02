#include "app/recorders/syntax/directives.hpp"

#include "core/input/row.hpp"

namespace backtrack::compiled {

std::size_t length_of_name(std::string_view text) {
  return first_index(text, [](char c) { return !is_word_character(c) && c != '$'; });
}

void Directives::read(std::string_view line) {
  const std::string_view directive = line.substr(0, length_of_name(line));
  line = trimmed(line.substr(directive.size()));
  if (directive.starts_with("if") || is_among(directive, "elif else endif")) {
    read_condition(directive, line);
  } else if (use() != Use::never) {
    if (directive == "include") made_.includes.push_back(line);
    if (directive == "define") read_macro(line);
    if (directive == "undef")
      made_.macros.push_back({.name = line.substr(0, length_of_name(line)), .is_certain = false});
  }
  guard_ = directive == "ifndef" ? line : "";
}

Directives::Use Directives::use() const {
  return open_.empty() ? Use::always : std::ranges::min(open_, {}, &Condition::branch).branch;
}

Directives::Use Directives::is_defined(std::string_view name) const {
  const auto latest = std::find_if(made_.macros.rbegin(), made_.macros.rend(),
                                   [&](const Macro& it) { return it.name == name; });
  if (latest != made_.macros.rend()) return latest->is_certain ? Use::always : Use::perhaps;
  const bool has_own_header =
      std::ranges::any_of(made_.includes, [](std::string_view it) { return it.starts_with('"'); });
  // The compiler and the library define these. Nothing defines one such as LOCAL or ONLINE_JUDGE.
  const bool may_be_theirs = name.starts_with('_') || name.ends_with("_MAX") ||
                             is_among(name, "WIN32 linux unix NULL M_PI bool true false");
  return has_own_header || may_be_theirs ? Use::perhaps : Use::never;
}

Directives::Use Directives::value_of(std::string_view directive, std::string_view test) const {
  if (directive == "else" || test == "1") return Use::always;
  if (directive == "ifdef") return is_defined(test);
  if (directive == "ifndef") return opposite(is_defined(test));
  return test == "0" ? Use::never : Use::perhaps;
}

void Directives::read_condition(std::string_view directive, std::string_view test) {
  if (directive.starts_with("if")) return open_.push_back({value_of(directive, test)});
  if (open_.empty()) return;
  if (directive == "endif") return open_.pop_back();
  Condition& condition = open_.back();
  condition.earlier = std::max(condition.earlier, condition.branch);
  condition.branch = std::min(opposite(condition.earlier), value_of(directive, test));
}

void Directives::read_macro(std::string_view line) {
  Macro macro{line.substr(0, length_of_name(line))};
  // What a header's guard encloses is always compiled.
  if (!guard_.empty() && macro.name == guard_ && open_.back().branch == Use::perhaps)
    open_.back().branch = Use::always;
  line.remove_prefix(macro.name.size());
  if (line.starts_with('(')) {
    const std::string_view list = line.substr(0, line.find(')'));
    macro.parameters = split_words(list, "(, \t");
    line.remove_prefix(std::min(list.size() + 1, line.size()));
  }
  macro.body = trimmed(line, " \t\n\\");
  macro.is_certain = use() == Use::always;
  made_.macros.push_back(std::move(macro));
}

}  // namespace backtrack::compiled
