// Reads the recording of a program, in the format that docs/recording-format.md describes. Every
// number in it is checked here, so that no other code needs to.
#include <charconv>
#include <ranges>

#include "core/input/row.hpp"
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/input/writer.hpp"
#include "core/problems/program/node_labels.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

constexpr int most_items = 1'000;
constexpr std::size_t longest_atom = 1'000;
constexpr std::array<std::string_view, 5> value_kinds{"atom", "list", "tuple", "set", "dict"};
constexpr std::array<std::string_view, 4> moment_kinds{"enter", "result", "leave", "halt"};

/// A backslash, a character's number in hexadecimal and a semicolon stand for that character.
std::string with_characters(std::string_view text) {
  std::string plain;
  for (std::size_t mark = 0; (mark = text.find('\\')) != std::string_view::npos;) {
    std::uint32_t character = 0;
    const char* end =
        std::from_chars(&text[mark] + 1, text.data() + text.size(), character, 16).ptr;
    plain += text.substr(0, mark);
    text.remove_prefix(end - text.data());
    if (!text.starts_with(';')) refuse("a backslash must be followed by a number and a semicolon");
    text.remove_prefix(1);
    const bool is_text = character <= 0x10ffff && (character < 0xd800 || character > 0xdfff);
    append_utf8(plain, !is_text ? 0xfffd : character == '\n' ? ' ' : character);
  }
  return plain.append(text);
}

std::string unescaped(std::string_view text) { return printable(with_characters(text)); }

/// For what a program will read again, to which a tab is not a space.
std::string unescaped_code(std::string_view text) {
  const std::string plain = with_characters(text);
  std::string code;
  for (const auto part : std::views::split(plain, '\t'))
    code += printable(std::string_view(part.begin(), part.end())) + '\t';
  return code.substr(0, code.size() - 1);
}

void note_value(Variable& variable, ValueId id, int length) {
  if (variable.first == none) variable.first = id;
  variable.changes = variable.changes || id != variable.first;
  variable.shortest = std::min(variable.shortest, length);
  variable.longest = std::max(variable.longest, length);
}

class Reader {
 public:
  Recording read(std::string_view text) && {
    Lines lines(text);
    while (const auto line = lines.next()) {
      rest_ = line->text;
      if (!trimmed(rest_).empty()) at_line(line->number, [this] { read_line(); });
    }
    if (!has_ended_) refuse("the recording is cut short: its last line, 'end', is missing");
    // What the calls see counts, and not how the script built it up.
    for (std::size_t i = 0; i < made_.variables.size(); ++i) {
      if (made_.variables[i].first == none) made_.variables[i] = std::move(in_lines_[i]);
    }
    if (!edits_.empty()) made_.edit = edits_.front();
    made_.text = text;
    return std::move(made_);
  }

  std::vector<Edit> read_edits(std::string_view text) && {
    for (const Line& line : split_lines(text)) {
      rest_ = line.text;
      if (!rest_.empty() && !read_trial(word())) refuse("the trial runs' report is damaged");
    }
    return std::move(edits_);
  }

