"""Real files with known answers. They are not part of the project: these tests read them from
$BACKTRACK_DATA, or from ../shared/data, and skip when neither is there."""
import os
import pathlib
import re
import unittest

from program import ROOT, run, solve

DATA = pathlib.Path(os.environ.get("BACKTRACK_DATA", ROOT.parent / "shared" / "data"))


def setUpModule():
    if not DATA.is_dir():
        print("All tests here are skipped: the folder of public files is absent.")
        raise unittest.SkipTest("no public files")


def answers(name, field, *options, status=0):
    return [result[field] for result in solve(name.split("/")[0], DATA / name, *options, status=status)]


def lines(name):
    return (DATA / name).read_text().splitlines()


class Sudoku(unittest.TestCase):
    def test_solutions(self):
        for name, expected in {
            "top95.txt": lines("sudoku/top95.solutions.txt"),
            "easy50.txt": lines("sudoku/easy50.solutions.txt"),
            "p096_sudoku.txt": lines("sudoku/easy50.solutions.txt"),
            "kaggle-first50.csv": [row.split(",")[1] for row in lines("sudoku/kaggle-first50.csv")[1:]],
            "4x4-288.csv": [row.split()[1] for row in lines("sudoku/4x4-288.csv")[1:]],
        }.items():
            self.assertEqual(answers("sudoku/" + name, "solution"), expected, name)
        self.assertRegex(answers("sudoku/wikipedia-anti-brute-force.txt", "solution")[0], "^987654321")

    def test_numbers_of_solutions(self):
        for name, count in {"hardest.txt": 11, "17clue-first300.txt": 300, "sudocue-example.sdk": 1,
                            "colors1.ss": 1, "easy1.ss": 1, "qqwing-readable.txt": 1, "16x16-hex.txt": 1,
                            "6x6-zero-based.txt": 1, "16x16-numbers.txt": 1}.items():
            self.assertEqual(answers("sudoku/" + name, "solutions", "--find", "all"), [1] * count, name)
        self.assertEqual(answers("sudoku/tdoku-counts.txt", "solutions", "--find", "all"),
                         [int(row.split(":")[1]) for row in lines("sudoku/tdoku-counts.txt")])
        self.assertEqual(answers("sudoku/invalid-7.txt", "status", status=2), ["invalid"] * 3 + ["unsolvable"] * 4)

    def test_reference_counts(self):
        for number, expected in enumerate([(8970, "solved"), (218, "solved"), (7832, "unsolvable")], 1):
            result, = solve("sudoku", DATA / f"sudoku/usc-csci104-{number}.txt", "--pick", "first", "--propagate", "none")
            self.assertEqual((result["nodes"], result["status"]), expected)


class Optimisation(unittest.TestCase):
    def test_best(self):
        for name, best in {
            "knapsack/f1_l-d_kp_10_269": 295, "knapsack/f2_l-d_kp_20_878": 1024,
            "knapsack/f5_l-d_kp_15_375": 481.069368, "knapsack/f8_l-d_kp_23_10000": 9767,
            "knapsack/knapPI_1_100_1000_1": 9147, "knapsack/knapPI_3_100_1000_1": 2397,
            "knapsack/ks_4_0": 19, "knapsack/ks_19_0": 12248,
            "coloring/myciel3.col": 4, "coloring/myciel4.col": 5, "coloring/1-FullIns_3.col": 4,
            "coloring/R50_1g.col": 3, "coloring/queen5_5.col": 5, "coloring/queen6_6.col": 7,
            "coloring/jean.col": 10, "coloring/homer.col": 13, "coloring/myciel3.edgelist": 4,
            "coloring/gc_20_1": 3, "tiles/puzzle00.txt": 0, "tiles/puzzle04.txt": 4,
            "tiles/puzzle14.txt": 14, "tiles/puzzle31.txt": 31, "tiles/puzzle4x4-30.txt": 30,
            "tiles/puzzle3x3-unsolvable.txt": None,
        }.items():
            self.assertEqual(answers(name, "best"), [best], name)
        self.assertEqual(answers("knapsack/rosetta.csv", "best", "--capacity", 400), [1030])
        many = "knapsack/knapPI_1_50_1000.csv"
        self.assertEqual(answers(many, "best"), [int(row[2:]) for row in lines(many) if row.startswith("z ")])
        self.assertIn("self-loop at vertex 95", answers("coloring/homer.col", "message")[0])

    def test_korfs_table(self):
        for instance, expected in {79: (42, 540860), 12: (45, 546344), 1: (57, 276361933)}.items():
            result, = solve("tiles", DATA / "tiles/korf100.txt", "--instance", instance)
            self.assertEqual((result["best"], result["tried"]), expected)


class ExactCover(unittest.TestCase):
    def test_knuths_counts(self):
        for name, expected in {
            "knuth-simple.dlx": {"solutions": 1, "nodes": 6, "updates": 30},
            "knuth-matrix.txt": {"solutions": 1},
            "queens8.dlx": {"solutions": 92, "nodes": 1049, "updates": 16680},
            "pentominoes-3x20.dlx": {"solutions": 8, "nodes": 32644, "updates": 10935596},
            "pentominoes-6x10.dlx": {"solutions": 9356, "nodes": 3620988},
        }.items():
            result, = solve("exact-cover", DATA / "exact-cover" / name)
            self.assertEqual({field: result[field] for field in expected}, expected, name)


class Refusals(unittest.TestCase):
    def test_they_name_the_line_and_the_cause(self):
        for name, cause in {"exact-cover/queendom-dlx3-not-dlx1.txt": "line 2: .*DLX3",
                            "coloring/qwhdec.order5.holes10.1.col": r"line \d+: 'f' lines",
                            "tiles/stray-letter.txt": "line 1: .*'I3'"}.items():
            done = run("solve", name.split("/")[0], DATA / name)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, re.escape(name) + ", " + cause)
