// Reads values as programs write them: the arrays, tuples, sets, dicts and records of JSON, Python,
// Java and C, with their declarations and comments. Nothing is run.
#pragma once

#include "core/input/row.hpp"

namespace backtrack {

inline constexpr int max_nesting = 16;

/// Whether the line holds nothing but literals, of which the last may go on below.
bool starts_literal(std::string_view line);
/// Whether the line has a list like `{Rome, Oslo}`.
bool separates_names_with_commas(std::string_view line);
/// Whether the line is one call that works on numbers, such as `w = range(1, 9)`.
bool is_call(std::string_view line);
[[noreturn]] void refuse_as_code(const Line& line);

/// Turns literals into rows: `w = [[1, 2], [3, 4]]` gives the heading "w", and two rows of two
/// cells.
class LiteralReader {
 public:
  /// `has_commas` says whether commas separate the names in this text's lists.
  LiteralReader(const RowSink& take, bool has_commas) : take_(take), has_commas_(has_commas) {}

  /// Reads from the start of `text` to the end of the line on which a literal closes, and returns
  /// that place.
  const char* read(std::string_view text, int line);
  /// The line of a bracket that was still open at the end of the text, or 0.
  int unclosed() const { return unclosed_; }

 private:
  /// A list that is being read. Each of `keys`, if it has any, names one cell.
  struct Open {
    Row row;
    Cells keys = {};
    bool is_nested = false;
  };

  void read_list(std::string label, int depth);
  void read_element(Open& list, bool after_comma);
  void add_phrase(Cells& cells, std::string phrase, bool after_comma) const;
  void emit_heading(Open& list);
  void flush(Open& list);
  void close(Open& list);

  void skip_space();
  std::string take_string();
  std::string take_scalar();
  Cells take_characters();
  Row row_here(RowKind kind, std::string label, int depth) const;
  void emit(const Row& row);

  const RowSink& take_;
  bool has_commas_;
  std::string_view rest_;
  int line_ = 0;
  int unclosed_ = 0;
  Cells keys_;  ///< Of the record that was the latest row.
};

}  // namespace backtrack
