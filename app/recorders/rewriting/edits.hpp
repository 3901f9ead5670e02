// Changes to a program's text, each tied to a token.
#pragma once

#include <map>
#include <optional>

#include "app/recorders/syntax/outline.hpp"

namespace backtrack::compiled {

/// What is put in one place stands in the order in which it was put.
class Edits {
 public:
  void put_before(const Token& token, std::string_view text) { all_[&token].before += text; }
  void put_after(const Token& token, std::string_view text) { all_[&token].after += text; }
  void replace(const Token& token, std::string text) { all_[&token].instead = std::move(text); }
  void wrap(Tokens tokens, std::string_view opener, std::string_view closer) {
    put_before(tokens[0], opener);
    put_after(tokens.back(), closer);
  }

  std::string applied_to(const ParsedFile& file) const;

 private:
  struct Edit {
    std::string before;
    std::optional<std::string> instead;
    std::string after;
  };
  std::map<const Token*, Edit> all_;
};

}  // namespace backtrack::compiled
