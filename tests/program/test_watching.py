"""Real code in the window: the listings, and a student's own file."""
import json
import os
import re
from unittest import mock

from program import WindowTest, run
from student_programs import programs_in
from test_compiled import CPP_MAZE, JAVA_SOLUTION
from test_compiled import QUEENS as COMPILED_QUEENS
from test_record import FIB, QUEENS, SOLUTION

COMBINATIONS, = (it["source"] for it in programs_in("kinds.toml") if it["name"] == "wrong-start-index")


class Listings(WindowTest):
    def test_the_code_follows_the_language_and_the_toggles(self):
        window = self.open("queens", 6, "--step", 9)
        window.click("Code")
        window.click("Java")
        window.expect("static boolean solve(")
        window.key("comma")
        window.expect_no("static boolean")
        window.click("Python")
        window.expect("solve(row=2)")
        before = window.text()
        window.click("Mirror symmetry")
        window.expect("is_mirrored(col)")
        self.assertNotIn("is_mirrored", before)


class OwnProgram(WindowTest):
    def script(self, source):
        (self.folder / "mine.py").write_text(source)
        return self.folder / "mine.py"

    def test_run_finds_the_bug_and_saving_the_mended_file_runs_it_again(self):
        window = self.open(self.script(QUEENS.replace("board[row][col] = 0", "pass")))
        window.click("Run")
        window.expect("BUG ON LINE 10")
        self.script(QUEENS)
        window.expect("Recorded 114 calls")
        window.expect("FINISHED AFTER 114 CALLS")

    def test_a_file_that_changes_before_its_first_run_is_shown_and_not_run(self):
        window = self.open(self.script(QUEENS))
        window.expect("NOT RUN YET")
        self.script('open("unread", "w").close()\n' + QUEENS)
        window.click("Run")
        window.expect("The file has changed.")
        window.expect("unread")
        self.assertFalse((self.folder / "unread").exists())
        window.click("Run")
        window.expect("FINISHED AFTER 114 CALLS")
        self.assertTrue((self.folder / "unread").exists())

    def test_a_file_in_c_marks_its_compilers_error_and_runs_again_when_it_is_saved(self):
        source = COMPILED_QUEENS["queens.c"].replace('scanf("%d", &n);', "n = 5;")
        (script := self.folder / "mine.c").write_text(source.replace("ways++;", "ways++"))
        window = self.open(script)
        window.expect("NOT RUN YET")
        window.key("space")
        window.expect("has not been run yet")
        window.click("Run")
        window.expect("IT DOES NOT COMPILE")
        window.expect("Line 14: expected")
        window.click("Edit")
        window.expect("THE LAST RUN")
        window.click("Cancel")
        script.write_text(source.replace("board[row][col] = 0;", ""))
        window.expect("BUG ON LINE 19")
        script.write_text(source)
        window.expect("Recorded 54 calls")

    def test_a_judges_solution_in_java_asks_for_a_call(self):
        (script := self.folder / "mine.java").write_text(JAVA_SOLUTION)
        window = self.open(script)
        window.click("Run")
        window.expect("Give a call such as new Solution().subsets(nums)")
        window.click("Give a call")
        window.type("subsets([1,2])")
        window.click("Run")
        window.expect("is [[], [1], [1, 2], [2]]")

    def test_a_maze_asks_for_its_input_and_ends_with_its_output_on_show(self):
        (script := self.folder / "maze.cpp").write_text(CPP_MAZE)
        window = self.open(script, size="1280x720")
        window.click("Run")
        window.click("Give it input")
        window.type("3 4 ...# #... #.#E")
        window.click("Run")
        window.expect("FINISHED AFTER")
        window.key("d")
        window.expect("OUTPUT")
        self.assertNotIn("Check line", str(window.report()))

    def test_a_list_of_columns_is_drawn_as_its_program_numbers_it(self):
        def queens(rows, columns):
            (script := self.folder / "queens.c").write_text(f"""int n = 4, x[20];
                void place(int k) {{
                    for (int c = {columns}; c < n + {columns} && k < n + {rows}; c++) {{
                        int r = {rows};
                        while (r < k && x[r] != c && x[r] - c != k - r && c - x[r] != k - r) r++;
                        if (r == k) x[k] = c, place(k + 1);
                    }}
                }}
                int main(void) {{ place({rows}); }}""")
            run("record", script, "-o", self.folder / "run")
            run("export", "program", self.folder / "run", "--view", "board", "--step", 5, "-o", self.folder / "board.svg")
            return re.findall(r'x="([\d.]+)" y="([\d.]+)"[^>]*>♛', (self.folder / "board.svg").read_text())
        self.assertEqual(len(queens(0, 0)), 2)
        self.assertEqual(queens(1, 1), queens(0, 0))

    def test_the_answer_leads_to_wrong_results_and_to_the_edit(self):
        window = self.open(self.script(COMBINATIONS), size="1280x720")
        window.click("Run")
        window.expect("This run alone shows no bug.")
        window.click("What should it give?")
        window.expect("READY")
        window.settle()
        window.type("[[0,1],[0,2],[1,2]]")
        window.click("Run")
        window.expect("Line 7 hands the wrong value to the next call.")
        window.expect_no("i + 1")
        window.click("Extra [2, 1]")
        window.expect("has found [2, 1]")
        for _ in range(2):
            window.click("Show the edit", "pane 1")
            window.expect("choose(n, k, i + 1, hand, out)", "pane 2")
        self.assertEqual((window.count("calls", "pane 1")[1], window.count("calls", "pane 2")[1]), ("10", "7"))
        window.expect_no("with the edit", "pane 3")

    def test_a_missing_result_leads_to_the_line_that_turned_away(self):
        source = COMBINATIONS.replace("start + 1", "i + 1").replace("n):\n", "n):\n        if i == 2: break\n")
        run("record", self.script(source), "--expect", "[[0,1],[0,2],[1,2]]", "-o", self.folder / "run")
        window = self.open(self.folder / "run")
        window.click("Missing [1,2]")
        window.expect("came nearest, with [1]. Line 6 turned away.", "notice")
        window.expect("true, as i is 2")

    def test_stepping_by_line_goes_into_a_helper_and_back(self):
        window = self.open("program", "example:knights-tour", "--step", 1)
        window.click("Step by line")
        window.key(*["Right"] * 6)
        window.expect("is_free(r=-2, c=1)")
        window.expect("inside is now False")
        window.key("Left", "Left")
        window.expect("LINE 6")
        line, = (it for it in window.report()["texts"] if "board[row][col] = 0" in it["text"])
        window.act("mousemove", "--window", window.id, line["x"], line["y"], "click", 1)
        window.expect("LINE 10")

    def test_tab_indents_and_a_new_version_keeps_the_call(self):
        window = self.open("program", self.script(FIB), "--call", "fib(4)")
        window.click("Edit")
        window.click("text", "editor")
        window.key("ctrl+End")
        window.type("if fib:")
        window.key("Return", *["BackSpace"] * 4, "Tab")
        window.type("print('indented')")
        window.click("Run")
        window.expect("Recorded 9 calls")
        self.script(FIB.replace("n < 2", "n < 3"))
        window.key("ctrl+o")
        window.type("mine.py")
        window.key("Return")
        window.click("Run")
        window.expect("Recorded 5 calls")

    def workspace(self, call, more="", head=""):
        """As it might come from a stranger. The program leaves a file behind if it is run."""
        source = head + f"open({str(self.folder / 'ran')!r}, 'w').close()\n" + "\n" * 200 + FIB
        (self.folder / "sent.toml").write_text(
            f"format = 'backtrack-workspace'\nversion = 4\n[[pane]]\nproblem = 'program'\n"
            f"input = {json.dumps(source)}\nparameters = {{call = {json.dumps(call)}}}\n{more}")
        return self.folder / "sent.toml"

    def test_the_call_is_on_show_before_it_runs(self):
        window = self.open(self.workspace("fib(4)"))
        window.expect("fib(4)", "pane 1")
        window.click("Run")
        window.expect("Recorded")

    def test_run_first_shows_code_that_a_workspace_hides(self):
        for hiding in ("hide = ['code']", "[edit]\nproblem = 'program'\ninput = 'print(1)'\nparameters = {call = 'fib(4)'}"):
            window = self.open(self.workspace("fib(4)", hiding))
            window.click("Run")
            window.expect("press Run again", "notice")
            window.expect("fib(4)", "pane 1")
            window.settle()
            self.assertFalse((self.folder / "ran").exists())
            window.click("Run")
            window.expect_no("press Run again", "notice")
            window.settle()
            (self.folder / "ran").unlink(missing_ok="edit" in hiding)
            window.close()

    def test_no_declared_encoding_turns_a_comment_into_code(self):
        window = self.open(self.workspace("fib(4)", head="# coding: unicode_escape\n# \\nraise SystemExit\n"))
        window.click("Run")
        window.expect("Recorded 9 calls")

    def test_the_end_of_a_padded_call_can_be_read(self):
        window = self.open(self.workspace("fib(4)," + " " * 3000 + "exit()"))
        window.hover("call", "pane 1")
        window.act("click", "--repeat", 12, "--delay", 30, 5)
        window.expect("exit()", "pane 1")

    def test_an_attacked_queen_in_a_supposed_solution_is_marked(self):
        def colours(source):
            run("record", self.script("# queens\n" + source), "-o", self.folder / "run")
            run("export", "program", self.folder / "run", "--view", "board", "-o", self.folder / "board.svg")
            return set(re.findall(r'fill="(#\w+)"[^>]*>♛', (self.folder / "board.svg").read_text()))
        right, wrong = colours(QUEENS), colours(QUEENS.replace("abs(c - col)", "col - c"))
        self.assertEqual((len(right), len(wrong)), (1, 2))

    def test_a_file_can_be_opened_in_place_of_the_starter_program(self):
        self.script(FIB)
        window = self.open("queens", 4)
        window.click("Learn")
        window.click("Watch my program…")
        window.click("Open a file", "editor")
        window.type("mine.py")
        window.key("Return")
        window.expect("NOT RUN YET")

    def test_nothing_runs_until_it_is_asked_for(self):
        script = self.script(f"{FIB}fib(4)\nopen({str(self.folder / 'ran')!r}, 'w')\n")
        window = self.open(script)
        window.expect("NOT RUN YET")
        window.key("space", "End", "1", "1")
        os.utime(script)
        window.settle()
        self.assertFalse((self.folder / "ran").exists())
        window.key("exclam")
        window.expect("Recorded 9 calls")
        window.settle()
        window.close()

        (self.folder / "ran").unlink()
        run("record", script, "-o", self.folder / "run")
        (self.folder / "ran").unlink()
        for arguments in ((), (self.folder / "run",)):
            window = self.open(*arguments)
            os.utime(script)
            window.key("End")
            window.expect("FINISHED AFTER 9 CALLS")
            window.settle()
            window.close()
        self.assertFalse((self.folder / "ran").exists())

    def test_a_workspace_is_never_saved_over_a_program(self):
        script = self.script(FIB)
        window = self.open("queens", 4)
        window.key("ctrl+s")
        window.type("mine.py")
        window.key("Return")
        window.expect("exists")
        window.key("Return")
        window.expect("is not a workspace")
        self.assertEqual(script.read_text(), FIB)

    def test_stop_keeps_the_calls_so_far(self):
        window = self.open(self.script(FIB + "fib(4)\nopen('begun', 'w')\nwhile True: pass\n"))
        window.key("exclam")
        window.until((self.folder / "begun").exists, "the loop")
        window.expect("RUNNING")
        window.click("Stop")
        window.expect("Stopped as you asked")
        self.assertEqual(window.count("calls", "pane 1"), ("9", "9"))

    def test_a_file_that_calls_nothing_is_told_which_call_to_give(self):
        window = self.open(self.script(SOLUTION))
        window.key("exclam")
        window.expect("Solution().permute(nums)")

    def test_without_python_it_says_what_to_install_and_examples_play(self):
        self.enterContext(mock.patch.dict(os.environ, BACKTRACK_PYTHON="/no/python"))
        window = self.open("program", "example:maze")
        window.key("exclam")
        window.expect("Python 3.9 or later")
        window.key("End")
        window.expect("FINISHED AFTER 28 CALLS")
