"""Constraint models: the textbook's figures, MiniZinc's solutions, and what is refused."""
import csv
import json
import pathlib
import random
import subprocess
import tempfile
import tomllib
import unittest
import urllib.parse

from model_maker import ModelMaker
from program import PROGRAM, ROOT, WindowTest, objects, run, solve

EXAMPLES = {it["name"]: it["input"]
            for it in tomllib.loads((ROOT / "core/problems/csp/examples.toml").read_text(encoding="utf-8"))["example"]}
STRATEGIES = [("--propagate", propagate, "--backjump", jump, "--pick", pick, "--values", values)
              for propagate, jump, pick, values in (("none", "on", "degree", "ascending"),
                                                    ("forward", "on", "fewest", "least-constraining"),
                                                    ("arc", "on", "first", "ascending"))]


def result(model, *flags, stdin=None):
    return solve("csp", model, *flags, stdin=stdin)[0]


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


def run_gecode(model):
    source = ["--input-from-stdin"] if isinstance(model, str) else [model]
    return subprocess.run(["minizinc", "--solver", "gecode", "-G", "std", "-a", "--output-mode", "json", *source],
                          input=model if isinstance(model, str) else "", capture_output=True, text=True, timeout=120)


def gecodes_solutions(model):
    done = run_gecode(model)
    assert done.returncode == 0, f"{done.stderr}{model}"
    return [json.loads(part) for part in done.stdout.split("----------")[:-1]]


def refusal(model):
    """Empty if it is read."""
    done = run("solve", "csp", "-", "--json", stdin=model) if isinstance(model, str) else run("solve", "csp", model, "--json")
    return json.loads(done.stdout).get("message", "")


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
                if "maximize" in model:
                    self.assertEqual(result(model)["solution"], gecodes_solutions(model)[-1])
                    continue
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

    def agree(self, model):
        """On all the solutions. Returns whether there are any."""
        names = list(result("-", stdin=model)["solution"] or ())
        theirs = sorted([int(it["e"][1:]) if isinstance(it, dict) else it for name in names for it in flat(one[name])]
                        for one in gecodes_solutions(model))
        self.assertEqual(solutions(model), theirs, model)
        return bool(theirs)

    def test_models_in_varied_syntax(self):
        self.assertGreater(sum(self.agree(ModelMaker(seed).model()) for seed in range(80)), 45)

    def test_a_model_with_a_slip_is_refused_unless_minizinc_gives_the_same_answer(self):
        models = [ModelMaker(seed).model(has_slip=True) for seed in range(400)]
        read = [model for model in models if not refusal(model)]
        self.assertTrue(10 < len(read) < 100, len(read))
        for model in read:
            self.agree(model)

    def test_what_is_easily_misread(self):
        for text in ('constraint :: "total" (x + y) + 1 = 3;', 'constraint :: "a\\(x)" (x + 1) * 2 > 4;',
                     "int: i = 2; constraint x = sum(i, j in 1..i)(1) - 2;",
                     'include "alldifferent.mzn"; constraint alldifferent([x div y]);',
                     "constraint not ([x div y, 1][2] = 1);", "constraint forall(i in [y div x])(i = 0);",
                     "constraint (x > 1) :: (domain);", "constraint x = sum([1 | _ in 1..2]);",
                     "enum M = {m0, m1}; set of int: S = M; var S: z;",
                     "enum M = {m0, m1}; int: low = m0; var low..m1: z;", "array[1..0, 1..3] of int: none = [||];"):
            with self.subTest(text):
                self.assertTrue(self.agree(f"var 1..3: x; var 0..1: y; {text} solve satisfy;"))

    def test_what_minizinc_refuses_is_refused(self):
        for text, cause in (('output [show(x)] solve maximize x', "';' should come before 'solve'"),
                            ('output ["a"] int: n = 2', "';' should come before 'int'"),
                            ('output ["a"] include "rules.mzn"', "';' should come before 'include'"),
                            ('output ["a"; constraint x > 1', "']' should come before ';'"),
                            ('output ["a]; constraint x > 1;\noutput [b"]', "no closing quote"),
                            ('include "globals.mzn" solve maximize x', "';' should come before 'solve'"),
                            ('include "rules.mzn"', "cannot include 'rules.mzn'"),
                            ("solve :: int_search([x]; constraint x > 1) satisfy", "')' should come before ';'"),
                            ("solve satisfy; solve satisfy", "only one 'solve'"), ("constraint x > 1;", "ends nothing"),
                            ("array[1..3] of int: w = array1d(0..2, [5, 6, 7])", "numbered 1..3, but those of its value 0..2"),
                            ("array[0..1] of var 1..3: w = [x, x]", "numbered 0..1"),
                            ("array[{1, 3}] of var 1..2: y", "no gaps"), ("set of 1..3: S = {5}", "cannot hold 5"),
                            ('include "table.mzn"; constraint table([x], array2d(1..1, 0..0, [1]))', "its columns 0..0"),
                            ("constraint forall(i in 1..3 where i mod 2)(x != i)", "true or false"),
                            ("constraint bool2int(x) = 1", "true or false"), ("int: n = true; constraint n", "true or false"),
                            ("constraint false -> y > 1", "'y' is not declared"), ("var 1..3: true", "is a keyword"),
                            ("constraint forall(i in 1..2, i in 1..2)(x > i)", "'i' is declared twice"),
                            ("var 1..3: y = z; var 1..3: z = y", "defined by itself"), ("int: n = [x, 1][2]", "is a variable"),
                            ("enum E = {a}; enum F = {b}; constraint a = b", "two different enums"),
                            ("enum E = {a}; array[E] of int: w = [1]; constraint x = w[1]", "must be of the enum 'E'"),
                            ("enum E = {a}; var E: e = 1", "must be of the enum 'E'"), ("var {true}: y", "'set of bool'")):
            with self.subTest(text):
                model = f"var 1..3: x;\n{text};\n"
                self.assertNotEqual(run_gecode(model).returncode, 0)
                self.assertIn("line 2: ", refusal(model))
                self.assertIn(cause, refusal(model))


