"""Recording programs as students write them, right and wrong."""
import gzip
import json
import pathlib
import signal
import subprocess
import sys
import tempfile
import textwrap
import time
import unittest

from program import PROGRAM, ROOT, objects, run, solve

QUEENS = """\
def is_safe(board, row, col):
    return not any(board[r][c] for r in range(row) for c in range(len(board))
                   if c == col or abs(c - col) == row - r)

def solve(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = 1
            if solve(board, row + 1):
                return True
            board[row][col] = 0
    return False

print(solve([[0] * 8 for _ in range(8)], 0))
"""
SOLUTION = """\
class Solution:
    def permute(self, nums: List[int]) -> List[List[int]]:
        found, path, used = [], [], set()
        def extend():
            if len(path) == len(nums):
                found.append(path[:])
            for x in nums:
                if x not in used:
                    used.add(x)
                    path.append(x)
                    extend()
                    path.pop()
                    used.remove(x)
        extend()
        return found
"""
GENERATOR = """\
def bits(n, word):
    if n == 0:
        yield word[:]
        return
    for bit in (0, 1):
        word.append(bit)
        yield from bits(n - 1, word)
        word.pop()

print(len(list(bits(3, []))))
"""
FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
CALL = ("--call", "Solution().permute([1, 2, 3])")


class RecordingTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.script, self.recording = self.folder / "my prögram.py", self.folder / "run"

    def record(self, source, *flags, status=0):
        self.script.write_bytes(source if isinstance(source, bytes) else textwrap.dedent(source).encode())
        done = run("record", self.script, "-o", self.recording, *flags)
        self.assertEqual(done.returncode, status, done.stderr)
        return self.result()

    def result(self, *flags):
        lines = run("solve", "program", self.recording, "--json", *flags).stdout.splitlines()
        self.assertEqual(len(lines), 1)
        return json.loads(lines[0])

    def printed(self):
        return [line[7:] for line in self.recording.read_text().splitlines() if line.startswith("output ")]


class Calls(RecordingTest):
    def test_a_helper_is_no_node(self):
        result = self.record(QUEENS)
        self.assertEqual(result["levels"], solve("queens", 8)[0]["levels"])
        self.assertEqual((result["nodes"], result["max_depth"], result["findings"]), (114, 8, []))
        self.assertEqual(self.printed(), ["True"])

    def test_a_closure_in_a_solution_class(self):
        result = self.record(SOLUTION, *CALL)
        self.assertEqual((result["levels"], result["solutions"], result["findings"]), ([1, 3, 6, 6], 6, []))

    def test_without_a_call_it_says_which_to_give(self):
        self.assertIn("Solution().permute(nums)", self.record(SOLUTION)["message"])

    def test_a_generator_is_one_call_however_often_it_resumes(self):
        result = self.record(GENERATOR)
        self.assertEqual((result["levels"], result["solutions"], result["findings"]), ([1, 2, 4, 8], 8, []))

    def test_mutual_recursion_and_recursion_that_the_text_hides(self):
        self.assertEqual(self.record("""
            def even(n): return n == 0 or odd(n - 1)
            def odd(n): return n != 0 and even(n - 1)
            even(5)""")["levels"], [1] * 6)
        self.assertEqual(self.record("""
            class Tree:
                def __init__(self, *children): self.children = children
                def size(self): return 1 + sum(child.size() for child in self.children)
            Tree(Tree(Tree()), Tree()).size()""")["levels"], [1, 2, 1])

    def test_repeats_are_what_a_memo_saves(self):
        self.assertEqual(self.record(FIB, "--call", "fib(20)")["nodes"], 21891)
        self.assertEqual(self.result("--memoise", "on")["nodes"], 39)
        self.assertEqual(self.record("import functools\n@functools.cache\n" + FIB, "--call", "fib(20)")["nodes"], 21)

    def test_it_runs_as_a_script_in_its_own_folder(self):
        (self.folder / "size.txt").write_text("4")
        (self.folder / "neighbour.py").write_text("EXTRA = 1")
        result = self.record(FIB + "import neighbour, sys\nif __name__ == '__main__':\n"
                             "    print(fib(int(open('size.txt').read()) + neighbour.EXTRA))\n    sys.exit()\n")
        self.assertEqual((result["nodes"], self.printed()), (15, ["5"]))

    def test_files_as_editors_save_them(self):
        for source in (b"\xef\xbb\xbf" + QUEENS.replace("\n", "\r\n").encode(), QUEENS.replace("    ", "\t"),
                       QUEENS.rstrip(), ("# coding: latin-1\n# Müller\n" + QUEENS).encode("latin-1")):
            self.assertEqual(self.record(source)["nodes"], 114)

    def test_a_pipe_with_a_name(self):
        run("record", "/dev/stdin", "-o", self.recording, stdin=QUEENS)
        self.assertEqual(self.result()["nodes"], 114)

    def test_trace_export_and_compare_take_a_recording(self):
        self.record(FIB, "--call", "fib(4)")
        events = objects("trace", "program", self.recording)
        self.assertEqual([event["event"] for event in events].count("choose"), 9)
        self.assertEqual(run("export", "program", self.recording, "-o", self.folder / "tree.dot").returncode, 0)
        self.assertIn("fib(3)", (self.folder / "tree.dot").read_text())


