#include "core/input/shape.hpp"

#include <algorithm>
#include <array>

#include "core/input/numeral.hpp"
#include "core/input/row.hpp"
#include "core/text/marks.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

bool means_none(std::string_view cell) {
  if (cell.empty() || is_digit(cell.back()) || (cell.size() == 1 && is_letter(cell.front())))
    return false;
  return is_among(
      lowercase(cell.substr(0, 40)),
      "- -- – — − * ∞ +∞ oo inf +inf infinity infty none null nan na n/a math.inf np.inf numpy.inf "
      "float('inf') float(\"inf\") int_max integer.max_value sys.maxsize \\infty");
}

bool has_date(std::string_view text) {
  if (text.size() < 10 || text.size() > 200) return false;
  std::string pattern = ' ' + std::string(text) + ' ';
  std::ranges::replace_if(pattern, is_digit, '9');
  return std::ranges::any_of(
      std::array{" 9999-99-99 ", " 99.99.9999 ", " 99/99/9999 "},
      [&](const char* date) { return pattern.find(date) != std::string::npos; });
}

bool is_prose(std::string_view text) {
  const Cells words = words_of(text.substr(0, 200));
  if (words.size() < 2) return text.ends_with(':') || has_footnote_sign(text);
  // A name has few words, and its last one has a capital: "Rio de Janeiro", but "All in km".
  const char last = words.back().front();
  const bool ends_small = (last >= 'a' && last <= 'z') || is_digit(last) || text.ends_with('.');
  return has_footnote_sign(text) || words.size() > 4 || has_date(text) ||
         text.find(": ") != std::string_view::npos || (words.size() > 2 && ends_small);
}

bool has_footnote_sign(std::string_view text) {
  return std::ranges::any_of(std::array{"*", "†", "©", "¹", "(c)"},
                             [&](const char* sign) { return text.starts_with(sign); });
}

bool is_faulty_first_row(const Line& title, const Line& next) {
  if (title.number == 0 || title.number + 2 < next.number) return false;
  const char delimiter = guess_delimiter({next});
  Row one;
  Row other;
  split_row(title.text, delimiter, one.cells);
  split_row(next.text, delimiter, other.cells);
  if (other.cells.size() > 1) return one.cells.size() == other.cells.size() && one.width() > 1;
  return one.cells.size() == 1 && one.cells[0].size() == other.cells[0].size();
}

RowShape::RowShape(std::span<const std::string> cells) {
  for (const std::string& cell : cells) {
    // "5:10" and "0-1" count as numbers, since they are no names.
    const bool is_number =
        std::ranges::any_of(cell, is_digit) && !Marks("#%/").has(cell[0]) && !has_date(cell) &&
        (std::ranges::none_of(cell, is_letter) || is_numeral(cell) || cell.find("°") < cell.size());
    marks_ += is_number ? number : cell.empty() || means_none(cell) ? blank : word;
  }
}

std::size_t RowShape::words() const { return std::ranges::count(marks_, word); }
std::size_t RowShape::numbers() const { return std::ranges::count(marks_, number); }
std::size_t RowShape::leading_words() const {
  return std::min(marks_.find_first_not_of(word), size());
}

bool RowShape::is_like(const RowShape& other) const {
  return std::ranges::equal(marks_, other.marks_, [](char one, char two) {
    return one == two || one == blank || two == blank;
  });
}

bool RowShape::is_like_start_of(RowShape other) const {
  other.marks_.resize(std::min(size(), other.size()));
  return is_like(other);
}

RowShape RowShape::outline() const {
  RowShape runs = *this;
  std::erase(runs.marks_, blank);
  runs.marks_.erase(std::unique(runs.marks_.begin(), runs.marks_.end()), runs.marks_.end());
  return runs;
}

}  // namespace backtrack
