// Written against version 1.1.0, and never to be adapted to a later change: if this file stops
// compiling or passing, the change has broken other people's programs.
//
// A ninth problem, by that version's checklist: fill a square so that no row or column repeats a
// symbol. A move is (cell, symbol). Its optional hooks are found by their names alone.
#pragma once

#include <algorithm>

#include "core/problems/problem.hpp"
#include "core/search/search_of.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::latin {

inline constexpr int blank = -1;

struct Square {
  int side = 0;
  int symbols = 0;  ///< The most that may be used. The search starts with one, and deepens.
};

enum class Propagate : std::uint8_t { none, singles };

class Rules {
 public:
  struct Choices {
    int cell = 0;
    int symbol = 0;
    int end = 0;
    [[nodiscard]] bool empty() const { return symbol == end; }
  };
  struct Memory {
    int symbols = 1;
    Step looks = 0;
    bool operator==(const Memory&) const = default;
  };

  Rules(const Square& square, Propagate propagate, Find find)
      : side_(square.side),
        most_symbols_(square.symbols),
        propagate_(propagate),
        find_(find),
        cells_(static_cast<std::size_t>(side_) * side_, blank) {}

  Finding examine() {
    ++memory_.looks;
    const std::vector<int> open = open_variables();
    if (open.empty()) return Finding::solution();
    if (propagate_ == Propagate::none) return Finding::branch();
    for (const int cell : open) {
      const Bits left = candidates(cell);
      if (left == 0) return Finding::cut(Reason::wipeout, {cell, -1});
      if (is_single(left)) return Finding::forced({cell, lowest(left)}, Reason::naked_single);
    }
    return Finding::branch();
  }
  [[nodiscard]] Choices branch() const { return branch_on(open_variables().front()); }
  Candidate next(Choices& choices) const {
    const Move move{choices.cell, choices.symbol++};
    return {move, has(candidates(move.var), move.value) ? Reason::none : Reason::conflict};
  }
  void play(Move move) { cells_[move.var] = move.value; }
  void undo(Move move) { cells_[move.var] = blank; }
  [[nodiscard]] Find find() const { return find_; }

  [[nodiscard]] bool hopeless() const { return most_symbols_ < side_; }
  bool deepen() {
    if (memory_.symbols == most_symbols_) return false;
    ++memory_.symbols;
    return true;
  }
  [[nodiscard]] Memory memory() const { return memory_; }
  void recall(Memory memory) { memory_ = memory; }
  void follow(const Event& /*event*/) { ++memory_.looks; }
  [[nodiscard]] Choices branch_on(int cell) const { return {cell, 0, memory_.symbols}; }
  [[nodiscard]] std::vector<int> open_variables() const {
    std::vector<int> open;
    for (int cell = 0; cell < side_ * side_; ++cell) {
      if (cells_[cell] == blank) open.push_back(cell);
    }
    return open;
  }

  [[nodiscard]] Bits candidates(int cell) const {
    Bits left = first_bits(memory_.symbols);
    for (int i = 0; i < side_; ++i) {
      for (const int held : {cells_[cell / side_ * side_ + i], cells_[i * side_ + cell % side_]}) {
        if (held != blank) left &= ~bit(held);
      }
    }
    return left;
  }
  [[nodiscard]] int side() const { return side_; }
  [[nodiscard]] int at(int cell) const { return cells_[cell]; }
  bool operator==(const Rules&) const = default;

 private:
  int side_;
  int most_symbols_;
  Propagate propagate_;
  Find find_;
  std::vector<int> cells_;
  Memory memory_;
};

