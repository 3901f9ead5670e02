"""The listings, run by real compilers, must count as the engine does."""
import itertools
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

from program import objects, run, solve

SUDOKU = "..9748...7.........2.1.9.....7...24..64.1.59..98...3.....8.3.2.........6...2759.."
INSTANCES = {
    "queens": [["6"], ["5"], ["3"], ["1"], [".....\n..Q..\n.....\n.....\n....."]],
    "sudoku": [[SUDOKU], ["1..............."], ["12....3...4....."]],
    "knapsack": [["5:10,4:40,6:30,3:50,2:7,7:42,1:3,4:20,3:15,9:61,2:14,6:30", "--capacity", 21],
                 ["0:4,1.5:2.25,2.5:3,3:0,0.5:1", "--capacity", 4], ["5:9", "--capacity", 0]],
    "coloring": [["0-1,0-2,1-2,1-3,2-3,2-4,3-4,2-5,4-5,0-6,5-6", "--colors", 4],
                 ["0-1,0-2,0-3,1-2,1-3,2-3", "--colors", 3], ["0-1,1-2,2-3,3-4,4-0"]],
    "partition": [["4,3,2,3,5,2,1", "--groups", 4], ["4,4,4,3,3", "--groups", 3], ["4,4,3", "--groups", 2]],
    "combination-sum": [["7,2,6,3", "--target", 12], ["10,1,2,7,6,1,5", "--target", 8], ["4", "--target", 3]],
    "game": [["[[3,12,8],[2,[4,-1],6],[14,5,2],2.5]"], ["[[[[8,5],[6,4]],[[9,7],[3,2]]],[[[2,9],[4,1]],[[7,3],[6,8]]]]"],
             ["X../.O./..X"], [".../.../...", "--depth", 3]],
    "sat": [["example:party"], ["example:pigeons"], ["[[1],[-1,2],[3,4,-4]]"], ["p cnf 3 1\n0"]],
}
COMPILED = ("queens", "sudoku", "knapsack")
INEXPRESSIBLE = {("values", "random"), ("as", "exact-cover"), ("search", "best"), ("search", "breadth"), ("record", "every")}
OPTIONS = {problem["name"]: {option["name"]: option["values"] for option in problem["options"]}
           for problem in objects("list", "--json")[0]["problems"]}


def command_lines(problem, in_full):
    """Every combination of the options on the first instances. The others get each value once."""
    choices = [[(f"--{name}", value) for value in values if (name, value) not in INEXPRESSIBLE]
               for name, values in OPTIONS[problem].items()]
    for number, instance in enumerate(INSTANCES[problem]):
        for flags in itertools.product(*choices) if number < in_full else zip(itertools.chain(*choices)):
            is_refused = ({("--propagate", "pure"), ("--find", "all")} <= set(flags) or
                          (("--first", "min") in flags and "/" in instance[0]))
            if not is_refused:
                yield [problem, *instance, *itertools.chain(*flags)]


