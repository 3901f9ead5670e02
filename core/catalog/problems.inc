// The list of problems, in the order of the menus. Each NAME is a folder in core/problems, a folder
// in visualizers/problems, and the namespace of both. See docs/adding-a-problem.md.
//
// A file that includes this list first defines PROBLEM, to say what each line becomes.
PROBLEM(sudoku)
PROBLEM(queens)
PROBLEM(knapsack)
PROBLEM(coloring)
PROBLEM(partition)
PROBLEM(combination_sum)
PROBLEM(exact_cover)
PROBLEM(tiles)
PROBLEM(csp)
PROBLEM(assignment)
PROBLEM(tsp)
PROBLEM(game)
PROBLEM(sat)
PROBLEM(program)
