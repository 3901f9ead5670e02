"""What a heuristic saves, in the real window."""
import unittest

from program import WindowTest, objects, solve


class Candidates(unittest.TestCase):
    def test_remaining_drops_the_conflicts_and_nothing_else(self):
        arguments = ("queens", 8, "--find", "all", "--propagate", "forward")
        (every,), (left,) = solve(*arguments), solve(*arguments, "--candidates", "remaining")
        self.assertEqual((every["nodes"], every["rejected"]), (1725, 6860))
        self.assertEqual((left["nodes"], left["rejected"], left["solutions"]), (1725, 0, 92))

    def test_it_is_varied_only_by_name(self):
        self.assertEqual(len(objects("compare", "coloring", "example:k4", "--vary", "all", "--json")), 36)
        self.assertEqual(len(objects("compare", "coloring", "example:k4", "--vary", "all,candidates", "--json")), 72)


class InTheWindow(WindowTest):
    def test_toggling_pinning_and_hiding(self):
        window = self.open("sudoku", "example:very-hard")
        window.expect("173 · 286× fewer No heuristics 49,559")
        window.key("equal", "2")
        window.expect("58× more Pinned run 173")
        window.key("equal")
        window.expect("4.9× fewer No heuristics 49,559")
        window.key("q")
        window.expect("of ? nodes")
        self.assertNotRegex(window.text(), "49,559|10,102|× fewer")

    def test_the_shape_goes_to_a_node_and_zooms_to_single_ones(self):
        window = self.open("queens", 8, "--find", "all")
        window.click("Details")
        window.click("shape")
        self.assertAlmostEqual(int(window.count("nodes", "pane 1")[0].replace(",", "")), 2057 / 2, delta=5)
        for _ in range(14):
            window.act("click", 4)
        x, y = window.find("shape")
        nodes = []
        for offset in (-200, -190, 200):
            window.act("mousemove", x + offset, y)
            window.act("click", 1)
            nodes.append(int(window.count("nodes", "pane 1")[0].replace(",", "")))
        self.assertLessEqual(nodes[1] - nodes[0], 1)
        self.assertIn(nodes[2] - nodes[0], range(2, 5))

    def test_the_look_ahead_toggle_sets_both_and_says_so(self):
        window = self.open("queens", 6, "--find", "all")
        window.key("ctrl+9", "1")
        window.expect("Only values left", "notice")
        self.assertEqual(window.count("tried", "pane 1")[1], "131")
        window.key("1")
        self.assertEqual(window.count("tried", "pane 1")[1], "895")

    def test_the_ladder_opens_a_rung(self):
        window = self.open("sudoku", "example:very-hard")
        window.key("u")
        window.expect("27× fewer", "ladder")
        window.expect("enlarged", "ladder")
        window.click("Open: + a cell with one digit left")
        window.expect("of 1,851 nodes", "pane 1")

    def test_the_gallery_pairs_and_goes_to_a_solution(self):
        window = self.open("queens", 8, "--find", "all")
        window.key("End", "ctrl+9", "shift+v")
        window.expect("92 solutions, in 46 mirror pairs")
        window.click("Solution 91\n")
        self.assertEqual(window.count("solutions", "pane 1"), ("91", "92"))

    def test_all_solutions_stays_on_for_another_example(self):
        window = self.open("queens", 4, "--find", "all")
        window.click("example")
        window.click("6 queens")
        window.expect("of 153 nodes")
