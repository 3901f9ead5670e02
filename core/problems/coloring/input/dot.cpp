// Reads Graphviz's DOT. Attributes only say how to draw the graph, so they are ignored.
#include <algorithm>

#include "core/input/code_syntax.hpp"
#include "core/input/literal.hpp"
#include "core/problems/coloring/input/builder.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

class DotReader {
 public:
  DotReader(std::string_view text, int line, Builder& builder)
      : rest_(text), line_(line), builder_(builder) {
    advance();
  }

  bool read_opening() {
    if (is_word("strict")) advance();
    if (!is_word("graph") && !is_word("digraph")) return false;
    advance();
    if (is_name()) advance();
    return token_ == "{";
  }

  /// Returns the vertices between the braces: an edge to a group is an edge to each of them.
  std::set<int> read_group(int depth) {
    if (depth == max_nesting) refuse_line(line_, "braces nest more than {} deep", max_nesting);
    std::set<int> members;
    std::set<int> previous;
    for (advance(); token_ != "}";) {
      if (token_.empty()) refuse_line(line_, "the graph's closing brace is missing");
      const bool joins = token_ == "--" || token_ == "->";
      if (joins) advance();
      if (!joins && skip_decoration()) continue;
      const std::set<int> ends = read_end(depth);
      if (joins && (previous.empty() || ends.empty()))
        refuse_line(line_, "an edge needs a vertex at each end, as in a -- b");
      if (joins) join(previous, ends);
      members.insert(ends.begin(), ends.end());
      previous = ends;
    }
    if (depth > 0) advance();
    return members;
  }

  Line remainder() const { return {rest_, line_}; }

 private:
  void join(const std::set<int>& ones, const std::set<int>& others) {
    for (const int one : ones) {
      for (const int other : others) builder_.edge(one, other);
    }
  }

  bool skip_decoration() {
    if (token_ == "[") {
      while (!token_.empty() && token_ != "]") advance();
    } else if (!is_word("node") && !is_word("edge") && !is_word("graph") && token_ != ";" &&
               token_ != ",") {
      return false;
    }
    advance();
    return true;
  }

  std::set<int> read_end(int depth) {
    if (is_word("subgraph")) {
      advance();
      if (is_name()) advance();
    }
    if (token_ == "{") return read_group(depth + 1);
    if (!is_name()) refuse_line(line_, "expected a vertex, not {}", in_quotes(token_));
    const std::string name =
        token_.front() == '"' ? syntax::string_value(token_) : std::string(token_);
    const int line = line_;
    advance();
    // `rankdir = LR` sets an attribute, and `a:north` names a side of a.
    const bool is_attribute = token_ == "=";
    while (token_ == "=" || token_ == ":") {
      advance();
      advance();
    }
    return is_attribute ? std::set<int>() : std::set{builder_.vertex(name, line)};
  }

  static bool is_name_character(char c) { return is_word_character(c) || c == '.'; }
  bool is_name() const {
    return !token_.empty() &&
           (is_name_character(token_.front()) || (token_.front() == '"' && token_.size() > 1));
  }
  bool is_word(std::string_view keyword) const {
    return token_.size() == keyword.size() && lowercase(token_) == keyword;
  }

  void advance() {
    do {
      std::size_t length = 1;
      if (rest_.empty() || is_name_character(rest_.front())) {
        length = first_index(rest_, std::not_fn(is_name_character));
      } else if (rest_.starts_with('"')) {
        length = std::max<std::size_t>(syntax::string_length(rest_), 1);
      } else if (rest_.starts_with("--") || rest_.starts_with("->")) {
        length = 2;
      } else if (rest_.starts_with("/*")) {
        length = std::min(rest_.find("*/"), rest_.size() - 2) + 2;
      } else if (rest_.starts_with("//") || rest_.starts_with('#')) {
        length = std::min(rest_.find('\n'), rest_.size());
      }
      token_ = rest_.substr(0, length);
      rest_.remove_prefix(length);
      line_ += static_cast<int>(std::ranges::count(token_, '\n'));
    } while (syntax::starts_with_any(token_, " \t\n#") || token_.starts_with("//") ||
             token_.starts_with("/*"));
  }

  std::string_view rest_;
  std::string_view token_;  ///< Empty at the end.
  int line_;
  Builder& builder_;
};

}  // namespace

bool read_dot(ParseContext& context, Builder& builder, StatedNumber& colors) {
  const std::string_view text = context.document.text();
  const std::vector<Line>& first = context.document.first_lines();
  const auto take_outside = [&](const Line& line) {
    if (!data_of(line.text).empty() && !colors.take({.line = line.number, .text = line.text}))
      context.skip(line);
  };
  for (std::size_t above = 0; above < std::min<std::size_t>(first.size(), 5); ++above) {
    DotReader reader(text.substr(static_cast<std::size_t>(first[above].text.data() - text.data())),
                     first[above].number, builder);
    if (!reader.read_opening()) continue;
    std::ranges::for_each(std::span(first).first(above), take_outside);
    reader.read_group(0);
    Lines below(reader.remainder().text, reader.remainder().number);
    while (const auto line = below.next())
      take_outside({trimmed(line->text, " \t,;"), line->number});
    return true;
  }
  return false;
}

}  // namespace backtrack::coloring
