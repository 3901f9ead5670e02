#include "core/input/row_pattern.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/input/quantity.hpp"
#include "core/input/row.hpp"
#include "core/text/byte_set.hpp"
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
  return std::ranges::any_of(std::array{" 9999-99-99 ", " 99.99.9999 ", " 99/99/9999 "},
                             [&](const char* date) { return contains(pattern, date); });
}

bool is_prose(std::string_view text) {
  const Cells words = words_of(text.substr(0, 200));
  if (words.size() < 2) return text.ends_with(':') || has_footnote_sign(text);
  // A name has few words, and its last one has a capital: "Rio de Janeiro", but "All in km".
  const char last = words.back().front();
  const bool ends_small = (last >= 'a' && last <= 'z') || is_digit(last) || text.ends_with('.');
  return has_footnote_sign(text) || words.size() > 4 || has_date(text) || contains(text, ": ") ||
         (words.size() > 2 && ends_small);
}

bool has_footnote_sign(std::string_view text) {
  return std::ranges::any_of(std::array{"*", "†", "©", "¹", "(c)"},
                             [&](const char* sign) { return text.starts_with(sign); });
}

bool are_linked(std::span<const Cells> edges) {
  std::set<std::string> starts;
  for (const Cells& ends : edges) {
    if (ends.front() != ends.back()) starts.insert(ends.front());
  }
  return std::ranges::any_of(edges, [&](const Cells& ends) {
    return ends.front() != ends.back() && starts.contains(ends.back());
  });
}

bool is_faulty_first_row(const Line& title, const Line& next) {
  if (title.number == 0 || title.number + 2 < next.number) return false;
  const char delimiter = guess_delimiter({next});
  const Row one{.cells = split_cells(title.text, delimiter)};
  const Row other{.cells = split_cells(next.text, delimiter)};
  if (other.cells.size() > 1) return one.cells.size() == other.cells.size() && one.width() > 1;
  return one.cells.size() == 1 && one.cells[0].size() == other.cells[0].size();
}

RowPattern::RowPattern(std::span<const std::string> cells) {
  for (const std::string& cell : cells) {
    // "5:10" and "0-1" count as numbers, since they are no names.
    const bool is_number =
        std::ranges::any_of(cell, is_digit) && !ByteSet("#%/").has(cell[0]) && !has_date(cell) &&
        (std::ranges::none_of(cell, is_letter) || is_quantity(cell) || contains(cell, "°"));
    kinds_ += is_number ? number : cell.empty() || means_none(cell) ? blank : word;
  }
}

std::size_t RowPattern::words() const { return std::ranges::count(kinds_, word); }
std::size_t RowPattern::numbers() const { return std::ranges::count(kinds_, number); }
std::size_t RowPattern::leading_words() const {
  return std::min(kinds_.find_first_not_of(word), size());
}

bool RowPattern::is_like(const RowPattern& other) const {
  return std::ranges::equal(kinds_, other.kinds_, [](char one, char two) {
    return one == two || one == blank || two == blank;
  });
}

bool RowPattern::is_like_start_of(RowPattern other) const {
  other.kinds_.resize(std::min(size(), other.size()));
  return is_like(other);
}

RowPattern RowPattern::collapsed() const {
  RowPattern runs = *this;
  std::erase(runs.kinds_, blank);
  runs.kinds_.erase(std::unique(runs.kinds_.begin(), runs.kinds_.end()), runs.kinds_.end());
  return runs;
}

}  // namespace backtrack
