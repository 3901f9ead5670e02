#include "app/homework/class_list.hpp"

#include <map>

#include "core/input/document.hpp"
#include "core/input/row_pattern.hpp"
#include "core/input/similar_names.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

// The headings of columns, as `key_of` writes them.
constexpr std::string_view whole_name_headings =
    "name names fullname student students studentname studentnames displayname participant "
    "participants learner pupil nom nombre nome naam namn navn nombrecompleto nomcomplet "
    "vollständigername étudiant Étudiant estudiante alumno studente";
constexpr std::string_view first_name_headings =
    "first firstname firstnames givenname givennames forename forenames studentfirstname vorname "
    "prénom prenom voornaam förnamn fornavn imię";
constexpr std::string_view last_name_headings =
    "last lastname surname familyname studentlastname nachname familienname nomdefamille apellido "
    "apellidos cognome sobrenome achternaam efternamn etternavn nazwisko";
constexpr std::string_view other_headings =
    "id ids studentid idnumber studentnumber number no nr email emailaddress mail username userid "
    "login matrikelnummer";

/// A title may stand above the header, but no more than this many lines.
constexpr std::size_t most_title_rows = 8;

bool is_heading_of(std::string_view cell, std::string_view headings) {
  return !contains_any(cell, "0123456789@") && is_among(key_of(cell), headings);
}

bool heads_a_name(std::string_view cell) {
  return is_heading_of(cell, whole_name_headings) || is_heading_of(cell, first_name_headings) ||
         is_heading_of(cell, last_name_headings);
}

bool is_known_heading(std::string_view cell) {
  return heads_a_name(cell) || is_heading_of(cell, other_headings);
}

bool is_address(std::string_view word) { return word.find('@', 1) != std::string_view::npos; }

/// Whether a whole cell is an id or an address.
bool is_private(std::string_view cell) {
  return !contains(cell, ' ') && (is_address(cell) || contains_any(cell, "0123456789"));
}

/// Drops the words that are addresses, or that have this many digits.
std::string without_private_words(std::string_view text, std::ptrdiff_t id_digits) {
  std::vector<std::string_view> words = split_words(text);
  std::erase_if(words, [&](std::string_view word) {
    return is_address(word) || std::ranges::count_if(word, is_digit) >= id_digits;
  });
  return std::string(trimmed(joined(words, " "), " ,;"));
}

class ClassListReader {
 public:
  explicit ClassListReader(std::string_view text) : document_(text) {
    document_.each_row([&](const Row& row) { keep(row); });
  }

  ClassList read() {
    const auto header = find_header();
    if (header != rows_.end()) {
      for (const Row& title : std::span(rows_.begin(), header)) skip(title);
      take_header(*header);
    }
    for (const Row& row :
         std::span(header == rows_.end() ? rows_.begin() : header + 1, rows_.end()))
      take(row);
    if (!skipped_.empty()) list_.notes.push_back("not students: " + listed(skipped_));
    if (has_dropped_) list_.notes.emplace_back("ids and addresses are left out");
    for (const auto& [plain, same] : lines_by_name_) {
      if (same.lines.size() > 1)
        list_.duplicates.push_back(fmt::format("{} is on lines {}, and gets a sheet for each.",
                                               in_quotes(same.name), listed(same.lines)));
    }
    return list_;
  }

 private:
  struct SameName {
    std::string name;
    std::vector<std::string> lines;
  };

  void keep(const Row& row) {
    if (row.kind == RowKind::commented_out) return skip(row);
    if (row.kind == RowKind::filler || row.width() == 0) return;
    has_records_ |= row.kind == RowKind::keys;
    const bool is_list_of_names = is_code(row) && row.kind == RowKind::list && !has_records_ &&
                                  (row.depth == 0 || !row.label.empty());
    if (!is_list_of_names) return rows_.push_back(row);
    for (const std::string& name : row.cells)  // A list from a program has many on one line.
      rows_.push_back({RowKind::value, row.line, {}, {}, {name}});
  }

  /// "Ann (Annie) Lee" has brackets too, but is not from a program.
  static bool is_code(const Row& row) {
    return row.is_literal() &&
           (row.depth > 0 || contains_any(trimmed(row.text).substr(0, 1), "[{"));
  }

