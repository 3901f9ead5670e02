#include "core/problems/sat/reader.hpp"

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::sat {
namespace {

bool is_comment(std::string_view line) { return line.starts_with('c') || line.starts_with('#'); }

/// Its first line that is no comment is the header, or else a clause that ends in 0.
bool is_dimacs(std::string_view text) {
  Lines lines(text);
  while (const auto line = lines.next()) {
    std::string_view rest = trimmed(line->text);
    if (is_comment(rest)) continue;
    if (has_only(rest, "-0123456789 \t")) return true;
    return take_word(rest) == "p" && lowercase(take_word(rest)) == "cnf";
  }
  return false;
}

class DimacsReader {
 public:
  DimacsReader(ParseContext& context, Entry& entry) : context_(context), entry_(entry) {}

  Formula read() && {
    Lines lines(context_.document.text());
    entry_.is_far_fetched = true;
    while (const auto line = lines.next()) {
      const std::string_view text = trimmed(line->text);
      if (text.starts_with('%')) break;  // SATLIB's files end so, and then have a stray 0.
      if (is_comment(text)) continue;
      line_ = line->number;
      text.starts_with('p') ? read_header(text) : read_literals(text);
    }
    if (clauses_.starts.back() < std::ssize(clauses_.items)) {
      if (!stated_clauses_ && clauses_.size() == 0) refuse_line(line_, "each clause must end in 0");
      end_clause(clauses_, line_);
      context_.note("the last clause has no closing 0");
    }
    if (stated_clauses_ && *stated_clauses_ != clauses_.size())
      context_.note(fmt::format("the header says {}", count_of(*stated_clauses_, "clause")));
    if (variables_ == 0) refuse("the formula has no variable");
    entry_.form = "DIMACS";
    return {variables_, clauses_};
  }

 private:
  void read_header(std::string_view text) {
    const std::vector<std::string_view> words = split_words(text.substr(0, 100));
    if (stated_clauses_ || !clauses_.items.empty())
      refuse_line(line_, "the header comes once, before the clauses");
    entry_.has_form = true;
    entry_.is_far_fetched = false;
    if (words.size() != 4) refuse_line(line_, "the header is 'p cnf VARIABLES CLAUSES'");
    variables_ = require_int(words[2], {"the number of variables", 1, max_variables}, line_);
    stated_clauses_ = require_int(words[3], {"the number of clauses", 0, max_clauses}, line_);
  }

  void read_literals(std::string_view text) {
    const int most = stated_clauses_ ? variables_ : max_variables;
    for (std::string_view word; word = take_word(text), !word.empty();) {
      const int number = require_int(word, {"a literal", -most, most}, line_);
      variables_ = std::max(variables_, std::abs(number));
      number == 0 ? end_clause(clauses_, line_) : add_literal(clauses_, from_signed(number), line_);
      // Without a header, only a negation tells it from any other table of numbers.
      entry_.is_far_fetched &= number >= -1;
    }
    entry_.loose = !stated_clauses_;
  }

  ParseContext& context_;
  Entry& entry_;
  Lists clauses_;
  int variables_ = 0;
  std::optional<int> stated_clauses_;
  int line_ = 0;
};

}  // namespace

void add_literal(Lists& clauses, Literal literal, int line) {
  if (std::ssize(clauses.items) == max_literals)
    refuse_line(line, "a formula may have {} literals", with_commas(max_literals));
  if (std::ssize(clauses.items) - clauses.starts.back() == max_clause_length)
    refuse_line(line, "a clause may have {} literals", with_commas(max_clause_length));
  clauses.items.push_back(literal);
}

void end_clause(Lists& clauses, int line) {
  if (clauses.size() == max_clauses)
    refuse_line(line, "a formula may have {} clauses", with_commas(max_clauses));
  clauses.starts.push_back(static_cast<int>(clauses.items.size()));
}

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    entry.instance =
        make_instance(is_dimacs(context.document.text()) ? DimacsReader(context, entry).read()
                                                         : read_expression(context, entry));
  });
}

}  // namespace backtrack::sat
