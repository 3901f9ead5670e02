// The forms in which a problem tells people what its search is doing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/search/event.hpp"

namespace backtrack {

/// A line of pseudocode, and the events that light it.
struct CodeLine {
  std::string text;
  Kinds lit_by{};
  Reason reason = Reason::none;  ///< If set, only events with this reason light the line.
  enum class Role : std::uint8_t { none, calls, returns };
  Role role = Role::none;  ///< It makes the recursive call, or ends one that ran out of candidates.

  [[nodiscard]] bool is_lit_by(const Event& event) const {
    return lit_by.contains(event.kind) && (reason == Reason::none || reason == event.reason);
  }
};

class Pseudocode {
 public:
  void line(std::string text) { lines_.push_back({std::move(text)}); }
  void line(std::string text, EventKind lit_by, Reason reason = Reason::none) {
    lines_.push_back({std::move(text), {lit_by}, reason});
  }
  void line(std::string text, CodeLine::Role role) {
    lines_.push_back({.text = std::move(text), .role = role});
  }

  /// The three lines at the heart of every backtracking search, inside the loop over candidates.
  void choose_explore_unchoose(const std::string& choose, const std::string& explore,
                               const std::string& unchoose, bool stop_at_first) {
    line("    " + choose, EventKind::choose);
    line(stop_at_first ? "    if " + explore + ": return true" : "    " + explore,
         CodeLine::Role::calls);
    line("    " + unchoose, EventKind::unchoose);
    line(stop_at_first ? "  return false" : "  return", CodeLine::Role::returns);
  }

  [[nodiscard]] const std::vector<CodeLine>& lines() const { return lines_; }

 private:
  std::vector<CodeLine> lines_;
};

/// What the tree writes for a node.
struct NodeLabel {
  std::string edge;       ///< Beside the edge that leads to it.
  std::string face;       ///< On the node itself.
  std::string note = {};  ///< Below it: why it was cut, or what makes it a solution.
  std::vector<std::string> figures = {};  ///< Its numbers, under the tree's `columns`.
  std::string result = {};                ///< It joins the face once the node has been left.
  bool is_repeat = false;                 ///< An earlier node did the same work.
  std::string heading = {};               ///< Above the face, where nodes have room for two lines.
};

/// A slice of one step, such as a single unlink in dancing links.
struct Detail {
  std::string text;
  std::string group = {};  ///< If it begins a group, such as one cover: what the group does.
};

/// A number that belongs to one problem alone, such as `updates`.
struct Measure {
  std::string name;
  Step value = 0;
  std::string meaning;
};

/// A quantity that steers the pruning and is worth a chart, such as the bound.
struct Gauge {
  std::string_view name;
  double value = 0;
};

/// Something that a move gives a value to.
struct Variable {
  std::string name;           ///< "r4c2"
  std::string standing = {};  ///< What the choice of a variable goes by: "3 candidates".
};

/// The word on a run that was judged: a broken search, or somebody else's.
struct Ending {
  std::string headline;
  std::string text;
  bool is_fault = false;
  std::vector<Move> marks = {};  ///< To be shown on the board; -1 stands for any.
  bool is_neutral = false;       ///< It is no success either.
};

/// The first or best solution found so far.
struct Answer {
  using Solution = std::variant<std::monostate, std::string, std::vector<std::int64_t>>;
  Solution solution;                ///< `monostate` while there is none.
  std::string picture;              ///< The same, laid out for a terminal.
  std::optional<std::string> best;  ///< The optimised value, as an exact decimal.
  std::string json = {};            ///< If the solution has named parts: all of them, as JSON.

  [[nodiscard]] bool found() const { return !std::holds_alternative<std::monostate>(solution); }
};

}  // namespace backtrack
