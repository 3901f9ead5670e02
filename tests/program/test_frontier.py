"""Branch and bound with a frontier, on the command line and in the window."""

import unittest

from program import WindowTest, objects, run, solve

JOBS = "9,2,7,8/6,4,3,7/5,8,1,8/7,6,9,4"


class CommandLine(unittest.TestCase):
    def test_the_trace_numbers_its_nodes(self):
        events = objects("trace", "assignment", JOBS, "--why")
        self.assertEqual([(e["node"], e["parent"], e["bound"]) for e in events if e["event"] == "open"][:5],
                         [(1, 0, 17), (2, 0, 10), (3, 0, 20), (4, 0, 18), (5, 2, 13)])
        self.assertEqual([e["node"] for e in events if e["event"] == "expand"], [0, 2, 5])
        last = events[-1]
        self.assertEqual((last["reason"], sum(last["terms"]), last["limit"], last["frontier"]), ("bound", 20, 13, 0))

    def test_counts_and_memory(self):
        result, = solve("assignment", JOBS)
        self.assertEqual([result[field] for field in ("best", "solution", "tried", "expanded", "max_frontier")],
                         [13, [1, 0, 2, 3], 10, 3, 6])
        rows = run("compare", "assignment", JOBS, "--vary", "search", "--csv").stdout.splitlines()
        self.assertEqual([row.split(",")[-3] for row in rows], ["max_frontier", "6", "4", "12"])

    def test_varying_leaves_out_what_needs_symmetry(self):
        results = objects("compare", "tsp", "example:one-way", "--vary", "all", "--json")
        self.assertEqual([result["best"] for result in results], [30] * 6)
        done = run("solve", "tsp", "example:one-way", "--symmetry", "on")
        self.assertEqual(done.returncode, 2)
        self.assertIn("needs a symmetric matrix", done.stderr)

    def test_a_frontier_past_its_cap_stops(self):
        result, = solve("tsp", "example:fourteen", "--search", "breadth", status=3)
        self.assertIn("passed its cap of 1,000,000 nodes", result["message"])

    def test_the_one_tree_proves_the_same_tour_with_few_nodes(self):
        weak, strong = (solve("tsp", "example:fourteen", "--bound", bound)[0] for bound in ("row-minima", "one-tree"))
        self.assertEqual(strong["best"], weak["best"])
        self.assertLess(100 * strong["nodes"], weak["nodes"])

    def test_the_terms_of_a_one_tree_add_up_with_its_penalties(self):
        events = objects("trace", "tsp", "example:fourteen", "--bound", "one-tree", "--why")
        cuts = [(it["bound"], it["terms"]) for it in events if "terms" in it]
        self.assertTrue(cuts)
        for bound, terms in cuts:
            self.assertEqual(sum(terms), bound)

    def test_what_does_not_apply_says_why(self):
        for arguments, cause in {("code", "--language", "python"): "cannot express --search best",
                                 ("check", "-"): "depth-first"}.items():
            done = run(arguments[0], "knapsack", "example:best-first", "--bound", "fractional", *arguments[1:])
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)

    def test_a_faulty_matrix_is_not_taken_for_a_path(self):
        self.assertIn("this row has 1 entry", run("solve", "assignment", "1,2/3").stderr)


class InTheWindow(WindowTest):
    def test_a_search_past_its_cap_offers_the_stronger_bound(self):
        window = self.open("tsp", "x,y\n" + "".join(f"{i * i * 111 % 101},{i * i * i * 53 % 103}\n" for i in range(1, 29)))
        window.expect("runs out of room")
        window.expect("Depth first")
        window.click("Spanning tree")
        window.key("End")
        window.expect("FINISHED: BEST")

    def test_the_queue_and_the_three_searches(self):
        window = self.open("assignment", JOBS, "--step", 13, size="1024x768")
        window.expect("Frontier, lowest bound first")
        window.expect("best 13, gap 0")
        window.click("Details")
        window.key("slash", "End")
        for text in ("in memory, 4 at most", "in memory, 6 at most", "in memory, 12 at most"):
            window.expect(text)

    def test_driving_by_the_nodes(self):
        window = self.open("assignment", JOBS)
        window.key("F8")
        for node in (0, 1):
            window.click(f"Node {node}", "pane 1")
        window.expect("Best first would have taken node 2, whose bound is 10.")

    def test_a_city_can_be_dragged(self):
        window = self.open("tsp", "x,y\n0,0\n300,0\n300,400", "--step", 99)
        window.expect("BEST 1200")
        window.key("ctrl+e")
        window.drag(window.find("C", "editor"), window.find("A", "editor"))
        window.key("Return", "End")
        window.expect("BEST 60")
