"""Recording programs in Java, C++ and C: their calls, their variables and how they end."""
import os
import signal
import subprocess
import textwrap
import time
import unittest

from program import PROGRAM, ROOT, objects, run, solve
from student_programs import programs_in, record_all
from test_record import RecordingTest

SAMPLES = ROOT / "tests/samples/programs"
QUEENS = {name: (SAMPLES / name).read_text() for name in ("Queens.java", "queens.cpp", "queens.c")}
JAVA_SOLUTION = """\
class Solution {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> found = new ArrayList<>();
        extend(nums, 0, new ArrayList<>(), found);
        return found;
    }
    private void extend(int[] nums, int start, List<Integer> path, List<List<Integer>> found) {
        found.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            path.add(nums[i]);
            extend(nums, i + 1, path, found);
            path.remove(path.size() - 1);
        }
    }
}
"""
CPP_SOLUTION = """\
class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> path;
        function<void(int)> extend = [&](int start) {
            found.push_back(path);
            for (int i = start; i < nums.size(); i++) {
                path.push_back(nums[i]);
                extend(i + 1);
                path.pop_back();
            }
        };
        extend(0);
        return found;
    }
};
"""
CPP_MAZE = """\
#include <iostream>
#include <vector>
#include <string>
using namespace std;
int n, m;
vector<string> g;
vector<vector<bool>> seen;
bool solve(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m) return false;
    if (g[r][c] == '#' || seen[r][c]) return false;
    if (g[r][c] == 'E') return true;
    seen[r][c] = true;
    return solve(r+1,c) || solve(r,c+1) || solve(r-1,c) || solve(r,c-1);
}
int main() {
    cin >> n >> m;
    g.resize(n);
    for (auto &s : g) cin >> s;
    seen.assign(n, vector<bool>(m));
    cout << (solve(0,0) ? "yes" : "no") << endl;
}
"""
C_FIB = "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n"


def c_program(statements, top=""):
    """Its statements are on line 3, after nine calls."""
    return f"#include <stdio.h>\n{top} {C_FIB}int main(void) {{ fib(4); {statements} }}\n"


def java_program(statements):
    return f"class Main {{\nstatic {C_FIB}public static void main(String[] args) throws Exception {{ fib(4); {statements} }} }}\n"


class CompiledTest(RecordingTest):
    def attempt(self, name, source, *flags, typed=None, env=None):
        self.script = self.folder / name
        self.script.write_bytes(source if isinstance(source, bytes) else textwrap.dedent(source).encode())
        return run("record", self.script, "-o", self.recording, *flags, *(["--stdin", "-"] if typed else []),
                   stdin=typed or "", env=env or {})

    def record(self, name, source, *flags, status=0, **more):
        done = self.attempt(name, source, *flags, **more)
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn("Only its calls", done.stderr)
        return self.result()

    def variables(self):
        """Those of the last call, as it begins."""
        values, shapes = [], []
        for key, _, rest in (line.partition(" ") for line in self.recording.read_text().splitlines()):
            if key == "atom":
                values.append(rest)
            elif key in ("list", "tuple", "set", "dict", "text"):
                items = [values[int(it)] for it in rest.split()[1:]]
                values.append("".join(it[1:-1] for it in items) if key == "text" else f"{key[0]}({' '.join(items)})")
            elif key == "shape":
                shapes.append(rest.split())
            elif key == "enter":
                shape, *scope = map(int, rest.split("|")[1].split())
        return dict(zip(shapes[shape], (values[it] for it in scope)))


