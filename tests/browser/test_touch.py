"""Fingers and the soft keyboard, on a tablet and a phone."""
from browser import BrowserTest, chromium_only


@chromium_only
class TouchTest(BrowserTest):
    def open(self, fragment="", size=(1080, 760)):
        self.browser.resize(*size, ratio=2, touch=True)
        return super().open(fragment)


class Gestures(TouchTest):
    """In a browser of its own: after these, Chromium passes no made-up touches to the next page."""

    def test_tap_drag_hold_and_pinch(self):
        page = self.open("#queens/8?find=all&step=464")
        page.tap("Step", "transport")
        page.expect("Step 465 of")
        x, y = page.find("timeline")
        page.stroke([(x - 40, y), (x, y), (1075, y)])
        page.expect("Step 17,868 of")

        x, y = page.find("tree")
        self.assertNotIn("Reset zoom", [control["text"] for control in page.report()["controls"]])
        page.stroke(*([(x + side * far, y) for far in (20, 40, 60)] for side in (-1, 1)))
        page.tap("Reset zoom")
        page.expect("Step 17,868 of")

        x, y = page.find("Back", "transport")
        page.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        page.expect("Step back", "tooltip")
        page.devtools("Input.dispatchTouchEvent", type="touchCancel", touchPoints=[])
        page.expect_no("Step back")
        page.tap("Back", "transport", seconds=0.8)
        page.expect("Step 17,868 of")


class Tapping(TouchTest):
    def test_the_soft_keyboard_comes_for_a_field_and_for_a_sudoku(self):
        page = self.open("#sudoku/" + "." * 16)
        page.tap("Edit")
        self.assertEqual(page.run("return document.activeElement.id"), "picture")
        page.tap("r1c1", "editor")
        self.assertEqual(page.run("return document.activeElement.id"), "typing")
        page.devtools("Input.insertText", text="12")
        page.tap("Done")
        page.until(lambda: page.fragment().startswith("#sudoku/12"), "the givens")
        self.assertEqual(page.run("return document.activeElement.id"), "picture")

        page.tap("File")
        page.tap("Bookmark")
        for word in ("h", "ha", "hat"):  # A word is corrected as it is typed.
            page.devtools("Input.imeSetComposition", text=word, selectionStart=len(word), selectionEnd=len(word))
        page.devtools("Input.insertText", text="hét")
        page.until(lambda: "hét" in page.texts("dialog"), "the corrected word")

    def test_a_tablet_presents_and_runs_any_command_without_keys(self):
        page = self.open("#queens/8")
        page.tap("Help")
        page.tap("List the keys")
        page.tap("Next solution", "dialog")
        page.expect("STOPPED AT THE FIRST SOLUTION")
        page.tap("Present")
        page.expect_no("Examples")
        page.tap("Exit", "transport")
        page.expect("Examples", "top")

    def test_a_phone_scrolls_its_menu_to_a_lesson_and_steps_through_it(self):
        page = self.open(size=(390, 664))
        self.assertEqual(page.texts("pane 1") + page.texts("pane 3"), [])
        page.tap("2 of 3")
        page.expect("Knapsack", "pane 3")
        page.tap("Menu")
        page.tap("File")
        self.assertNotIn("Learn", page.texts())
        for _ in range(2):
            page.stroke([(250, y) for y in range(600, 0, -150)])
        page.tap("Learn")
        page.stroke([(250, 500), (250, 400), (250, 300)])
        page.tap("Lessons")
        page.tap("Branch and bound", "dialog")
        page.expect("1 of 6", "lesson")
        page.tap("▸", "lesson")
        page.until(lambda: page.fragment().startswith("#lesson/branch-and-bound"), "the lesson's address")
