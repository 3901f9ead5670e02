"""The parts of MiniZinc that courses teach: optimising, indices, predicates, open ranges and data files."""
import json
import pathlib
import random
import tempfile
import unittest

from program import ROOT, WindowTest, objects, run, solve
from test_models import gecodes_solutions, refusal, result, solutions

NARROWING = ("--propagate", "arc", "--pick", "fewest", "--arithmetic", "bounds")
STRATEGIES = [(), NARROWING, ("--arithmetic", "bounds", "--backjump", "on"),
              ("--propagate", "forward", "--arithmetic", "bounds", "--backjump", "on", "--values", "least-constraining"),
              ("--propagate", "arc", "--arithmetic", "bounds", "--backjump", "on")]
SAMPLES = ROOT / "tests/samples/models"
FURNITURE = (SAMPLES / "optimise.mzn").read_text()
LANES = "int: limit;\nvar 1..limit: lane;\nconstraint lane != 2;\nsolve satisfy;\noutput [show(lane)]"
JOBS = """array[1..4, 1..4] of int: d = [| 1, 4, 5, 3 | 3, 2, 7, 1 | 4, 4, 4, 4 | 1, 1, 1, 6 |];
    array[1..4, 1..4] of var 0..55: s; var 0..55: end;
    constraint forall(i in 1..4)(forall(j in 1..3)(s[i, j] + d[i, j] <= s[i, j + 1]) /\\ s[i, 4] + d[i, 4] <= end);
    constraint forall(j, i, k in 1..4 where i < k)(s[i, j] + d[i, j] <= s[k, j] \\/ s[k, j] + d[k, j] <= s[i, j]);
    solve minimize end;"""


def random_model(seed, goal="satisfy"):
    rng = random.Random(seed)

    def number(depth):
        if depth == 0 or rng.random() < 0.2:
            return rng.choice(["a", "b", "x[1]", "x[2]", "x[3]", "2", "-1", "total", "bool2int(on)"])
        left, right = number(depth - 1), number(depth - 1)
        return rng.choice([f"({left} + {right})", f"({left} - {right})", f"{left} * {right}", f"abs({left})",
                           f"min({left}, {right})", f"max([{left}, {right}, a])", "x[b]", "w[a + 1]", "t[x[1] + 1, b]",
                           f"(({left}) div b)", f"(({left}) mod (x[2] + 1))", f"twice({left})", "count(x, a)",
                           f"(if {truth(depth - 1)} then {left} else {right} endif)",
                           f"(let {{ var int: y = {left} }} in y * y)"])

    def truth(depth):
        if depth == 0 or rng.random() < 0.4:
            return rng.choice([f"{number(depth)} {rng.choice(['=', '!=', '<', '<=', '>', '>='])} {number(depth)}"] * 5 +
                              ["on", f"apart({number(depth)}, a)", "exists(i in index_set(x))(x[i] = b)"])
        joint = rng.choice(["/\\", "\\/", "\\/", "->", "<->"])
        return rng.choice([f"({truth(depth - 1)} {joint} {truth(depth - 1)})", f"(not ({truth(depth - 1)}))"])

    return ('include "globals.mzn"; array[1..3] of int: w = [2, -1, 3]; array[1..2, 1..3] of int: t = [| 1, 0, 2 | -2, 4, 1 |];\n'
            "var -2..2: a; var 0..3: b; array[1..3] of var 0..2: x; var bool: on; var int: total = sum(x);\n"
            "predicate apart(var int: p, var int: q) = abs(p - q) > 1; function var int: twice(var int: p) = 2 * p;\n"
            f"constraint {truth(2)};\nconstraint {truth(2)};\n" +
            (f"solve {goal};" if goal == "satisfy" else f"var int: aim :: add_to_output = {number(2)}; solve {goal} aim;"))


