"""Constraint models: the textbook's figures, MiniZinc's solutions, and what is refused."""
import csv
import json
import pathlib
import random
import subprocess
import tempfile
import tomllib
import unittest

from program import ROOT, WindowTest, objects, run, solve

EXAMPLES = {it["name"]: it["input"]
            for it in tomllib.loads((ROOT / "assets/examples/csp.toml").read_text(encoding="utf-8"))["example"]}
STRATEGIES = [("--propagate", propagate, "--backjump", jump, "--pick", pick, "--values", values)
              for propagate, jump, pick, values in (("none", "on", "degree", "ascending"),
                                                    ("forward", "on", "fewest", "least-constraining"),
                                                    ("arc", "on", "first", "ascending"))]


def result(model, *flags):
    return solve("csp", model, *flags)[0]


def solutions(model, *flags):
    """Each as its values in the order declared, read off the trace."""
    found, values = [], {}
    for event in objects("trace", "csp", model, "--find", "all", *flags):
        if event["event"] in ("choose", "forced"):
            values[event["var"]] = event["value"]
        if event["event"] == "solution":
            found.append([values[var] for var in sorted(values)])
    return sorted(found)


def flat(value):
    return [item for part in value for item in flat(part)] if isinstance(value, list) else [value]


def gecodes_solutions(model):
    done = subprocess.run(["minizinc", "--solver", "gecode", "-G", "std", "-a", "--output-mode", "json", "--input-from-stdin"],
                          input=model, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr + model
    return [json.loads(part) for part in done.stdout.split("----------")[:-1]]


def random_model(seed):
    rng = random.Random(seed)

    def number(depth):
        if depth == 0 or rng.random() < 0.3:
            return rng.choice(["a", "b", "x[1]", "x[2]", "x[k]", "2", "w[2]"])
        left, right = number(depth - 1), number(depth - 1)
        divisor = rng.choice(["a", "b", "2", "x[1]"])
        return rng.choice([f"{left} + {right}", f"({left} - {right})", f"{left} * {right}", f"abs({left})", f"-({left})",
                           f"({left}) div {divisor}", f"({left}) mod {divisor}", "sum(i in 1..3 where i != 2)(w[i] * x[i])"])

    def truth(depth):
        if depth == 0 or rng.random() < 0.3:
            return rng.choice([f"{number(2)} {rng.choice(['=', '!=', '!=', '<', '<=', '>', '>='])} {number(1)}"] * 5 +
                              [f"{number(1)} in {{-1, 0, 2}}", "forall(i in 1..2)(x[i] <= x[i + 1])"])
        joint = rng.choice(["/\\", "\\/", "\\/", "->", "<-", "<->", "xor"])
        return rng.choice([f"{truth(depth - 1)} {joint} {truth(depth - 1)}", f"not ({truth(depth - 1)})"])

    extra = rng.choice(["alldifferent([a, x[1] + 1, x[2]])", "table([a, b], [| 0, 1 | -2, 3 | 1, 1 | 1, -1 |])", "true"])
    return ("include \"globals.mzn\";\nint: k = 3; array[1..3] of int: w = [2, -1, 3];\n"
            "var -2..1: a; var {-1, 1, 3}: b; array[1..k] of var 0..2: x;\n" +
            "".join(f"constraint {it};\n" for it in (truth(2), truth(1), extra)) + "solve satisfy;\n")


class Figures(unittest.TestCase):
    def test_queens_have_the_counts_of_kondrak_and_van_beek(self):
        for flags, six, eight in ((("none",), (153, 742, 2016), (2057, 13664, 46752)),
                                  (("none", "--backjump", "on"), (149, 664, 1828), (1948, 11815, 41128)),
                                  (("forward",), (131, 0, 964), (1725, 0, 13024)),
                                  (("forward", "--backjump", "on"), (130, 0, 962), (1714, 0, 13003)),
                                  (("arc",), (31,), (427,))):
            for size, counts in ((6, six), (8, eight)):
                found = result(EXAMPLES["queens"].replace("n = 8", f"n = {size}"), "--find", "all", "--propagate", *flags)
                self.assertEqual((found["nodes"], found["rejected"], found["checks"])[:len(counts)], counts, flags)

    def test_a_comparison_has_the_checks(self):
        table = run("compare", "csp", "example:queens", "--find", "all", "--vary", "propagate", "--csv").stdout
        self.assertEqual([row["checks"] for row in csv.DictReader(table.splitlines())][:2], ["46752", "13024"])

    def test_australia(self):
        for colours, count in (("red, green", 0), ("red, green, blue", 18), ("red, green, blue, pink", 768)):
            model = EXAMPLES["australia"].replace("red, green, blue", colours)
            self.assertEqual(result(model, "--find", "all")["solutions"], count)
        events = objects("trace", "csp", "example:australia", "--propagate", "forward",
                         "--assign", "WA=red, Q=green, V=blue", "--why")
        self.assertEqual((events[-1]["text"], events[-1]["because"]),
                         ("Dead end: SA has no value left.", [[0, 0], [2, 1], [4, 2]]))

    def test_the_jump_over_tasmania(self):
        back = [it for it in objects("trace", "csp", "example:australia-jump", "--backjump", "on") if it["event"] == "unchoose"]
        self.assertEqual([it.get("reason") for it in back[:2]], ["innocent", None])
        self.assertIn("T is innocent: it is not in the conflict set of SA, {Q, NSW, V}", back[0]["text"])

    def test_a_pick_names_what_decided_it(self):
        events = objects("trace", "csp", "example:australia", "--pick", "fewest", "--propagate", "forward")
        self.assertEqual([it["text"].split(". ")[0] for it in events if it["event"] == "choose"][:3],
                         ["SA ties on values, but has the highest degree, 5", "NT comes first of 3 that tie",
                          "Q ties on values, but has the highest degree, 1"])

    def test_the_puzzles(self):
        self.assertEqual(result("example:two-two-four", "--find", "all")["solutions"], 7)
        digits = result("example:send-more-money")["solution"]
        self.assertEqual(["".join(str(digits[it]) for it in word) for word in ("SEND", "MORE")], ["9567", "1085"])
        houses = result("example:zebra")["solution"]
        self.assertEqual((houses["pet"][-1], houses["drink"][-1]), (5, 1))

    def test_a_picked_arc_changes_the_order_and_not_the_outcome(self):
        def removed(*flags):
            events = objects("trace", "csp", "example:australia", "--propagate", "arc", "--assign", "WA=red", *flags)
            return [it["text"].split(":")[0] for it in events if it["event"] == "remove"][:2]
        self.assertEqual(removed(), ["NT loses red", "SA loses red"])
        self.assertEqual(removed("--arcs", "WA=red/1/SA>WA"), ["SA loses red", "NT loses red"])

    def test_for_other_problems_a_line_that_says_remove_is_no_event(self):
        trace = run("trace", "queens", 4).stdout.replace("\n", "\nremove 0 1\nremove the queen\n")
        checked, = objects("check", "queens", 4, "-", "--json", stdin=trace)
        self.assertEqual((checked["ok"], checked["rejected"]), (True, 18))
        self.assertNotIn("Note", checked["message"])

    def test_a_trace_has_the_values_themselves_and_is_checked(self):
        model = "var -3..-1: a; var {10, 20}: b; constraint b + a = 18; solve satisfy;"
        for trace, fault in (("remove 0 -3\nchoose 0 -2\nchoose 1 20\nsolution\n", None),
                             ("remove 0 -2\n", "missed-branch"), ("choose 1 15\n", "illegal-move")):
            self.assertEqual(json.loads(run("check", "csp", model, "-", "--json", stdin=trace).stdout)["fault"], fault)
        for flags in STRATEGIES:
            line = ("csp", "example:exams", "--find", "all", *flags)
            checked = json.loads(run("check", *line, "-", "--json", stdin=run("trace", *line).stdout).stdout)
            self.assertEqual((checked["ok"], checked["solutions"]), (True, 44), checked["message"])


class AgainstGecode(unittest.TestCase):
    def test_the_examples(self):
        for name, model in EXAMPLES.items():
            with self.subTest(name):
                theirs = [{key: [it["e"] if isinstance(it, dict) else it for it in flat(value)] for key, value in one.items()}
                          for one in gecodes_solutions(model)]
                for flags in STRATEGIES:
                    ours = result(model, "--find", "all", *flags)
                    self.assertEqual(ours["solutions"], len(theirs))
                    self.assertIn({key: flat(value) for key, value in ours["solution"].items()}, theirs)

    def test_random_models(self):
        solvable = 0
        for seed in range(90):
            model = random_model(seed)
            theirs = sorted([it["a"], it["b"], *it["x"]] for it in gecodes_solutions(model))
            self.assertEqual(solutions(model, *STRATEGIES[seed % 3]), theirs, model)
            solvable += bool(theirs)
        self.assertGreater(solvable, 45)


class Reading(unittest.TestCase):
    def test_what_real_files_have(self):
        model = r"""include "globals.mzn"; /* any order */
            constraint :: "top" forall(i in S)(i < n -> x[i] ≤ x[i + 1] − 1) :: domain;
            array[S] of var 1..n: x :: add_to_output; set of int: S = 1..n; int: n; n = 3;
            array[0..1, 0..1] of int: t = array2d(0..1, 0..1, [1, 2, 3, 4]); var 0..9: y = t[1, 0];
            solve :: int_search(x, first_fail, indomain_min) satisfy;
            output ["a;b \(x) \(if true then ";" else "\"" endif)", show_float(3, 1, 1.5)]"""
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        for encoding, end in (("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")):
            (folder / "m.mzn").write_bytes(model.replace("\n", end).encode(encoding))
            self.assertEqual(result(folder / "m.mzn")["solution"], {"x": [1, 2, 3], "y": 3})

    def test_a_refusal_has_the_name_and_the_line(self):
        for text, cause in (("var bool: b;", "'bool' is not in"), ("var 0.0..1.0: f;", "a float"), ("var int: i;", "'var int'"),
                            ("var set of 1..3: s;", "'var set'"), ("solve minimize x;", "'minimize' is not in"),
                            ("predicate p(var int: y) = y > 0;", "'predicate' is not in"),
                            ("constraint exists(i in 1..2)(x = i);", "'exists' is not in"),
                            ("constraint if x > 1 then true else false endif;", "'if' is not in"),
                            ("constraint [1, 2, 3][x] = 2;", "an index that is a variable"),
                            ("constraint y > 1;", "'y' is not declared"), ("var 1..2: x;", "'x' is declared twice"),
                            ("var 1..2: größe;", "only A to Z"), ("x != 2;", "begins with the word"),
                            ("constraint x > 1 && x < 3;", "'and' is /\\"),
                            ("constraint x > 1\nconstraint x < 3;", "';' should come before 'constraint'"),
                            ("constraint 1 < x < 3;", "join two comparisons"), ("constraint x + 1;", "true or false"),
                            ("int: n;", "'n' has no value"), ("int: n = n + 1;", "defined by itself"),
                            ("array[1..2] of int: a = [1];", "should have 2 items"), ("constraint x div 0 = 1;", "by zero"),
                            ("constraint [1, 2][3] = x;", "outside the array"),
                            ("constraint x * 2000000000 * 2000000000 > 0;", "overflow"),
                            ("int: n = 99999999999999999999;", "overflow"),
                            ("var 1..1000000000: y;", "100,000 values"), ("var 1..10001: y;", "10,000 values"),
                            ("array[1..100, 1..100] of var 1..2: y;", "5,000 variables"),
                            ("array[1..900] of var 1..2: y; constraint alldifferent(y);", "200,000 constraints"),
                            ("constraint forall(i, j, k in 1..9999)(true);", "5,000,000 steps"),
                            ("var 1..9999: y; var 1..9999: z; constraint y < z;", "too many pairs"),
                            ("constraint " + "(" * 99 + "x" + ")" * 99 + " = 1;", "more than 64 deep")):
            with self.subTest(text):
                done = run("solve", "csp", "-", stdin="var 1..3: x;\n" + text)
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, "line 2: ")
                self.assertIn(cause, done.stderr)

    def test_domains_of_several_words(self):
        for flags in STRATEGIES:
            self.assertEqual(solutions("var 0..200: x; var 0..130: y; constraint x = y + 70 /\\ y mod 64 = 0;", *flags),
                             [[70, 0], [134, 64], [198, 128]])


