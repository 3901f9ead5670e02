#include <fmt/format.h>

#include "core/problems/exact_cover/names.hpp"
#include "core/problems/exact_cover/narration.hpp"
#include "core/search/guided/broken_search.hpp"
#include "core/text/wording.hpp"

namespace backtrack::exact_cover {
namespace {

class WrongOrder : public Rules {
 public:
  using Sound = Rules;
  explicit WrongOrder(const Rules& rules) : Rules(rules) {}

  void undo(Move move) { uncover_option(move, &Node::right); }
};

/// The nodes that a search would meet on following these links from `header`.
std::vector<int> walk(const Links& links, int header, int Node::*link) {
  std::vector<int> nodes;
  for (int node = links[header].*link; node != header; node = links[node].*link)
    nodes.push_back(node);
  return nodes;
}

std::optional<int> first_missing(const Links& sound, const Links& broken, int header,
                                 int Node::*link) {
  const std::vector<int> found = walk(broken, header, link);
  for (const int node : walk(sound, header, link)) {
    if (!std::ranges::binary_search(found, node)) return node;
  }
  return std::nullopt;
}

Ending describe_damage(const Matrix& matrix, const Links& sound, const Links& broken) {
  Ending ending{"FIRST WRONG STATE", "The links are not as they were before the cover.", true};
  if (const auto item = first_missing(sound, broken, sound.root(), &Node::right)) {
    ending.text =
        fmt::format("Item {} has dropped out of the item list, so nothing need cover it any more.",
                    item_heading(matrix, *item));
    ending.marks = {{*item, -1}};
    return ending;
  }
  for (int item = 0; item < matrix.item_count(); ++item) {
    if (const auto node = first_missing(sound, broken, item, &Node::down)) {
      const int option = matrix.option_of_entry(sound.entry_of(*node));
      ending.text = fmt::format(
          "Column {} has lost option {}: its neighbours point past it, so a solution that "
          "needs it can be missed.",
          item_heading(matrix, item), option_in_words(matrix, option));
      ending.marks = {{item, -1}, {-1, option}};
      return ending;
    }
    if (ending.marks.empty() && broken.size(item) != sound.size(item)) {
      ending.text = fmt::format("Column {} now counts {} but has {}: a node was linked in twice.",
                                item_heading(matrix, item), count_of(broken.size(item), "option"),
                                sound.size(item));
      ending.marks = {{item, -1}};
    }
  }
  return ending;
}

std::unique_ptr<Search> with_wrong_order(const Instance& instance, const Settings& settings) {
  const auto start = std::make_shared<const Rules>(*instance.start(settings)->rules_as<Rules>());
  return until_wrong(make_search(WrongOrder(*start)),
                     [start](const Search& broken) -> std::optional<Ending> {
                       if (broken.event().kind != EventKind::unchoose) return std::nullopt;
                       const Rules& rules = *broken.rules_as<Rules>();
                       Rules sound = *start;
                       for (const Event& played : broken.played()) sound.play(played.move);
                       sound.recall(rules.memory());
                       if (sound.links() == rules.links()) return std::nullopt;
                       return describe_damage(rules.matrix(), sound.links(), rules.links());
                     });
}

}  // namespace

std::vector<Mistake> mistakes() {
  return {{.name = "uncover-order",
           .label = "Uncover in the wrong order",
           .help = "Uncover an option's items left to right, in the order they were covered.",
           .example = "fragile",
           .start = with_wrong_order}};
}

}  // namespace backtrack::exact_cover
