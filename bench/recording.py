"""Recording 100,000 calls of a student's Python, and scrubbing through them."""
import os
import pathlib
import subprocess
import tempfile
import time
from collections.abc import Iterator

from program import PROGRAM

FIBONACCI = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(40)\n"
PERMUTATIONS = """\
def permute(order):
    if len(order) == 9:
        found.append(order[:])
    for item in range(9):
        if item not in order:
            order.append(item)
            permute(order)
            order.pop()
found = []
permute([])
"""
SUDOKU = """\
def fits(r, c, digit):
    return (digit not in grid[r] and all(row[c] != digit for row in grid) and
            all(digit not in grid[r // 3 * 3 + i][c // 3 * 3:c // 3 * 3 + 3] for i in range(3)))
def solve(cell):
    while cell < 81 and grid[cell // 9][cell % 9]:
        cell += 1
    if cell == 81:
        return True
    r, c = divmod(cell, 9)
    for digit in range(1, 10):
        if fits(r, c, digit):
            grid[r][c] = digit
            if solve(cell + 1):
                return True
            grid[r][c] = 0
    return False
TEXT = "000000000000003085001020000000507000004000100090000000500000073002010000000040009"
grid = [[int(digit) for digit in TEXT[i:i + 9]] for i in range(0, 81, 9)]
solve(0)
"""
QUEENS = """\
def place(row):
    if row == N:
        found.append(queens[:])
    for col in range(N):
        if col not in columns and row + col not in rising and row - col not in falling:
            queens.append(col)
            columns.add(col)
            rising.add(row + col)
            falling.add(row - col)
            place(row + 1)
            queens.pop()
            columns.remove(col)
            rising.remove(row + col)
            falling.remove(row - col)
N, found, queens, columns, rising, falling = 11, [], [], set(), set(), set()
place(0)
"""


def rows(build: pathlib.Path) -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        script, recording = pathlib.Path(folder, "mine.py"), pathlib.Path(folder, "run")
        for name, source in (("Fibonacci", FIBONACCI), ("permutations", PERMUTATIONS),
                             ("queens with three sets", QUEENS), ("a 9×9 Sudoku", SUDOKU)):
            script.write_text(source)
            began = time.perf_counter()
            with subprocess.Popen([PROGRAM, "record", script, "-o", recording], text=True,
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
                usage = os.wait4(process.pid, 0)[2]
                seconds = time.perf_counter() - began
                assert process.stdout and "100,000 calls" in process.stdout.read()
            frames = subprocess.check_output([build / "bench_frames", recording], text=True).strip()
            yield (f"recording 100,000 calls of {name}; then a frame while scrubbing",
                   f"{seconds:.1f} s and {usage.ru_maxrss / 1024:.0f} MB; {frames}")
