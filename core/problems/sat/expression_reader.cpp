// Reads a formula that has brackets and signs.
#include <map>

#include "core/problems/sat/reader.hpp"
#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sat {
namespace {

enum class Sign : std::uint8_t {
  end,
  name,
  negation,
  either,
  both,
  comma,
  opener,
  closer,
  prime,
  arrow
};

struct Spelling {
  Sign sign;
  std::string_view texts;  ///< With spaces between them. A longer one comes before its start.
};

constexpr auto spellings = std::to_array<Spelling>({{Sign::arrow, "-> => <-> <=> → ⇒ ↔ ⇔ ⊕"},
                                                    {Sign::either, "|| | ∨ + \\/"},
                                                    {Sign::both, "&& & ∧ * · ^ /\\"},
                                                    {Sign::negation, "~ ! ¬ - −"},
                                                    {Sign::comma, ", ;"},
                                                    {Sign::opener, "( [ {"},
                                                    {Sign::closer, ") ] }"},
                                                    {Sign::prime, "' ’"}});

/// Cuts the text into signs and names.
class Scanner {
 public:
  explicit Scanner(const Document& document) : document_(document), lines_(document.text()) {
    for (const auto& [meaning, texts] : spellings) {
      for (const std::string_view it : split_words(texts)) signs_.emplace_back(it, meaning);
    }
    advance();
  }

  Sign sign = Sign::end;
  std::string_view text;
  int line = 0;
  bool starts_line = false;

  void advance() {
    const bool follows_operand = sign == Sign::name || sign == Sign::closer || sign == Sign::prime;
    for (starts_line = false; rest_ = trimmed(rest_), rest_.empty(); starts_line = true) {
      if (!next_line()) return;
    }
    std::tie(text, sign) = sign_at(rest_).value_or(std::pair(name_at_start(), Sign::name));
    if (text.empty())
      refuse_line(line, "{} is no part of a formula",
                  in_quotes(characters_of(rest_.substr(0, 4))[0]));
    rest_.remove_prefix(text.size());
    if (sign != Sign::name || text.size() > 3) return;
    const std::string word = lowercase(text);
    if (word == "or" || (word == "v" && follows_operand && !starts_line)) sign = Sign::either;
    if (word == "and") sign = Sign::both;
    if (word == "not") sign = Sign::negation;
  }

 private:
  bool next_line() {
    const std::optional<Line> next = document_.next_line(lines_);
    if (!next) {
      std::tie(text, sign) = std::pair("", Sign::end);
      return false;
    }
    rest_ = data_of(next->text);
    // The formula may have a name, as in `clauses = [`.
    const std::size_t equals = rest_.find('=');
    if (sign == Sign::end && equals < rest_.find_first_of("([{<>") &&
        !rest_.substr(equals).starts_with("=>"))
      rest_.remove_prefix(equals + 1);
    line = next->number;
    return true;
  }

  std::optional<std::pair<std::string_view, Sign>> sign_at(std::string_view start) const {
    const auto found =
        std::ranges::find_if(signs_, [&](const auto& it) { return start.starts_with(it.first); });
    return found == signs_.end() ? std::nullopt : std::optional(*found);
  }

  std::string_view name_at_start() const {
    std::size_t length = 0;
    while (length < rest_.size() && is_word_character(rest_[length]) &&
           ((rest_[length] & 0x80) == 0 || !sign_at(rest_.substr(length))))
      ++length;
    return rest_.substr(0, length);
  }

  const Document& document_;
  Lines lines_;
  std::string_view rest_;
  std::vector<std::pair<std::string_view, Sign>> signs_;
};

class ExpressionReader {
 public:
  ExpressionReader(const Document& document, Entry& entry) : next_(document), entry_(entry) {}

  Formula read() && {
    read_list(0);
    if (next_.sign != Sign::end)
      refuse_line(next_.line, "{} closes no bracket", in_quotes(next_.text));
    // A lone word is more likely the name of a file, mistyped.
    if (variables_ == 0 || (clauses_.items.size() == 1 && deepest_ == 0))
      refuse("there is no formula, such as (a | ~b) & (b | c)");
    entry_.is_far_fetched = !has_signs_ && (deepest_ != 2 || !names_.empty());
    entry_.loose = !has_signs_;
    entry_.form = has_signs_ ? "a formula" : "lists of literals";
    return {variables_, clauses_, std::move(names_)};
  }

 private:
  /// Each part adds its clauses as it is read. A disjunction then joins those of its operands.
  struct Part {
    int first_clause;
    bool is_literal = false;
  };

  bool take(Sign sign) {
    if (next_.sign != sign) return false;
    next_.advance();
    return true;
  }

  [[noreturn]] void refuse_form(std::string_view cause) const {
    refuse_line(next_.line, "this is not in conjunctive normal form, as {}", cause);
  }

  void join_clauses_from(int first) {
    clauses_.starts.resize(first + 1);
    if (std::ssize(clauses_.items) - clauses_.starts.back() > max_clause_length)
      refuse_line(next_.line, "a clause may have {} literals", with_commas(max_clause_length));
    end_clause(clauses_, next_.line);
  }