class AgainstGecode(unittest.TestCase):
    def test_a_sample_of_each_feature(self):
        for path in sorted(set(SAMPLES.iterdir()) - {SAMPLES / "optimise.mzn"}):
            for flags in STRATEGIES:
                self.assertEqual(result(path, "--find", "all", *flags)["solutions"], len(gecodes_solutions(path)), path.name)

    def test_random_models_have_the_same_solutions(self):
        solvable = 0
        for seed in range(100):
            model = random_model(seed)
            theirs = sorted({(it["a"], it["b"], *it["x"], it["on"]) for it in gecodes_solutions(model)})
            self.assertEqual(list(map(tuple, solutions(model, *STRATEGIES[seed % 5]))), theirs, model)
            solvable += bool(theirs)
        self.assertGreater(solvable, 50)

    def test_random_models_have_the_same_optimum(self):
        for seed in range(60):
            model = random_model(seed, ("minimize", "maximize")[seed % 2])
            theirs = gecodes_solutions(model)
            for flags in (*STRATEGIES, ("--bound", "none")):
                self.assertEqual(result(model, *flags)["best"], theirs[-1]["aim"] if theirs else None, (model, flags))

    def test_less_usual_forms(self):
        for text in ("enum V = {none} ++ Van(2..3) ++ _(1..2); var V: v; constraint v != Van(3) /\\ enum_next(V, v) > none;",
                     "var 1..6: x; constraint let { var 1..3: half } in x = 2 * half;",
                     "var 1..6: x; constraint not let { var 1..3: y = x - 1; constraint y != 2 } in y > 1;",
                     "var 1..3: x; var 1..3: y; var 0..900000: z; constraint z = 99999 * x + y /\\ z mod 2 = 0;",
                     "var int: x; constraint x > 3 /\\ x < 2;", "var int: x; constraint x * x = 49 /\\ x in -9..9;",
                     "array[1..3] of var 0..3: s; var 0..2: d; constraint cumulative(s, [2, d, 3], [1, 2, d], 3);",
                     "array[1..2] of var bool: b; var 0..3: i; constraint not b[i];",
                     "array[1..4] of var 0..2: x; constraint alldifferent_except_0(x) /\\ increasing([x[1]] ++ [x[2]]);",
                     'var 1..3: x; array[1..2] of string: s = ["a", "b"]; float: f = 1.5 / 2.0; bool: on = true; constraint on;'):
            model = f'include "globals.mzn"; {text} solve satisfy;'
            self.assertEqual(result(model, "--find", "all", *NARROWING)["solutions"], len(gecodes_solutions(model)), text)

    def test_sets_slices_blanks_and_floats(self):
        for text in ("array[1..3] of var 1..3: x; constraint x = [1, _, 3] /\\ x != [1, 2, 3];",
                     "enum E = {a, b}; array[1..2, 1..2] of var E: x = [| a, _ | _, b |];",
                     "array[1..3] of var bool: x; constraint x = [_, true, _];",
                     "array[1..2, 0..1, 1..2] of var 0..1: x; var 0..2: i; var 1..2: k; constraint x[i, 0, k] > x[1, 1, 2];",
                     "array[1..2, 1..2, 1..2] of int: w = array3d(1..2, 1..2, 1..2, 1..8); var 1..2: i; var 1..2: j; "
                     "constraint w[2, i, j] + w[i, j, 1] > 8 /\\ index_set_3of3(w) = 1..2;",
                     "array[1..3] of set of 1..5: s = [{1, 2}, 3..5, {}]; var s[1] union s[2] diff {4}: x; "
                     "constraint exists(t in s where t subset 2..9)(x in t intersect {3, 4});",
                     "array[0..1, 1..3] of var 1..3: x; constraint alldifferent(x[0, ..]) /\\ row(x, 1) = x[0, 1..3] "
                     "/\\ sum(col(x, 2)) > 2 /\\ x[1, 2..3][3] < 3;",
                     "var -9..9: x; constraint x^2 < 2^3^2 - 2 * -2^2;",
                     "var 0..ceil(pow(10.0, int2float(2))) - 1: x; "
                     "constraint x > floor(-7 / 2 * sqrt(2.5)) + round(log10(5000.0)) * 9;"):
            model = f'include "globals.mzn"; {text} solve satisfy;'
            self.assertEqual(result(model, "--find", "all", *NARROWING)["solutions"], len(gecodes_solutions(model)), text)

    def test_the_library_and_its_opposite(self):
        for call in ("all_equal(x)", "strictly_increasing(x)", "strictly_decreasing(x)", "alldifferent_except(x, {0, 2})",
                     "minimum(n, x)", "maximum(n, x)", "among(n, x, {1, 3})", "at_least(2, x, 1)", "at_most(1, x, 1)",
                     "exactly(1, x, 0)", "global_cardinality(x, 1..2, [n, 1])", "global_cardinality(x, [1, 1], [n, n])",
                     "lex_less(x, [n, 2, 1])", "lex_lesseq([n, 2, 1], x)", "lex_greater(x, [n, 2, 1])",
                     "lex_greatereq(x, [n, 2, 1])", "disjunctive([x[0], x[1], x[2]], [1, n - 1, 2])"):
            model = 'include "globals.mzn"; array[0..2] of var 0..3: x; var 0..3: n; constraint {}; solve satisfy;'
            theirs = sorted([*it["x"], it["n"]] for it in gecodes_solutions(model.format(call)))
            self.assertEqual(solutions(model.format(call), *NARROWING), theirs, call)
            self.assertEqual(len(solutions(model.format("not " + call))), 4**4 - len(theirs), call)


