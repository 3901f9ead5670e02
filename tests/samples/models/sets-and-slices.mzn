% Three shifts on two days. A blank is free, and each shift has the workers who may take it.
include "globals.mzn";
array[1..3] of set of 1..4: may = [{1, 2}, 2..4 diff {3}, {1} union 3..4];
array[1..2, 1..3] of var 1..4: who;
constraint who[1, ..] = [_, 2, _] /\ lex_less(row(who, 1), row(who, 2));
constraint forall(day in 1..2)(alldifferent(who[day, 1..3]));
constraint forall(s in index_set(may), w in col(who, s))(w in may[s] intersect (1..2^2));
constraint at_most(floor(sqrt(5.0)), array1d(who), 4);
solve satisfy;