  bool is_spaced() const { return document_.delimiter() == ' '; }

  /// Whether each of its words is a heading, as in "First name  Last name  ID".
  static bool is_spaced_header(const Row& row) {
    const std::vector<std::string_view> words = split_words(row.text, " \t,;:\"");
    return is_heading_of(row.text, whole_name_headings) ||
           (std::ranges::all_of(words, is_known_heading) && !words.empty());
  }

  /// A header has a heading that we know. Failing that, it is a first row with only words, above
  /// rows that all have an id or an address.
  std::vector<Row>::const_iterator find_header() const {
    const auto last = rows_.begin() + std::ssize(first_few(rows_, most_title_rows));
    const auto is_header = [&](const Row& row) {
      // Further down, "Student, Test" and "Last, Ann" are people.
      const bool is_plain = std::ranges::none_of(row.cells, is_private);
      const auto known = std::ranges::count_if(row.cells, is_known_heading);
      const bool is_top = std::ranges::all_of(rows_.data(), &row, [&](const Row& above) {
        return is_spaced() ? is_prose(above.text) : above.width() == 1;
      });
      return is_spaced_header(row)
                 ? is_top || known > 1
                 : !is_spaced() && is_plain && is_top && known >= (row.width() == 2 ? 2 : 1);
    };
    if (const auto found = std::find_if(rows_.begin(), last, is_header); found != last)
      return found;
    const auto has_private = [](const Row& row) {
      return std::ranges::any_of(row.cells, is_private);
    };
    const bool is_table = !is_spaced() && rows_.size() > 1 && rows_[0].width() > 1 &&
                          rows_[0].width() >= rows_[1].width() && !has_private(rows_[0]) &&
                          std::all_of(rows_.begin() + 1, rows_.end(), has_private);
    // "Name,Group" is a header. "Last" is a surname too.
    const bool names_a_column = !is_spaced() && !rows_.empty() && !has_private(rows_[0]) &&
                                is_heading_of(rows_[0].cells[0], whole_name_headings);
    return is_table || names_a_column ? rows_.begin() : rows_.end();
  }

  /// The columns of a name, in the order in which it is said.
  std::vector<std::size_t> name_columns(const Row& header) const {
    const auto column_of = [&](std::string_view headings) {
      return first_index(header.cells,
                         [&](const std::string& cell) { return is_heading_of(cell, headings); });
    };
    const std::size_t whole = column_of(whole_name_headings);
    const std::size_t first = column_of(first_name_headings);
    const std::size_t last = column_of(last_name_headings);
    const std::size_t none = header.cells.size();
    // Beside "Vorname", "Name" is the last name. Beside "Apellidos", "Nombre" is the first.
    std::vector<std::size_t> columns{first == none ? whole : first,
                                     last == none && first != none ? whole : last};
    std::erase(columns, none);
    if (!columns.empty() || &header == &rows_.back()) return columns;
    // Under other headings, the name is the first cells that are words.
    const Cells& below = (&header + 1)->cells;
    const auto is_words = [](const std::string& cell) {
      return !cell.empty() && !is_private(cell);
    };
    for (std::size_t i = first_index(below, is_words);
         i < std::min(below.size(), none) && is_words(below[i]) && columns.size() < 2; ++i)
      columns.push_back(i);
    return columns;
  }

  void take_header(const Row& header) {
    if (is_spaced() || header.cells.size() == 1) {
      if (!std::ranges::all_of(header.cells, heads_a_name)) id_digits_ = 1;
      list_.notes.push_back(fmt::format("line {} is a header", header.line));
      return;
    }
    columns_ = name_columns(header);
    if (columns_.empty())
      refuse_line(header.line, "no column holds names; give that column the heading Name");
    width_ = header.cells.size();
    std::vector<std::string> headings;
    headings.reserve(columns_.size());
    for (const std::size_t column : columns_) headings.push_back(in_quotes(header.cells[column]));
    list_.notes.push_back("only what is under " + listed(headings) + " goes on the sheets");
  }

