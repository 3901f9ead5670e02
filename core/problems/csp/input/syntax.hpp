// The syntax tree of our subset of MiniZinc. Its string views point into the model's text.
//
// Start here for reading a model. It passes through tokens.cpp, parser.cpp and names.cpp, and then
// unrolling.cpp turns the tree into variables and constraints. ranges.cpp finds the ranges that
// the model leaves open.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace backtrack::csp {

inline constexpr std::size_t max_model_bytes = 1 << 20;
inline constexpr std::size_t max_name_length = 1'000;
inline constexpr int max_nesting = 64;
/// These words are in each refusal that a data file could mend.
inline constexpr std::string_view ask_for_data = "give its .dzn file";

struct Token {
  enum class Kind : std::uint8_t { word, number, symbol, string, end };
  Kind kind = Kind::end;
  std::string_view text;
  int line = 0;
};

/// The last token has the kind `end`.
std::vector<Token> tokens_of(std::string_view text);

struct Locals;

struct Node {
  enum class Kind : std::uint8_t {
    number,
    truth,
    string,
    name,
    blank,        ///< `_`.
    all_indices,  ///< The `..` in `x[i, ..]`.
    unary,
    chain,  ///< Operands of one precedence, with `words` between them.
    call,
    index,  ///< The array, and then its indices.
    list,
    rows,  ///< A two-dimensional array, with a list for each row.
    set,
    comprehension,  ///< The body, and then generators.
    generator,      ///< `words` are its names. The source, and perhaps a condition.
    conditional,    ///< Each condition with its result, and then perhaps the result of `else`.
    let,            ///< The body.
  };
  Kind kind = Kind::number;
  std::string_view text;
  int line = 0;
  std::vector<Node> parts = {};
  std::vector<std::string_view> words = {};
  std::shared_ptr<const Locals> locals = {};  ///< Of a `let`.
};

struct Declaration {
  /// An `unread` one is a float, a string or an annotation. Only output may use it.
  enum class Kind : std::uint8_t { integer, set, enumeration, variable, unread };
  Kind kind = Kind::integer;
  std::string_view name = {};
  int line = 0;
  std::vector<Node> axes = {};  ///< An array's index sets. `int` leaves one open.
  std::optional<Node> domain = {};
  std::optional<Node> value = {};
  bool is_truth = false;
};

struct Locals {
  std::vector<Declaration> declarations;
  std::vector<Node> constraints;
};

/// A predicate or a function of the model's own.
struct Function {
  Token name;
  std::vector<Declaration> parameters;
  Node body;
};

struct Source : Locals {
  std::vector<Function> functions;
  std::optional<Node> objective;
  bool maximises = false;
};

/// What `++` joins in an enum's value: sets of names, and constructors such as `Van(1..3)`.
std::span<const Node> parts_of_enum(const Declaration& it);
/// "; did you mean 'x'?" if one of the names is nearly the word, and otherwise empty.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> names);

/// The message for a word that MiniZinc has and we do not, with a way round it if there is one.
std::string not_in_subset(std::string_view word);

/// Throws `InputError` with the line.
Source parse(std::string_view text);
/// Throws `InputError` unless each name is declared, and none is defined by itself. Unrolling would
/// not notice that in a loop that is empty, or in the value of a variable.
void check_names(const Source& source);

}  // namespace backtrack::csp