class Samples(unittest.TestCase):
    def test_version_1_opens_whole(self):
        result, = solve("program", ROOT / "tests/samples/recording-v1.txt")
        self.assertEqual((result["levels"], result["findings"]),
                         ([1, 2, 4], [{"kind": "not-copied", "line": 4, "name": "word"}]))


class Findings(RecordingTest):
    def findings(self, source, *flags):
        return [(it["kind"], it["line"], it["name"]) for it in self.record(source, *flags)["findings"]]

    def test_a_missing_undo_is_found_at_the_line_that_made_the_change(self):
        self.assertEqual(self.findings(QUEENS.replace("board[row][col] = 0", "pass")), [("not-undone", 10, "board")])
        self.assertEqual(self.findings(SOLUTION.replace("path.pop()", "pass"), *CALL), [("not-undone", 10, "path")])
        self.assertEqual(self.findings(SOLUTION.replace("used.remove(x)", "pass"), *CALL), [("not-undone", 9, "used")])

    def test_a_result_that_is_stored_without_a_copy(self):
        self.assertEqual(self.findings(SOLUTION.replace("path[:]", "path"), *CALL), [("not-copied", 6, "path")])
        self.assertEqual(self.findings(GENERATOR.replace("word[:]", "word")), [("not-copied", 3, "word")])

    def test_counters_memos_and_visited_marks_are_no_findings(self):
        self.assertEqual(self.findings("""
            calls, memo, seen, order = [0], {}, set(), []
            def can_make(n):
                calls[0] += 1
                if n in memo: return memo[n]
                memo[n] = n == 0 or n > 0 and (can_make(n - 4) or can_make(n - 6))
                return memo[n]
            def reaches(v):
                seen.add(v)
                order.append(v)
                for w in [[1, 2], [2], [0], []][v]:
                    if w not in seen and reaches(w): return True
                return v == 3
            can_make(15), reaches(0)"""), [])

    def test_only_the_examples_of_bugs_have_findings(self):
        kinds = {path.stem: [it["kind"] for it in solve("program", f"example:{path.stem}")[0]["findings"]]
                 for path in (ROOT / "assets/programs").glob("*.py")}
        self.assertEqual({name: it for name, it in kinds.items() if it},
                         {"no-undo": ["not-undone"], "no-copy": ["not-copied"]})


