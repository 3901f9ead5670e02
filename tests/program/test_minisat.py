"""SAT against MiniSat, on formulas that are too large for a truth table."""
import random
import subprocess
import unittest

from program import solve

OPTIONS = [["--propagate", propagate, "--pick", pick] for propagate in ("unit", "pure") for pick in ("first", "most-frequent")]


class MiniSat(unittest.TestCase):
    def test_both_agree_and_each_solution_is_a_model(self):
        draw = random.Random(1)
        verdicts = set()
        for variables in range(20, 60):
            clauses = [[it * draw.choice((1, -1)) for it in draw.sample(range(1, variables + 1), 3)]
                       for _ in range(round(4.3 * variables))]
            text = f"p cnf {variables} {len(clauses)}\n" + "".join(f"{a} {b} {c} 0\n" for a, b, c in clauses)
            verdict = {10: "solved", 20: "unsolvable"}[subprocess.run(["minisat"], input=text, text=True,
                                                                      capture_output=True, check=False).returncode]
            verdicts.add(verdict)
            for flags in OPTIONS:
                result, = solve("sat", "-", *flags, stdin=text)
                self.assertEqual(result["status"], verdict, (variables, flags))
                if verdict == "solved":
                    self.assertEqual([abs(it) for it in result["solution"]], list(range(1, variables + 1)))
                    self.assertFalse([it for it in clauses if set(it).isdisjoint(result["solution"])])
        self.assertEqual(verdicts, {"solved", "unsolvable"})