inline std::string letter(int symbol) { return {static_cast<char>('A' + symbol)}; }
inline Variable variable(const Rules& /*rules*/, int cell) {
  return {fmt::format("cell {}", cell)};
}
inline std::string move_name(const Rules& /*rules*/, Move move) {
  return fmt::format("{} in cell {}", letter(move.value), move.var);
}
inline std::string sentence(const Rules& rules, const Event& event) {
  if (event.move.value < 0) return fmt::format("{}.", name(event.kind));
  return fmt::format("{} {}.", name(event.kind), move_name(rules, event.move));
}
inline NodeLabel label(const Rules& rules, const Event& event) {
  if (event.move.value < 0) return {};
  return {move_name(rules, event.move), letter(event.move.value)};
}
inline Pseudocode pseudocode(const Rules& rules) {
  Pseudocode code;
  code.line("for k in 1, 2, ...: solve()", EventKind::deepen);
  code.line("solve():", EventKind::start);
  code.line("  fill each cell that has one symbol left", EventKind::forced);
  code.line("  if a cell has none: return", EventKind::cut);
  code.line("  if the square is full: report", EventKind::solution);
  code.line("  for each symbol:");
  code.line("    if its row or column has it: continue", EventKind::reject, Reason::conflict);
  code.choose_explore_unchoose("write it", "solve()", "erase it", rules.find() == Find::first);
  return code;
}
inline Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::string text(moves->size(), '.');
  for (const Move move : *moves) text.replace(move.var, 1, letter(move.value));
  return {text, text + "\n", std::to_string(rules.memory().symbols)};
}
inline int sites(const Rules& rules) { return rules.side(); }
inline int site(const Rules& rules, Move move) { return move.var / rules.side(); }
inline std::string verdict(const Rules& /*rules*/, const Event& event) {
  return event.kind == EventKind::cut ? "stuck" : "Latin";
}
inline std::vector<Detail> details(const Rules& /*rules*/, const Event& event) {
  if (event.kind != EventKind::choose) return {};
  return {{"Mark the row.", "Write"}, {"Mark the column."}};
}
inline std::vector<Measure> measures(const Rules& rules) {
  return {{"looks", rules.memory().looks, "times that a node was examined"}};
}
inline std::vector<Gauge> gauges(const Rules& rules) {
  return {{"symbols", static_cast<double>(rules.memory().symbols)}};
}

inline InstanceText write_text(const Square& square) {
  return {std::to_string(square.side), {{"symbols", std::to_string(square.symbols)}}};
}
inline std::string summarise(const Square& square) { return count_of(square.side, "row"); }
inline std::unique_ptr<Search> start_search(const std::shared_ptr<const Square>& square,
                                            const Settings& settings) {
  return make_search(
      Rules(*square, settings.get<Propagate>("propagate"), settings.get<Find>("find")));
}

inline std::vector<Entry> read(std::string_view text, const Choices& parameters) {
  std::vector<Entry> entries;
  for (const Line& line : data_lines(text)) {
    entries.push_back(read_entry(line.number, [&](Entry& entry) {
      const int side = require_int(line.text, {"the side", 1, 9});
      const auto symbols = find_parameter(parameters, "symbols").value_or("9");
      entry.instance = make_instance(Square{side, require_int(symbols, {"--symbols", 1, 26})});
    }));
  }
  return entries;
}

// Without designators, so that the order of the members is held too.
inline Problem problem() {
  const Option propagate{"propagate",
                         "Propagation",
                         {{"none", "None", "Only guess."}, {"singles", "Singles", "Fill them in."}},
                         "none",
                         true,
                         "",
                         "singles",
                         true};
  return {"latin",
          "Latin square",
          "No row or column repeats a symbol.",
          "4",
          {propagate, find_option("all")},
          {{"symbols", "K", "The most symbols to use.", false}},
          read,
          [](Random& random) {
            return write_text({random.between(3, 5), 9});
          },
          {1, 2, 3, 4},
          {},
          nullptr};
}

inline std::unique_ptr<Search> search_for(const InstanceText& text, const Choices& options = {}) {
  static const Problem latin = problem();
  Settings settings(latin.options);
  settings.set(options);
  return read_first(latin, text).instance->start(settings);
}

}  // namespace backtrack::latin