class Endings(RecordingTest):
    def test_each_keeps_the_calls_so_far_and_names_its_cause(self):
        for last, cause in (("[][1]", "Line 4: IndexError: list index out of range"),
                            ("n = int(input('n? '))", "Line 4: It asks for input()"),
                            ("while True: pass", "Line 4: Stopped at the limit of 1 s"),
                            ("import time; time.sleep(999)", "Line 4: Stopped at the limit of 1 s"),
                            ("while 1:\n    try: fib\n    except BaseException: pass", "Stopped at the limit of 1 s")):
            with self.subTest(last):
                result = self.record(f"{FIB}fib(4)\n{last}\n", "--max-seconds", 1, status=3)
                self.assertIn(cause, result["message"])
                self.assertEqual(result["nodes"], 9)

    def test_files_that_were_left_open_hold_what_was_written(self):
        opening = FIB + "out = open('answers.txt', 'w')\nprint(fib(10), file=out)\n"
        for last, status in (("", 0), ("raise SystemExit", 0), ("[][1]", 3), ("input()", 3), ("fib(90)", 3)):
            with self.subTest(last):
                self.record(opening + last, "--max-calls", 500, status=status)
                self.assertEqual((self.folder / "answers.txt").read_text(), "55\n")

    def test_it_ends_as_python_does(self):
        result = self.record(FIB + textwrap.dedent("""
            import atexit, gzip, threading, time
            class Log:
                def __init__(self): self.file = open("log.txt", "w")
                def __del__(self):
                    with self.file: self.file.write(f"freed {fib(2)}")
            def late():
                time.sleep(0.2)
                print(fib(4))
            log = Log()
            packed = gzip.open("packed.gz", "wb")
            packed.write(b"whole")
            atexit.register(print, "bye")
            threading.Thread(target=time.sleep, args=(999,), daemon=True).start()
            threading.Thread(target=late).start()"""))
        self.assertEqual((result["nodes"], result.get("message"), self.printed()), (9, None, ["3", "bye"]))
        self.assertEqual((self.folder / "log.txt").read_text(), "freed 1")
        self.assertEqual(gzip.decompress((self.folder / "packed.gz").read_bytes()), b"whole")

    def test_the_time_limit_holds_after_the_last_line(self):
        for last, status in (("threading.Thread(target=time.sleep, args=(999,)).start()", 3),
                             ("atexit.register(time.sleep, 999)", 3),
                             ("class Slow:\n    def __del__(self): time.sleep(999)\nslow = Slow()", 0)):
            with self.subTest(last):
                result = self.record(f"{FIB}import atexit, threading, time\nfib(4)\n{last}", "--max-seconds", 1, status=status)
                self.assertEqual((result["nodes"], "limit of 1 s" in result.get("message", "")), (9, status == 3))

    def test_an_exit_that_reports_a_failure_is_one(self):
        for code in ("'bad input'", "2"):
            result = self.record(f"{FIB}fib(4)\nraise SystemExit({code})", status=3)
            self.assertIn("Line 4: SystemExit: " + code.strip("'"), result["message"])

    def test_a_python_whose_path_has_accents(self):
        (self.folder / "pythön").symlink_to(sys.executable)
        self.script.write_text(FIB + "import sys\nprint(fib(2), 'pythön' in sys.executable)", encoding="utf-8")
        run("record", self.script, "-o", self.recording, env={"BACKTRACK_PYTHON": str(self.folder / "pythön")})
        self.assertEqual(self.printed(), ["1 True"])

    def test_runaway_recursion(self):
        result = self.record("def down(n):\n    return down(n - 1)\ndown(3)", status=3)
        self.assertRegex(result["message"], r"Line 2: RecursionError: down\(\) is .* base case")
        self.assertGreater(result["max_depth"], 900)

    def test_the_cap_on_calls(self):
        result = self.record(FIB + "fib(90)", "--max-calls", 500, status=3)
        self.assertEqual((result["status"], result["nodes"]), ("stopped", 500))
        self.assertNotEqual(self.record(FIB + "fib(4)", "--max-calls", 9)["status"], "stopped")

    def test_an_interrupt(self):
        self.script.write_text(FIB + "fib(4)\nopen('begun', 'w')\nwhile True: pass\n")
        process = subprocess.Popen([PROGRAM, "record", self.script, "-o", self.recording, "--max-seconds", "200"],
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while not (self.folder / "begun").exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        self.assertEqual((process.wait(), self.result()["nodes"]), (3, 9))
        self.assertIn("as you asked", self.result()["message"])

    def test_a_refusal_leaves_the_last_recording_alone(self):
        self.record(FIB + "fib(4)")
        for source, flags, env, cause in (
                ("x = 1\ndef f(n)\n    pass", [], {}, "line 2: SyntaxError: expected ':'"),
                (FIB, ["--call", "fib(4"], {}, "The call is not a Python expression"),
                (FIB, ["--max-calls", "0"], {}, "--max-calls"),
                ("import os\nos._exit(1)", [], {}, "ended abruptly"),
                ("x = 1\n" * 10001, [], {}, "10,000 lines"),
                (FIB, [], {"BACKTRACK_PYTHON": "/no/python"}, "needs Python 3.9 or later")):
            self.script.write_text(source)
            done = run("record", self.script, "-o", self.recording, *flags, env=env)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)
            self.assertEqual(self.result()["nodes"], 9)
        self.assertEqual(run("record", self.script, "-o", self.script).returncode, 2)
        self.assertEqual(self.script.read_text(), FIB)

    def test_only_record_runs_anything(self):
        self.script.write_text(f"{FIB}open({str(self.folder / 'ran')!r}, 'w')\n")
        for verb in ("solve", "trace", "estimate", "compare"):
            run(verb, "program", self.script)
        self.assertIn("record", run("solve", "program", self.script, "--json").stdout)
        self.assertFalse((self.folder / "ran").exists())
        self.assertEqual(objects("solve", "program", "example:fibonacci", "--json")[0]["nodes"], 25)
