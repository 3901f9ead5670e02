// A sum written out as on paper: rows of names and numbers, a rule, and the result.
#pragma once

#include <string>
#include <vector>

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

/// The height in which any board can show its sum.
inline constexpr float sum_height = 108;

struct Addend {
  std::string name;
  std::string text;  ///< Its number, or how that is worked out.
};

/// Addends of one kind, such as "in the sack: cheese, bread" with "5 + 6".
struct SumPart {
  std::string heading;
  std::string subtotal;  ///< It stands for the addends' numbers where those do not fit.
  std::vector<Addend> addends = {};
  int unlisted = 0;          ///< How many more addends there are.
  bool is_supposed = false;  ///< It is an estimate or the candidate's share, and not yet spent.
};

struct WrittenSum {
  std::vector<SumPart> parts;
  std::string name = {};    ///< "bound: at most"
  std::string result = {};  ///< "27.5 < best 31"
};

/// "27.5 < best 31", or only the total if there is no limit.
std::string against_limit(const Term& total, const std::optional<Term>& limit);
/// "27.5 · best 31", for a total that has yet to be held against its limit.
std::string beside_limit(const Term& total, const Term& limit);

/// What a board with a written sum explains. That is the board's `why()`, except that a failure is
/// explained only while its own node is being left. Further up, the board shows the current node.
Explanation why_at_node(const BoardInput& input);

/// The height for the sum of a board that has this much in all. If the two are equal, there is no
/// room for anything else.
float written_sum_height(Rect board);

/// Sets the sum off from the picture above it. Returns the room inside.
Rect draw_sum_ground(Scene& scene, Rect area);
/// The size of text for a sum in this area.
float written_sum_text(Rect area);

/// Writes the result at the bottom of `area`, and the parts above it. `size` is that of the text.
void draw_written_sum(Scene& scene, Rect area, float size, const WrittenSum& sum,
                      const Explanation& why);

}  // namespace backtrack
