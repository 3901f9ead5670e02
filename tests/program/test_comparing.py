import csv
import unittest

from program import WindowTest, objects, run, solve


class CommandLine(unittest.TestCase):
    def test_compare_gives_what_solve_gives_for_each_combination(self):
        rows = objects("compare", "knapsack", "example:four-items", "--vary", "order,bound", "--json")
        self.assertEqual(len(rows), 8)
        for row in rows:
            flags = [word for name, value in row["options"].items() for word in ("--" + name, value)]
            self.assertEqual([row], solve("knapsack", "example:four-items", *flags))
        text = run("compare", "knapsack", "example:four-items", "--vary", "order,bound", "--csv").stdout
        self.assertEqual([int(line["tried"]) for line in csv.DictReader(text.splitlines())],
                         [row["tried"] for row in rows])

    def test_a_run_at_the_limit_is_not_finished(self):
        done = run("compare", "sudoku", "example:very-hard", "--vary", "propagate", "--max-steps", 5000)
        self.assertEqual(done.returncode, 3)
        self.assertRegex(done.stdout, r"hidden +1 solution.*\n.*naked +hit the step limit +> ")
        self.assertIn("no option --size", run("compare", "queens", 4, "--vary", "size").stderr)

    def test_estimate(self):
        result, = objects("estimate", "queens", 8, "--find", "all", "--probes", 200000, "--json")
        self.assertEqual(list(result), ["estimate", "stderr", "probes"])
        self.assertAlmostEqual(result["estimate"], 2057, delta=0.02 * 2057)


class InTheWindow(WindowTest):
    def test_compare_shows_ghosts_and_the_first_difference(self):
        window = self.open("knapsack", "example:four-items")
        window.click("Analyse")
        window.click("Compare")
        window.click("No bound")
        window.expect("20 by bound: 29 − 9 = 20 tried", "comparison")
        window.click("First difference")
        window.expect("cuts this node (bound)", "comparison")
        window.key("End")
        window.expect("14 tried", "pane 1")
        window.key("Home", "k", "Right", "Right", "Right")
        self.assertEqual([window.count("nodes", pane)[0] for pane in ("pane 1", "pane 2")], ["4", "4"])

    def test_the_strategy_table_sorts_and_opens_a_run(self):
        window = self.open("sudoku", "example:very-hard")
        window.click("Analyse")
        window.click("Strategy table")
        window.expect("6 of 6 runs done")
        window.click("Nodes")
        window.click("Nodes")
        texts = window.texts("strategies")
        self.assertLess(texts.index("49,559"), texts.index("10,102"))
        window.click("Open: Most constrained first, Naked singles")
        window.expect("1,851", "pane 1")

    def test_charts_and_probes(self):
        window = self.open("queens", 8, "--find", "all")
        window.key("F3")
        window.expect("Prunes by reason")
        window.key("F4", "Right")
        window.expect("1 × 8 = 8")
        window.click("Run many")
        window.expect("FROM 200,000")
        window.expect("true count, 2,057")

    def test_a_long_run_has_a_forecast(self):
        self.open("queens", 19, "--find", "all").expect(" left", "pane 1")
