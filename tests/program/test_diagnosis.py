"""Finding the bug in a student's program: from the run alone, and against an expected answer."""
import sys
import unittest

from program import ROOT, objects, run, solve
from student_programs import programs_in, record_all
from test_record import FIB, QUEENS, SOLUTION, RecordingTest

KINDS = programs_in("kinds.toml")
WRONG = [it for it in KINDS if "lines" in it]


class Samples(unittest.TestCase):
    def test_the_run_alone_shows_these_bugs_and_blames_no_other_line(self):
        outcomes = [it for it in record_all(WRONG, False) if it.result["findings"]]
        self.assertEqual([it.program["name"] for it in outcomes if it.first_line() not in it.program["lines"]], [])
        self.assertLessEqual({
            "best-is-alias": "not-copied", "stored-with-plus": "not-copied", "domains-not-restored": "not-copied",
            "counter-not-undone": "not-undone", "numpy-missing-undo": "not-undone", "undo-on-one-path": "not-undone",
            "undo-missing-before-second-call": "not-undone", "undo-missing-never-ends": "not-undone",
            "visited-not-reset": "not-undone", "result-ignored": "result-ignored", "returns-too-early": "returns-early",
            "shared-rows": "shared-rows", "never-shrinks": "no-progress", "no-visited-check": "no-progress"}.items(),
            {it.program["name"]: it.result["findings"][0]["kind"] for it in outcomes}.items())

    def test_with_the_answer_each_gets_an_edit_that_mends_it(self):
        mended = []
        for program, result, _ in record_all(WRONG, True):
            with self.subTest(program["name"]):
                self.assertIs(result["matches"], False)
                if program["name"] == "commits-greedily":  # No small edit mends it, though some fake its answer.
                    self.assertEqual(result["findings"], [])
                    continue
                finding, = result["findings"]
                self.assertEqual((finding["line"] in program["lines"], finding["checked"]), (True, True))
                lines = program["source"].splitlines()
                lines[finding["edit_lines"][0] - 1:finding["edit_lines"][1]] = [finding["edit"]]
                mended.append({**program, "source": "\n".join(lines)})
        self.assertEqual([it.program["name"] for it in record_all(mended, True) if not it.result["matches"]], [])

    def test_right_programs_run_as_under_python(self):
        for program, result, _ in record_all([it for it in KINDS if "lines" not in it], True):
            self.assertLessEqual({"matches": True, **program.get("answer", {})}.items(), result.items(), program["name"])

    def test_no_right_program_is_accused(self):
        right = [it for it in KINDS + programs_in("tuning.toml") + programs_in("unseen.toml") if "lines" not in it]
        self.assertEqual([it.program["name"] for it in record_all(right, False) if it.result["findings"]], [])

    def test_version_2_opens_whole(self):
        result, = solve("program", ROOT / "tests/samples/recording-v2.txt")
        self.assertEqual((result["levels"], result["matches"], result["returned"], result["findings"]), ([1, 1, 1], False, "1", [
            {"kind": "not-undone", "line": 6, "name": "used", "checked": True, "edit_lines": [6, 7],
             "edit": "            used.add(x)\n            count += orders(n, used)\n            used.remove(x)"}]))


