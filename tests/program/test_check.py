"""`backtrack check` on real programs: the example solvers, and those with a bug put in."""
import itertools
import json
import pathlib
import random
import re
import subprocess
import sys
import tempfile
import unittest

from program import PROGRAM, ROOT, objects, run, solve

SOLVERS = ROOT / "docs" / "solvers"
PUZZLE = "6......1.5..3.8...4..5..9...5..3.7.93...958.2.76.2.1.5..3.4....7.5....9..2.6.3..1"
ITEMS = "6:66,5:50,5:50,3:21,2:8"


def check(trace, *arguments):
    done = run("check", *arguments, "-", "--json", stdin=trace)
    assert done.returncode in (0, 1), done.stderr
    verdict = json.loads(done.stdout)
    assert verdict["ok"] == (done.returncode == 0) == (verdict["fault"] is None)
    return verdict


def fault(lines, *arguments):
    verdict = check(lines.replace("; ", "\n"), *arguments)
    return verdict["fault"], verdict["line"]


class RealPrograms(unittest.TestCase):
    def output(self, name, arguments, old="", new=""):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        source = (SOLVERS / name).read_text(encoding="utf-8")
        self.assertIn(old, source)
        (folder / name).write_text(source.replace(old, new) if old else source, encoding="utf-8")
        command = {"py": [sys.executable, name], "java": ["java", name], "cpp": ["./a.out"]}[name.split(".")[1]]
        if name.endswith(".cpp"):
            subprocess.run(["g++", name], cwd=folder, check=True)
        return subprocess.run(command + arguments, cwd=folder, capture_output=True, text=True).stdout

    def test_python_queens(self):
        def verdict(*bug):
            return check(self.output("queens.py", ["6"], *bug), "queens", 6, "--find", "all")
        ours, = solve("queens", 6, "--find", "all")
        theirs = verdict()
        self.assertTrue(theirs["ok"])
        for name in ("nodes", "tried", "solutions", "steps", "levels"):
            self.assertEqual(theirs[name], ours[name])
        self.assertTrue(verdict("in range(size)", "in reversed(range(size))")["ok"])
        for old, new, expected in [
            ("abs(column - other)", "(column - other)", "illegal-move"),
            ('print("unchoose")', "pass", "missing-undo"),
            ("row == size", "row == size - 1", "false-solution"),
            ("range(size)", "range(size - 1)", "missed-branch"),
            ("columns.pop()", "pass", "illegal-move missed-branch"),
            ("solve(row + 1)", "solve(row + 1); 1 / (column - 3)", "incomplete"),
        ]:
            self.assertIn(verdict(old, new)["fault"], expected.split(), new)

    def test_cpp_sudoku(self):
        def verdict(*bug):
            return check(self.output("sudoku.cpp", [PUZZLE], *bug), "sudoku", PUZZLE)
        ours, = solve("sudoku", PUZZLE, "--pick", "first", "--propagate", "none")
        self.assertEqual((verdict()["ok"], verdict()["nodes"]), (True, ours["nodes"]))
        self.assertEqual(verdict("|| same_box", "")["fault"], "illegal-move")
        self.assertEqual(verdict("    grid[cell] = '.';\n", "")["fault"], "missed-branch")

    def test_java_knapsack(self):
        def verdict(*bug):
            return check(self.output("Knapsack.java", ["10", ITEMS], *bug), "knapsack", ITEMS, "--capacity", 10)
        self.assertTrue(verdict()["ok"])
        self.assertEqual(verdict(".sum()", ".max().orElse(0)")["fault"], "lost-optimum")
        self.assertEqual(verdict("> room", "> room + 1")["fault"], "illegal-move")


