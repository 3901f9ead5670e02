#include "core/input/code_syntax.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/input/row.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack::syntax {
namespace {

/// Declarations and type names are short. Looking no further keeps the time for a long line linear.
constexpr std::size_t longest_name = 120;

std::string_view last_word(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && !is_word_character(text[end - 1])) --end;
  std::size_t start = end;
  while (start > 0 && is_word_character(text[start - 1])) --start;
  return text.substr(start, end - start);
}

/// The place of the `=` after a name with its type, or of the brace in C++'s `vector<int> w{1, 2}`.
std::optional<std::size_t> find_assignment(std::string_view text) {
  if (text.empty() || !is_word_character(text.front()) || is_digit(text.front()))
    return std::nullopt;
  int depth = 0;
  for (std::size_t at = 1; at < std::min(text.size(), longest_name); ++at) {
    const char c = text[at];
    if (c == '=')
      return starts_with_any(text.substr(at + 1), "=>") ? std::nullopt : std::optional(at);
    if (c == '{' && is_word_character(text[at - 1]) && last_word(text.substr(0, at)).front() >= 'a')
      return at;
    const bool is_subscript =
        c == '[' && (text[at - 1] != ' ' || text.substr(at).starts_with("[]"));
    if (is_subscript || c == '<') {
      ++depth;
    } else if (c == ']' || c == '>') {
      --depth;
    } else if (depth <= 0 && !is_word_character(c) && !starts_with_any(text.substr(at), " :.*&")) {
      break;
    }
  }
  return std::nullopt;
}

/// The name in the left side of an assignment, without its type: `int graph[4][4]` gives "graph".
std::string_view declared_name(std::string_view left) {
  left = trimmed(left);
  // "Input: nums" has the name after the colon, and "nums: list[int]" before it.
  if (const std::size_t colon = left.find(": "); colon != std::string_view::npos) {
    const std::string_view after = trimmed(left.substr(colon + 2));
    const std::string_view first = after.substr(0, after.find_first_of("[<"));
    const bool is_type = is_among(key_of(first), "int float str list dict set tuple number array");
    left = is_type ? left.substr(0, colon) : after;
  }
  // `adj[3]` is the entry of 3, but `int adj[3]` and `adj[]` declare all of adj.
  const std::size_t bracket = left.find('[');
  if (left.ends_with(']') && bracket == left.rfind('[') && left.find(' ') > bracket) {
    const std::string_view subscript = trimmed(left.substr(bracket), "[]'\" ");
    if (!subscript.empty()) return subscript;
  }
  while (left.ends_with(']'))
    left = trimmed(left.substr(0, std::min(left.rfind('['), left.size() - 1)));
  const bool is_prose =
      std::ranges::all_of(left, [](char c) { return is_letter(c) || c == ' '; }) &&
      !is_among(left.substr(0, left.find(' ')),
                "int long double float const final static let var val auto char");
  return is_prose ? left : last_word(left);
}

struct Quotes {
  std::string_view open;
  std::string_view close;
};

std::optional<Quotes> quotes_at(std::string_view text) {
  constexpr std::array<Quotes, 4> pairs{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  for (const Quotes& quotes : pairs) {
    if (text.starts_with(quotes.open)) return quotes;
  }
  return std::nullopt;
}

bool is_tuple_of_numbers(std::string_view text) {
  const std::size_t end = text.substr(0, longest_name).find(')');
  return text.starts_with('(') && end != std::string_view::npos &&
         has_only(text.substr(1, end - 1), "0123456789.,- ") && contains(text.substr(0, end), ',');
}

/// The length of "(NO)" at the start of the text, or 0. With a comma or a quote, it is a tuple.
std::size_t remark_length(std::string_view text) {
  const std::size_t end = text.substr(0, longest_name).find_first_of("()[]{},;\"'\n", 1);
  return text.starts_with('(') && end > 1 && end < text.size() && text[end] == ')' ? end + 1 : 0;
}

}  // namespace

bool starts_comment(std::string_view text) {
  // "#1" is a name.
  return text.starts_with("//") || text.starts_with("% ") ||
         (text.starts_with('#') && (text.size() == 1 || !is_digit(text[1])));
}

std::optional<Declaration> take_declaration(std::string_view& text) {
  if (const auto mark = find_assignment(text)) {
    Declaration declaration{std::string(declared_name(text.substr(0, *mark))), true};
    text.remove_prefix(text[*mark] == '=' ? *mark + 1 : *mark);
    return declaration;
  }
  const std::size_t quoted = string_length(text);
  const std::size_t length = quoted > 0 ? quoted : phrase_length(text.substr(0, longest_name));
  const std::size_t mark = text.find_first_not_of(' ', length);
  if (length == 0 || mark == std::string_view::npos) return std::nullopt;
  // "Rome (3, 4)" is short for "Rome: (3, 4)".
  const bool is_point =
      mark > length && is_letter(text[0]) && is_tuple_of_numbers(text.substr(mark));
  if (text[mark] != ':' && !is_point) return std::nullopt;
  const std::string_view name = text.substr(0, length);
  text.remove_prefix(is_point ? mark : mark + 1);
  return Declaration{quoted > 0 ? string_value(name) : std::string(name)};
}