  /// Each clause so far is one literal, and `lines` has the line of each.
  void join_clauses_by_line(std::span<const int> lines) {
    const Lists units = std::exchange(clauses_, {});
    for (std::size_t i = 0; i < lines.size(); ++i) {
      add_literal(clauses_, units.items[i], lines[i]);
      if (i + 1 == lines.size() || lines[i + 1] != lines[i]) end_clause(clauses_, lines[i]);
    }
  }

  /// Parts with commas between them. Literals in one bracket are a clause, and so are those on one
  /// line of a table that has nothing else. All else is a conjunction.
  Part read_list(int depth) {
    constexpr int deepest = 100;
    if (depth > deepest) refuse_line(next_.line, "the brackets nest too deeply");
    deepest_ = std::max(deepest_, depth);
    const int first = clauses_.size();
    int literals = 0;
    int parts = 0;
    std::vector<int> lines;
    for (; next_.sign != Sign::closer && next_.sign != Sign::end; ++parts) {
      if (depth == 0) lines.push_back(next_.line);
      literals += read_disjunction(depth).is_literal ? 1 : 0;
      const bool has_ended =
          next_.sign == Sign::closer || next_.sign == Sign::end || next_.starts_line;
      if (!take(Sign::comma) && !has_ended)
        refuse_line(next_.line, "a sign such as | or & is missing before {}",
                    in_quotes(next_.text));
      // A spreadsheet pads its shorter rows with empty cells.
      while (depth == 0 && next_.sign == Sign::comma) next_.advance();
    }
    if (literals == parts) depth > 0 ? join_clauses_from(first) : join_clauses_by_line(lines);
    return {first};
  }

  Part read_disjunction(int depth) {
    Part part = read_conjunction(depth);
    while (take(Sign::either)) {
      note_sign();
      read_conjunction(depth);
      if (clauses_.size() != part.first_clause + 2)
        refuse_form("an “or” has an “and” inside it; put each clause in brackets");
      join_clauses_from(part.first_clause);
      part.is_literal = false;
    }
    if (next_.sign == Sign::arrow) {
      entry_.has_form = has_signs_;
      refuse_form(fmt::format("it has {}; write a → b as ¬a ∨ b", in_quotes(next_.text)));
    }
    return part;
  }

  Part read_conjunction(int depth) {
    Part part = read_operand(depth);
    // Brackets side by side are a product, as in (a + b)(b + c).
    while (take(Sign::both) || (next_.sign == Sign::opener && !part.is_literal)) {
      if (deepest_ > 0 && !names_.empty()) note_sign();
      read_operand(depth);
      part.is_literal = false;
    }
    return part;
  }

  void note_sign() {
    has_signs_ = true;
    entry_.has_form |= deepest_ > 0;
  }

  Part read_operand(int depth) {
    bool is_negated = false;
    while (take(Sign::negation)) is_negated = !is_negated;
    Part part{clauses_.size(), next_.sign == Sign::name};
    if (part.is_literal) {
      add_literal(clauses_, literal_of({variable_named(next_.text), 1}), next_.line);
      end_clause(clauses_, next_.line);
      next_.advance();
    } else if (take(Sign::opener)) {
      read_list(depth + 1);
      if (!take(Sign::closer)) refuse_line(next_.line, "a bracket is not closed");
    } else {
      refuse_line(next_.line, "a variable is missing {}",
                  next_.sign == Sign::end ? "at the end" : "before " + in_quotes(next_.text));
    }
    while (take(Sign::prime)) is_negated = !is_negated;
    if (!is_negated) return part;
    if (clauses_.size() != part.first_clause + 1 || clauses_[part.first_clause].size() != 1)
      refuse_form("a “not” stands before more than one variable");
    clauses_.items.back() = opposite(clauses_.items.back());
    return part;
  }

  int variable_named(std::string_view name) {
    constexpr std::size_t longest = 100;
    const bool is_number = has_only(name, "0123456789");
    if (variables_ > 0 && is_number != names_.empty())
      refuse_line(next_.line, "the variables have names or numbers, and not both");
    if (is_number) {
      const int number = require_int(name, {"a variable's number", 1, max_variables}, next_.line);
      variables_ = std::max(variables_, number);
      return number - 1;
    }
    if (is_among(lowercase(name), "true false"))
      refuse_line(next_.line, "{} is no variable, so leave it out", in_quotes(name));
    const auto [place, is_new] = places_.try_emplace(name, variables_);
    if (is_new && (++variables_ > max_variables || name.size() > longest))
      refuse_line(next_.line, "a formula may have {} variables, with names of {} bytes",
                  with_commas(max_variables), longest);
    if (is_new) names_.emplace_back(name);
    return place->second;
  }

  Scanner next_;
  Entry& entry_;
  Lists clauses_;
  int variables_ = 0;
  std::vector<std::string> names_;
  std::map<std::string_view, int> places_;
  int deepest_ = 0;
  bool has_signs_ = false;  ///< Those of logic, which no other problem's input has.
};

}  // namespace

Formula read_expression(const ParseContext& context, Entry& entry) {
  return ExpressionReader(context.document, entry).read();
}

}  // namespace backtrack::sat