class Optimising(unittest.TestCase):
    def test_a_cut_has_its_terms_and_its_limit(self):
        cuts = [it for it in objects("trace", "csp", FURNITURE, "--why") if it.get("reason") == "bound"]
        self.assertTrue(cuts)
        for cut in cuts:
            self.assertLessEqual(sum(cut["terms"]), cut["limit"])
        self.assertEqual((result(FURNITURE)["solution"], result(FURNITURE, "--bound", "none")["cuts"]),
                         ({"stools": 1, "desks": 3}, 0))

    def test_the_best_so_far_narrows_the_variables_too(self):
        found = result(JOBS, *NARROWING, "--max-steps", 3_000_000)
        self.assertEqual((found["status"], found["best"]), ("solved", gecodes_solutions(JOBS)[-1]["end"]))


class Bounds(unittest.TestCase):
    def test_the_grocery_puzzle_ends(self):
        model = """array[1..4] of var int: p; constraint sum(p) = 711 /\\ product(p) = 711000000;
                   constraint 0 < p[1] /\\ increasing(p); solve satisfy;"""
        found = result(model, "--find", "all", *NARROWING)
        self.assertEqual((found["solutions"], found["solution"]), (1, {"p": [120, 125, 150, 316]}))

    def test_an_open_range_has_no_hidden_end(self):
        for factor in (10**9, 10**15):
            model = f"var int: x; var 1..3: y; constraint x = y * {factor}; solve maximize x;"
            self.assertEqual(result(model, *NARROWING)["best"], 3 * factor)

    def test_a_reason_keeps_the_users_words(self):
        for name, words in (("variable-index", "fare[out] + fare[back] = 11"), ("var-int-defined", "pips = 6")):
            self.assertIn(words, " ".join(it["text"] for it in objects("trace", "csp", SAMPLES / f"{name}.mzn")))


