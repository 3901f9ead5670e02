#include "core/input/literal.hpp"

#include <algorithm>
#include <utility>

#include "core/input/code_syntax.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

using syntax::starts_with_any;

/// What may stand between two statements. A stray closing bracket is what a partial copy leaves
/// behind.
constexpr ByteSet between_statements(" \t,;]})\\");

bool at_line_end(std::string_view text) {
  return text.empty() || text.front() == '\n' || syntax::starts_comment(text) ||
         text.starts_with("/*");
}

/// Removes a list from the front of one line, or the whole line if it does not close there.
void skip_list(std::string_view& line) {
  for (int depth = 0; !line.empty();) {
    if (starts_with_any(line, syntax::openers)) ++depth;
    const bool closes = starts_with_any(line, syntax::closers) && --depth == 0;
    line.remove_prefix(
        starts_with_any(line, "\"") ? std::max<std::size_t>(syntax::string_length(line), 1) : 1);
    if (closes) return;
  }
}

bool is_followed_by_list(std::string_view text) {
  text = text.substr(0, 200);
  text = text.substr(0, text.find('\n'));
  skip_list(text);
  ByteSet(" ,").skip(text);
  return starts_with_any(text, syntax::openers);
}

/// Whether the words are one value. Spaces separate numbers. They separate names too, unless the
/// list has commas, as `[New York, Rome]` has.
bool is_one_value(std::string_view phrase, bool has_commas) {
  if (!ByteSet(blanks).occur_in(phrase) || phrase.ends_with(')')) return true;
  return has_commas && (std::ranges::any_of(phrase, is_letter) || contains(phrase, "- "));
}

/// The word before a list names it, as in "A {1, 2}", unless it is a type, as in "Item (5, 10)".
std::string list_name(const std::string& word, char bracket) {
  return (bracket == '{' && word.size() < 3) || !syntax::is_container(word) ? word : "";
}

/// Takes a number that Python wraps in a call, such as `float('inf')` or `np.float64(1.5)`, off the
/// front of `text`.
std::optional<std::string_view> take_wrapped_number(std::string_view& text) {
  if (!starts_with_any(text, "fnD")) return std::nullopt;
  const std::string_view near =
      text.substr(0, std::min<std::size_t>(text.substr(0, 60).find('\n'), 60));
  const std::size_t open = near.find('(');
  const std::size_t close = near.find(')');
  if (close == std::string_view::npos || open > close ||
      !is_among(near.substr(0, open),
                "float Decimal np.float64 np.float32 np.int64 np.int32 np.int8 np.uint8"))
    return std::nullopt;
  text.remove_prefix(close + 1);
  return trimmed(near.substr(open + 1, close - open - 1), " '\"");
}

std::size_t scalar_length(std::string_view text) {
  const std::size_t quoted = syntax::string_length(text);
  return quoted > 0 ? quoted : std::min(text.find_first_of(" \t\n,;"), text.size());
}

}  // namespace

bool starts_literal(std::string_view line) {
  if (!ByteSet("=[{(").occur_in(line)) return false;
  bool is_code = false;
  for (between_statements.skip(line); !at_line_end(line); between_statements.skip(line)) {
    const auto declaration = syntax::take_declaration(line);
    ByteSet(blanks).skip(line);
    const auto call = syntax::constructor_length(line);
    // Without a name, "Weight(kg)" is the head of a column, and "g.addEdge(0, 1)" is code.
    const std::string_view called = line.substr(0, call.value_or(0));
    // "Bo: Cy (new)" and "A: B(4)" are named lines, and no code.
    if (declaration && !declaration->assigns && !line.empty() && is_letter(line[0]) &&
        line.substr(0, syntax::phrase_length(line)).ends_with(')') && called.size() < 2)
      return false;
    if (call && syntax::is_container(called) &&
        (declaration || called.size() < 2 ||
         !is_letter(line[*call + 1 < line.size() ? *call + 1 : 0]))) {
      line.remove_prefix(*call);
      skip_list(line);
      is_code = true;
    } else if (declaration && !call) {
      line.remove_prefix(scalar_length(line));
      is_code |= declaration->assigns;
    } else {
      return false;
    }
  }
  return is_code;
}

bool separates_names_with_commas(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_of(syntax::openers), line.size()));
  return std::ranges::adjacent_find(line, [](char one, char next) {
           return is_word_character(one) && next == ',';
         }) != line.end();
}

