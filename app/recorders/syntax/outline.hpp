// The classes, functions and shared variables of a program, and which function calls which.
#pragma once

#include <deque>
#include <set>

#include "app/recorders/syntax/declarations.hpp"

namespace backtrack::compiled {

struct SourceText {
  std::string name;
  std::string text;
  bool is_included = false;  ///< As a header is, so that it is not compiled by itself.
};

struct ParsedFile {
  SourceText source;
  TokenizedText parts = {};

  Tokens tokens() const { return Tokens(parts.tokens); }
};

struct Field {
  Variable variable;
  int file = 0;
};

/// A class, a struct or a namespace. The first of a program is all that is outside the others.
struct Class {
  std::string_view name;
  int outer = none;
  int file = 0;
  bool is_namespace = false;
  bool sees_outer_object = false;  ///< As an inner class of Java does.
  Tokens whole = {};               ///< In C and C++, up to its semicolon.
  Tokens body = {};                ///< With its braces.
  std::vector<Field> fields = {};
  std::set<std::string_view> static_methods = {};
};

struct Function {
  const Token* token;  ///< Its name.
  int owner = 0;       ///< An index into `Outline::classes`.
  int file = 0;
  Tokens result = {};  ///< The type, with any modifiers. A lambda may have none.
  Tokens parameter_list = {};
  std::vector<Variable> parameters = {};
  Tokens body = {};  ///< With its braces, unless it is a lambda that is one expression.
  bool is_static = false;
  bool is_lambda = false;
  Tokens captures = {};  ///< Of a lambda in C++.
  bool is_recursive = false;
  std::set<int> reached = {};  ///< The functions that it surely calls, directly or not.

  std::string_view name() const { return token->text; }
  bool is_constructor() const;
  /// `result` without the modifiers. It is "void", or "auto" if the text does not say.
  std::string result_type() const;
  /// A lambda that is handed itself, as in `[&](auto self, int row)`, calls itself by that name.
  bool is_own_name(std::string_view parameter) const;
  bool takes(std::size_t arguments) const;
};

/// A name that `typedef` gives to a type of C.
using TypeName = Variable;

/// It points into its own files, and so cannot be copied.
struct Outline {
  /// Throws `InputError` if it cannot make out the program.
  Outline(Language of, std::span<const SourceText> sources);
  Outline(const Outline&) = delete;
  Outline& operator=(const Outline&) = delete;

  Language language;
  std::deque<ParsedFile> files;
  std::vector<Macro> macros;
  std::set<std::string_view> unread_macros;
  std::vector<Class> classes;
  std::vector<Function> functions;  ///< Each comes before those that it encloses.
  std::vector<TypeName> type_names;
  std::set<std::string_view> words_in_functions;

  /// The function that the call at this place surely means, or `none`.
  int callee_at(Tokens tokens, std::size_t at, const Function& caller) const;
  /// Null if the first file has none.
  const Function* main() const;
  /// Whether they use a macro that stands for statements, and that could not be written out.
  bool has_unread_macro(Tokens tokens) const;
  bool includes(int file, int header) const;
  bool has_class(std::string_view name) const;
};

}  // namespace backtrack::compiled
