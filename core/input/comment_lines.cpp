#include "core/input/comment_lines.hpp"

#include <algorithm>

#include "core/input/literal.hpp"
#include "core/input/row.hpp"
#include "core/input/spaced_cells.hpp"
#include "core/text/byte_set.hpp"

namespace backtrack {
namespace {

constexpr std::string_view name_separators = " \t,;|:\"=->()[]{}";

/// What follows the mark of a comment, which may be repeated.
std::string_view after_mark(std::string_view line) {
  line = trimmed(line);
  ByteSet("#%/").skip(line);
  return line;
}

}  // namespace

bool has_unspaced_mark(std::string_view line) {
  const std::string_view rest = after_mark(line);
  return rest.size() < trimmed(line).size() && !rest.empty() && rest.front() != ' ';
}

CommentClassifier::CommentClassifier(std::span<const Line> unmarked, std::span<const Line> unspaced,
                                     char delimiter)
    : delimiter_(delimiter) {
  for (const Line& line : unmarked) {
    if (starts_literal(line.text)) continue;
    const bool has_numbers = patterns_.emplace_back(pattern_of(line.text)).numbers() > 0;
    for (std::string_view rest = line.text.substr(0, 2'000); !rest.empty();) {
      const std::string_view name = take_word(rest, name_separators);
      if (name.empty() || is_digit(name.front())) continue;
      names_.insert(name);
      if (has_numbers) names_by_numbers_.insert(name);
    }
  }
  is_ragged_ = std::ranges::none_of(patterns_, [&](const RowPattern& pattern) {
    return 3 * std::ranges::count(patterns_, pattern.size(), &RowPattern::size) >
           2 * std::ssize(patterns_);
  });
  const auto has_colon = [](const Line& line) { return contains(line.text, ':'); };
  is_labelled_ = 2 * std::ranges::count_if(unmarked, has_colon) > std::ssize(unmarked);
  // If no plain line has numbers, those are a title and a header, and every row of data may start
  // with "#".
  if (std::ranges::any_of(patterns_,
                          [](const RowPattern& pattern) { return pattern.numbers() > 0; }))
    return;
  std::vector<RowPattern> rows;
  for (const Line& line : unspaced) {
    const RowPattern pattern = pattern_of(line.text);
    const auto as_wide = std::ranges::count(patterns_, pattern.size(), &RowPattern::size);
    const bool has_data =
        pattern.numbers() > 0 || (unmarked.empty() && is_digit(after_mark(line.text)[0]));
    if (has_data && (as_wide == 1 || (as_wide == 0 && unspaced.size() > unmarked.size())))
      rows.push_back(pattern);
  }
  patterns_.insert(patterns_.end(), rows.begin(), rows.end());
}

/// Where spaces separate the cells, all the words before the numbers count as one name.
RowPattern CommentClassifier::pattern_of(std::string_view line) const {
  Cells cells = split_cells(line, delimiter_);
  if (delimiter_ == ' ' && RowPattern(cells).numbers() == 0 && columns_in(line).size() > 1)
    cells = columns_in(line);
  if (has_unspaced_mark(line)) cells.front() = "name";
  const RowPattern pattern(cells);
  const bool has_long_name =
      delimiter_ == ' ' && pattern.numbers() > 0 && pattern.leading_words() > 1;
  return has_long_name ? RowPattern(std::span(cells).subspan(pattern.leading_words() - 1))
                       : pattern;
}

/// Whether the table has rows with this pattern. Where spaces separate the cells, any remark could
/// match by chance, so a quarter of the rows must have it.
bool CommentClassifier::is_usual(const RowPattern& pattern) const {
  const RowPattern collapsed = pattern.collapsed();
  const auto rows = std::ranges::count_if(patterns_, [&](const RowPattern& other) {
    return pattern.is_like(other) ||
           (is_ragged_ && pattern.size() > 1 && collapsed == other.collapsed());
  });
  return rows > 0 && (delimiter_ != ' ' || 4 * rows >= std::ssize(patterns_));
}

/// A row may lack its last cells, and a list such as "#1: A, B, C" may have any length.
bool CommentClassifier::is_row_of_other_length(std::string_view line) const {
  if (const std::size_t colon = line.find(':'); is_labelled_ && colon != std::string_view::npos) {
    const Cells listed = words_of(line.substr(colon), name_separators);
    const auto is_known = [this](const std::string& name) { return names_.contains(name); };
    if (!listed.empty() && std::ranges::all_of(listed, is_known)) return true;
  }
  const RowPattern pattern = pattern_of(line);
  return delimiter_ != ' ' && pattern.numbers() > 0 &&
         std::ranges::any_of(
             patterns_, [&](const RowPattern& other) { return pattern.is_like_start_of(other); });
}

bool CommentClassifier::has_width(std::size_t cells) const {
  return cells > 1 && std::ranges::count(patterns_, cells, &RowPattern::size) > 0;
}

bool CommentClassifier::has_known_name(std::string_view text) const {
  while (!text.empty()) {
    if (names_.contains(take_word(text, name_separators))) return true;
  }
  return false;
}

/// For a line like "#2,4,40" that looks like the rows: whether the "#" is part of its name.
bool CommentClassifier::is_named_with_mark(std::string_view line) const {
  std::string_view rest = line;
  const std::string_view name = take_word(rest, name_separators);
  if (names_.contains(name)) return true;
  // Where the table has a B, "#B,4,40" is one of its rows that was commented out.
  const bool has_numbers = pattern_of(line).numbers() > 0;
  if ((has_numbers ? names_by_numbers_ : names_).contains(after_mark(name))) return false;
  return has_numbers || std::ranges::any_of(name, is_digit) || has_known_name(rest) ||
         contains(rest, name.front());
}

CommentKind CommentClassifier::classify(std::string_view line) const {
  const std::string_view rest = trimmed(after_mark(line), " ");
  if (patterns_.empty() || rest.empty() || rest.size() == trimmed(line).size() ||
      rest.starts_with("define ") || starts_literal(rest))
    return CommentKind::comment;
  // Most comments have neither a number nor cells, and need no closer look.
  const bool has_cells = delimiter_ != ' ' && contains(rest, delimiter_);
  if (!has_cells && !has_unspaced_mark(line) && std::ranges::none_of(rest, is_digit))
    return CommentKind::comment;
  const RowPattern bare = pattern_of(rest);
  const bool is_as_wide = delimiter_ != ' ' && has_width(bare.size());
  if (is_as_wide && rest.front() == delimiter_ && bare.numbers() == 0) return CommentKind::header;
  if (!has_unspaced_mark(line)) {
    const bool has_data = bare.numbers() > 0 || (is_as_wide && has_known_name(rest));
    return has_data &&
                   (is_as_wide || is_usual(bare) || is_usual(pattern_of('#' + std::string(rest))))
               ? CommentKind::commented_row
               : CommentKind::comment;
  }
  if (is_usual(pattern_of(line)) || is_row_of_other_length(line))
    return is_named_with_mark(trimmed(line)) ? CommentKind::row : CommentKind::commented_row;
  // What may be a faulty row is called a commented row, so that the user gets a note about it.
  const bool has_data = has_cells || bare.numbers() > 0 || has_known_name(rest);
  return has_data || is_usual(bare) ? CommentKind::commented_row : CommentKind::comment;
}

}  // namespace backtrack
