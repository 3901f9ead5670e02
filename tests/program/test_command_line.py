import json
import signal
import subprocess
import unittest

from program import PROGRAM, objects, run, solve


class Solve(unittest.TestCase):
    def test_json_has_the_documented_fields(self):
        self.assertEqual(solve("knapsack", "example:four-items"), [{
            "problem": "knapsack", "instance": 1, "options": {"order": "ratio", "bound": "fractional"},
            "status": "solved", "solution": [1, 3], "best": 90, "nodes": 7, "tried": 9, "guesses": 6,
            "rejected": 2, "cuts": 2, "forced": 0, "solutions": 1, "steps": 17, "max_depth": 4,
            "levels": [1, 2, 2, 1, 1], "understood": "4 items, capacity 10, from an example"}])

    def test_output_for_people(self):
        text = run("solve", "queens", 4).stdout
        self.assertIn(". Q . .\n. . . Q\nQ . . .\n. . Q .\n", text)
        self.assertRegex(text, r"\ntried +27 ")

    def test_fourteen_queens(self):
        self.assertEqual(solve("queens", 14, "--find", "all")[0]["nodes"], 27358553)

    def test_unsolvable_is_no_error(self):
        self.assertEqual(solve("queens", 3)[0]["status"], "unsolvable")

    def test_a_limit_stops_only_a_search_that_needs_more(self):
        stopped, = solve("queens", 4, "--find", "all", "--max-steps", 77, status=3)
        self.assertEqual((stopped["status"], stopped["steps"]), ("stopped", 77))
        self.assertEqual(solve("queens", 4, "--find", "all", "--max-steps", 78)[0]["status"], "solved")

    def test_ctrl_c_prints_the_counts_so_far(self):
        with subprocess.Popen([PROGRAM, "solve", "queens", "-", "--find", "all", "--json"], text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            process.stdin.write("13\n50\n")
            process.stdin.close()
            process.stdout.readline()  # The first result shows that the program is under way.
            process.send_signal(signal.SIGINT)
            rest = process.stdout.read()
        self.assertEqual(process.returncode, 3)
        self.assertEqual(json.loads(rest)["status"], "stopped")

    def test_a_bad_instance_does_not_cost_the_rest(self):
        results = solve("sudoku", "-", stdin="1.....1..1.....1\n11..............\n" + "." * 16, status=2)
        self.assertEqual([r["status"] for r in results], ["solved", "invalid", "solved"])
        self.assertIn("line 2: the givens clash: r1c1 and r1c2", results[1]["message"])
        self.assertEqual([r["instance"] for r in solve("queens", "4\n5\n6", "--instance", 2)], [2])

    def test_the_seed_decides_a_random_order(self):
        def columns(seed):
            return solve("queens", 8, "--values", "random", "--seed", seed)[0]["solution"]
        self.assertEqual(columns(5), columns(5))
        self.assertNotEqual(columns(5), columns(6))


class Trace(unittest.TestCase):
    def test_a_range_is_inclusive(self):
        self.assertEqual(objects("trace", "queens", 4, "--from", 3, "--to", 4), [
            {"step": 3, "event": "prune", "depth": 1, "var": 1, "value": 1, "scope": "candidate",
             "reason": "conflict", "text": "Row 1, column 1 is on a diagonal with the queen in row 0."},
            {"step": 4, "event": "choose", "depth": 2, "var": 1, "value": 2,
             "text": "Row 1, column 2 is safe: put a queen there."}])

    def test_it_agrees_with_solve(self):
        events = objects("trace", "sudoku", "example:hard")
        result, = solve("sudoku", "example:hard")
        self.assertEqual(len(events), result["steps"])
        self.assertEqual(sum(e.get("scope") == "node" for e in events), result["cuts"])


class Usage(unittest.TestCase):
    def test_every_listed_example_runs(self):
        catalog, = objects("list", "--json")
        for problem in catalog["problems"]:
            self.assertTrue(problem["options"] and problem["examples"])
            for example in problem["examples"]:
                done = run("solve", problem["name"], "example:" + example["name"], "--max-steps", 1000)
                self.assertIn(done.returncode, (0, 3), done.stderr)

    def test_help_and_version(self):
        self.assertIn("--bound fractional|remaining|none", run("solve", "--help").stdout)
        self.assertIn("trace", run("--help").stdout)
        self.assertRegex(run("--version").stdout, r"^Backtrack Lab \d")

    def test_errors_name_their_cause(self):
        for arguments, cause in [
            ("solve queens 0", "from 1 to 64, not '0'"),
            ("solve queens -3", "not '-3'"),
            ("solve queens 8 --pick best", "first|fewest, not 'best'"),
            ("solve queens 8 --bound none", "no option --bound"),
            ("solve queens 8 --frobnicate", "--frobnicate"),
            ("solve queens 8 --max-steps many", "--max-steps"),
            ("solve queens 8 --instance 2", "no instance 2"),
            ("solve queens", "input is missing"),
            ("solve chess 8", "no problem called 'chess'"),
            ("solve sudoku 12345", "this has 5"),
            ("solve sudoku missing.txt", "missing.txt: cannot open"),
            ("solve sudoku example:nope", "no example called 'nope'"),
            ("solve knapsack 1:2", "--capacity"),
            ("solve knapsack 1:-2 --capacity 3", "negative"),
            ("trace queens 4 --from 5 --to 2", "after --to"),
            ("queens 4 --size big", "WIDTHxHEIGHT"),
            ("queens 4", "no display"),
        ]:
            with self.subTest(arguments):
                done = run(*arguments.split())
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)