class InTheWindow(WindowTest):
    def test_clicks_set_up_the_position_of_the_book(self):
        window = self.open("csp", "example:australia", "--propagate", "forward")
        for move in ("WA = red", "Q = green", "V = blue"):
            window.click(move + "\nClick to assign")
        window.expect("Dead end: SA has no value left.")
        window.click("Domains")
        window.expect("at the start")
        window.key("ctrl+z")
        window.expect("SA loses green")
        self.assertEqual(window.count("forced", "pane 1"), ("2", "2"))

    def test_arc_by_arc_with_an_arc_of_ones_own(self):
        window = self.open("csp", "example:australia", "--assign", "WA=red")
        window.click("Arc by arc")
        window.key("Right")
        window.expect("Revise WA→NT: every value of WA has support.")
        window.key("d", "Right")
        window.click("SA→WA")
        window.expect("SA loses red")
        window.key("Right")
        window.expect("4 arcs join the queue")

    def test_a_faulty_model_opens_in_the_editor_until_it_is_mended(self):
        (self.folder / "m.mzn").write_text("var 1..3: x;\nconstraint x > y;\n")
        window = self.open(self.folder / "m.mzn")
        window.expect("Line 2: 'y' is not declared")
        window.click("text", "editor")
        window.key("ctrl+End")
        window.type("var 1..3: y;")
        window.expect("2 variables, 1 constraint")
        window.click("Done")
        window.key("End")
        window.expect("STOPPED AT THE FIRST SOLUTION")