class Reading(unittest.TestCase):
    def test_a_refusal_has_the_line_and_the_cause(self):
        for text, cause in (("constraint alldiferent([x]);", "did you mean 'alldifferent'?"),
                            ("var 1..3: total; constraint totl > x;", "did you mean 'total'?"),
                            ("constraint circuit([x]);", "'circuit' is not in our subset"),
                            ('constraint assert(1 > 2, "too " ++ "few");', "this assertion fails: too few"),
                            ("enum E = {a}; enum F = {b}; var E: e; constraint e in F;", "two different enums"),
                            ("var int: y; constraint y > x;", "give 'y' a range"),
                            ("float: f = 1.5; constraint x < ceil(f);", "'f' is a float"),
                            ("constraint x = 1 \\/ [x] = [_];", "'_' can only be given to a variable"),
                            ("array[1..2] of set of int: s = [{1}, {2}]; constraint 1 in s[x];", "a set that depends on"),
                            ("array[1..2] of set of int: s = [{1}, {2}]; constraint sum(s) > x;", "an array of sets"),
                            ("enum Name = {ann, bob};", "'ann' is a keyword"),
                            ("solve maximise x;", "did you mean 'maximize'?"),
                            ("constriant x > 1;", "did you mean 'constraint'?"),
                            ("constraint [x] = [1, 2];", "the same indices"),
                            ("constraint lex_less([x], [1, 2]);", "in 'lex_less', .*the same length"),
                            ("var 1..3000000000: y; constraint y > 2147483640;", "'y' has 852,516,360"),
                            ("var int: y; constraint y > 3000000000 /\\ y < 3000000003;", "must lie within"),
                            ("var int: y; constraint y > 2000000000000000 * x;", "give 'y' a range"),
                            ("predicate p(var int: y) = p(y); constraint p(x);", "nested too deeply"),
                            ("var int: y; constraint y > 2000000000 /\\ y < 2000000009 /\\ y * y * y > x;", "overflow")):
            self.assertRegex(refusal("var 1..3: x;\n" + text), "line 2: .*" + cause.replace("?", r"\?"))

    def test_data_comes_in_files_or_below_the_model(self):
        folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, text in (("m.mzn", LANES), ("d.dzn", "limit = 4"), ("bad.dzn", "\nlimt = 4;")):
            (folder / name).write_text(text)
        self.assertEqual(solve("csp", folder / "m.mzn", folder / "d.dzn", "--find", "all")[0]["solutions"], 3)
        self.assertEqual(result(LANES + "\nlimit = 5;", "--find", "all")["solutions"], 4)
        self.assertIn("bad.dzn, line 2: 'limt'", json.loads(run("solve", "csp", folder / "m.mzn", folder / "bad.dzn",
                                                               "--json").stdout)["message"])


class InTheWindow(WindowTest):
    def test_a_model_opens_with_its_data(self):
        (model := self.folder / "m.mzn").write_text(LANES)
        (data := self.folder / "d.dzn").write_text("limit = 4;")
        self.open(model, data).expect("m.mzn with d.dzn")
        window = self.open(model)
        window.click("Open its data")
        window.type("d.dzn")
        window.key("Return")
        window.expect("Read 1 variable")

    def test_a_model_opens_with_switches_that_suit_it_and_its_cut_is_a_sum(self):
        window = self.open(SAMPLES / "optimise.mzn")
        window.expect("Narrow by bounds")
        window.click("Bound")
        window.expect("to prove the best")
        cut = next(it for it in objects("trace", "csp", FURNITURE, "--why") if it.get("reason") == "bound")
        window = self.open("csp", SAMPLES / "optimise.mzn", "--step", cut["step"])
        window.expect("maximize the sum of: 3 × stools ≤")
        window.expect("≤ best")
        window.expect(f"best so far: {cut['limit']:g}")

    def test_only_a_model_that_does_not_optimise_offers_all_solutions(self):
        for model, is_offered in ((LANES + "\nlimit = 4;", True), (FURNITURE, False)):
            window = self.open("csp", model)
            window.click("More")
            window.expect("All options")
            self.assertEqual("All solutions" in window.text(), is_offered)
            window.close()

    def test_a_wide_domain_shows_its_two_ends(self):
        self.open("csp", JOBS.replace("55", "99"), size="1024x768").expect("0..99")
