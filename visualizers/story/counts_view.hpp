// The counts under a pane. The first, such as "5 of 22 nodes", is the one that always shows.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/search/search.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct CountsInput {
  const Search& now;
  const Search& end;  ///< The same search, at the last step that is known.
  bool complete = false;
  bool hides_totals = false;
  bool is_own_search = true;  ///< False for a student's search, whose total says nothing more.
  /// Caches the best value by the number of solutions, since writing out an answer can be slow.
  std::map<Step, std::string>* bests = nullptr;
};

struct CountText {
  std::string name;    ///< As a slide quotes it: "tried".
  std::string number;  ///< "7"
  std::string words;   ///< "of 11 tried"
  std::string tip;
  /// The digits to leave room for, so that nothing moves while the search plays.
  std::size_t digits = 0;
  std::string aside = {};    ///< More words, which may go on to the next row.
  bool is_withheld = false;  ///< It keeps its room, but is not drawn.
};

/// The count of that name, if the run has one. The names are those of a slide's figures.
std::optional<CountText> count_named(std::string_view name, const CountsInput& input);
/// The names of the counts that tell most about this run, after its nodes.
std::vector<std::string> other_counts(const Search& end);

inline constexpr float counts_row_height = 27;
/// The counts run on from row to row, like words.
float counts_height(const Scene& scene, float width, std::span<const CountText> counts);
void draw_counts(Scene& scene, Rect area, std::span<const CountText> counts);

}  // namespace backtrack
