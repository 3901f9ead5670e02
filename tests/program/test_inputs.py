"""Inputs as people paste them: the files in tests/inputs, ambiguous ones, and very large ones."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

from program import PROGRAM, ROOT, WindowTest, run, solve

INPUTS = ROOT / "tests" / "inputs"
PUZZLE = "......2....7.5....8.9..2.1.4.......3.7..64.5.1.....8.69....6......53..9...68..1.."


class Files(unittest.TestCase):
    def test_a_spreadsheets_error_in_a_sudoku_is_named(self):
        for cell in ("#DIV/0!", "inf"):
            done = run("solve", "sudoku", "-", stdin=f"1,,,\n,,{cell},\n,3,,\n,,,4\n")
            self.assertIn(f"line 2: '{cell}' is neither a digit nor a blank", done.stderr)

    def test_each_gives_its_answer_and_says_what_it_understood(self):
        for case in map(json.loads, (INPUTS / "cases.jsonl").read_text().splitlines()):
            with self.subTest(case["file"]):
                arguments = case["problem"], INPUTS / case["file"], *case["flags"]
                result, = solve(*arguments)
                self.assertIn("\nRead " + result["understood"], run("solve", *arguments).stdout)
                if case["file"] == "count-first.txt":
                    result, = solve(*arguments, *re.search(r"--read \w+", result["message"])[0].split())
                self.assertEqual({field: result[field] for field in case["answer"]}, case["answer"])

    def test_a_doubt_with_no_usual_reading_names_the_flags(self):
        table = "weight;value\n1,500;3\n"
        done = run("solve", "knapsack", "-", "--capacity", 9, stdin=table)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, "line 2: .*--read thousands.*--read decimals")
        for way, best in {"thousands": 0, "decimals": 3}.items():
            self.assertEqual(solve("knapsack", "-", "--capacity", 9, "--read", way, stdin=table)[0]["best"], best)
        self.assertIn("--read takes", run("solve", "knapsack", "1:1", "--read", "well").stderr)

    def test_any_goal_board(self):
        for heuristic in ("manhattan", "linear-conflict", "misplaced", "none"):
            result, = solve("tiles", "2,8,3,1,6,4,7,0,5", "--goal-board", "1,2,3,8,0,4,7,6,5", "--heuristic", heuristic)
            self.assertEqual((result["best"], result["solution"]), (5, "UULDR"))
        # Renaming the tiles changes nothing, so each heuristic must give the counts of the usual goal.
        for heuristic in ("manhattan", "linear-conflict"):
            usual, = solve("tiles", "8,6,7,2,5,4,3,0,1", "--heuristic", heuristic)
            renamed, = solve("tiles", "1,3,2,7,4,5,6,0,8", "--goal-board", "8,7,6,5,4,3,2,1,0", "--heuristic", heuristic)
            self.assertEqual((renamed["best"], renamed["tried"]), (31, usual["tried"]))
        self.assertEqual(solve("tiles", "1,2,3,0", "--goal-board", "2,1,3,0")[0]["status"], "unsolvable")

    def test_control_characters_never_reach_the_terminal(self):
        with tempfile.TemporaryDirectory() as folder:
            path = pathlib.Path(folder, "a\x1b[2Jb.txt")
            for problem, text in (("knapsack", "capacity 9\nname,weight,value\n\x1b[31m\x9b\x7f,1,1"),
                                  ("knapsack", 'W = 9\n[{"name": "\\u001b[2J", "w": 1, "v": 1}]'),
                                  ("coloring", "a\x1b]0;b-c"), ("queens", "\x1b[2J")):
                path.write_text(text, encoding="utf-8")
                done = run("solve", problem, path)
                self.assertNotRegex(done.stdout + done.stderr, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Size(unittest.TestCase):
    def setUp(self):
        self.path = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()), "large.txt")

    def read(self, problem, piece, times, *flags, before=""):
        """What solve prints for the file, which must take at most 4 times its size and 100 MB."""
        with self.path.open("w") as file:
            file.write(before)
            for _ in range(100):
                file.write(piece * (times // 100))
        with subprocess.Popen([PROGRAM, "solve", problem, self.path, "--json", "--max-steps", "1", *map(str, flags)],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            output = process.stdout.read()
            self.assertLess(os.wait4(process.pid, 0)[2].ru_maxrss * 1024, 4 * self.path.stat().st_size + 100e6)
        return json.loads(output)

    def test_blank_lines(self):
        self.assertEqual(self.read("queens", "\n", 100_000_000, before="8")["understood"], "8 queens, from its size")

    def test_too_many_numbers(self):
        for piece, before in (("1 ", ""), ("1\n", ""), ("1,", "nums = [")):
            self.assertIn("more than 100,000 numbers", self.read("partition", piece, 40_000_000, "--groups", 2,
                                                                 before=before)["message"])

    def test_many_sudokus(self):
        result = self.read("sudoku", PUZZLE + "\n", 800_000, "--instance", 800_001, before="1" + "." * 80 + "\n")
        self.assertEqual(result["understood"], "9×9, 24 givens, from one line")

    def test_one_edge_over_and_over(self):
        for piece in ("a-b,", "a b\n"):
            self.assertIn("2 vertices, 1 edge", self.read("coloring", piece, 4_000_000)["understood"])

    def test_a_deep_toml_key(self):
        self.path.write_text("format = 'backtrack-workspace'\n" + "a." * 50_000 + "b = 1\n")
        done = run(self.path)
        self.assertEqual(done.returncode, 2)
        self.assertIn("line 2: keys and lists nest at most 16 deep", done.stderr)


class InTheWindow(WindowTest):
    def test_both_readings_are_offered(self):
        path = self.folder / "numbers.txt"
        path.write_text("groups: 3\n6\n7 2 4 5 1 8\n")
        window = self.open(path)
        window.expect("7 numbers, 3 groups, with line 2 as one of the numbers", "dialog")
        window.click("6 numbers, 3 groups, with line 2 as their count")
        window.expect("Read 6 numbers, 3 groups, from a list; line 2 is read as their count", "notice")

    def test_enter_takes_the_usual_reading(self):
        path = self.folder / "exams.csv"
        path.write_text("CS-101,CS-102\nCS-101,MA-201\n")
        window = self.open(path)
        window.expect("How should this be read?", "dialog")
        window.key("Return")
        window.expect("Read 3 vertices, 2 edges", "notice")

    def test_a_slip_opens_in_the_editor_and_can_be_mended(self):
        path = self.folder / "sack.csv"
        path.write_text("capacity 9\nItem,Weight,Value\nA,5,10\nB,4,")
        window = self.open(path)
        window.expect("Line 4: an item needs both a weight and a value.", "editor")
        window.click("text", "editor")
        window.key("ctrl+End")
        window.type("40")
        window.expect("2 items, capacity 9", "editor")

    def test_the_editor_speaks_without_flags_and_switches_the_reading(self):
        path = self.folder / "sack.csv"
        path.write_text("weight;value\n1,5;3\n")
        window = self.open(path)
        window.expect("The capacity is missing.", "editor")
        window.type("1,500")  # The missing field has the keyboard.
        window.click("as a decimal mark")
        window.expect("1 item, capacity 1.5, from a table with a header", "editor")
        self.assertNotIn("--", window.text("editor"))
