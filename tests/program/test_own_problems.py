from program import WindowTest


class Editing(WindowTest):
    def test_typing_a_sudoku_marks_a_clash_and_can_be_undone(self):
        window = self.open("sudoku", "example:easy")
        window.click("Edit")
        window.click("Empty 4×4")
        window.type("11")
        window.expect("r1c1 and r1c2", "editor")
        window.key("Return")
        window.expect("clash", "notice")
        window.key("ctrl+z")
        window.type("2")
        window.key("Return")
        window.expect("4×4, 2 givens", "pane 1")

    def test_drawing_a_graph(self):
        window = self.open("coloring", "0-1,1-2")
        window.key("ctrl+e")
        x, y = window.find("Vertex 1")
        window.drag((x, y), (x + 60, y + 90))
        self.assertAlmostEqual(window.find("Vertex 1")[1], y + 90, delta=3)
        window.click("Vertex 0")
        window.click("Vertex 2")
        window.click("Done")
        window.key("End")
        window.expect("BEST 3")


class Files(WindowTest):
    def test_a_table_without_a_capacity_asks_for_it(self):
        (self.folder / "sack.csv").write_text("Größe\nName;Value;Weight\nA;1,5;2\nB;3;2\n", encoding="utf-16")
        window = self.open("sack.csv")
        window.expect("capacity is missing", "editor")
        window.click("capacity")
        window.type("4")
        window.click("Done")
        window.key("End")
        window.expect("BEST 4.5")

    def test_the_browser_the_picker_and_the_clipboard(self):
        (self.folder / "many.txt").write_text("1.....1..1.....1\n12..............\n")
        window = self.open()
        window.key("ctrl+o")
        window.click("many.txt")
        window.click("2.  4×4, 2 givens")
        window.expect("many.txt, no. 2", "pane 2")
        window.key("ctrl+c", "Tab", "ctrl+v")
        window.expect("4×4, 2 givens", "pane 3")

    def test_a_saved_workspace_and_the_last_one_come_back(self):
        window = self.open("queens", 6, "--step", 20)
        window.key("ctrl+b")
        window.type("Stuck")
        window.key("Return", "ctrl+s", "Return")
        window.expect("Saved as", "notice")
        window.key("Right")
        window.until(lambda: "step = 21" in (self.folder / "backtrack-lab/last-workspace.toml").read_text(),
                     "the autosave")
        window.close()  # It is killed, as by a crash.
        window = self.open()
        window.expect("Step 21 of")
        window.close()
        window = self.open("workspace.toml", "--step", 3)
        window.click("Skip to")
        window.click("Stuck")
        window.expect("Step 20 of")