bool is_call(std::string_view line) {
  line = trimmed(line, " \t;");
  syntax::take_declaration(line);
  ByteSet(blanks).skip(line);
  const std::size_t name = syntax::constructor_length(line).value_or(0);
  line.remove_prefix(name);
  if (name == 0 || !line.starts_with('(') || !line.ends_with(')') ||
      std::ranges::none_of(line, is_digit))
    return false;
  skip_list(line);
  return line.empty();
}

void refuse_as_code(const Line& line) {
  refuse_line(line.number, "{} is code, which is not run; write out its values",
              in_quotes(line.text));
}

const char* LiteralReader::read(std::string_view text, int line) {
  rest_ = text;
  line_ = line;
  for (between_statements.skip(rest_); !at_line_end(rest_); between_statements.skip(rest_)) {
    Row row = row_here(RowKind::value, "", 0);
    if (const auto declaration = syntax::take_declaration(rest_)) row.label = declaration->name;
    ByteSet(blanks).skip(rest_);
    if (syntax::constructor_length(rest_)) {
      // In `edges = (A, B), (B, C)`, the name is that of all the tuples.
      if (!row.label.empty() && is_followed_by_list(rest_))
        emit({RowKind::heading, row.line, row.text, std::exchange(row.label, {})});
      read_list(std::move(row.label), 0);
      continue;
    }
    if (at_line_end(rest_)) {
      row.kind = RowKind::heading;
    } else if (syntax::string_length(rest_) > 0) {
      row.cells = {take_string()};
    } else {
      if (row.label.empty())
        refuse_line(line_, "{} stands after the end of a list, and code is not run",
                    in_quotes(row.text));
      row.cells = {std::string(rest_.substr(0, scalar_length(rest_)))};
      rest_.remove_prefix(row.cells.front().size());
    }
    emit(row);
  }
  return rest_.data();
}

void LiteralReader::read_list(std::string label, int depth) {
  if (depth == max_nesting) refuse_line(line_, "brackets nest more than {} deep", max_nesting);
  Open list{row_here(RowKind::list, std::move(label), depth)};
  const std::string_view call = rest_.substr(0, syntax::constructor_length(rest_).value());
  if (!syntax::is_container(call)) refuse_as_code({list.row.text, line_});
  const bool is_square = rest_[call.size()] == '[';
  const bool is_call = !call.empty() && rest_[call.size()] == '(';
  rest_.remove_prefix(call.size() + 1);
  skip_space();
  // In `w = np.array([1, 2])`, the name belongs to the inner list.
  if (is_call && starts_with_any(rest_, "[{")) {
    list.is_nested = true;
    read_list(std::exchange(list.row.label, {}), depth + 1);
  }
  if (is_call && is_among(call, "set frozenset list tuple")) list.row.cells = take_characters();
  for (bool after_comma = false; skip_space(), !starts_with_any(rest_, syntax::closers);) {
    if (rest_.empty()) {
      unclosed_ = list.row.line;
      break;
    }
    if (!starts_with_any(rest_, ",;|")) {
      read_element(list, after_comma);
      continue;
    }
    after_comma = rest_.front() == ',' || !is_square;
    // MATLAB ends the rows of a matrix with a semicolon, and MiniZinc with a bar.
    if (!after_comma) flush(list);
    rest_.remove_prefix(1);
  }
  if (!rest_.empty()) rest_.remove_prefix(1);
  close(list);
}

void LiteralReader::read_element(Open& list, bool after_comma) {
  std::optional<std::string> key;
  for (auto number = take_wrapped_number(rest_);
       number || !syntax::constructor_length(rest_) || syntax::starts_name_with_remark(rest_);
       number = take_wrapped_number(rest_)) {
    const bool quoted = syntax::string_length(rest_) > 0;
    std::string text = number ? std::string(*number) : take_scalar();
    if (!key && starts_with_any(rest_, ":=")) {
      key = std::move(text);
      rest_.remove_prefix(rest_.starts_with("=>") ? 2 : 1);
      skip_space();
      continue;
    }
    if (!key && !quoted && !number && is_letter(text[0]) && starts_with_any(rest_, "({")) {
      key = list_name(text, rest_.front());
      break;
    }
    if (key.has_value() == list.keys.empty() && !list.row.cells.empty()) flush(list);
    if (key) list.keys.push_back(*key);
    if (key || quoted) {
      list.row.cells.push_back(std::move(text));
    } else {
      add_phrase(list.row.cells, std::move(text), after_comma);
    }
    if (list.row.cells.size() > max_row_cells) flush(list);
    return;
  }
  flush(list);
  read_list(key.value_or(""), list.row.depth + 1);
}

