"""Opening, saving, exporting and the clipboard."""
import random
import shutil
import tempfile

from browser import BROWSER, Browser, BrowserTest, chromium_only
from program import ROOT, run

DROP = """const data = new DataTransfer();
          for (const [name, bytes] of arguments) data.items.add(new File([new Uint8Array(bytes)], name));
          picture.dispatchEvent(new DragEvent('drop', {dataTransfer: data, bubbles: true, cancelable: true}))"""


class Files(BrowserTest):
    def setUp(self):
        # WebKit's test window lists its downloads above the page, until no room is left.
        if BROWSER == "webkit":
            self.browser = Browser(self.enterContext(tempfile.TemporaryDirectory()))
            self.addCleanup(self.browser.close)
        super().setUp()

    def pick(self, path):
        """Answers the picker, which must have been asked for."""
        page = self.browser
        page.until(lambda: page.run("return window.isPicking"), "the picker")
        picker, = page.call("element", using="css selector", value="#picker").values()
        page.call(f"element/{picker}/value", text=str(path))

    def open(self, fragment=""):
        page = super().open(fragment)
        page.run("picker.onclick = event => { window.isPicking = true; event.preventDefault(); }")
        return page

    def test_a_workspace_is_downloaded_and_opened_again(self):
        page = self.open("#queens/6?step=9")
        page.key("Ctrl+s")
        page.type("week 3")
        page.key("Enter")
        self.assertIn(b"step = 9", page.downloaded("week 3.toml"))
        page.key("Shift+N", "Ctrl+o")
        self.pick(page.downloads / "week 3.toml")
        page.expect("Step 9 of")

    def test_a_lesson_that_is_being_written_outlasts_a_reload(self):
        page = self.open("#queens/6")
        for number in (1, 2):
            page.key("Shift+D")
            page.type(f"Slide {number}")
            page.expect(f"{number} of {number}", "lesson")
            page.key("Escape")
            page.reload()
        page.expect("1. Slide 1", "lesson editor")
        page.key("Ctrl+s")
        page.key("Enter")
        self.assertIn(b"Slide 2", page.downloaded("my-lesson.toml"))

    def test_the_sheets_and_the_key_are_two_downloads(self):
        page = self.open("#queens/6")
        page.click("File")
        page.click("Set homework…")
        page.click("Write", "dialog")
        self.assertIn(b"sheet,name,input", page.downloaded("homework-key.zip"))
        self.assertIn(b"01.html", page.downloaded("homework.zip"))
        self.assertNotIn(b"key.csv", page.downloaded("homework.zip"))

    @chromium_only
    def test_results_are_marked_from_a_folder_a_zip_or_several_files(self):
        run("homework", "queens", "--count", 2, "-o", self.folder / "week.zip")
        sample = (ROOT / "tests/samples/result-v1.toml").read_bytes()
        for number in range(120):
            (self.folder / f"in/{number}").mkdir(parents=True)
            (self.folder / f"in/{number}/a.toml").write_bytes(sample.replace(b"Student 7", b"Student %d" % number))
        shutil.make_archive(self.folder / "site", "zip", self.folder / "in")
        page = self.open("#queens/6")
        for names, count in ((["in"], 120), (["site.zip"], 120), (["in/7/a.toml", "in/8/a.toml"], 2)):
            data = {"items": [], "files": [str(self.folder / name) for name in (*names, "week-key.zip")], "dragOperationsMask": 1}
            for kind in ("dragEnter", "dragOver", "drop"):
                page.devtools("Input.dispatchDragEvent", type=kind, x=300, y=300, data=data)
            page.expect(f"2 missing · {count} not the sheet that was set", "dialog")
            page.key("Escape")
            page.expect_no("missing")
        page.click("File")
        page.click("Mark homework")
        page.click("Export as CSV")
        page.key("Enter")
        self.assertIn(b"Student 8", page.downloaded("marks.csv"))

    def test_every_released_file_opens(self):
        page = self.open()
        for sample in sorted((ROOT / "tests/samples").glob("[wl]*.toml")):
            with self.subTest(sample.name):
                page.key("Escape", "Escape", "Escape", "Shift+N")
                before = page.fragment()
                page.run(DROP, [sample.name, list(sample.read_bytes())])
                page.until(lambda: page.fragment() != before, "the file to open")

    def test_a_drop_keeps_greek_and_cyrillic_and_a_bad_one_says_why(self):
        page = self.open("#queens/6")
        page.run(DROP, ["a.txt", [1]], ["b.txt", [1]])
        page.hear("one at a time")
        page.run(DROP, ["<b>.png", [137, 80, 78, 71, 0, 0, 0, 0]])
        page.hear("<b>.png")
        page.run(DROP, ["вещи.csv", list("capacity: 9\nname,weight,value\nλύρα,4,5\nЖук,6,7".encode("utf-16"))])
        for name in ("λύρα", "Жук"):
            page.expect(name, "pane 1")

    def test_exports_are_the_desktops(self):
        page = self.open("#sudoku/example:four-ones?step=12")
        for extension in ("svg", "png", "dot", "tex", "csv", "gif"):
            with self.subTest(extension):
                name = f"four.{extension}"
                page.key("Shift+X")
                page.type(name)
                page.key("Enter")
                steps = ("--from", 12) if extension in ("csv", "gif") else ("--step", 12)
                run("export", "sudoku", "example:four-ones", *steps, "-o", self.folder / name)
                got, wanted = page.downloaded(name), (self.folder / name).read_bytes()
                # Pixels depend on the last bit of the maths library, but their number does not.
                end = {"png": 24, "gif": 10}.get(extension)
                self.assertEqual(got[:end], wanted[:end])

    def test_a_solvers_trace_is_checked(self):
        page = self.open("#queens/4")
        (self.folder / "mine.txt").write_text("choose 0 0\nchoose 1 1\n")
        page.click("Learn")
        page.click("Check my solver")
        page.click("Choose a file")
        self.pick(self.folder / "mine.txt")
        page.expect("YOUR SEARCH")

    def test_copy_and_paste(self):
        page = self.open("#knapsack/example:four-items?step=3")
        page.key("Ctrl+c")
        page.run("location.hash = 'queens/8?step=7'")
        page.expect("N-Queens", "pane 1")
        page.key("Ctrl+v")
        page.expect("Knapsack", "pane 1")
        page.key("Ctrl+z", "Shift+K", "Shift+M", "Ctrl+v")
        page.expect(self.address + "#queens/8?step=7", "dialog")

    @chromium_only
    def test_the_menu_pastes_with_permission_and_else_names_the_keys(self):
        page = self.open("#knapsack/example:four-items")
        page.key("Ctrl+c", "Shift+N")
        for setting, outcome in (("denied", "Press Ctrl+V"), ("granted", "Read ")):
            page.devtools("Browser.setPermission", permission={"name": "clipboard-read"}, setting=setting)
            page.click("File")
            page.click("Paste a problem")
            page.expect(outcome, "notice")

    def test_work_too_large_for_a_link_outlasts_a_reload(self):
        dice = random.Random(1)
        items = "".join(f"{dice.randint(1, 9999)},{dice.randint(1, 9999)}\n" for _ in range(9000))
        page = self.open("#queens/4")
        page.run(DROP, ["many.csv", list(f"capacity: 5\nweight,value\n{items}".encode())])
        page.until(lambda: page.fragment().startswith("#kept/"), "its name in the address")
        page.key("Shift+K")
        page.hear("too large for a link")
        page.reload()
        page.expect("many.csv", "pane 1")