class Calls(CompiledTest):
    def test_queens_has_the_tree_of_the_engine(self):
        levels = solve("queens", 6, "--find", "all")[0]["levels"]
        clang = {"BACKTRACK_CXX": "clang++", "BACKTRACK_CC": "clang"}
        for name, env in [(name, {}) for name in QUEENS] + [("queens.cpp", clang), ("queens.c", clang)]:
            result = self.record(name, QUEENS[name], typed="6", env=env)
            self.assertEqual((result["levels"], result["findings"], self.printed()), (levels, [], ["4 ways for queens"]), name)

    def test_a_judges_solution_takes_a_call_as_students_type_it(self):
        for name, source, call in (("a.java", JAVA_SOLUTION, "new Solution().subsets(new int[]{1, 2})"),
                                   ("a.java", JAVA_SOLUTION, "subsets(nums = [1,2]);"),
                                   ("a.cc", CPP_SOLUTION, "Solution().subsets({1, 2})"),
                                   ("a.cpp", CPP_SOLUTION, "vector<int> v{1, 2}; subsets(v)")):
            result = self.record(name, source, "--call", call, "--expect", "[[],[1],[1,2],[2]]")
            self.assertEqual((result["nodes"], result["solutions"], result["matches"], result["returned"]),
                             (4, 4, True, "[[], [1], [1, 2], [2]]"), call)

    def test_a_method_that_works_in_place_gives_its_first_argument(self):
        source = "class Solution { void fill(char[][] b, int r) { if (r < b.length) { b[r][0] = '7'; fill(b, r + 1); } } }"
        self.assertTrue(self.record("a.java", source, "--call", 'fill([["."],["."]], 0)', "--expect", '[["7"],["7"]]')["matches"])

    def test_where_a_hook_does_not_compile_the_calls_are_still_recorded(self):
        done = self.attempt("a.java", java_program("final boolean on = true; int k; while (on) { k = 1; break; } k++;"))
        self.assertEqual((done.returncode, self.result()["nodes"]), (0, 9))
        self.assertIn("Only its calls are recorded, as line 3", done.stderr)

    def test_without_a_call_it_says_which_to_give(self):
        self.assertIn("such as new Solution().subsets(nums)", self.record("a.java", JAVA_SOLUTION)["message"])

    def test_a_wrong_answer_lists_its_differences_and_tries_no_edit(self):
        source = JAVA_SOLUTION.replace("i + 1, path", "nums.length, path")
        done = self.attempt("a.java", source, "--call", "subsets([1,2])", "--expect", "[[],[1],[1,2],[2]]")
        self.assertIn("It gives [[], [1], [2]], and should give", done.stdout)
        self.assertEqual((self.result()["matches"], self.result()["findings"]), (False, []))

    def test_steps_by_line_say_what_a_test_saw(self):
        self.record("queens.c", QUEENS["queens.c"], typed="4")
        texts = [it["text"] for it in objects("trace", "program", self.recording, "--lines", "--to", 2) if it["event"] == "line"]
        for text in ("if (row == n)  →  false, as row is 0 and n is 4", "for (int col = 0; col < n; col++)  →  col is 0",
                     "if (board[r][col])  →  true, as board[r][col] is 1"):
            self.assertIn(text, texts)

    def test_a_line_is_not_credited_with_the_step_of_its_loop(self):
        self.record("a.java", JAVA_SOLUTION, "--call", "subsets([1,2])")
        texts = {it["text"] for it in objects("trace", "program", self.recording, "--lines") if it["event"] == "line"}
        self.assertIn("path.remove(path.size() - 1)  →  path is now []", texts)
        self.assertEqual([it for it in texts if "i is now" in it], [])

    def test_repeats_are_what_a_memo_saves(self):
        self.assertEqual(self.record("a.c", c_program("fib(9);").replace("fib(4);", ""))["nodes"], 109)
        self.assertEqual(self.result("--memoise", "on")["nodes"], 17)

    def test_a_solver_in_another_file_is_watched_and_no_other_is_copied(self):
        (self.folder / "Solver.java").write_text(f"class Solver {{\nstatic {C_FIB}}}")
        (self.folder / "Secret.java").write_text("class Secret { static int five() { return 5; /* hunter2 */ } }")
        main = "class Main { public static void main(String[] a) { Solver.fib(Secret.five()); } }"
        self.assertEqual(self.record("Main.java", main)["nodes"], 15)
        self.assertNotIn("hunter2", self.recording.read_text())
        (self.folder / "fib.h").write_text("int fib(int n);")
        (self.folder / "fib.c").write_text('#include "fib.h"\n' + C_FIB)
        self.assertEqual(self.record("main.c", '#include "fib.h"\nint main(void) { return fib(5) - 5; }')["nodes"], 15)

    def test_files_as_editors_save_them(self):
        source = c_program('puts("café");')
        for data in (source.replace("\n", "\r\n").encode("utf-8-sig"), source.encode("utf-16"), source.encode("cp1252")):
            self.assertEqual((self.record("-my prögram.C", data)["nodes"], self.printed()), (9, ["caf\\e9;"]))

    def test_only_record_compiles_or_runs_anything(self):
        (script := self.folder / "a.c").write_text(c_program(f'fopen("{self.folder}/ran", "w");'))
        self.assertIn("has not been run", run("solve", "program", script).stderr)
        self.assertEqual(list(self.folder.iterdir()), [script])

    def test_a_recording_of_java_opens_whole(self):
        result, = solve("program", ROOT / "tests/samples/recording-v2-java.txt")
        self.assertEqual((result["levels"], result["findings"]), ([1, 2, 4], [{"kind": "not-undone", "line": 8, "name": "word"}]))