void LiteralReader::add_phrase(Cells& cells, std::string phrase, bool after_comma) const {
  // A list of one name has no comma, but the text's other lists may.
  if (is_one_value(phrase,
                   after_comma || rest_.starts_with(',') || (has_commas_ && is_heading(phrase)))) {
    cells.push_back(std::move(phrase));
  } else {
    std::ranges::move(words_of(phrase), std::back_inserter(cells));
  }
}

std::string LiteralReader::take_scalar() {
  const bool quoted = syntax::string_length(rest_) > 0;
  const std::string_view phrase = rest_.substr(0, quoted ? 0 : syntax::phrase_length(rest_));
  if (!quoted && phrase.empty())
    refuse_line(line_, "a value is missing before {}", in_quotes(row_here({}, "", 0).text));
  rest_.remove_prefix(phrase.size());
  std::string text = quoted ? take_string() : std::string(phrase);
  ByteSet(blanks).skip(rest_);
  return text;
}

/// A list of lists is no row itself. Its name becomes a heading above the inner lists.
void LiteralReader::emit_heading(Open& list) {
  list.is_nested = true;
  if (list.row.label.empty()) return;
  emit({RowKind::heading,
        list.row.line,
        list.row.text,
        std::exchange(list.row.label, {}),
        {},
        list.row.depth});
}

/// Passes on the cells so far as a row, and each `key: value` as a row of its own.
void LiteralReader::flush(Open& list) {
  emit_heading(list);
  Row& row = list.row;
  if (list.keys.empty() && !row.cells.empty()) emit(row);
  for (std::size_t i = 0; i < list.keys.size(); ++i)
    emit({RowKind::value, row.line, row.text, list.keys[i], {row.cells[i]}, row.depth + 1});
  list.keys.clear();
  row = row_here(RowKind::list, "", row.depth);
}

/// Passes on what is left at a closing bracket. A record gets a row of keys above it, unless the
/// record before had the same keys.
void LiteralReader::close(Open& list) {
  const Row& row = list.row;
  const bool is_record = row.depth > 0 || (row.label.empty() && list.keys.size() > 1);
  if (list.is_nested || (!list.keys.empty() && !is_record)) return flush(list);
  if (!list.keys.empty() && list.keys != keys_)
    emit({RowKind::keys, row.line, row.text, "", list.keys, row.depth});
  emit(row);
  keys_ = std::move(list.keys);
}

void LiteralReader::skip_space() {
  while (true) {
    ByteSet(" \t\\").skip(rest_);
    std::size_t length = rest_.starts_with('\n') ? 1 : 0;
    if (syntax::starts_comment(rest_)) length = std::min(rest_.find('\n'), rest_.size());
    if (rest_.starts_with("/*")) length = std::min(rest_.find("*/"), rest_.size() - 2) + 2;
    if (length == 0) return;
    line_ += static_cast<int>(std::ranges::count(rest_.substr(0, length), '\n'));
    rest_.remove_prefix(length);
  }
}

std::string LiteralReader::take_string() {
  const std::string_view quoted = rest_.substr(0, syntax::string_length(rest_));
  rest_.remove_prefix(quoted.size());
  return syntax::string_value(quoted);
}

/// Python's `set("ab")` has an element for each character. Takes such a string, if one is next.
Cells LiteralReader::take_characters() {
  const std::size_t length = syntax::string_length(rest_);
  if (length == 0 || length > max_row_cells || !rest_.substr(length).starts_with(')')) return {};
  const std::string text = take_string();
  Cells characters;
  for (std::string_view rest = text; !rest.empty();) {
    const char* start = rest.data();
    take_character(rest);
    characters.emplace_back(start, rest.data());
  }
  return characters;
}

Row LiteralReader::row_here(RowKind kind, std::string label, int depth) const {
  const std::string_view near = rest_.substr(0, 60);
  return {kind, line_, near.substr(0, near.find('\n')), std::move(label), {}, depth};
}

void LiteralReader::emit(const Row& row) {
  keys_.clear();
  take_(row);
}

}  // namespace backtrack
