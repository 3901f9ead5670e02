#include "core/catalog/forgetting.hpp"
#include "core/problems/queens/narration.hpp"

namespace backtrack::queens {

std::vector<Mistake> mistakes() {
  return {forgetting_to_unchoose<Rules>("4", {{"find", "all"}}),
          forgetting_forced_moves<Rules>("6", "forced")};
}

}  // namespace backtrack::queens