class Variables(CompiledTest):
    def test_java(self):
        self.record("a.java", """\
            import java.util.*;
            class Main {
                static class Cell { int row = 1, col = 2; }
                static int[][] grid = new int[50][50];
                Map<String, Boolean> known = new HashMap<>(Map.of("b", true, "a", false));
                void go(int n, StringBuilder word, Set<Character> seen, Deque<Cell> path, String name, Random dice) {
                    grid[1][0] = known.size();
                    if (n > 0) go(n - 1, word.append('x'), seen, path, name, dice);
                }
                public static void main(String[] args) {
                    new Main().go(2, new StringBuilder(), Set.of('z', 'y'), new ArrayDeque<>(List.of(new Cell())),
                                  null, new Random());
                }
            }""")
        self.assertEqual(self.variables(), {"n": "0", "word": "xx", "seen": "s('y' 'z')", "path": "l(t(1 2))", "name": "None",
                                            "grid": "l(l(0 0) l(2 0))", "known": 'd("a" False "b" True)'})

    def test_cpp(self):
        self.record("a.cpp", """\
            #include <map>
            #include <set>
            #include <stack>
            #include <string>
            #include <vector>
            using namespace std;
            struct Score { int best; double mean; };
            map<char, pair<int, int>> places{{'a', {1, 2}}};
            void go(int n, string word, vector<bool>& used, set<int> seen, stack<int> path,
                    int grid[][2], int* count, Score& score) {
                used[1] = !places.empty();
                if (n > 0) go(n - 1, word + "x", used, seen, path, grid, count, score);
            }
            int main() {
                vector<bool> used(2);
                int grid[2][2], count = 7;
                grid[0][1] = 5;
                Score score{3, 0.5};
                go(2, "", used, {4, 3}, stack<int>({8, 9}), grid, &count, score);
            }""")
        self.assertEqual(self.variables(), {
            "n": "0", "word": "xx", "used": "l(False True)", "seen": "s(3 4)", "path": "l(8 9)", "grid": "l(l(? 5) l(? ?))",
            "count": "l(7)", "score.best": "3", "score.mean": "0.5", "places": "d('a' t(1 2))"})

    def test_c(self):
        self.record("a.c", """\
            #include <stdlib.h>
            typedef struct { int weight, value; } Item;
            Item items[] = {{1, 2}, {3, 4}};
            char word[100];
            void go(int n, int **grid, const char *name, int size, int square[size][size]) {
                word[2 - n] = name[items[0].weight];
                if (n > 0) go(n - 1, grid, name, size, square);
            }
            int main(void) {
                int **grid = malloc(2 * sizeof(int *)), size = 1, square[size][size];
                for (int i = 0; i < 2; i++) grid[i] = calloc(3, sizeof(int));
                square[0][0] = 6;
                go(2, grid, "ab", size, square);
            }""")
        self.assertEqual(self.variables(), {"n": "0", "grid": "l(l(0 0 0) l(0 0 0))", "name": '"ab"', "size": "1",
                                            "square": "l(l(6))", "items": "l(t(1 2) t(3 4))", "word": "bb"})


