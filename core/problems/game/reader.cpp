// Reads a tree as nested lists, or a position of noughts and crosses.
#include <set>

#include "core/problems/game/game.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::game {
namespace {

constexpr std::int64_t largest_value = 999'999'999;
constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

class TreeReader {
 public:
  explicit TreeReader(Entry& entry) : entry_(entry) {}

  void read(const Line& line) {
    line_ = line.number;
    std::string_view rest = line.text;
    if (levels_.empty() && contains(rest.substr(0, rest.find_first_of(openers)), '=')) {
      const std::string name = lowercase(take_word(rest, "="));
      entry_.is_far_fetched = !contains(name, "tree") && !contains(name, "game");
      rest.remove_prefix(rest.starts_with('=') ? 1 : 0);
    }
    while (rest = trimmed(rest, " \t,;"), !rest.empty()) rest.remove_prefix(read_part(rest));
  }

  Tree finish() {
    if (levels_.empty())
      refuse("there is no tree, such as [[3,12],[2,4]], and no position, such as X../.O./...");
    if (!open_.empty()) refuse_line(line_, "a bracket is not closed");
    // Other problems have lists, and lists of lists, too.
    entry_.loose = levels_.size() <= 3 && leaf_depths_.size() == 1;
    entry_.is_far_fetched |= levels_.size() == 2;
    Tree tree{{}, places_};
    int next = 1;
    for (const std::vector<Parsed>& level : levels_) {
      for (const auto& [children, value] : level) {
        const std::optional<std::int64_t> units = in_units(value, places_);
        if (!units || std::abs(*units) > largest_value)
          refuse("a value may have 9 digits, decimals included");
        tree.nodes.push_back(
            {std::exchange(next, next + children), children, static_cast<int>(*units)});
      }
    }
    return tree;
  }

 private:
  struct Parsed {
    int children = 0;
    Decimal value = {};
  };

  /// Returns the length of the bracket or the number with which the text begins.
  std::size_t read_part(std::string_view text) {
    if (const std::size_t kind = openers.find(text[0]); kind != std::string_view::npos) {
      add({});
      open_ += closers[kind];
      if (std::ssize(open_) > max_height) refuse_line(line_, "a tree may be {} deep", max_height);
      entry_.has_form |= open_.size() > 2;
      return 1;
    }
    if (contains(closers, text[0])) {
      if (!open_.ends_with(text[0]))
        refuse_line(line_, "{} closes no bracket of its kind", in_quotes(text.substr(0, 1)));
      open_.pop_back();
      if (levels_[open_.size()].back().children == 0)
        refuse_line(line_, "a list is empty, but a node needs a child");
      return 1;
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t,;[](){}"));
    constexpr std::string_view minus = "−";
    const auto value =
        parse_decimal(word.starts_with(minus) ? fmt::format("-{}", word.substr(minus.size()))
                                              : std::string(word));
    if (!value || open_.empty()) {
      entry_.has_form = entry_.has_form && !leaf_depths_.empty();
      refuse_line(line_, "{} is {}", in_quotes(word),
                  value ? "outside the tree's brackets" : "not a number");
    }
    add({0, *value});
    places_ = std::max(places_, value->places);
    leaf_depths_.insert(open_.size());
    return word.size();
  }

  void add(Parsed node) {
    const std::size_t depth = open_.size();
    if (depth == 0 && !levels_.empty())
      refuse_line(line_, "a second tree starts here, so a pair of brackets may be missing");
    if (++count_ > max_nodes)
      refuse_line(line_, "a tree may have {} nodes", with_commas(max_nodes));
    if (depth > 0 && ++levels_[depth - 1].back().children > max_children)
      refuse_line(line_, "a node may have {} children", with_commas(max_children));
    levels_.resize(std::max(levels_.size(), depth + 1));
    levels_[depth].push_back(node);
  }

  Entry& entry_;
  std::vector<std::vector<Parsed>> levels_;
  std::string open_;  ///< The brackets that are awaited.
  std::set<std::size_t> leaf_depths_;
  int count_ = 0;
  int places_ = 0;
  int line_ = 0;
};

/// A mark or a dot for each square. It is empty if the text is not like a position.
std::string squares_in(std::string_view text) {
  constexpr std::size_t longest = 300;
  std::string found;
  Lines lines(text.size() > longest ? "" : text);
  while (const auto line = lines.next()) {
    std::string row = uppercase(data_of(line->text));
    if (row.size() > 3 && has_only(row, "-+| ") && (contains(row, "--") || contains(row, '+')))
      continue;
    if (const std::size_t sign = row.find('='); sign != std::string::npos) row.erase(0, sign + 1);
    // In a program, a square is often a space or nothing between quotes.
    for (const std::string_view blank : {"' '", "\" \"", "''", "\"\"", "NONE"}) {
      for (std::size_t at = 0; (at = row.find(blank)) != std::string::npos;)
        row.replace(at, blank.size(), ".");
    }
    if (!has_only(row, "XO._- \t/|,;[]'\"")) return "";
    for (const char c : row)
      found += contains("XO", c) ? std::string(1, c) : contains("._-", c) ? "." : "";
  }
  return found;
}

Board board_of(std::string_view marks) {
  if (marks.size() != squares)
    refuse("a position has 9 squares, and this has {}; write a dot for an empty one", marks.size());
  Board board;
  for (int square = 0; square < squares; ++square) board = board.with(square, marks[square]);
  const int crosses = std::popcount(board.crosses);
  const int noughts = std::popcount(board.noughts);
  if (crosses != noughts && crosses != noughts + 1)
    refuse("X moves first, so it has as many marks as O or one more, and not {} against {}",
           crosses, noughts);
  if (board.is_over()) refuse("the game is over, so there is nothing to search");
  return board;
}

}  // namespace

void read(ParseContext& context) {
  context.add(0, [&](Entry& entry) {
    std::optional<std::string_view> depth = find_parameter(context.parameters, "depth");
    std::string_view text = context.document.text();
    // A copied position has its depth on a line above it.
    if (text.starts_with("depth")) {
      const std::string_view stated = trimmed(take_word(text, "\n").substr(5), " :=\r");
      depth = depth.value_or(stated);
    }
    if (const std::string marks = squares_in(text); !marks.empty()) {
      entry.has_form = marks.size() <= squares + 1 && contains(marks, 'O');
      Opening position{board_of(marks)};
      if (depth) position.depth = require_int(*depth, {"the depth", 1, squares});
      entry.form = "its squares";
      entry.instance = make_instance(Game{position});
      return;
    }
    TreeReader reader(entry);
    entry.loose = true;
    Lines lines(context.document.text());
    while (const auto line = context.document.next_line(lines))
      reader.read({data_of(line->text), line->number});
    Tree tree = reader.finish();
    if (depth)
      refuse("a depth is for noughts and crosses, since a tree has values only at its leaves");
    entry.form = "nested lists";
    entry.instance = make_instance(Game{std::move(tree)});
  });
}

}  // namespace backtrack::game