def output_of(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[:2000]
    return done.stdout


class Listings(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def code(self, line, language):
        done = run("code", *line, "--language", language)
        self.assertEqual(done.returncode, 0, (line, done.stderr))
        return done.stdout

    def check(self, line, printed):
        with self.subTest(line):
            result, = objects("solve", *line, "--json")
            self.assertIn(f"nodes: {result['nodes']}", printed.splitlines())
            if line[0] in ("knapsack", "game"):
                value, *unit = re.search("best: (.*)", printed)[1].split(" x ")
                self.assertAlmostEqual(float(value) * float(*unit or [1]), result["best"])
            else:
                self.assertIn(f"solutions: {result['solutions']}", printed.splitlines())
            if line[0] == "queens" and result["solutions"]:
                self.assertIn(" ".join(map(str, result["solution"])), map(str.strip, printed.splitlines()))

    def test_python(self):
        for problem in INSTANCES:
            for line in command_lines(problem, in_full=2):
                self.check(line, output_of(sys.executable, "-I", "-S", "-c", self.code(line, "python")))

    def test_java(self):
        """Each is in a package of its own, so that one start of the compiler does them all."""
        lines = [line for problem in COMPILED for line in command_lines(problem, in_full=1)]
        for number, line in enumerate(lines):
            (self.folder / f"p{number}").mkdir()
            (self.folder / f"p{number}/Main.java").write_text(f"package p{number}; {self.code(line, 'java')}")
        output_of("javac", "-Xlint:all", "-Werror", *self.folder.glob("*/Main.java"))
        for number, line in enumerate(lines):
            self.check(line, output_of("java", "-XX:TieredStopAtLevel=1", "-cp", self.folder, f"p{number}.Main"))

    def test_cpp(self):
        """Each is in a namespace of its own, for the same reason."""
        lines = [line for problem in COMPILED for line in command_lines(problem, in_full=1)]
        programs = [self.code(line, "cpp").replace("int main()", "void main()") for line in lines]
        (self.folder / "all.cpp").write_text("\n".join([
            *sorted(set(re.findall("#include .*", "".join(programs)))), "#include <cstdlib>",
            *(f"namespace p{number} {{\n{program}}}" for number, program in enumerate(programs)),
            "int main(int, char** words) { switch (std::atoi(words[1])) {",
            *(f"case {number}: p{number}::main(); break;" for number in range(len(lines))), "} }"]))
        output_of("g++", "-std=c++17", "-Wall", "-Werror", self.folder / "all.cpp", "-o", self.folder / "all")
        for number, line in enumerate(lines):
            self.check(line, output_of(self.folder / "all", number))

    def test_a_program_compiles_just_as_it_is_printed(self):
        for problem in COMPILED:
            line = [problem, *INSTANCES[problem][0]]
            (self.folder / "Main.java").write_text(self.code(line, "java"))
            self.check(line, output_of("java", self.folder / "Main.java"))
            (self.folder / "main.cpp").write_text(self.code(line, "cpp"))
            output_of("g++", self.folder / "main.cpp", "-o", self.folder / "main")
            self.check(line, output_of(self.folder / "main"))

    def test_what_no_listing_expresses_is_refused_by_name(self):
        for line, name in ((["queens", 6, "--values", "random", "--language", "python"], "--values random"),
                           (["sudoku", SUDOKU, "--as", "exact-cover", "--language", "cpp"], "--as exact-cover"),
                           (["knapsack", "5:9", "--capacity", 5, "--search", "best"], "--search best"),
                           (["knapsack", "5:9", "--capacity", 5, "--record", "every"], "--record every"),
                           (["coloring", "0-1", "--language", "java"], "no Java listing of coloring"),
                           (["tiles", "1,2,3,0", "--language", "python"], "no Python listing of tiles"),
                           (["queens", 6, "--language", "rust"], "python|java|cpp")):
            done = run("code", *line)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(name, done.stderr)

    def test_names_from_the_input_never_become_code(self):
        name = "x'''\"\"\"*/);import os#"
        (self.folder / "items.csv").write_text(f"capacity: 5\nname,weight,value\nrope,2,3\n{name},3,4\n")
        for language in ("python", "java", "cpp"):
            self.assertNotIn("import os", self.code(["knapsack", self.folder / "items.csv"], language))

    def test_a_listing_that_is_recorded_has_the_nodes_of_the_engine(self):
        cases = [([problem, *instances[0]], "python") for problem, instances in INSTANCES.items()]
        lines = [[problem, *INSTANCES[problem][0]] for problem in COMPILED]
        lines += [["queens", 6, "--find", "all", "--propagate", "forward", "--pick", "fewest"],
                  ["sudoku", "1...............", "--propagate", "none"]]
        for line, language in cases + list(itertools.product(lines, ("java", "cpp"))):
            done = run("record", "-", "-o", self.folder / "run", stdin=self.code(line, language))
            self.assertEqual((done.returncode, done.stderr), (0, ""), (line, language))
            recorded, = solve("program", self.folder / "run")
            self.assertEqual((recorded["levels"], recorded["findings"]), (solve(*line)[0]["levels"], []), (line, language))
            self.assertIn(f"output nodes: {recorded['nodes']}\n", (self.folder / "run").read_text())
