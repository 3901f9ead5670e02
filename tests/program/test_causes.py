"""trace --why on random instances, judged by brute force that shares nothing with the program."""
import itertools
import random
import unittest
from fractions import Fraction

from program import objects, run


class Causes(unittest.TestCase):
    def setUp(self):
        self.random = random.Random(14)
        self.seen = set()

    def explained(self, *arguments, givens=()):
        """Each prune and forced move, with its causes and the moves that stood, oldest first."""
        standing, marks = list(givens), []
        for event in objects("trace", *arguments, "--why", "--to", 1500):
            move = (event.get("var"), event.get("value"))
            if event["event"] in ("prune", "forced"):
                because = [tuple(cause) for cause in event["because"]]
                self.assertLessEqual(set(because), set(standing), (arguments, event))
                self.seen.add(event["reason"])
                yield event, move, because, standing
            else:
                self.assertNotIn("because", event)
            if event["event"] == "choose":
                marks.append(len(standing))
            if event["event"] in ("choose", "forced"):
                standing.append(move)
            if event["event"] == "unchoose":
                del standing[marks.pop():]
            if event["event"] == "deepen":
                standing = list(givens)
            if event["event"] == "solution":
                self.solution = list(standing)

    def check_constraints(self, arguments, values, clash, givens=(), units=()):
        """Each candidate that the event rules out must be matched with the oldest move against it."""
        for event, (var, value), because, standing in self.explained(*arguments, givens=givens):
            if event["reason"] == "symmetry":
                self.assertEqual(because, standing)
                continue
            if event["reason"] == "conflict":
                readings = [[(var, value)]]
            elif event["reason"] == "hidden-single" or var is None:
                readings = [[(cell, value) for cell in unit if cell != var]
                            for unit in units if var is None or var in unit]
            else:
                readings = [[(var, other) for other in values if other != value]]
            oldest = [[next((move for move in standing if clash(move, candidate)), None)
                       for candidate in ruled_out] for ruled_out in readings]
            self.assertIn(because, oldest, (arguments, event))

    def test_queens(self):
        def clash(a, b):
            return a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])
        for size, propagate, pick, symmetry in itertools.product(
                (5, 6, 7), ("none", "forward", "forced"), ("first", "fewest"), ("off", "on")):
            pins = [(self.random.randrange(size), self.random.randrange(size))] * (symmetry == "off")
            board = " ".join([str(size)] + [f"{row}:{column}" for row, column in pins])
            self.check_constraints(("queens", board, "--propagate", propagate, "--pick", pick,
                                    "--symmetry", symmetry, "--find", "all"), range(size), clash, pins)
        self.assertEqual(self.seen, {"conflict", "wipeout", "naked-single", "symmetry"})

    def test_sudoku(self):
        units = [[cell for cell in range(81) if place(cell) == unit] for unit in range(9) for place in
                 (lambda c: c // 9, lambda c: c % 9, lambda c: c // 27 * 3 + c % 9 // 3)]
        peers = [{other for unit in units if cell in unit for other in unit} for cell in range(81)]

        def clash(a, b):
            return a[0] == b[0] or a[1] == b[1] and a[0] in peers[b[0]]
        homeless = False
        for propagate in ("hidden",) * 12 + ("naked", "none") * 2:
            givens = {}
            while len(givens) < 22:
                move = (self.random.randrange(81), self.random.randint(1, 9))
                if not any(clash(given, move) for given in givens.items()):
                    givens[move[0]] = move[1]
            grid = "".join(str(givens.get(cell, ".")) for cell in range(81))
            arguments = ("sudoku", grid, "--propagate", propagate, "--find", "all")
            self.check_constraints(arguments, range(1, 10), clash, sorted(givens.items()), units)
            homeless |= "no place left" in run("trace", *arguments, "--to", 1500).stdout
        self.assertEqual(self.seen, {"conflict", "wipeout", "naked-single", "hidden-single"})
        self.assertTrue(homeless)

    def test_coloring(self):
        for propagate, symmetry, _ in itertools.product(("none", "forward", "arc"), ("on", "off"), range(4)):
            edges = [(vertex, vertex + 1) for vertex in range(7)]
            edges += [pair for pair in itertools.combinations(range(8), 2) if self.random.random() < 0.3]
            self.check_constraints(
                ("coloring", ",".join(f"{a}-{b}" for a, b in edges), "--colors", 3, "--find", "all",
                 "--propagate", propagate, "--symmetry", symmetry), range(3),
                lambda a, b: a[1] == b[1] and tuple(sorted((a[0], b[0]))) in edges)
        self.assertEqual(self.seen, {"conflict", "wipeout", "naked-single", "symmetry"})

    def test_exact_cover(self):
        for _ in range(25):
            options = [set(self.random.sample(range(7), self.random.randint(2, 3))) for _ in range(10)]
            text = "\n".join(" ".join("ABCDEFG"[item] for item in sorted(option))
                             for option in [range(7), *options])
            for _, (item, _), because, standing in self.explained("exact-cover", text):
                self.assertEqual(because, [next(move for move in standing if options[move[1]] & option)
                                           for option in options if item in option])
        self.assertEqual(self.seen, {"wipeout"})

    def test_knapsack(self):
        for bound, order, _ in itertools.product(("fractional", "remaining"), ("ratio", "given"), range(6)):
            items = [(self.random.randint(1, 12), self.random.randint(1, 30)) for _ in range(8)]
            text = ",".join(f"{weight}:{value}" for weight, value in items)
            self.solution = []

            def total(moves, column):
                return sum(items[item][column] for item, taken in moves if taken)
            for event, move, because, standing in self.explained(
                    "knapsack", text, "--capacity", 25, "--bound", bound, "--order", order):
                if event["reason"] == "overweight":
                    self.assertEqual(because, [taken for taken in standing if taken[1]])
                    self.assertGreater(total(because + [move], 0), 25)
                    continue
                self.assertEqual(because, standing)
                self.assertEqual(event["limit"], total(self.solution, 1))
                rest = [item for item in range(8) if item not in dict(because)]
                sacks = [because + list(zip(rest, choice)) for choice in itertools.product((0, 1), repeat=len(rest))]
                most = max(total(sack, 1) for sack in sacks if total(sack, 0) <= 25)
                ceiling, room = Fraction(total(because, 1)), 25 - total(because, 0)
                for weight, value in sorted((items[item] for item in rest), key=lambda it: it[0] / it[1]):
                    part = min(room, weight) if bound == "fractional" else weight
                    ceiling, room = ceiling + Fraction(value * part, weight), room - part
                self.assertAlmostEqual(sum(event["terms"]), ceiling)
                self.assertTrue(most <= ceiling <= event["limit"])
        self.assertEqual(self.seen, {"overweight", "bound"})

    def test_partition_and_combination_sum(self):
        for _ in range(12):
            numbers = [self.random.randint(2, 9) for _ in range(7)]
            numbers.append(3 - sum(numbers) % 3)
            text, target = ",".join(map(str, numbers)), sum(numbers) // 3
            for problem, flag, amount in (("partition", "--groups", 3), ("combination-sum", "--target", target)):
                for event, move, because, standing in self.explained(problem, text, flag, amount):
                    if event["reason"] == "symmetry":
                        self.assertEqual(because, standing)
                        continue
                    self.assertEqual(because, [other for other in standing if other[1] == move[1]])
                    self.assertGreater(sum(numbers[index] for index, _ in because + [move]), target)
        self.assertEqual(self.seen, {"overshoot", "symmetry"})

    def test_tiles(self):
        def slid(board, tiles):
            board = list(board)
            for tile in tiles:
                here, gap = board.index(tile), board.index(0)
                board[here], board[gap] = 0, tile
            return tuple(board)

        def movable(board):
            gap = board.index(0)
            return [tile for cell, tile in enumerate(board) if abs(cell // 3 - gap // 3) + abs(cell % 3 - gap % 3) == 1]
        distances = {(1, 2, 3, 4, 5, 6, 7, 8, 0): 0}
        for board in (queue := list(distances)):
            for after in (slid(board, [tile]) for tile in movable(board) if distances[board] < 16):
                if after not in distances:
                    distances[after] = distances[board] + 1
                    queue.append(after)
        for heuristic in ("manhattan", "linear-conflict", "misplaced", "none") * 2:
            start = self.random.choice([board for board in queue if distances[board] == 12])
            for event, move, because, standing in self.explained(
                    "tiles", ",".join(map(str, start)), "--heuristic", heuristic):
                self.assertEqual(because, standing)
                self.assertGreater(sum(event["terms"]), event["limit"])
                self.assertEqual(event["terms"][0], len(because) + 1)
                after = slid(start, [tile for tile, _ in because + [move]])
                self.assertLessEqual(sum(event["terms"][1:]), distances.get(after, 31))
                if heuristic == "manhattan":
                    self.assertEqual(sum(event["terms"][1:]), sum(
                        abs(cell // 3 - (tile - 1) // 3) + abs(cell % 3 - (tile - 1) % 3)
                        for cell, tile in enumerate(after) if tile))
        self.assertEqual(self.seen, {"threshold"})

    def test_without_the_flag_there_are_no_causes(self):
        self.assertNotIn("because", run("trace", "queens", 5).stdout)
