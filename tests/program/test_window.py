import pathlib
import struct
import time

from program import Display, WindowTest, run, solve


class Opening(WindowTest):
    def test_steps_with_keys_and_buttons(self):
        window = self.open()
        for pane, title in enumerate(["Sudoku", "N-Queens", "Knapsack"], 1):
            window.expect(title, f"pane {pane}")
        window.key("Right", "Right", "Right")
        window.expect("Step 3 of 1,050")
        window.expect("Start lesson 1", "top")
        window.expect("Row 2, column 2 is on a diagonal with the queen in row 1.", "pane 2")
        window.click("Back", "transport")
        window.expect("Step 2 of 1,050")
        window.key("s")
        window.expect("columns 2, 4, 6, 1, 3, 5", "pane 2")
        window.key("Home", "g")
        window.type("18")
        window.key("Return")
        window.expect("Step 18 of 1,050")
        window.key("question")
        window.expect("Step over a subtree", "dialog")
        window.key("Escape")
        window.expect_no("Step over a subtree", "dialog")

    def test_plays_to_the_end_with_the_counts_of_the_command_line(self):
        window = self.open()
        window.click("Details")
        window.click("Speed")
        window.click("flat out")
        window.key("space")
        window.expect("Step 1,050 of 1,050")
        runs = [("sudoku", "example:wrong-guess"), ("queens", 6, "--find", "all"),
                ("knapsack", "example:camping")]
        for pane, arguments in enumerate(runs, 1):
            result, = solve(*arguments)
            for name in ("nodes", "tried", "rejected"):
                self.assertEqual(window.count(name, f"pane {pane}"), (str(result[name]),) * 2)
        window.key("shift+space")
        window.expect("Step 0 of 1,050")

    def test_searches_estimates_and_compares_without_threads(self):
        window = self.open("queens", 12, "--find", "all", "--no-threads")
        window.key("End")
        window.expect("14,200 SOLUTIONS")
        window.key("F4", "a")
        window.expect("FROM 200,000")
        window.key("F2")
        window.expect("6 of 6 runs done")

    def test_a_toggle_is_explained_and_shows_its_effect(self):
        window = self.open()
        window.hover("Fractional bound")
        window.expect("densest items", "tooltip")
        window.expect("12 · 2× fewer No heuristics 24", "pane 3")
        window.click("Fractional bound")
        window.expect("22 · 8% fewer No heuristics 24 before: 12", "pane 3")
        window.click("Fractional bound")
        window.expect("2× fewer", "pane 3")

    def test_tree_log_and_timeline_go_to_steps(self):
        window = self.open("queens", 4, "--step", 12)
        window.key("e")
        window.expect("if no row is empty")
        window.click("Click to go to step 6")
        window.expect("Step 6 of")
        window.click("lift the queen from row 2, column 3")
        window.expect("Step 9 of")
        x, y = window.find("timeline")
        window.drag((x, y), (1590, y))
        window.expect("Step 31 of 31")

    def test_the_tree_pans_and_follows_again(self):
        window = self.open("queens", 4, "--step", 12)
        window.settle()
        before = window.find("The root")
        x, y = window.find("tree")
        window.drag((x, y + 150), (x + 80, y + 190))
        self.assertGreater(window.find("The root")[0], before[0] + 50)
        window.click("Reset zoom")
        window.until(lambda: window.find("The root") == before, "the tree to return")

    def test_panes_are_added_changed_enlarged_and_closed(self):
        window = self.open(size="1024x768")
        window.click("View")
        window.click("Add a pane")
        window.click("example", "pane 3")
        window.click("Sudoku", "pane 3")
        window.click("9×9, unsolvable")
        window.key("End")
        window.expect("NO SOLUTION", "pane 3")
        window.more("Enlarge", "pane 3")
        window.expect("CALL STACK")
        window.key("Escape")
        window.more("Close the pane")
        window.expect("N-Queens", "pane 1")

    def test_an_idle_window_draws_nothing(self):
        window = self.open()
        window.key("Right")
        time.sleep(1)
        window.settle()
        status = pathlib.Path(f"/proc/{window.process.pid}/stat")
        frame, ticks = window.report()["frame"], status.read_text().split()[13:15]
        time.sleep(1)
        self.assertEqual(window.report()["frame"], frame)
        self.assertEqual(status.read_text().split()[13:15], ticks)


