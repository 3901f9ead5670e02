// Reads boards of queens: a size with any pinned queens, or a picture of the board.
#include <algorithm>

#include "core/problems/queens/queens.hpp"
#include "core/reading/stated_number.hpp"
#include "core/text/encoding.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::queens {
namespace {

void pin(Board& board, Move queen, int line) {
  for (const Move other : board.pinned) {
    if (attack_between(other, queen) != Attack::none) {
      refuse_line(line, "the pinned queens {}:{} and {}:{} attack each other", other.var,
                  other.value, queen.var, queen.value);
    }
  }
  board.pinned.push_back(queen);
}

/// "8", "8 0:3 2:5", "8 queens" or "8x8".
Board read_size(std::string_view text, int line) {
  // A comma does not end the size: "1,000" must not pass for one queen.
  text = trimmed(text, cell_padding);
  std::string size = lowercase(take_word(text, " \t;"));
  if (size.ends_with("-queens")) size.resize(size.find('-'));
  const std::string half = size.substr(0, size.find_first_not_of("0123456789"));
  if (size == half + "x" + half || size == half + "×" + half) size = half;
  Board board{require_int(size, {"the number of queens", 1, max_size}, line), {}};
  while (!text.empty()) {
    const std::string_view word = take_word(text, " \t;,");
    if (word.empty() || lowercase(word) == "queens") continue;
    const Cells parts = words_of(word, ":");
    if (parts.size() != 2)
      refuse_line(line, "after the size come pinned queens as ROW:COLUMN, not {}", in_quotes(word));
    pin(board,
        {require_int(parts[0], {"a pinned queen's row", 0, board.size - 1}, line),
         require_int(parts[1], {"a pinned queen's column", 0, board.size - 1}, line)},
        line);
  }
  return board;
}

/// A row of a picture: 'Q' for a queen, '.' for an empty square, and 'x', which may be either.
struct Squares {
  std::string marks;
  int line = 0;
  bool is_filler = false;
  std::string stray = {};  ///< What stands in place of one of the squares.
};

std::optional<std::string> marks_in(std::string_view text) {
  std::string marks;
  while (!text.empty() && marks.size() <= std::size_t{max_size} * max_size) {
    const char32_t c = take_character(text);
    const auto is_in = [c](std::u32string_view set) {
      return set.find(c) != std::u32string_view::npos;
    };
    if (is_in(U" \t|,;\"")) continue;
    if (!is_in(U"Qq1♛♕xX.0_-*·□")) return std::nullopt;
    marks += is_in(U"Qq1♛♕") ? 'Q' : is_in(U"xX") ? 'x' : '.';
  }
  return marks;
}

/// One row of squares, or several where a list holds a string for each.
std::vector<Squares> squares_in(const Row& row) {
  std::vector<Squares> strings;
  std::string marks;
  for (const std::string& cell : row.cells) {
    // NumPy prints "[0. 1. 0. 0.]".
    const bool is_float = row.cells.size() > 3 && cell.find_first_of(".e") == 1;
    const auto whole = is_float ? parse_integer(cell) : std::nullopt;
    const auto some = marks_in(whole ? std::to_string(*whole) : cell);
    if (!some || marks.size() > std::size_t{max_size} * max_size) return {};
    marks += some->empty() ? "." : *some;
    strings.push_back({*some, row.line});
  }
  if (row.is_literal() && marks.size() > row.cells.size()) return strings;
  // Text such as "10" or "1,000" is a size, and not a row of 0s and 1s.
  const std::string_view text = trimmed(row.text, cell_padding);
  const bool is_number = !row.is_literal() && has_only(text, "01,.") && contains_any(text, "01") &&
                         marks.size() > row.cells.size() &&
                         (text.size() < 4 || contains_any(text, ",."));
  const bool is_size =
      (text.size() <= 2 && parse_integer(text)) || is_among(text, "1x1 10x10 11x11");
  if (marks.size() < 2 || is_number || is_size) return {};
  return {{marks, row.line, row.kind == RowKind::filler}};
}

/// The row as `width` squares, if exactly one of its cells or characters is not a square.
std::optional<Squares> faulty_squares(const Row& row, std::size_t width) {
  const bool is_packed = row.cells.size() == 1 && row.cells[0].size() <= 4 * width;
  const Cells cells = is_packed ? characters_of(row.cells[0]) : row.cells;
  const auto is_bad = [](const std::string& cell) { return !marks_in(cell); };
  if (width < 4 || cells.size() != width || std::ranges::count_if(cells, is_bad) != 1 ||
      std::ranges::count(cells, "") + 1 == std::ssize(cells) || contains(row.text, ':'))
    return std::nullopt;
  return Squares{std::string(width, '.'), row.line, false, *std::ranges::find_if(cells, is_bad)};
}

/// The first row may be the faulty one.
std::size_t side_of(std::span<const Squares> rows) {
  const bool others_agree = rows.size() > 2 && rows[1].marks.size() == rows[2].marks.size();
  return rows[others_agree ? 1 : 0].marks.size();
}

Board read_picture(std::span<const Squares> rows) {
  const std::size_t size = side_of(rows);
  Board board{require_int(std::to_string(size), {"the number of queens", 1, max_size}), {}};
  const auto has_queen = [](const Squares& row) { return contains(row.marks, 'Q'); };
  const char queen = std::ranges::any_of(rows, has_queen) ? 'Q' : 'x';
  for (int row = 0; const Squares& squares : rows) {
    if (!squares.stray.empty())
      refuse_line(squares.line, "{} is neither a queen (Q) nor an empty square (.)",
                  in_quotes(squares.stray));
    if (squares.marks.size() != size)
      refuse_line(squares.line, "this row has {} squares, but another has {}", squares.marks.size(),
                  size);
    for (int column = 0; column < board.size; ++column) {
      if (squares.marks[column] == queen) pin(board, {row, column}, squares.line);
    }
    ++row;
  }
  if (rows.size() != size)
    refuse("a board that is {0} squares wide needs {0} rows, not {1}", size, rows.size());
  return board;
}

class Reader {
 public:
  explicit Reader(ParseContext& context) : context_(context) {
    for (const Row& row : context.document.head()) {
      if (const std::vector<Squares> rows = squares_in(row); !rows.empty())
        width_ = rows[0].marks.size();
    }
  }

