// What a problem's `read` function works with: the rows of the user's text, the flags, and a place
// to put instances and notes.
//
// Start here for core/reading, which has what the readers of all problems share. A reader calls
// `each_row`, and `add` for each instance. clean_table.hpp removes titles and totals,
// stated_number.hpp finds lines such as "capacity: 10", and amounts.hpp reads numbers with units.
// The rest of the program calls the readers through entry.hpp.
//
// All readers keep one rule: each piece of the text is used as data, is part of the format, or is
// named in a note. Anything else is refused.
#pragma once

#include "core/input/document.hpp"
#include "core/reading/entry.hpp"

namespace backtrack {

inline constexpr int max_instances = 2'000'000;

/// One of several ways to read something.
struct Interpretation {
  std::string_view value;  ///< The value of the flag that picks it: "count".
  std::string_view as;     ///< Completes "line 1 is read as": "the number of items".
};

/// The value of `--read` that leaves nothing out and fills nothing in.
inline constexpr std::string_view verbatim = "verbatim";

/// Something that can be read in several ways, such as "1,500", or a first line that may be a count
/// or an item.
struct Ambiguity {
  std::string subject = {};  ///< What a note calls it: "line 1".
  std::vector<Interpretation> interpretations;
  std::optional<std::size_t> usual = 0;  ///< The default. With none, the user must pick.
  std::string_view parameter = "read";   ///< The flag that picks an interpretation.
  Need need = Need::close;               ///< How likely the others are.
  int line = 0;                          ///< To blame, if the input is refused.
};

/// Which rows a reader wants besides those that plainly hold data.
enum class Also : std::uint8_t {
  nothing,
  marked_names,  ///< Lines like "#2 pencil". `each_row` always offers these.
  fillers,       ///< A row of dashes or of empty cells may be a row of a board.
};

class ParseContext {
 public:
  ParseContext(const Document& text, const NamedValues& given, EntrySink take)
      : document(text), parameters(given), take_(std::move(take)) {}

  /// Passes on every row that holds data.
  void each_row(const RowSink& take, Also also = Also::nothing);
  /// Passes on the lines that hold data, uncut, for a format with a syntax of its own.
  void each_line(const std::function<void(const Line&)>& take, Also also = Also::nothing);
  /// Decides whether a line that starts like a comment is data. Either way, a note names it.
  bool is_data(const Line& line, bool is_likely);

  // Notes go into the entry that is being read. Between entries they go into the next one, or at
  // the end into the last.
  void note(std::string text);
  /// Notes that the line is not used.
  void skip(const Line& line);
  void skip(const Row& row) { skip(Line{row.text, row.line}); }
  /// Returns the value of the interpretation that the user's flag picks, or else of the usual one.
  /// The entry gets a note, and a `SuggestedFlag` for each other interpretation.
  std::string_view settle(const Ambiguity& ambiguity);
  /// Like `settle`, for an ambiguity about one line. Later lines with the same ambiguity are read
  /// in the same way, and share one note.
  std::string_view settle_line(const Line& line, Ambiguity ambiguity);
  /// Whether `--read` has this value. The line "# verbatim" in the text counts as that value too.
  bool is_picked(std::string_view value) const;
  /// Notes two of the names that look alike, if there are such. `things` are what they name.
  void note_look_alikes(std::span<const std::string> names, std::string_view things);
  /// Notes each column of the header that is not among `used`, unless it only numbers the rows.
  void note_unused_columns(const Row& header, const std::vector<std::optional<std::size_t>>& used);
  /// Suggests this parameter as the cure for the `InputError` that the reader is about to throw.
  void ask_for(std::string_view parameter);

  /// How many lines have been skipped for the entry that is being read.
  std::size_t skipped() const { return pending_.skipped.size(); }

  /// Runs `read`, which fills in an entry. A fault makes only that entry invalid.
  void add(int line, const std::function<void(Entry&)>& read);
  /// Hands over the last entry.
  void finish();

  const Document& document;
  const NamedValues& parameters;

 private:
  /// The lines that had the same ambiguity.
  struct SettledLines {
    std::string_view ambiguity;  ///< Identified by the value of its first interpretation.
    std::optional<std::size_t> usual;
    bool is_picked;
    Interpretation taken;
    int latest;
    std::vector<int> later = {};  ///< All but the first.
  };
  /// What has been noted since the last entry.
  struct Remarks {
    std::vector<std::string> notes;
    std::vector<std::string> picked;  ///< What the user's flags have settled, in words.
    std::vector<SuggestedFlag> suggested_flags;
    /// For each ambiguity so far, the values of its first interpretation and of the one taken.
    std::vector<std::pair<std::string_view, std::string_view>> settled;
    std::vector<SettledLines> settled_lines;
    std::vector<int> skipped;
  };

  void annotate(Entry& entry);

  EntrySink take_;
  std::optional<Entry> latest_;
  Remarks pending_;
  int valid_ = 0;
  int invalid_ = 0;
};

/// A line as the subject of a note: "line 3, 'Total,15,80',".
std::string quoted_line(const Line& line);

/// The parameter `--read`. `values` lists those of the problem's ambiguities: "count|data".
Parameter read_parameter(std::string_view values);

}  // namespace backtrack