class Endings(CompiledTest):
    def test_each_keeps_the_calls_so_far_and_names_its_line_and_cause(self):
        vector = "\n#include <vector>\n"
        for name, source, cause in (
                ("a.c", c_program("int a[3] = {0}, i = 3; a[i] = 1;"), "Index out of range: 3, where the last is 2."),
                ("a.c", c_program("int a[2], *p = a; p[-1] = 1;"), "there is no p.-1., as p has 2 items"),
                ("a.c", c_program("int *p = 0; *p = 1;"), "Segmentation fault"),
                ("a.c", c_program("void exit(int); exit(4);"), "exit status 4"),
                ("a.c", c_program("for (;;) {}"), "limit of 1 s"),
                ("a.cpp", c_program("throw 5;"), "Nothing caught the exception 'int'"),
                ("a.cpp", c_program("std::vector<bool> v(2); v[2] = true;", vector), "there is no v.2., as v has 2 items"),
                ("a.cpp", c_program('std::vector<std::string> g{"ab"}; int r = 0; g[r][2]; g[r][3];',
                                    vector + "#include <string>\n"),
                 r"there is no g\[r\]\[3\], as g\[r\] has 2 items"),
                ("a.java", java_program("int[] a = {}; a[0] = 1;"), "ArrayIndexOutOfBoundsException: Index 0"),
                ("a.java", java_program("Thread.sleep(999999);"), "limit of 1 s")):
            with self.subTest(source):
                result = self.record(name, source, "--max-seconds", 1 if "limit" in cause else 20, status=3)
                self.assertEqual(result["nodes"], 9)
                self.assertRegex(result["message"], f"^Line {source.count(chr(10))}: .*{cause}")

    def test_runaway_recursion_is_found(self):
        for name, source in (("a.c", c_program("")), ("a.java", java_program(""))):
            result = self.record(name, source.replace("fib(n - 1) +", "fib(n) +"), status=3)
            self.assertIn("Line 2: Stack overflow: fib() is 10,000 calls deep", result["message"])
            self.assertEqual(result["findings"], [{"kind": "no-progress", "line": 2, "name": "fib"}])

    def test_the_cap_on_calls(self):
        for name, source in (("a.c", c_program("")), ("a.java", java_program(""))):
            self.assertEqual(self.record(name, source, "--max-calls", 8, status=3)["nodes"], 8)
        self.assertEqual(self.record("a.c", c_program(""), "--max-calls", 9)["nodes"], 9)

    def test_the_cap_on_memory(self):
        source = c_program("for (;;) memset(malloc(1 << 24), 1, 1 << 24);", "\n#include <stdlib.h>\n#include <string.h>\n")
        self.assertIn("2 GB of memory", self.record("a.c", source, status=3)["message"])

    def test_input_that_was_not_given(self):
        for name in ("Queens.java", "queens.c"):
            self.assertIn("It reads input, and none was given", self.record(name, QUEENS[name], status=3)["message"])

    def test_a_function_that_returns_nothing_where_it_must(self):
        source = c_program("").replace("return n < 2 ? n : fib(n - 1) + fib(n - 2);", "if (n < 2) return n; n = fib(n - 1);")
        self.assertEqual(self.record("a.c", source, status=3)["message"], "Line 2: fib() reaches its end, and returns no value.")

    def test_an_interrupt_leaves_no_process_and_no_file(self):
        (scratch := self.folder / "scratch").mkdir()
        (script := self.folder / "a.c").write_text(c_program(
            'FILE *f = fopen("pid.part", "w"); fprintf(f, "%d", getpid()); fclose(f); rename("pid.part", "pid"); sleep(999);',
            "\n#include <unistd.h>\n"))
        process = subprocess.Popen([PROGRAM, "record", script, "-o", self.recording, "--max-seconds", "200"],
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                   env=os.environ | {"TMPDIR": str(scratch)})
        while not (self.folder / "pid").exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        self.assertEqual((process.wait(), self.result()["nodes"]), (3, 9))
        self.assertIn("as you asked", self.result()["message"])
        self.assertRaises(ProcessLookupError, os.kill, int((self.folder / "pid").read_text()), 0)
        self.assertEqual(sorted(it.name for it in self.folder.rglob("*")), ["a.c", "pid", "run", "scratch"])

    def test_a_refusal_names_its_cause_and_leaves_the_last_recording_alone(self):
        self.record("a.c", c_program(""))
        for name, source, flags, env, cause in (
                ("a.java", java_program("fob(3);"), [], {}, "a.java, line 3: cannot find symbol: method fob(int)"),
                ("a.java", java_program("if (true) {"), [], {}, "line 3: reached end of file while parsing"),
                ("a.cpp", c_program("int x = 1 int y;"), [], {}, "a.cpp, line 3: expected"),
                ("a.c", c_program("int x = 1 // one\n\nreturn x;"), [], {}, "a.c, line 3: expected"),
                ("a.c", c_program("void lost(void); lost();"), [], {}, "undefined reference to `lost'"),
                ("a.c", C_FIB, ["--call", "fib(1, 2)"], {}, "The call does not compile: too many arguments"),
                ("a.c", C_FIB, ["--call", "fib(1"], {}, "The call is not C: a bracket is not closed"),
                ("a.cpp", C_FIB, [], {"BACKTRACK_CXX": "/no/g++"}, "needs g++ or clang++"),
                ("a.java", java_program(""), [], {"BACKTRACK_JDK": "/no/jdk"}, "needs a JDK of version 11 or later")):
            done = self.attempt(name, source, *flags, env=env)
            self.assertEqual(done.returncode, 2, cause)
            self.assertIn(cause, done.stderr)
            self.assertEqual(self.result()["nodes"], 9)