std::optional<std::size_t> constructor_length(std::string_view text) {
  if (starts_with_any(text, openers)) return 0;
  if (text.empty() || !is_letter(text.front())) return std::nullopt;
  const bool is_new = text.starts_with("new ");
  for (std::size_t at = is_new ? 4 : 1; at < std::min(text.size(), longest_name); ++at) {
    const std::string_view rest = text.substr(at);
    if (is_new && rest.starts_with("[]")) {
      ++at;
    } else if (starts_with_any(rest, openers)) {
      return at;
    } else if (!is_word_character(text[at]) && !starts_with_any(rest, is_new ? ".<>, " : ".<>!") &&
               !rest.starts_with("::") && text[at - 1] != ':') {
      break;
    }
  }
  return std::nullopt;
}

bool starts_name_with_remark(std::string_view text) {
  const std::size_t name = constructor_length(text).value_or(0);
  return name > 0 && text[0] >= 'A' && text[0] <= 'Z' && remark_length(text.substr(name)) > 0 &&
         is_letter(text[name + 1]) && !is_container(lowercase(text.substr(0, name)));
}

bool is_container(std::string_view call) {
  if (call.empty() || call.starts_with("new ") || call.ends_with('>')) return true;
  const std::string_view name = last_word(call);
  const bool is_class = name.front() >= 'A' && name.front() <= 'Z';
  return is_class ||
         is_among(key_of(name),
                  "array matrix tensor list set frozenset tuple dict defaultdict of aslist listof "
                  "setof arrayof intarrayof vec c makepair addedge addedgesfrom");
}

std::size_t string_length(std::string_view text) {
  const auto quotes = quotes_at(text);
  if (!quotes) return 0;
  for (std::size_t at = quotes->open.size(); at < text.size() && text[at] != '\n'; ++at) {
    if (text.substr(at).starts_with(quotes->close)) return at + quotes->close.size();
    if (text[at] == '\\' && !text.substr(at).starts_with("\\\n")) ++at;
  }
  return 0;
}

std::string string_value(std::string_view quoted) {
  const Quotes quotes = quotes_at(quoted).value();
  quoted.remove_prefix(quotes.open.size());
  quoted.remove_suffix(quotes.close.size());
  std::string value;
  for (std::size_t at = 0; at < quoted.size(); ++at) {
    const std::string_view code = quoted.substr(at, 6);
    unsigned number = 0;
    if (code.size() == 6 && code.starts_with("\\u") &&
        std::from_chars(code.data() + 2, code.data() + 6, number, 16).ptr == code.data() + 6) {
      const bool is_half_a_pair = number >= 0xd800 && number < 0xe000;
      // An escape that gives no visible character stays as it is written, and so stays distinct.
      if (number < 0xa1 || is_half_a_pair || normalised(number) == '\n')
        value += code;
      else if (const char32_t character = normalised(number); character != 0)
        append_utf8(value, character);
      at += 5;
    } else if (code.size() > 1 && code[0] == '\\') {
      value += starts_with_any(quoted.substr(++at), "ntr") ? ' ' : quoted[at];
    } else {
      value += quoted[at];
    }
  }
  return std::string(trimmed(value));
}

std::optional<LongString> long_string_in(std::string_view line) {
  if (!ByteSet("\"'").occur_in(line)) return std::nullopt;
  const std::size_t at = std::min(line.find(R"(""")"), line.find("'''"));
  if (at == std::string_view::npos) return std::nullopt;
  std::string_view before = line.substr(0, at);
  const std::string_view after = line.substr(at + 3);
  // CSV has three quotes in a row too, but then more of them, or more cells.
  const auto ends_statement = [](std::string_view rest) {
    rest = trimmed(rest, " \t);");
    return rest.empty() || rest.starts_with('.') || starts_comment(rest);
  };
  if (contains(before, '"')) return std::nullopt;
  const bool opens = trimmed(before, " \tr").empty() || trimmed(before, " \tr").ends_with('=') ||
                     trimmed(before, " \tr").ends_with('(');
  if (!opens) return ends_statement(after) ? std::optional(LongString{before}) : std::nullopt;
  const std::size_t close = std::min(after.find(line.substr(at, 3)), after.size());
  std::string_view text = after.substr(0, close);
  if (contains(text, '"') || !ends_statement(after.substr(std::min(close + 3, after.size()))))
    return std::nullopt;
  // A row of a Sudoku may start with a point too, but has no brackets.
  const bool is_call = text.starts_with('.') && contains(text, '(');
  if (is_call || trimmed(text, " \t\\);").empty()) text = text.substr(0, 0);
  before = trimmed(before);
  return LongString{text, true, take_declaration(before).value_or(Declaration{}).name};
}

std::size_t phrase_length(std::string_view text) {
  std::size_t length = 0;
  bool has_letter = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == ' ' || c == '\t') continue;
    has_letter |= is_letter(c);
    if (const std::size_t remark = c == '(' && has_letter ? remark_length(text.substr(at)) : 0) {
      at += remark - 1;
    } else if (!is_word_character(c)) {
      const std::string_view rest = text.substr(at);
      const bool in_pair =
          c == ':' && at > 0 && is_digit(text[at - 1]) && rest.size() > 1 && is_digit(rest[1]);
      const bool is_comment = rest.starts_with("/*") || (at > length && starts_comment(rest));
      if (is_comment || (starts_with_any(rest, ",;|\n[]{}():=") && !in_pair)) break;
    }
    length = at + 1;
  }
  return length;
}

}  // namespace backtrack::syntax