class Orders(unittest.TestCase):
    def test_our_own_traces_pass_with_every_combination_of_options(self):
        runs = [("queens", "5 1:1"), ("queens", "6"), ("queens", "3"), ("sudoku", "1...2.....3....."),
                ("sudoku", "1..2...1.3....4."), ("coloring", "example:australia"), ("coloring", "example:k4"),
                ("coloring", "example:petersen"), ("knapsack", "example:picnic"), ("knapsack", "example:greedy-trap")]
        for source in runs:
            for result in objects("compare", *source, "--vary", "all", "--json"):
                if source[1] == "example:petersen" and result["steps"] > 5000:
                    continue
                flags = [word for name, value in result["options"].items() for word in (f"--{name}", value)]
                verdict = check(run("trace", *source, *flags).stdout, *source, *flags)
                self.assertTrue(verdict["ok"], (source, flags, verdict))
                for name in ("nodes", "tried", "forced", "cuts", "solutions", "steps"):
                    self.assertEqual(verdict[name], result[name], (source, flags, name))

    def test_any_order_passes_and_any_branch_left_out_does_not(self):
        """Queens, branching on a random row or column at each node."""
        def search(queens, chance):
            if len(queens) == 5:
                return ["solution"]
            axis = chance.randrange(2)
            line = chance.choice([i for i in range(5) if all(queen[axis] != i for queen in queens)])
            squares = [(line, i) if axis == 0 else (i, line) for i in chance.sample(range(5), 5)]
            return [event for r, c in squares
                    if all(r != y and c != x and abs(r - y) != abs(c - x) for y, x in queens)
                    for event in (f"choose {r} {c}", *search(queens + [(r, c)], chance), "unchoose")]
        for seed in range(20):
            chance = random.Random(seed)
            events = search([], chance)
            self.assertEqual(check("\n".join(events), "queens", 5, "--find", "all")["solutions"], 10)
            self.assertEqual(fault("; ".join(events), "queens", 5, "--find", "all"), (None, None))
            self.assertIsNotNone(fault("; ".join(events[:chance.randrange(len(events))]), "queens", 5, "--find", "all")[0])
            last = chance.choice([i for i, event in enumerate(events) if event == "solution"])
            self.assertEqual(fault("; ".join(events[:last - 1] + events[last + 2:]), "queens", 5, "--find", "all"),
                             ("missed-branch", last))

    def test_subsets_of_items_in_any_order(self):
        items = [tuple(map(int, pair.split(":"))) for pair in ITEMS.split(",")]
        def search(rest, room):
            return ["solution"] + [event for k, i in enumerate(rest) if items[i][0] <= room
                                   for event in (f"choose {i} 1", *search(rest[k + 1:], room - items[i][0]), "unchoose")]
        for order in itertools.islice(itertools.permutations(range(5)), 0, None, 17):
            self.assertTrue(check("\n".join(search(order, 10)), "knapsack", ITEMS, "--capacity", 10)["ok"])