 private:
  std::string_view word() {
    rest_ = rest_.substr(std::min(rest_.find_first_not_of(' '), rest_.size()));
    const std::string_view first = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(first.size() + 1, rest_.size()));
    return first;
  }

  /// Reads a number that is at least `least` and less than `end`.
  int number(std::string_view what, std::ptrdiff_t end, int least = 0) {
    const std::string_view digits = word();
    int value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || stop != digits.data() + digits.size() || value < least ||
        value >= end)
      refuse("the recording is damaged: {} cannot be {}", what, in_quotes(digits));
    return value;
  }
  ValueId value(int least = 0) { return number("a value", std::ssize(made_.values), least); }
  int line_number() {
    return std::min(number("a line", INT_MAX), static_cast<int>(made_.source.size()));
  }

  template <class Enum>
  static std::optional<Enum> among(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(Enum(found - names.begin()));
  }
  template <class Enum>
  Enum one_of(std::span<const std::string_view> names) {
    const std::string_view name = word();
    if (const auto found = among<Enum>(name, names)) return *found;
    refuse("the recording is damaged: {} is not one of {}", in_quotes(name), joined(names, ", "));
  }

  std::vector<std::string> names() {
    std::vector<std::string> found;
    for (std::string_view name; name = word(), !name.empty() && name != "|";) {
      if (std::ssize(found) == most_items) refuse("a line has more than {} names", most_items);
      found.push_back(unescaped(name));
    }
    return found;
  }

  void read_line() {
    const std::string_view key = word();
    if (!std::exchange(has_begun_, true)) {
      if (key != recording_format) refuse("a recording begins with '{}'", recording_format);
      if (const int version = number("the version", INT_MAX, 1); version > newest_version)
        refuse("this recording has version {}, which needs a newer Backtrack Lab", version);
    } else if (has_ended_) {
      refuse("there is more after the recording's last line, 'end'");
    } else if (const auto moment = among<Moment::Kind>(key, moment_kinds)) {
      read_moment(*moment);
    } else if (const auto kind = among<Value::Kind>(key, value_kinds)) {
      read_value(*kind);
    } else if (key == "text") {
      read_value(Value::Kind::list);
      made_.values.back().is_text = true;
    } else if (!read_statements(key) && !read_text(key) && !read_trial(key)) {
      read_other(key);
    }
  }

  // Each of these three returns whether the key is one of its own.

  bool read_statements(std::string_view key) {
    if (key == "line") {
      read_line_run();
    } else if (key == "statement") {
      const auto earlier = std::ssize(made_.statements);
      made_.statements.push_back(
          {line_number(), number("a function", std::ssize(made_.functions), none),
           number("a statement", earlier, none), unescaped(rest_.substr(0, 4 * longest_atom)), ""});
      made_.statements.back().written = made_.statements.back().text;
    } else if (key == "means" && !made_.statements.empty()) {
      made_.statements.back().text = unescaped(rest_.substr(0, 4 * longest_atom));
    } else if (key == "term") {
      made_.terms.push_back(unescaped(rest_.substr(0, 4 * longest_atom)));
    } else if (key == "skip") {
      made_.has_skipped = true;
      if (!open_.empty()) made_.complete_until = std::min(made_.complete_until, latest_moment());
    } else if (key == "kept") {
      made_.kept.push_back({line_number(), value(), value(), unescaped(word()), latest_moment()});
    } else {
      return false;
    }
    return true;
  }

  bool read_trial(std::string_view key) {
    if (key == "expect") {
      made_.expected = made_.expected.value_or("") + unescaped(rest_) + "\n";
    } else if (key == "tried") {
      made_.cases_tried = number("a count of answers", most_items);
    } else if (key == "edit") {
      read_edit();
    } else if (key == "patch" && !edits_.empty()) {
      edits_.back().patch.lines.push_back(unescaped_code(rest_));
    } else if (key == "mended") {
      made_.mended.append(rest_) += '\n';
    } else if (key == "edited") {
      made_.edited = {line_number(), line_number()};
    } else if (key == "was" && made_.edited) {
      made_.edited->lines.push_back(unescaped(rest_));
    } else {
      return false;
    }
    return true;
  }

  bool read_text(std::string_view key) {
    if (key == "title" || key == "call") {
      (key == "title" ? made_.title : made_.expression) = unescaped(rest_);
    } else if (key == "source") {
      source_bytes_ += rest_.size();
      if (std::ssize(made_.source) == max_source_lines || source_bytes_ > max_source_bytes)
        refuse("a program may have {} lines and 1 MB", with_commas(max_source_lines));
      made_.source.push_back(unescaped(rest_));
    } else if (key == "file") {
      made_.files.push_back({unescaped(rest_), static_cast<int>(made_.source.size())});
    } else if (key == "output" || key == "error") {
      if (made_.output.size() > 2 * max_source_bytes) refuse("there is too much output");
      made_.output.push_back(unescaped(rest_));
      if (key == "output") made_.standard_output.append(made_.output.back()) += '\n';
    } else if (key == "stdin" || key == "gives") {
      (key == "stdin" ? made_.input : made_.gives).append(unescaped_code(rest_)) += '\n';
    } else {
      return false;
    }
    return true;
  }

  void read_other(std::string_view key) {
    if (key == "function") {
      read_function();
    } else if (key == "shape") {
      read_shape();
    } else if (key == "language") {
      made_.language = one_of<Language>(language_names);
    } else if (key == "finding") {
      read_finding();
    } else if (key == "end") {
      read_end();
    } else {
      refuse("the recording is damaged: no line begins with {}", in_quotes(key));
    }
  }

  void read_function() {
    if (std::ssize(made_.functions) == max_source_lines) refuse("there are too many functions");
    const int first = line_number();
    const int last = line_number();
    made_.functions.push_back({joined(names(), " "), first, last, names(), names()});
  }

  void read_shape() {
    if (std::ssize(made_.shapes) == max_calls) refuse("there are too many shapes");
    std::vector<int>& shape = made_.shapes.emplace_back();
    for (std::string& name : names()) {
      const auto [place, is_new] = places_.try_emplace(name, made_.variables.size());
      if (is_new) in_lines_.push_back(made_.variables.emplace_back(Variable{std::move(name)}));
      shape.push_back(place->second);
    }
  }

  void read_value(Value::Kind kind) {
    if (kind == Value::Kind::atom) {
      made_.values.push_back({.first = static_cast<int>(made_.atoms.size())});
      made_.atoms.push_back(unescaped(rest_));
      if (made_.atoms.back().size() > longest_atom) refuse("a value is too long");
      return;
    }
    Value collection{kind, number("a length", INT_MAX), static_cast<int>(made_.ids.size())};
    for (; !trimmed(rest_).empty() && collection.count <= most_items; ++collection.count)
      made_.ids.push_back(value());
    const int each = kind == Value::Kind::dict ? 2 : 1;
    if (collection.count > most_items || collection.count % each != 0 ||
        collection.count / each > collection.length)
      refuse("the recording is damaged: a collection has too many items");
    made_.values.push_back(collection);
  }

  Scope scope() { return scope(made_.variables); }
  Scope scope(std::vector<Variable>& variables) {
    if (word() != "|") refuse("the recording is damaged: a bar is missing");
    if (trimmed(rest_).empty() || trimmed(rest_).starts_with('|')) return {};
    const Scope read{number("a shape", std::ssize(made_.shapes)),
                     static_cast<int>(made_.ids.size())};
    for (const int place : made_.shapes[read.shape]) {
      const ValueId id = made_.ids.emplace_back(value());
      note_value(variables[place], id, made_.values[id].length);
      variables[place].is_ever_table |= is_table(made_, id);
    }
    return read;
  }

  int latest_moment() const { return static_cast<int>(made_.moments.size()) - 1; }

  void read_line_run() {
    LineRun run{number("a statement", std::ssize(made_.statements)), latest_moment(),
                open_.empty() ? none : open_.back()};
    if (const int outcome = number("an outcome", 2, none); outcome != none)
      run.outcome = outcome == 1;
    run.printed =
        std::min(number("a count of lines", INT_MAX), static_cast<int>(made_.output.size()));
    run.scope = scope(in_lines_);
    if (run.scope.shape == none && !made_.lines.empty()) run.scope = made_.lines.back().scope;
    if (word() != "|") refuse("the recording is damaged: a bar is missing");
    run.first_term = static_cast<int>(made_.ids.size());
    for (; !trimmed(rest_).empty(); ++run.terms) {
      made_.ids.push_back(number("a term", std::ssize(made_.terms)));
      made_.ids.push_back(value());
    }
    made_.lines.push_back(run);
  }

  void read_edit() {
    Edit& edit = edits_.emplace_back();
    edit.finding.kind = one_of<Finding::Kind>(finding_names);
    // A report of trial runs comes without the source.
    const auto end = has_begun_ ? std::ssize(made_.source) + 1 : max_source_lines + 1;
    edit.finding.line = number("a line", end, 1);
    edit.patch.first = number("a line", end, 1);
    edit.patch.last = number("a line", end, edit.patch.first);
    if (const std::string_view name = word(); name != "-") edit.finding.name = unescaped(name);
    edit.finding.idea = unescaped(rest_.substr(0, longest_atom));
  }

  void read_moment(Moment::Kind kind) {
    if (!made_.moments.empty() && made_.moments.back().kind == Moment::Kind::halt)
      refuse("the recording is damaged: it goes on after 'halt'");
    const int now = static_cast<int>(made_.moments.size());
    Moment moment{kind, line_number(), number("a count of lines", INT_MAX),
                  open_.empty() ? none : open_.back()};
    moment.printed = std::min(moment.printed, static_cast<int>(made_.output.size()));
    if (kind == Moment::Kind::enter) {
      moment.call = enter(moment.call, now);
    } else if (kind != Moment::Kind::halt) {
      if (open_.empty()) refuse("the recording is damaged: no call is under way here");
      moment.value = value(kind == Moment::Kind::leave ? none : 0);
    }
    if (kind == Moment::Kind::leave) {
      made_.calls[moment.call].left = now;
      open_.pop_back();
    }
    moment.scope = scope();
    if (kind == Moment::Kind::enter) made_.calls.back().caller = scope();
    made_.moments.push_back(moment);
  }

  int enter(int parent, int now) {
    if (std::ssize(made_.calls) == max_calls || std::ssize(open_) == max_depth)
      refuse("a recording may have {} calls, {} deep", with_commas(max_calls),
             with_commas(max_depth));
    const int function = number("a function", std::ssize(made_.functions));
    made_.functions[function].is_called = true;
    made_.calls.push_back(
        {function, parent, now, none, number("an earlier call", std::ssize(made_.calls), none)});
    return open_.emplace_back(static_cast<int>(made_.calls.size()) - 1);
  }

  void read_finding() {
    if (made_.moments.empty() || made_.moments.back().call == none ||
        std::ssize(made_.findings) == most_items)
      refuse("the recording is damaged: a finding is out of place");
    made_.findings.push_back(
        {one_of<Finding::Kind>(finding_names), line_number(), unescaped(word()), latest_moment()});
  }

  void read_end() {
    made_.outcome = one_of<Outcome>(outcome_names);
    made_.last_line = line_number();
    made_.answer = value(none);
    made_.message = unescaped(rest_.substr(0, 4 * longest_atom));
    has_ended_ = true;
  }

  Recording made_;
  std::string_view rest_;  ///< What is left of the current line.
  std::vector<int> open_;  ///< The calls under way.
  std::map<std::string, int> places_;
  std::vector<Variable> in_lines_;  ///< The variables, as statements see them.
  std::vector<Edit> edits_;
  std::size_t source_bytes_ = 0;
  bool has_begun_ = false;
  bool has_ended_ = false;
};

}  // namespace

Recording read_recording(std::string_view text) {
  Recording recording = Reader().read(text);
  if (recording.expected && recording.outcome != Outcome::not_run)
    recording.verdict = judge(*recording.expected, recording.gives, recording.standard_output,
                              recording.outcome == Outcome::finished);
  recording.chosen = variable_of_choices(recording);
  add_findings(recording);
  return recording;
}

std::vector<Edit> read_edits(std::string_view text) { return Reader().read_edits(text); }

bool is_recording_text(std::string_view text) {
  return trimmed(text.substr(0, 100)).starts_with(recording_format);
}

}  // namespace backtrack::program
