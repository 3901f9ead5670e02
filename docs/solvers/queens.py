"""All solutions of N-Queens, with the print lines that `backtrack check` reads.

    python3 queens.py 6 | backtrack check queens 6 --find all -
"""
import sys

size = int(sys.argv[1])
columns = []  # The column of the queen in each row so far.


def is_safe(row, column):
    return all(column != other and abs(column - other) != row - above
               for above, other in enumerate(columns))


def solve(row):
    if row == size:
        print("solution")
        return
    for column in range(size):
        if not is_safe(row, column):
            print("prune", row, column)  # Optional: it draws the ✕ in the tree.
            continue
        columns.append(column)
        print("choose", row, column)
        solve(row + 1)
        columns.pop()
        print("unchoose")


solve(0)
