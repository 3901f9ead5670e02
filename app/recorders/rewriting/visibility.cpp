#include "app/recorders/rewriting/visibility.hpp"

#include <fmt/format.h>

#include "core/text/lines.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::size_t most_variables = 40;

bool is_declared_for(const Outline& outline, const Field& field, const Function& function) {
  if (field.file == function.file) return field.variable.token < function.token;
  return outline.includes(function.file, field.file);
}

/// A constant of a C++ class may have no address.
bool has_address(const Variable& field) {
  return !field.is_static() || !field.type.has("const constexpr") || field.brackets > 0;
}

}  // namespace

std::vector<ShownVariable> shown_as(std::span<const Visible> variables) {
  std::vector<ShownVariable> shown;
  for (const Visible& it : variables) {
    const Variable& variable = it.variable;
    const bool is_changed_in_place = it.home == Visible::Home::parameter &&
                                     (variable.is_reference || variable.stars > 0) &&
                                     !variable.type.has("const");
    const std::string_view owner = trimmed(it.qualifier, ".:");
    shown.push_back({fmt::format("{}{}{}", owner, owner.empty() ? "" : ".", variable.name()),
                     it.is_shared(), it.is_shared() || is_changed_in_place});
  }
  return shown;
}

bool names_variable(Tokens tokens, std::string_view name) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == name && !tokens.is_member(at)) return true;
  }
  return false;
}

Visibility::Visibility(const Outline& outline, const Function& function,
                       std::span<const Visible> enclosing, const std::set<std::string_view>& own)
    : language_(outline.language) {
  add_fields(outline, function);
  if (!function.is_lambda) add_qualified(outline, function);
  const bool captures_all = language_ == Language::java || function.captures[0] == "=" ||
                            (function.captures[0] == "&" && !function.captures[1].is_word());
  for (const Visible& it : enclosing) {
    const bool is_own = it.home > Visible::Home::field;
    if (is_own && (captures_all || function.captures.has(it.variable.name())))
      all_.push_back({it.variable, Visible::Home::captured});
  }
  // A lambda can reach only what it has captured, and it has captured what it uses.
  std::erase_if(all_, [&](const Visible& it) {
    return function.is_lambda && it.home != Visible::Home::global &&
           (own.contains(it.variable.name()) || !names_variable(function.body, it.variable.name()));
  });
  for (const Variable& parameter : function.parameters)
    all_.push_back({parameter, Visible::Home::parameter, &function != outline.main()});
}

void Visibility::add_fields(const Outline& outline, const Function& function) {
  const bool is_java = language_ == Language::java;
  // A final field cannot be read before the constructor has set it.
  bool has_object = !function.is_static && !(is_java && function.is_constructor());
  for (int index = function.owner; index != none; index = outline.classes[index].outer) {
    const Class& owner = outline.classes[index];
    const bool is_namespace = owner.is_namespace && !is_java;
    std::vector<Visible> found;
    for (const Field& field : owner.fields) {
      const Variable& variable = field.variable;
      const bool is_in_reach =
          is_namespace ? is_declared_for(outline, field, function)
                       : (has_object || variable.is_static()) && (is_java || has_address(variable));
      if (is_in_reach && outline.words_in_functions.contains(variable.name()))
        found.push_back(
            {variable, is_namespace && index == 0 ? Visible::Home::global : Visible::Home::field});
    }
    all_.insert(all_.begin(), found.begin(), found.end());
    has_object &= owner.sees_outer_object;
  }
}

void Visibility::add_qualified(const Outline& outline, const Function& function) {
  const std::string_view joint = language_ == Language::java ? "." : "::";
  for (const Class& owner : outline.classes) {
    for (const Field& field : owner.outer == 0 ? owner.fields : std::span<const Field>()) {
      const Variable& variable = field.variable;
      const std::array<std::string_view, 3> words{owner.name, joint, variable.name()};
      const auto is_known = [&](const Visible& it) { return it.variable.token == variable.token; };
      if ((language_ == Language::java || has_address(variable)) &&
          std::ranges::none_of(all_, is_known) &&
          !std::ranges::search(function.body, words, {}, &Token::text).empty())
        all_.push_back(
            {variable, Visible::Home::field, true, fmt::format("{}{}", owner.name, joint)});
    }
  }
}

void Visibility::declare(const Variable& variable) {
  const bool is_made = variable.brackets > 0 || variable.is_static() ||
                       (variable.stars == 0 && variable.type.has("< string"));
  const bool has_value = !variable.value.empty() || (language_ != Language::java && is_made);
  all_.push_back({variable, Visible::Home::local, has_value && !variable.token->is_conditional});
}

void Visibility::note_reads(Tokens tokens) {
  if (tokens.has_anywhere("{ ->") && language_ == Language::java) return;
  for (Visible& it : all_) {
    if (it.has_value || it.home != Visible::Home::local || it.variable.token->is_conditional)
      continue;
    bool is_read = false;
    bool is_written = language_ != Language::java && tokens.has_anywhere("& >> (");
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at] != it.variable.name() || tokens.is_member(at) || tokens[at + 1] == "(")
        continue;
      (tokens[at + 1] == "=" || tokens[at - 1].is_one_of("break continue") ? is_written : is_read) =
          true;
    }
    it.has_value = is_read && !is_written;
  }
}

void Visibility::note_writes(Tokens tokens) {
  for (Visible& it : all_) {
    if (it.home != Visible::Home::local || it.variable.token->is_conditional) continue;
    const std::string_view name = it.variable.name();
    it.has_value |= language_ == Language::java ? tokens[0] == name && tokens[1] == "="
                                                : names_variable(tokens, name);
  }
}

void Visibility::leave_block(const Visibility& earlier) {
  all_.erase(all_.begin() + std::ssize(earlier.all_), all_.end());
  jump_from(earlier);
}

void Visibility::jump_from(const Visibility& earlier) {
  for (std::size_t i = 0; i < all_.size(); ++i)
    all_[i].has_value = i < earlier.all_.size() && earlier.all_[i].has_value;
}

std::vector<Visible> Visibility::readable() const {
  std::vector<Visible> found;
  for (const Visible& it : all_) {
    if (it.has_value && (!it.qualifier.empty() || find(it.variable.name()) == &it) &&
        it.variable.name() != "_")
      found.push_back(it);
  }
  std::ranges::stable_partition(
      found, [](const Visible& it) { return it.home == Visible::Home::parameter; });
  found.erase(found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), most_variables)),
              found.end());
  return found;
}

const Visible* Visibility::find(std::string_view name) const {
  const auto found = std::find_if(all_.rbegin(), all_.rend(), [&](const Visible& it) {
    return it.variable.name() == name && it.qualifier.empty();
  });
  return found == all_.rend() ? nullptr : &*found;
}

}  // namespace backtrack::compiled
