// Reads a formula: in DIMACS, or with brackets and signs.
#pragma once

#include "core/problems/sat/sat.hpp"
#include "core/reading/parse_context.hpp"

namespace backtrack::sat {

/// As `(a | ~b) & (b | c)`, `(A ∨ ¬B) ∧ C` or `[[1,-2],[2,3]]` are.
Formula read_expression(const ParseContext& context, Entry& entry);

// These throw `InputError` past a limit.

void add_literal(Lists& clauses, Literal literal, int line);
void end_clause(Lists& clauses, int line);

}  // namespace backtrack::sat
