// The global constraints and functions that are plainest to define in MiniZinc itself. None has a
// variable of its own, so a step's reason names only those of the model.
#include "core/problems/csp/input/evaluator.hpp"

namespace backtrack::csp {
namespace {

constexpr std::string_view library = R"(
predicate all_equal(array[int] of var int: x) =
  forall(i in 2..length(x))(array1d(x)[i] = array1d(x)[1]);
predicate strictly_increasing(array[int] of var int: x) = increasing(x) /\ alldifferent(x);
predicate strictly_decreasing(array[int] of var int: x) = decreasing(x) /\ alldifferent(x);
predicate alldifferent_except(array[int] of var int: x, set of int: free) =
  let { array[int] of var int: y = array1d(x) } in
  forall(i, j in index_set(y) where i < j)(y[i] in free \/ y[i] != y[j]);
predicate all_different_except(array[int] of var int: x, set of int: free) =
  alldifferent_except(x, free);

predicate minimum(var int: least, array[int] of var int: x) = least = min(x);
predicate maximum(var int: greatest, array[int] of var int: x) = greatest = max(x);

predicate among(var int: n, array[int] of var int: x, set of int: values) =
  n = sum(v in values)(count(x, v));
predicate at_least(int: n, array[int] of var int: x, int: value) = count(x, value) >= n;
predicate at_most(int: n, array[int] of var int: x, int: value) = count(x, value) <= n;
predicate exactly(int: n, array[int] of var int: x, int: value) = count(x, value) = n;
predicate global_cardinality(array[int] of var int: x, array[int] of int: values,
                             array[int] of var int: counts) =
  assert(index_set(values) = index_set(counts), "the values and the counts need the same indices") /\
  forall(i in index_set(values))(count(x, values[i]) = counts[i]) /\
  sum(counts) <= length(x);

predicate lex_lesseq(array[int] of var int: x, array[int] of var int: y) =
  let { array[int] of var int: a = array1d(x); array[int] of var int: b = array1d(y) } in
  assert(length(a) = length(b), "the two arrays need the same length") /\
  forall(i in index_set(a))(a[1..i - 1] = b[1..i - 1] -> a[i] <= b[i]);
predicate lex_less(array[int] of var int: x, array[int] of var int: y) =
  lex_lesseq(x, y) /\ array1d(x) != array1d(y);
predicate lex_greatereq(array[int] of var int: x, array[int] of var int: y) = lex_lesseq(y, x);
predicate lex_greater(array[int] of var int: x, array[int] of var int: y) = lex_less(y, x);

predicate disjunctive(array[int] of var int: start, array[int] of var int: duration) =
  forall(i in index_set(start))(duration[i] >= 0) /\
  forall(i, j in index_set(start) where i < j)(
    duration[i] = 0 \/ duration[j] = 0 \/
    start[i] + duration[i] <= start[j] \/ start[j] + duration[j] <= start[i]);
)";

}  // namespace

std::span<const Function> library_functions() {
  static const Source parsed = parse(library);
  return parsed.functions;
}

}  // namespace backtrack::csp