class WithFiles(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, files):
        """Returns the path of the first."""
        for name, text in files.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / next(iter(files))

    def test_included_files_are_read_as_minizinc_reads_them(self):
        model = self.write({"m.mzn": 'var 1..4: x; include "parts/a.mzn"; include "größe.mzn"; include "table.mzn"',
                            "parts/a.mzn": 'include "b.mzn"; include "../größe.mzn"; var 1..n: y % no semicolon',
                            "parts/b.mzn": "constraint x < y;", "größe.mzn": "int: n = 3;",
                            "table.mzn": "constraint false;"})
        self.assertEqual((result(model, "--find", "all")["solutions"], len(gecodes_solutions(model))), (3, 3))

    def test_files_that_include_each_other_are_read_once(self):
        model = self.write({"m.mzn": 'var 1..3: x; include "a.mzn";', "a.mzn": 'include "m.mzn"; constraint x > 1;'})
        self.assertEqual(result(model, "--find", "all")["solutions"], 2)

    def test_a_fault_has_its_own_file_and_line(self):
        whole = {"m.mzn": 'var 1..3: x;\ninclude "a.mzn";\n', "a.mzn": '\n\ninclude "b.mzn"; ', "b.mzn": "\n\n\n"}
        for name, line in (("m.mzn", 3), ("a.mzn", 3), ("b.mzn", 4)):
            for fault in ("constraint y > 1;", "/* constraint x > 1;", 'include "none.mzn";', "constraint (x > 1"):
                with self.subTest(name=name, fault=fault):
                    model = self.write(whole | {name: whole[name] + fault})
                    self.assertIn(f"{self.folder / name}, line {line}: ", refusal(model))

    def test_nothing_is_read_outside_the_folder_of_a_model_on_disk(self):
        outside = self.write({"rules.mzn": "constraint x > 1;", "own/m.mzn": "", "own2/rules.mzn": ""})
        (self.folder / "own/link.mzn").symlink_to(outside)
        for name in ("../rules.mzn", outside, "link.mzn", "../own2/rules.mzn", "."):
            self.assertIn("line 1: cannot include", refusal(self.write({"own/m.mzn": f'var 1..3: x; include "{name}";'})))
        text = 'var 1..3: x; include "rules.mzn";'
        for argument in (text, "-"):
            self.assertIn("cannot include 'rules.mzn'", run("solve", "csp", argument, stdin=text, cwd=self.folder).stderr)

    def test_what_is_huge_is_refused_in_little_memory(self):
        self.write({"huge.mzn": "% " + "x" * 2_000_000} | {f"{i}.mzn": f'include "{i + 1}.mzn";' for i in range(99)})
        for text, cause in ((f"array[1..5000] of var 1..2: {'q' * 900_000};", "a name may have 1,000"),
                            (f"enum E = {{{'e' * 900_000}}}; array[E, 1..5000] of var 1..2: q;", "a name may have 1,000"),
                            ("var 1..2: " + "q" * 20_000_000 + ";", "1 MB"), ('include "huge.mzn";', "1 MB"),
                            ('include "0.mzn";', "nested more than 64"),
                            ("var 1..2: x; constraint forall(i in 1..99)(x in i..99999);", "5,000,000 steps"),
                            ("".join(f"set of int: S{i} = {i}..99999;" for i in range(999)), "5,000,000 steps")):
            with self.subTest(text[:50]):
                done = subprocess.run(["prlimit", f"--data={600 << 20}", PROGRAM, "solve", "csp", self.write({"m.mzn": text})],
                                      capture_output=True, text=True, timeout=120)
                self.assertIn(cause, done.stderr)