class Answers(RecordingTest):
    def test_without_one_nothing_is_judged(self):
        result = self.record(FIB + "print(fib(6))")
        self.assertEqual((result["matches"], result["returned"]), (None, "8"))

    def test_a_judges_spelling_fits(self):
        result = self.record(SOLUTION, "--call", "Solution().permute([1, 2])", "--expect", "[[1,2],[2,1]]")
        self.assertEqual((result["matches"], result["returned"]), (True, "[[1, 2], [2, 1]]"))
        self.assertTrue(self.record("import sys\nprint('hm', file=sys.stderr)\n" + QUEENS, "--expect", "true")["matches"])

    def test_it_may_leave_out_the_prompts(self):
        (self.folder / "typed").write_text("6\n")
        for answer in ("8", "Which? 8"):
            result = self.record(FIB + "print(fib(int(input('Which? '))))", "--stdin", self.folder / "typed", "--expect", answer)
            self.assertEqual((result["matches"], result["returned"]), (True, "8"))

    def test_the_right_results_in_another_order_are_no_bug(self):
        result = self.record(SOLUTION, "--call", "Solution().permute([1, 2])", "--expect", "[[2,1],[1,2]]")
        self.assertEqual((result["matches"], result["findings"]), (False, []))

    def test_the_first_call_that_fails_is_recorded_and_the_edit_fits_them_all(self):
        pairs = [word for n, answer in ((1, 1), (5, 5), (7, 13)) for word in ("--call", f"fib({n})", "--expect", answer)]
        result = self.record(FIB.replace("n - 2", "n - 1"), *pairs)
        self.assertEqual((result["returned"], result["findings"][0]["edit"].count("n - 2")), ("16", 1))
        self.assertTrue(self.record(FIB, *pairs)["matches"])
        self.assertIn("one --expect for each --call", run("record", self.script, *pairs[:-2], "-o", self.recording).stderr)

    def test_a_right_program_that_is_cut_short_gets_no_edit(self):
        self.assertEqual(self.record(FIB + "print(fib(12))", "--expect", 144, "--max-calls", 50, status=3)["findings"], [])

    def test_trial_runs_change_no_file(self):
        source = QUEENS.replace("board[row][col] = 0", "pass") + "print('ran', file=open('log.txt', 'a'))\n"
        self.assertTrue(self.record(source, "--expect", "True")["findings"][0]["checked"])
        self.assertEqual(((self.folder / "log.txt").read_text(), self.script.read_text()), ("ran\n", source))
        (self.folder / "kept.txt").touch()
        self.record(source + "import os\nif solve([[0] * 4 for _ in range(4)], 0): os.remove('kept.txt')\n", "--expect", "True")
        self.assertTrue((self.folder / "kept.txt").exists())

    def test_a_bug_in_an_imported_file_is_named_there_and_other_files_stay_out(self):
        (self.folder / "queens.py").write_text(QUEENS.replace("board[row][col] = 0", "pass"))
        (self.folder / "private.py").write_text("PASSWORD = 'swordfish'")
        finding, = self.record("import private\nimport queens\n", "--expect", "True")["findings"]
        self.assertEqual((finding["file"], finding["line"], finding["checked"]), ("queens.py", 10, True))
        self.assertNotIn("swordfish", self.recording.read_text())

    def test_a_program_that_prints_false_has_not_solved_anything(self):
        self.assertEqual(self.record(QUEENS.replace("print(", "print(not "))["status"], "unsolvable")


class Lines(RecordingTest):
    def test_each_statement_comes_in_the_order_that_python_runs_it(self):
        self.record(QUEENS.replace("[[0] * 8 for _ in range(8)]", str([[0] * 4] * 4)))
        lines = []

        def trace(frame, event, _):
            if event == "line" and not frame.f_code.co_name.startswith("<gen"):
                lines.append(frame.f_lineno)
            return trace
        script = compile(self.script.read_text().replace("print", "str"), "script", "exec")
        sys.settrace(trace)
        exec(script, {})  # noqa: S102
        sys.settrace(None)
        events = objects("trace", "program", self.recording, "--lines")
        self.assertEqual([it["line"] for it in events if it["event"] == "line"], lines)
        self.assertEqual([it for it in events if it["event"] != "line"], objects("trace", "program", self.recording))
        self.assertIn("if row == len(board):  →  false, as row is 1 and len(board) is 4", [it["text"] for it in events])

    def test_the_first_2000_calls_have_their_lines(self):
        self.record(FIB + "fib(17)")
        events = objects("trace", "program", self.recording, "--lines")
        self.assertEqual(sum(it["event"] == "line" and it["line"] == 2 for it in events), 2000)