class Habits(unittest.TestCase):
    """Correct solvers, written as students write them."""

    @staticmethod
    def queens(n, base=0, columns=range):
        def search(placed):
            if len(placed) == n:
                yield "solution"
                return
            for column in columns(n):
                yield f"choose {len(placed) + base} {column + base}"
                if all(c != column and abs(c - column) != len(placed) - r for r, c in enumerate(placed)):
                    yield from search(placed + [column])
                yield "unchoose"
        return "\n".join(search([]))

    @staticmethod
    def sudoku(base):
        grid = [int(c) for c in PUZZLE.replace(".", "0")]
        lines = []

        def search():
            if 0 not in grid:
                return lines.append("solution") or True
            row, column = divmod(grid.index(0), 9)
            seen = {grid[i] for i in range(81) if i // 9 == row or i % 9 == column
                    or (i // 27, i % 9 // 3) == (row // 3, column // 3)}
            for digit in set(range(1, 10)) - seen:
                grid[9 * row + column] = digit
                lines.append(f"choose {row + base} {column + base} {digit}")
                if search():
                    return True
                grid[9 * row + column] = 0
                lines.append(f"unchoose {row + base} {column + base} {digit}")
            return False
        search()
        return "\n".join(lines)

    def test_place_test_undo_has_the_counts_of_testing_first(self):
        ours, = solve("queens", 6, "--find", "all")
        for base in (0, 1):
            verdict = check(self.queens(6, base), "queens", 6, "--find", "all", "--base", base)
            self.assertEqual([verdict[field] for field in ("ok", "nodes", "rejected", "solutions")],
                             [True, ours["nodes"], ours["rejected"], 4])

    def test_going_on_from_an_illegal_move_is_blamed_on_that_move(self):
        for rest in ("choose 2 3", "solution", "forced 2 3; choose 3 1", "unchoose 0 0", "hello"):
            self.assertEqual(fault("choose 0 0; choose 1 1; " + rest, "queens", 4), ("illegal-move", 2), rest)

    def test_sudoku_by_row_and_column(self):
        for base in (0, 1):
            for digit in (r"\2", " 0", ""):
                trace = re.sub(r"(unchoose \d \d)( \d)", r"\1" + digit, self.sudoku(base)).replace("choose ", "choose: ")
                self.assertTrue(check(trace, "sudoku", PUZZLE, "--base", base)["ok"])

    def test_the_other_base_is_suggested(self):
        for base in (0, 1):
            for trace, source in ((self.queens(6, base), ("queens", 6)), (self.sudoku(base), ("sudoku", PUZZLE))):
                self.assertIn(f"--base {base}", check(trace, *source, "--base", 1 - base)["message"])
        self.assertNotIn("--base", check("choose 0 0\nunchoose", "queens", 4)["message"])

    def test_a_missed_branch_is_one_of_the_variable_that_was_branched_on(self):
        trace = self.queens(6, 1, lambda n: range(n - 1))
        verdict = check(trace, "queens", 6, "--find", "all", "--base", 1)
        row = sum({"c": 1, "u": -1}[line[0]] for line in trace.splitlines()[:verdict["line"] - 1])
        self.assertIn(f"print 'prune {row + 1} 6'", verdict["message"])


class Faults(unittest.TestCase):
    def test_each_is_named_at_its_line(self):
        queens = ("queens", 4)
        k4 = ("coloring", "example:k4")
        one_colouring = "choose 0 0; choose 1 1; choose 2 2; unchoose; unchoose; unchoose"
        for trace, source, expected in [
            ("", queens, ("no-events", None)),
            ("choose wisely; solution found", queens, ("no-events", None)),
            ("hello; choose 0 0; choose 1 1", queens, ("illegal-move", 3)),
            ("choose 0 4", queens, ("illegal-move", 1)),
            ("choose 0 99999999999", queens, ("illegal-move", 1)),
            ("choose 0 2", ("sudoku", "example:four-ones"), ("illegal-move", 1)),
            ("choose 0 0; choose 0 1", queens, ("missing-undo", 2)),
            ("choose 0 0; choose 1 2; unchoose 0 0", queens, ("missing-undo", 3)),
            ("unchoose", queens, ("extra-undo", 1)),
            ("choose 0 1; solution", queens, ("false-solution", 2)),
            ("choose 0 0; choose 1 2; unchoose; unchoose", queens, ("missed-branch", 4)),
            ("choose 0 1; prune 1 3", queens, ("missed-branch", 2)),
            ("choose 0 1; prune", queens, ("missed-branch", 2)),
            ("forced 0 1", queens, ("missed-branch", 1)),
            ("choose 0 0", queens, ("incomplete", 1)),
            ("choose 0 1; choose 1 3; choose 2 0; choose 3 2; solution 1 3 0 2", queens, ("missed-branch", 4)),
            ("prune 0 0; choose 0 1; forced 1 3; forced 2 0; forced 3 2; solution", queens, (None, None)),
            (one_colouring, k4, (None, None)),
            (one_colouring, (*k4, "--symmetry", "off"), ("missed-branch", 6)),
            ("choose 0 0; choose 1 1; choose 2 2; solution", ("coloring", "0-1,1-2"), ("incomplete", 4)),
            ("choose 0 0; choose 1 1; choose 2 0; solution", ("coloring", "0-1,1-2"), (None, None)),
            ("choose 0 1; solution; unchoose; choose 0 0; prune; unchoose",
             ("knapsack", ITEMS, "--capacity", 10), ("lost-optimum", 5)),
        ]:
            self.assertEqual(fault(trace, *source), expected, trace)

    def test_encodings_and_errors(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        text = (ROOT / "tests/samples/trace-v1.txt").read_text().split("\n", 1)[1]
        for encoding, end in itertools.product(("utf-8-sig", "utf-16"), ("\n", "\r\n", "\r")):
            (folder / "t").write_bytes(text.replace("\n", end).encode(encoding))
            self.assertEqual(objects("check", "queens", 4, folder / "t", "--json")[0]["steps"], 8)
        for arguments, cause in [(("queens", 4, folder / "none"), "cannot open"), (("queens", 4), "trace is missing"),
                                 (("tiles", "example:easy", "-"), "not for tiles")]:
            done = run("check", *arguments)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)

    def test_ten_million_lines_take_the_memory_of_ten(self):
        def peak(blocks, lines):
            process = subprocess.Popen([PROGRAM, "check", "queens", "4", "-", "--json"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            with process:
                process.stdin.write(b"choose 0 0\n")
                for _ in range(blocks):
                    process.stdin.write(b"choose 1 2\nunchoose\n" * (lines // 2))
                process.stdin.write(b"padding, so that the program has started\n" * 10_000)
                process.stdin.flush()
                status = pathlib.Path(f"/proc/{process.pid}/status").read_text()
                self.assertEqual(json.loads(process.communicate()[0])["steps"], 1 + blocks * lines)
            return int(status.split("VmHWM:")[1].split()[0])
        self.assertLess(peak(1000, 10_000), peak(1, 10) + 1024)