  /// Such as "Total: 30 students", or the "Points Possible" of a gradebook.
  static bool is_remark(std::string_view name, const Row& row) {
    return is_among(key_of(name), "pointspossible total totals") ||
           (row.width() == 1 && (has_footnote_sign(name) || is_prose(name)) &&
            contains_any(name, "0123456789:*"));
  }

  std::string name_in_columns(const Row& row) const {
    if (row.width() > width_)
      refuse_line(row.line,
                  "this row has {} cells, and the header has {}; put a name with a comma in quotes",
                  row.width(), width_);
    std::vector<std::string_view> parts;
    for (const std::size_t column : columns_) {
      if (column < row.cells.size() && !row.cells[column].empty())
        parts.emplace_back(row.cells[column]);
    }
    if (parts.empty() && std::ranges::any_of(row.cells, is_private))
      refuse_line(row.line, "this student has no name");
    return without_private_words(joined(parts, " "), id_digits_);
  }

  /// The whole line, as in "Lee, Ann", but for its ids and addresses.
  std::string name_in_line(const Row& row) {
    if (is_code(row))
      refuse_line(row.line,
                  "it is not clear which of these are names; write one name on each line");
    const char delimiter = guess_delimiter({{row.text}});
    const Cells cells = row.text.empty() ? row.cells : split_cells(row.text, delimiter);
    const bool is_cut = delimiter != ' ';
    Cells kept = cells;
    std::erase_if(kept, [&](const std::string& cell) {
      return cell.empty() || (is_cut && is_private(cell));
    });
    const std::string line = joined(kept, is_cut && contains_any(row.text, ",;") ? ", " : " ");
    std::string name = without_private_words(line, id_digits_);
    // A list of nothing but numbers is for marking without names.
    if (name.empty() && !std::ranges::any_of(cells, is_address)) return cells.front();
    if (name.empty()) refuse_line(row.line, "this is an address, and not a name");
    has_dropped_ |= name != line || (is_cut && std::ranges::any_of(cells, is_private));
    return name;
  }

  void take(const Row& row) {
    const std::string name = columns_.empty() ? name_in_line(row) : name_in_columns(row);
    if (name.empty() || name.ends_with(':') || (!columns_.empty() && is_remark(name, row)))
      return skip(row);
    list_.names.push_back(name);
    SameName& same = lines_by_name_[plain_name(name)];
    same.name = name;
    same.lines.push_back(std::to_string(row.line));
  }

  void skip(const Row& row) {
    skipped_.push_back(
        fmt::format("line {}, {}", row.line, in_quotes(trimmed(row.text, cell_padding))));
  }

  Document document_;
  std::vector<Row> rows_;
  std::vector<std::size_t> columns_;  ///< Empty if each line is one name.
  std::size_t width_ = 0;
  std::ptrdiff_t id_digits_ = 5;  ///< "Student 120" is a name.
  ClassList list_;
  std::vector<std::string> skipped_;
  bool has_dropped_ = false;
  bool has_records_ = false;
  std::map<std::string, SameName> lines_by_name_;
};

}  // namespace

bool is_class_list(std::string_view text) {
  if (text.size() > most_class_bytes) return false;
  const std::vector<Line> lines = split_lines(text.substr(0, 1000));
  const bool has_address = std::ranges::any_of(
      split_words(text.substr(0, 1000), " \t\n,;"),
      [](std::string_view word) { return is_address(word) && contains(word, '.'); });
  return std::ranges::any_of(first_few(lines, most_title_rows), [&](const Line& line) {
    const Cells cells = split_cells(line.text, guess_delimiter({line}));
    const bool has_surnames = std::ranges::any_of(cells, [](const std::string& cell) {
      return is_heading_of(cell, last_name_headings) && key_of(cell) != "last";
    });
    const auto names = std::ranges::count_if(cells, heads_a_name);
    return (names > 1 && has_surnames) || (names > 0 && has_address);
  });
}

ClassList read_class_list(std::string_view text) {
  if (text.size() > most_class_bytes) refuse("a class list may have 1 MB");
  return ClassListReader(text).read();
}

}  // namespace backtrack
