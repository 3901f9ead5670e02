// A problem with two hooks. It compiles as it stands, and tests/CMakeLists.txt spoils it in one way
// at a time, by defining one of these macros.
#include "core/search/engine/search_of.hpp"

#ifndef MEMBER
#define MEMBER bool deepen()
#endif
#ifndef FUNCTION
#define FUNCTION std::string verdict(const Rules&, const Event&)
#endif
#ifndef LISTED
#define LISTED .deepen = true, .verdict = true
#endif

namespace backtrack::hooked {

struct Rules {
  using Choices = std::vector<Move>;
  NodeStatus examine();
  Choices branch() const;
  Candidate next(Choices&);
  void play(Move);
  void undo(Move);
  Find find() const;
  MEMBER;
};

std::string sentence(const Rules&, const Event&);
NodeLabel label(const Rules&, const Event&);
std::string move_name(const Rules&, Move);
Pseudocode pseudocode(const Rules&);
Answer answer(const Rules&, const std::vector<Move>*);
int sites(const Rules&);
FUNCTION;

std::unique_ptr<Search> start() { return make_search<Hooks{LISTED}>(Rules{}); }

}  // namespace backtrack::hooked