class AskingWhy(WindowTest):
    def test_a_click_asks_and_a_cause_can_be_followed_to_its_step(self):
        window = self.open("sudoku", "example:hard", "--step", 9)
        window.click("r6c6")
        window.expect("no other cell of row 6 can take it")
        window.click("r4c3 = 5")
        window.expect("r4c3 must be 5")
        window.expect("Step 9 of")
        window.key("j")
        window.expect_no("Step 9 of")
        window.expect("FORCED BY PROPAGATION r4c3 must be 5")
        window.click("r1c7")
        window.expect("It is given")
        window.key("Escape")
        window.expect_no("It is given")

    def test_the_glossary_is_one_key_away_while_presenting(self):
        window = self.open("--present")
        window.key("F1")
        window.expect("forced", "dialog")

    def test_the_report_has_the_size_and_box_of_each_text(self):
        window = self.open("sudoku", "example:hard", "--present", size="1280x720")
        texts = window.report()["texts"]
        self.assertGreaterEqual(min(text["size"] for text in texts if not text.get("minor")), 14)
        self.assertTrue([text for text in texts if text.get("minor")])
        for text in texts:
            left, top, right, bottom = text["box"]
            self.assertTrue(0 <= left <= right <= 1920 and 0 <= top <= bottom <= 1080, text)


class Problems(WindowTest):
    def test_dancing_links_go_link_by_link_both_ways(self):
        window = self.open("exact-cover", "example:small")
        window.more("Links")
        window.more("By link")
        window.key("Right", "Right")
        window.expect("Covering A: unlink {A, D, G} from column D")
        window.key("Left")
        window.expect("Unlink the header A")
        window.more("By cover")
        window.key("Right", "Right")
        window.expect("Cover D:")

    def test_tiles_show_their_iterations_and_play_the_solution(self):
        window = self.open("tiles", "example:easy")
        window.click("Iteration 2")
        window.expect("DEEPEN")
        window.more("Play the solution")
        window.expect("move 3 of 10")


class LargeSearches(WindowTest):
    def test_an_endless_search_can_be_stepped_stopped_and_toggled(self):
        window = self.open("queens", 50, "--find", "all")
        window.expect("Searching:")
        window.key("Right", "s")
        window.expect("Step 1 of")
        window.click("Stop")
        window.expect("Stopped after")
        window.expect("no later solution as far as the search has got")
        window.click("Forward checking")
        window.expect("Searching:")

    def test_a_large_tree_folds_opens_and_zooms(self):
        window = self.open("queens", 12, "--find", "all")
        window.settle()
        window.key("End")
        window.expect("FINISHED: 14,200 SOLUTIONS")
        window.click("row 1, col 4\n")
        window.find("row 2, col 1\n")
        window.key("v")
        window.click("row 1, col 6:")
        window.expect("Row 1, column 6 is safe")
        window.hover("timeline")
        window.expect("STEP", "preview")
        window.act("click", "--repeat", 30, "--delay", 20, 4)
        window.find("rejected, conflict")
        window.key("v", "h")
        window.find("Depth 12: ")
        window.find("played here")


class Starting(WindowTest):
    def test_screenshot(self):
        picture = self.folder / "shot.png"
        done = run("sudoku", "example:hard", "--step", 40, "--size", "1024x768", "--screenshot", picture,
                   "--report", self.folder / "shot.json", env={"DISPLAY": self.display.name})
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (1024, 768))
        self.assertIn("Step 40 of", (self.folder / "shot.json").read_text())

    def test_no_opengl_gets_advice(self):
        display = Display("-extension", "GLX")
        self.addCleanup(display.close)
        done = run("queens", 4, env={"DISPLAY": display.name})
        self.assertEqual(done.returncode, 2)
        self.assertIn("needs OpenGL 3.3", done.stderr)