class Samples(unittest.TestCase):
    def test_less_usual_syntax_changes_neither_the_output_nor_the_calls(self):
        for program, result, _ in record_all(programs_in("syntax.toml"), False):
            self.assertEqual((result["nodes"], result["printed"].split(), result.get("message", ""), result["findings"]),
                             (program["calls"], program["expect"].split(), "", []), program["name"])

    def test_right_programs_run_as_they_do_alone_and_wrong_ones_get_no_wrong_line(self):
        outcomes = record_all(programs_in("compiled.toml"), False)
        for program, result, _ in outcomes:
            with self.subTest(program["name"]):
                if "lines" in program:
                    self.assertIn(result["findings"][0]["line"] if result["findings"] else None, [None, *program["lines"]])
                else:
                    self.assertEqual((result["findings"], result.get("message", "")), ([], ""))
                    self.assertEqual(result["printed"].split(), program["expect"].split())
        self.assertLessEqual({
            "java-combination-sum-no-copy": "not-copied", "java-latin-shallow-clone": "not-copied",
            "java-grid-walks-shared-row": "shared-rows", "java-parens-builder-no-undo": "not-undone",
            "java-anagrams-set-no-undo": "not-undone", "java-maze-result-ignored": "result-ignored",
            "cpp-lambda-tree-no-pop": "not-undone", "cpp-binary-string-no-undo": "not-undone",
            "cpp-letters-map-no-undo": "not-undone", "cpp-hamilton-early-return": "returns-early",
            "cpp-dice-base-no-return": "no-progress", "c-malloc-used-no-undo": "not-undone",
            "c-subset-sum-result-ignored": "result-ignored"}.items(),
            {it.program["name"]: it.result["findings"][0]["kind"] for it in outcomes if it.result["findings"]}.items())