class Reading(unittest.TestCase):
    def test_a_markdown_fence_hides_nothing_on_its_line(self):
        for model in ("```minizinc\nvar 1..3: x;\nconstraint x > 1;\n```", "var 1..3: x;\n```constraint x > 1;```"):
            self.assertEqual(result(model, "--find", "all")["solutions"], 2)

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
        for text, cause in (("var 0.0..1.0: f;", "a float"), ("var float: f;", "'var float'"), ("var int: i;", "'var int'"),
                            ("var set of 1..3: s;", "'var set'"), ("var opt 1..3: y;", "'opt' is not in"),
                            ("constraint y > 1;", "'y' is not declared"), ("var 1..2: x;", "'x' is declared twice"),
                            ("var 1..2: größe;", "only A to Z"), ("x != 2;", "begins with the word"),
                            ("constraint x > 1 && x < 3;", "'and' is /\\"),
                            ("constraint x > 1\nconstraint x < 3;", "';' should come before 'constraint'"),
                            ("constraint 1 < x < 3;", "join two comparisons"), ("constraint x + 1;", "true or false"),
                            ("/**/ constraint x > 1;", "only begins a comment"),
                            ("var 0..1: y; constraint forall(i in [x div y])(i > 0);", "divisor could be 0"),
                            ("int: n;", "'n' has no value"), ("int: n = n + 1;", "defined by itself"),
                            ("array[1..2] of int: a = [1];", "should have 2 items"), ("constraint x div 0 = 1;", "by zero"),
                            ("constraint [1, 2][3] = x;", "outside the array"),
                            ("constraint x * 2000000000 * 2000000000 > 0;", "overflow"),
                            ("int: n = 99999999999999999999;", "overflow"),
                            ("var 1..1000000000: y;", "10,000 values"), ("var 1..10001: y;", "10,000 values"),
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
        window.more("Domains")
        window.expect("at the start")
        window.key("ctrl+z")
        window.expect("SA loses green")
        window.click("Details")
        self.assertEqual(window.count("forced", "pane 1"), ("2", "2"))

    def test_arc_by_arc_with_an_arc_of_ones_own(self):
        window = self.open("csp", "example:australia", "--assign", "WA=red")
        window.more("Arc by arc")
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

    def test_every_view_answers_while_one_step_is_being_worked_out(self):
        # Arc consistency needs minutes for this model before its first step.
        model = ("array[1..400] of var 1..2000: q; constraint q[400] < q[1] + 9;"
                 "constraint forall(i, j in 1..400 where i < j)(q[i] < q[j]);")
        for flags in ((), ("--no-threads",)):
            window = self.open("csp", model, "--propagate", "arc", *flags)
            window.key("End", "d", "v", "q", "q", "u", "Escape", "F2", "Escape", "F4", "Escape", "c", "shift+c", "Escape", "F7")
            window.expect("yet to work out its next step")
            window.key("Escape", "F8")
            window.expect("too long to drive")
            window.key("Escape")
            window.expect("Searching: 0 steps")
            window.key("x")
            window.expect_no("Searching")
            window.close()

    def test_a_workspace_holds_the_included_text(self):
        (self.folder / "m.mzn").write_text('var 1..3: x; var 1..3: y;\ninclude "rules.mzn";\n')
        (self.folder / "rules.mzn").write_text("constraint x > z;")
        window = self.open(self.folder / "m.mzn")
        window.expect("rules.mzn, line 1: 'z' is not declared")
        window.click("text", "editor")
        window.key("ctrl+End")
        window.type("int: z = 2;")
        window.click("Done")
        window.settle()
        window.close()
        (self.folder / "rules.mzn").unlink()
        window = self.open()
        window.key("End")
        window.expect("STOPPED AT THE FIRST SOLUTION")
        self.assertIn("constraint x > z;", self.autosave()["pane"][0]["input"])

    def autosave(self):
        return tomllib.loads(next(self.folder.rglob("last-workspace.toml")).read_text(encoding="utf-8"))

    def test_a_stored_model_that_is_refused_opens_in_the_editor_and_loses_nothing(self):
        models = ['var 1..3: x;\ninclude "rules.mzn";\n', "var 1..3: y;\noutput [show(y)]\nsolve maximize y;\n"]
        panes = "[[pane]]\nproblem = 'queens'\ninput = '5'\nstep = 7\n" + "".join(
            f"[[pane]]\nproblem = 'csp'\ninput = {json.dumps(it)}\nstep = 2\nparameters = {{assign = '{it[10]}=2'}}\n"
            for it in models)
        (self.folder / "w.toml").write_text("format = 'backtrack-workspace'\nversion = 4\nfocus = 2\n" + panes +
                                            "[drive]\nclicks = '0:1'\n")
        window = self.open(self.folder / "w.toml")
        window.expect("Line 2: cannot include 'rules.mzn'")
        window.key("Escape")
        window.expect("Line 2: ';' should come before 'solve'")
        window.key("Escape")
        window.expect("THIS MODEL IS REFUSED")
        window.settle()
        queens, *refused = self.autosave()["pane"]
        self.assertEqual((queens["problem"], queens["step"]), ("queens", 7))
        self.assertEqual([(it["input"], it["parameters"]) for it in refused],
                         [(models[0], {"assign": "x=2"}), (models[1], {"assign": "y=2"})])

    def test_so_does_one_in_a_lesson_or_a_link(self):
        model = 'var 1..3: x; include "rules.mzn";'
        (self.folder / "rules.mzn").write_text("constraint x > 1;")
        (self.folder / "l.toml").write_text(
            "format = 'backtrack-lesson'\nversion = 3\ntitle = 'Mine'\n[[slide]]\ntitle = 'First'\ntext = '{checks} checks'\n"
            f"practice = 'drive'\nclicks = '0:1'\n[[slide.pane]]\nproblem = 'csp'\ninput = '{model}'\n")
        (self.folder / "link.txt").write_text("https://example.org/#csp/" + urllib.parse.quote(model, safe=""))
        for name in ("l.toml", "link.txt"):
            window = self.open(self.folder / name)
            window.expect("NOT READY Cannot include 'rules.mzn'")
            window.close()
        done = run("export", self.folder / "l.toml", "-o", self.folder / "l.html")
        self.assertIn("THIS MODEL IS REFUSED", (self.folder / "l.html").read_text(encoding="utf-8"), done.stderr)
