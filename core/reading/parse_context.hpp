// One problem's pass over a document. It keeps the readers' one rule: every token is data, or
// structure that the form defines, or named in a note. Anything else is refused.
#pragma once

#include "core/catalog/problem.hpp"
#include "core/input/document.hpp"

namespace backtrack {

inline constexpr int max_instances = 2'000'000;

/// One of several ways to read something.
struct Interpretation {
  std::string_view value;  ///< Of the parameter that picks it.
  std::string_view as;     ///< Completes "line 1 is read as".
};

/// The way that leaves nothing out and fills nothing in. The program's own text is always read so.
inline constexpr std::string_view verbatim = "verbatim";

/// What the text alone does not settle.
struct Ambiguity {
  std::string subject = {};
  std::vector<Interpretation> ways;
  std::optional<std::size_t> usual = 0;  ///< Without one, the input is refused until one is picked.
  std::string_view parameter = "read";
  Need need = Need::close;
  int line = 0;
};

/// Which rows a problem wants besides those that plainly hold data.
enum class Also : std::uint8_t {
  nothing,
  marked_names,  ///< A line may start as a comment does. For rows, this always holds.
  fillers,       ///< A row of dashes or of empty cells may be a row of a board.
};

class ParseContext {
 public:
  ParseContext(const Document& text, const NamedValues& given, EntrySink take)
      : document(text), parameters(given), take_(std::move(take)) {}

  void each_row(const RowSink& take, Also also = Also::nothing);
  /// The lines that hold data, for a format with rules of its own.
  void each_line(const std::function<void(const Line&)>& take, Also also = Also::nothing);
  /// Whether a line that starts as a comment does is data. Either way, a note names it.
  bool is_data(const Line& line, bool is_likely);

  // These go into the entry that is being read, or else the next, or else the last.
  void note(std::string text);
  /// For text that is neither data nor structure.
  void skip(const Line& line);
  void skip(const Row& row) { skip(Line{row.text, row.line}); }
  /// Returns the value of the way that the parameter names, or else of the usual one.
  std::string_view settle(const Ambiguity& ambiguity);
  /// The same for a ambiguity about one line. Further lines with that ambiguity share one note.
  std::string_view settle_line(const Line& line, Ambiguity ambiguity);
  /// Notes two of the names that look alike, if there are such. `things` are what they name.
  void note_look_alikes(std::span<const std::string> names, std::string_view things);
  /// Says that the parameter would mend the fault that is about to be thrown.
  void ask_for(std::string_view parameter);

  /// How many lines have been skipped for the entry that is being read.
  [[nodiscard]] std::size_t skipped() const { return skipped_.size(); }

  /// Runs `read`, which fills in an entry. A fault makes only that entry invalid.
  void add(int line, const std::function<void(Entry&)>& read);
  /// Hands over the last entry.
  void finish();

  const Document& document;
  const NamedValues& parameters;

 private:
  struct SettledLines {
    std::string_view ambiguity;  ///< Its first way.
    std::optional<std::size_t> usual;
    bool is_picked;
    Interpretation taken;
    std::vector<int> later = {};
    int latest = 0;
  };

  void annotate(Entry& entry);

  EntrySink take_;
  std::optional<Entry> latest_;
  std::vector<std::string> notes_;
  std::vector<std::string> picked_;  ///< What the parameters have settled, in words.
  std::vector<SuggestedFlag> suggested_flags_;
  /// The first way of each ambiguity that was met, and the way that was taken.
  std::vector<std::pair<std::string_view, std::string_view>> settled_;
  std::vector<SettledLines> settled_lines_;
  std::vector<int> skipped_;
  int valid_ = 0;
  int invalid_ = 0;
};

/// A number that the text may state for the whole instance: "capacity: 10", `k = 3`, "Target,7".
class Stated {
 public:
  /// `names` are separated by spaces. A long one may be part of a name, and a letter keeps its
  /// case.
  Stated(std::string_view parameter, std::string_view names)
      : parameter_(parameter), names_(names) {}

  [[nodiscard]] bool is_called(std::string_view name) const;
  /// The number, if that is what the row states.
  [[nodiscard]] std::optional<std::string> in(const Row& row) const;
  /// Returns whether the row states it. Throws `InputError` if an earlier one said otherwise.
  bool take(const Row& row);
  void set(std::string text, int line);
  [[nodiscard]] bool is_set() const { return text_.has_value(); }
  /// The parameter of that name overrides the text. Its line is 0.
  std::optional<Line> resolve(ParseContext& context) const;

 private:
  std::string_view parameter_;
  std::string_view names_;
  std::optional<std::string> text_;
  int line_ = 0;
};

/// `--read`, with the values that the problem's ambiguities have, separated by bars.
Parameter read_parameter(std::string_view values);

}  // namespace backtrack
