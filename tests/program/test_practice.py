from program import WindowTest


class Practice(WindowTest):
    def test_predict(self):
        window = self.open("sudoku", "example:four-ones")
        window.click("Learn")
        window.click("Predict each step")
        window.click("r1c2")
        window.type("1")
        window.click("Rejected", "practice")
        window.expect("1 of 1 right")
        window.click("r4c1")
        window.expect("stays with r1c2", "practice")
        window.expect("1 of 2 right")
        window.expect_no("EVENT LOG")
        window.key("Escape")
        window.expect("Step 2 of")

    def test_drive_to_the_scoreboard(self):
        window = self.open("queens", 4)
        window.key("F8")
        window.click("row 1, col 2")
        window.click("row 2, col 2")
        window.expect("in a column with the queen in row 1")
        window.click("Go back")
        window.expect("You have not tried “row 2, col 4”")
        for square in ("row 2, col 4", "row 4, col 3", "row 3, col 1"):
            window.click(square, "pane 1")
        window.expect("You 5", "dialog")
        window.expect("Row by row, No look-ahead 9", "dialog")

    def test_break_it_and_get_the_panes_back(self):
        window = self.open()
        window.expect_no("BROKEN")
        window.click("Learn")
        window.click("Forget to unchoose")
        window.expect("BROKEN ON PURPOSE", "pane 2")
        window.key("End")
        window.expect("row 5, col 4 is still on the board", "pane 2")
        window.expect("lift the queen from row 5, column 4", "pane 1")
        window.click("end-lesson")
        window.expect("Knapsack", "pane 3")

    def test_a_trace_opens_at_its_fault(self):
        (self.folder / "out.txt").write_text("choose 0 0\nchoose 1 2\nchoose 2 1\n")
        window = self.open("queens", 4)
        window.key("F9")
        window.type("out.txt")
        window.key("Return")
        window.expect("FAULT ON LINE 3 · ILLEGAL MOVE")
        window.click("Details")
        self.assertEqual([window.count(name, "pane 1") for name in ("nodes", "rejected")], [("3", "3"), ("0", "0")])
        window.key("Left")
        window.expect("Line 1: Choose “row 0, col 0”.")
        window.click("Leave my trace")
        window.expect("of 9 nodes")
        window.close()
        self.open("queens", 4, "--trace", "out.txt").expect("FAULT ON LINE 3")

    def test_a_trace_that_counts_from_one(self):
        (self.folder / "out.txt").write_text("choose 1 2\nchoose 2 4\nchoose 3 1\nchoose 4 3\nsolution\n")
        window = self.open("queens", 4, "--trace", "out.txt")
        window.expect("give --base 1")
        window.close()
        window = self.open("queens", 4)
        window.key("F9")
        window.type("out.txt")
        window.key("Return")
        window.expect("COUNTING FROM 1: NO FAULT")
