#include "core/input/marked.hpp"

#include <algorithm>

#include "core/input/literal.hpp"
#include "core/input/row.hpp"
#include "core/input/spacing.hpp"
#include "core/text/marks.hpp"

namespace backtrack {
namespace {

constexpr std::string_view name_separators = " \t,;|:\"=->()[]{}";

/// What follows the mark of a comment, which may be repeated.
std::string_view after_mark(std::string_view line) {
  line = trimmed(line);
  Marks("#%/").skip(line);
  return line;
}

}  // namespace

bool has_tight_mark(std::string_view line) {
  const std::string_view rest = after_mark(line);
  return rest.size() < trimmed(line).size() && !rest.empty() && rest.front() != ' ';
}

MarkedLines::MarkedLines(std::span<const Line> unmarked, std::span<const Line> tight,
                         char delimiter)
    : delimiter_(delimiter) {
  for (const Line& line : unmarked) {
    if (starts_literal(line.text)) continue;
    const bool has_numbers = shapes_.emplace_back(shape_of(line.text)).numbers() > 0;
    for (std::string_view rest = line.text.substr(0, 2'000); !rest.empty();) {
      const std::string_view name = take_word(rest, name_separators);
      if (name.empty() || is_digit(name.front())) continue;
      names_.insert(name);
      if (has_numbers) names_by_numbers_.insert(name);
    }
  }
  is_ragged_ = std::ranges::none_of(shapes_, [&](const RowShape& shape) {
    return 3 * std::ranges::count(shapes_, shape.size(), &RowShape::size) > 2 * std::ssize(shapes_);
  });
  const auto has_colon = [](const Line& line) { return line.text.find(':') < line.text.size(); };
  is_labelled_ = 2 * std::ranges::count_if(unmarked, has_colon) > std::ssize(unmarked);
  // Below a title and a header, every row may have the mark.
  if (std::ranges::any_of(shapes_, [](const RowShape& shape) { return shape.numbers() > 0; }))
    return;
  std::vector<RowShape> rows;
  for (const Line& line : tight) {
    const RowShape shape = shape_of(line.text);
    const auto as_wide = std::ranges::count(shapes_, shape.size(), &RowShape::size);
    const bool has_data =
        shape.numbers() > 0 || (unmarked.empty() && is_digit(after_mark(line.text)[0]));
    if (has_data && (as_wide == 1 || (as_wide == 0 && tight.size() > unmarked.size())))
      rows.push_back(shape);
  }
  shapes_.insert(shapes_.end(), rows.begin(), rows.end());
}

/// Where spaces part the cells, the words before the numbers are one name.
RowShape MarkedLines::shape_of(std::string_view line) const {
  Cells cells;
  split_row(line, delimiter_, cells);
  if (delimiter_ == ' ' && RowShape(cells).numbers() == 0 && columns_in(line).size() > 1)
    cells = columns_in(line);
  if (has_tight_mark(line)) cells.front() = "name";
  const RowShape shape(cells);
  const bool has_long_name = delimiter_ == ' ' && shape.numbers() > 0 && shape.leading_words() > 1;
  return has_long_name ? RowShape(std::span(cells).subspan(shape.leading_words() - 1)) : shape;
}

/// Any remark is words between spaces, so there it takes more than one row to make a table.
bool MarkedLines::is_usual(const RowShape& shape) const {
  const RowShape outline = shape.outline();
  const auto rows = std::ranges::count_if(shapes_, [&](const RowShape& other) {
    return shape.is_like(other) || (is_ragged_ && shape.size() > 1 && outline == other.outline());
  });
  return rows > 0 && (delimiter_ != ' ' || 4 * rows >= std::ssize(shapes_));
}

/// A row may lack its last cells, and a list such as "#1: A, B, C" may have any length.
bool MarkedLines::is_row_of_other_length(std::string_view line) const {
  if (const std::size_t colon = line.find(':'); is_labelled_ && colon != std::string_view::npos) {
    const Cells listed = words_of(line.substr(colon), name_separators);
    const auto is_known = [this](const std::string& name) { return names_.contains(name); };
    if (!listed.empty() && std::ranges::all_of(listed, is_known)) return true;
  }
  const RowShape shape = shape_of(line);
  return delimiter_ != ' ' && shape.numbers() > 0 &&
         std::ranges::any_of(shapes_,
                             [&](const RowShape& other) { return shape.is_like_start_of(other); });
}

bool MarkedLines::has_width(std::size_t cells) const {
  return cells > 1 && std::ranges::count(shapes_, cells, &RowShape::size) > 0;
}

bool MarkedLines::has_known_name(std::string_view text) const {
  while (!text.empty()) {
    if (names_.contains(take_word(text, name_separators))) return true;
  }
  return false;
}

/// The line has a tight mark, and the shape of the rows.
bool MarkedLines::is_named_with_mark(std::string_view line) const {
  std::string_view rest = line;
  const std::string_view name = take_word(rest, name_separators);
  if (names_.contains(name)) return true;
  // Where the table has a B, "#B,4,40" is one of its rows that was commented out.
  const bool has_numbers = shape_of(line).numbers() > 0;
  if ((has_numbers ? names_by_numbers_ : names_).contains(after_mark(name))) return false;
  return has_numbers || std::ranges::any_of(name, is_digit) || has_known_name(rest) ||
         rest.find(name.front()) != std::string_view::npos;
}

Marked MarkedLines::classify(std::string_view line) const {
  const std::string_view rest = trimmed(after_mark(line), " ");
  if (shapes_.empty() || rest.empty() || rest.size() == trimmed(line).size() ||
      rest.starts_with("define ") || starts_literal(rest))
    return Marked::comment;
  // Most comments have neither a number nor cells, and need no closer look.
  const bool has_cells = delimiter_ != ' ' && rest.find(delimiter_) != std::string_view::npos;
  if (!has_cells && !has_tight_mark(line) && std::ranges::none_of(rest, is_digit))
    return Marked::comment;
  const RowShape bare = shape_of(rest);
  const bool is_as_wide = delimiter_ != ' ' && has_width(bare.size());
  if (is_as_wide && rest.front() == delimiter_ && bare.numbers() == 0) return Marked::header;
  if (!has_tight_mark(line)) {
    const bool has_data = bare.numbers() > 0 || (is_as_wide && has_known_name(rest));
    return has_data && (is_as_wide || is_usual(bare) || is_usual(shape_of('#' + std::string(rest))))
               ? Marked::commented_row
               : Marked::comment;
  }
  if (is_usual(shape_of(line)) || is_row_of_other_length(line))
    return is_named_with_mark(trimmed(line)) ? Marked::row : Marked::commented_row;
  // Whatever may be a faulty row at least gets a note.
  const bool has_data = has_cells || bare.numbers() > 0 || has_known_name(rest);
  return has_data || is_usual(bare) ? Marked::commented_row : Marked::comment;
}

}  // namespace backtrack