  void take(const Row& row) {
    if (row.kind == RowKind::heading || row.kind == RowKind::keys) return;
    const auto stated = size_.in(row);
    std::vector<Squares> rows = stated || is_lone(row) ? std::vector<Squares>() : squares_in(row);
    if (const auto faulty = rows.empty() && !stated ? faulty_squares(row, width_) : std::nullopt)
      rows = {*faulty};
    for (const Squares& squares : rows) add_to_picture(squares);
    if (!rows.empty() || row.kind == RowKind::filler) return;
    end_picture();
    if (!stated && (row.kind == RowKind::value || is_heading(row.text)) &&
        context_.document.head().size() > 1)
      return context_.skip(row);
    context_.add(row.line, [&](Entry& entry) {
      entry.form = "its size";
      entry.loose = context_.document.head().size() > 2;
      entry.has_form = context_.document.head().size() == 1 && row.cells.size() > 1 &&
                       parse_integer(row.cells[0]) && contains(row.cells[1], ':');
      entry.instance = make_instance(read_size(stated ? *stated : row.text, row.line));
    });
  }

  void end_picture() {
    const bool is_rule = std::ranges::all_of(picture_, &Squares::is_filler) &&
                         (picture_.empty() || picture_.size() < picture_.front().marks.size());
    if (!is_rule) {
      context_.add(picture_.front().line, [&](Entry& entry) {
        entry.form = "a picture of the board";
        entry.loose = context_.document.text().substr(0, 10'000).find_first_of("Qq") ==
                      std::string_view::npos;
        entry.has_form = picture_.size() > 2 && !entry.loose;
        entry.instance = make_instance(read_picture(picture_));
      });
    }
    picture_.clear();
  }

 private:
  /// "1000" with no other line is too many queens, not part of a board.
  bool is_lone(const Row& row) const {
    return context_.document.head().size() == 1 && !row.is_literal() && row.cells.size() == 1 &&
           parse_integer(row.cells.front());
  }

  /// Dashes or empty cells are a row of the board only if they are as wide as the others.
  void add_to_picture(const Squares& squares) {
    const bool is_full = !picture_.empty() && picture_.size() == side_of(picture_);
    if (!is_full && !picture_.empty() && squares.marks.size() != picture_.front().marks.size()) {
      if (std::ranges::all_of(picture_, &Squares::is_filler)) {
        picture_.clear();
      } else if (squares.is_filler) {
        return;
      }
    }
    if (is_full) {
      // With one more row right below, an empty first row was only the space below a title.
      if (picture_.front().is_filler && !squares.is_filler &&
          squares.line == picture_.back().line + 1) {
        picture_.erase(picture_.begin());
      } else {
        end_picture();
      }
    }
    picture_.push_back(squares);
  }

  ParseContext& context_;
  StatedNumber size_{"the size", "n N size queens boardsize"};
  std::size_t width_ = 0;  ///< The width of the pictures among the first rows.
  std::vector<Squares> picture_;
};

}  // namespace

void read(ParseContext& context) {
  Reader reader(context);
  constexpr std::string_view macro = "define N ";
  if (const std::string_view caption = context.document.caption();
      caption.starts_with(macro) && context.document.head().empty())
    reader.take({.kind = RowKind::value,
                 .line = 1,
                 .label = "N",
                 .cells = {std::string(trimmed(caption.substr(macro.size())))}});
  context.each_row([&](const Row& row) { reader.take(row); }, Also::fillers);
  reader.end_picture();
}

}  // namespace backtrack::queens
