#include <gecode/int.hh>
#include <gecode/search.hh>

#include "search/peers.hpp"

namespace backtrack::bench {
namespace {

class QueensModel : public Gecode::Space {
 public:
  explicit QueensModel(int size) : columns_(*this, size, 0, size - 1) {
    for (const int slope : {0, 1, -1}) {
      Gecode::distinct(*this, Gecode::IntArgs::create(size, 0, slope), columns_, Gecode::IPL_VAL);
    }
    Gecode::branch(*this, columns_, Gecode::INT_VAR_SIZE_MIN(), Gecode::INT_VAL_MIN());
  }
  QueensModel(QueensModel& other) : Gecode::Space(other) { columns_.update(*this, other.columns_); }
  Gecode::Space* copy() override { return new QueensModel(*this); }

 private:
  Gecode::IntVarArray columns_;
};

}  // namespace

std::int64_t gecode_queens(int size) {
  QueensModel model(size);
  Gecode::DFS<QueensModel> search(&model);
  std::int64_t solutions = 0;
  while (std::unique_ptr<QueensModel>(search.next())) ++solutions;
  return solutions;
}

}  // namespace backtrack::bench
