// Follows the lines of C and C++ that begin with `#`.
#pragma once

#include "app/recorders/syntax/tokens.hpp"

namespace backtrack::compiled {

class Directives {
 public:
  /// Whether the code that follows is compiled. Without the compiler, that cannot always be told.
  enum class Use : std::uint8_t { never, perhaps, always };

  explicit Directives(TokenizedText& made) : made_(made) {}

  /// `line` is what follows the `#`, without a comment.
  void read(std::string_view line);
  Use use() const;

 private:
  struct Condition {
    Use branch;
    Use earlier = Use::never;  ///< Whether a branch before this one was taken.
  };

  static Use opposite(Use use) { return static_cast<Use>(2 - static_cast<int>(use)); }
  Use is_defined(std::string_view name) const;
  Use value_of(std::string_view directive, std::string_view test) const;
  void read_condition(std::string_view directive, std::string_view test);
  void read_macro(std::string_view line);

  TokenizedText& made_;
  std::vector<Condition> open_;
  std::string_view guard_;  ///< The name in an `#ifndef` just before.
};

/// The length of the name with which the text begins.
std::size_t length_of_name(std::string_view text);

}  // namespace backtrack::compiled
