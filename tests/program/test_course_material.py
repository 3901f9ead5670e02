"""Handouts, homework and its marks."""
import csv
import html.parser
import itertools
import pathlib
import re
import shlex
import shutil
import tempfile
import tomllib
import unittest
import zipfile

from program import ROOT, WindowTest, objects, run, solve


class Page(html.parser.HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        assert not {"src", "href"} & dict(attrs).keys(), "it needs another file"

    def handle_data(self, data):
        self.text += data


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def key_of(folder):
    return folder.with_name(folder.name + "-key")


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


class Material(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, *arguments):
        done = run(*arguments, "-o", self.folder / name)
        self.assertEqual(done.returncode, 0, done.stderr)
        return self.folder / name

    def refusal(self, *arguments):
        done = run(*arguments, cwd=self.folder)
        self.assertEqual(done.returncode, 2, arguments)
        return done.stderr

    def test_every_lesson_has_a_handout_with_a_picture_a_slide(self):
        for lesson in objects("list", "--json")[0]["lessons"]:
            with self.subTest(lesson["name"]):
                page = Page(self.write("a.html", "export", "lesson:" + lesson["name"]))
                self.assertIn(lesson["title"], page.text)
                self.assertEqual(page.tags.count("figure"), lesson["slides"])
                self.assertGreater(page.tags.count("text"), 10 * lesson["slides"])

    def test_a_worksheet_has_no_answers_notes_or_totals(self):
        lesson = self.folder / "mine.toml"
        lesson.write_text("""format = 'backtrack-lesson'\nversion = 3\ntitle = '<script>'\n[[slide]]\ntext = '<img> **b**'
            question = 'How many?'\nanswer = 'Just {nodes}.'\nnotes = 'Pause.'\nuntil = 'end'
            pane = [{problem = 'queens', input = '8', title = '</svg><i>'}]""")
        answers = Page(self.write("a.html", "export", lesson))
        blank = Page(self.write("b.html", "export", lesson, "--worksheet"))
        self.assertNotIn("Pause.", answers.text + blank.text)
        self.assertIn("Notes: Pause.", Page(self.write("d.html", "export", lesson, "--notes")).text)
        for secret in ("Just 114.", "114"):
            self.assertIn(secret, answers.text)
            self.assertNotIn(secret, blank.text)
        self.assertIn("How many?", blank.text)
        lesson.write_text(lesson.read_text().replace("answer = 'Just {nodes}.'", ""))
        self.assertNotIn("114", Page(self.write("c.html", "export", lesson, "--worksheet")).text)
        self.assertEqual({"script", "img", "i", "b"} & set(answers.tags), {"b"})

    def test_each_problem_has_homework_whose_key_is_right(self):
        requests = [(problem["name"],) for problem in objects("list", "--json")[0]["problems"] if problem["name"] != "program"]
        requests += [("knapsack", "--search", "best", "--capacity", 25), ("tiles", "--goal", "blank-first"),
                     ("queens", "--values", "middle-out", "--seed", 5), ("partition", "--groups", 2),
                     ("sudoku", "--pick", "first", "--propagate", "none"), ("tsp", "--bound", "two-edges")]
        for number, request in enumerate(requests):
            with self.subTest(request):
                folder = self.write(str(number), "homework", "--seed", 1, *request, "--count", 12)
                rows = rows_of(key_of(folder) / "key.csv")
                self.assertEqual(len({(row["input"], row["flags"]) for row in rows}), 12)
                self.assertEqual(len(files_in(folder)), 24)
                for row in rows:
                    result, = solve(request[0], row["input"], *shlex.split(row["flags"]))
                    self.assertEqual((result["nodes"], result["tried"]), (int(row["nodes"]), int(row["tried"])))
                    self.assertIn(result["nodes"], range(8, 31))
                    self.assertEqual(result["status"], "solved")
                    self.check_solution(request[0], row, result)
                self.assertEqual(len({(row["answer"], row["solution"]) for row in rows}), 12)

    def check_solution(self, problem, row, result):
        """It is the one that `solve` finds, in the names that the sheet has."""
        if problem == "knapsack":
            self.assertEqual(re.findall("[A-Z]", row["solution"]), [chr(65 + item) for item in result["solution"]])
        elif problem == "coloring":
            names = re.findall(r"= (\w+)", row["solution"])
            self.assertEqual([["blue", "orange", "green"].index(name) for name in names], result["solution"])
        elif problem == "exact-cover":
            options = [row["input"].split(",")[option] for option in result["solution"]]
            self.assertCountEqual([re.findall("[A-Z]", names) for names in re.findall("{.*?}", row["solution"])],
                                  [[chr(65 + item) for item, bit in enumerate(option) if bit == "1"] for option in options])
        else:
            printed = run("solve", problem, row["input"], *shlex.split(row["flags"])).stdout
            self.assertIn(row["solution"].replace(" / ", " "), " ".join(printed.split()))

    def test_five_sheets_have_five_answers_and_a_sudoku_is_short(self):
        for problem, seed in itertools.product(("knapsack", "queens", "tsp", "sudoku"), (1, 2, 3)):
            rows = rows_of(key_of(self.write(f"{problem}{seed}", "homework", problem, "--count", 5, "--seed", seed)) / "key.csv")
            self.assertEqual(len({row["solution"] for row in rows}), 5, problem)
            self.assertGreaterEqual(len({row["nodes"] for row in rows}), 4, problem)
            if problem == "sudoku":
                self.assertEqual({len(row["input"]) for row in rows}, {36})

    def test_no_one_count_is_right_for_the_whole_class(self):
        for problem in ("knapsack", "assignment", "tsp", "exact-cover"):
            rows = rows_of(key_of(self.write(problem, "homework", problem, "--count", 30, "--seed", 1)) / "key.csv")
            self.assertGreater(len({row["nodes"] for row in rows}), 1, problem)

    def test_the_seed_decides_the_files_and_no_other_set_is_overwritten(self):
        request = ("homework", "coloring", "--count", 4, "--nodes", "10-14", "--seed")
        first, key = files_in(self.write("a", *request, 1)), files_in(self.folder / "a-key")
        self.assertEqual(set(key), {"key.csv", "key.html"})
        self.assertEqual(files_in(self.write("b", *request, 1)), first)
        self.assertEqual(unzipped(self.write("c.zip", *request, 1)), first)
        self.assertEqual(unzipped(self.folder / "c-key.zip"), key)
        self.assertNotEqual(files_in(self.write("d", *request, 2)), first)
        shutil.rmtree(self.folder / "b")
        for name in ("a", "b", "c.zip"):
            self.assertIn("another name", self.refusal(*request, 2, "-o", name))
        self.assertEqual((files_in(self.folder / "a"), files_in(self.folder / "b-key")), (first, key))
        self.assertEqual(unzipped(self.folder / "c-key.zip"), key)

    def test_only_the_key_holds_the_seed_that_was_drawn(self):
        request = ("homework", "queens", "--count", 3)
        said = run(*request, "-o", "a/", cwd=self.folder).stdout
        seed, = {row["seed"] for row in rows_of(self.folder / "a-key/key.csv")}
        self.assertIn(seed, said)
        self.assertIn(seed, Page(self.folder / "a-key/key.html").text)
        sheets = files_in(self.folder / "a")
        self.assertNotIn(seed.encode(), b"".join(sheets.values()))
        self.assertEqual(files_in(self.write("b", *request, "--seed", seed)), sheets)
        self.assertNotEqual(rows_of(key_of(self.write("c", *request)) / "key.csv")[0]["seed"], seed)

    def test_the_key_is_never_among_the_sheets(self):
        request = ("homework", "queens", "--count", 1)
        (self.folder / "here").mkdir()
        run(*request, "-o", ".", cwd=self.folder / "here")
        self.assertEqual(set(files_in(self.folder / "here")), {"01.html", "01.toml"})
        for name in ("here-key", "here/next", "here/next.zip"):
            self.assertIn("students would get", self.refusal(*request, "-o", name))

    def test_names_stay_text(self):
        (self.folder / "names.txt").write_text("<b>Å</b> & Co\r\n\r\n=1+1\r\n", encoding="utf-16")
        folder = self.write("a", "homework", "queens", "--names", self.folder / "names.txt")
        self.assertEqual([row["name"] for row in rows_of(key_of(folder) / "key.csv")], ["<b>Å</b> & Co", "'=1+1"])
        for page in (folder / "01.html", key_of(folder) / "key.html"):
            self.assertIn("<b>Å</b> & Co", Page(page).text)

    def test_a_class_list_is_a_table_and_its_ids_stay_off_the_sheets(self):
        (self.folder / "class.csv").write_text("sep=;\r\nLast name;First name;ID;Email\r\nLee;Åsa;90101;a@example.edu\r\n;;;\r\n",
                                               encoding="cp1252")
        said = run("homework", "queens", "--names", "class.csv", "--count", 2, "-o", "a", cwd=self.folder).stderr
        self.assertIn("read 1 student: 'Åsa Lee'", said)
        self.assertEqual([row["name"] for row in rows_of(self.folder / "a-key/key.csv")], ["Åsa Lee", ""])
        sheets = files_in(self.folder / "a")
        self.assertIn("Åsa Lee", sheets["01.toml"].decode())
        self.assertNotRegex(b"".join(sheets.values()), b"90101|example")

    def test_with_the_key_every_sheet_has_a_row(self):
        (self.folder / "class.txt").write_text("Ann Lee\nBob Ray\n")
        self.write("a.zip", "homework", "queens", "--names", self.folder / "class.txt")
        pane = tomllib.loads(unzipped(self.folder / "a.zip")["02.toml"].decode())["pane"][0]
        with zipfile.ZipFile(self.folder / "site.zip", "w", zipfile.ZIP_DEFLATED) as site:
            site.writestr("Bob Ray_7_assignsubmission_file_/mine.toml",
                          "format = 'backtrack-result'\nversion = 2\nstudent = 'bobby'\n"
                          f"problem = 'queens'\ninput = '{pane['input']}'\npractice = 'predict'\nanswers = '0:shown'")
            site.write(ROOT / "tests/samples/result-v1.toml", "other.toml")
        done = run("check", "site.zip", "--key", "a-key.zip", "-o", "marks.csv", cwd=self.folder)
        self.assertEqual(done.returncode, 1)
        missing, marked, other = rows_of(self.folder / "marks.csv")
        self.assertEqual((missing["file"], missing["student"], missing["status"], missing["fault"]),
                         ("", "Ann Lee", "missing", ""))
        self.assertEqual((marked["student"], marked["answered"], marked["shown"], marked["fault"]), ("Bob Ray", "0", "1", ""))
        self.assertIn("not the sheet that was set", other["fault"])
        self.assertIn("not overwritten", self.refusal("check", "site.zip", "--key", "a-key.zip", "-o", "site.zip"))
        self.assertIn("no homework key", self.refusal("check", "site.zip", "--key", "class.txt"))

    def test_a_huge_class_list_is_refused_unread(self):
        with (self.folder / "huge.txt").open("wb") as file:
            file.truncate(100 << 20)
        self.assertIn("limit of 1 MB", self.refusal("homework", "queens", "--names", "huge.txt", "-o", "a"))
        (self.folder / "long.txt").write_text("Ann\n" * 1000)
        self.assertIn("1,000 names", self.refusal("homework", "queens", "--names", "long.txt", "-o", "a"))

    def test_marks_overwrite_earlier_marks_but_no_key_and_no_result(self):
        self.write("a", "homework", "queens", "--count", 2)
        results = self.folder / "d"
        results.mkdir()
        shutil.copy(ROOT / "tests/samples/result-v1.toml", results / "ann.toml")
        key = (self.folder / "a-key/key.csv").read_text()
        (results / "key.csv").write_text(key)
        (self.folder / "resaved.csv").write_text(key.replace(",", ";"), encoding="utf-16")
        for name in ("d/key.csv", "d/ann.toml", "a-key/key.csv", "a-key/key.html", "resaved.csv"):
            before = (self.folder / name).read_bytes()
            self.assertIn("not overwritten", self.refusal("check", "d", "-o", name))
            self.assertEqual((self.folder / name).read_bytes(), before)
        for _ in range(2):
            self.assertEqual(len(rows_of(self.write("d/marks.csv", "check", results))), 1)

    def test_what_cannot_be_done_is_refused_and_writes_nothing(self):
        for cause, arguments in [("found 0 of the 3", "knapsack --count 3 --nodes 1-2"),
                                 ("range such as", "queens --count 3 --nodes 1-2-3"),
                                 ("greatest number", "queens --count 3 --nodes 30-8"),
                                 ("number of sheets", "queens --count 1000"), ("how many sheets", "queens"),
                                 ("on paper", "queens --count 3 --values random"),
                                 ("on paper", "sudoku --count 3 --as exact-cover"),
                                 ("1 to 1,000", "queens --count 3 --nodes 5000-6000"),
                                 ("no option --bound", "queens --count 1 --bound none"), ("built-in", "program --count 1")]:
            self.assertIn(cause, self.refusal("homework", *arguments.split(), "-o", "out"))
        self.assertIn(".html", self.refusal("export", "lesson:sudoku", "-o", "out.svg"))
        self.assertIn("of a lesson", self.refusal("export", "queens", 4, "-o", "out.html"))
        self.assertIn("holds no results", self.refusal("check", "."))
        self.assertEqual(files_in(self.folder), {})

    def test_a_stray_file_costs_nobody_else_a_mark(self):
        (self.folder / "7").mkdir()
        shutil.copy(ROOT / "tests/samples/result-v1.toml", self.folder / "7")
        (self.folder / "essay.pdf").write_bytes(b"%PDF\0\1\2")
        self.assertEqual(run("check", self.folder, "-o", self.folder / "marks.csv").returncode, 1)
        marked, stray = rows_of(self.folder / "marks.csv")
        self.assertEqual((marked["student"], marked["right"], marked["answered"], marked["fault"]), ("Student 7", "2", "3", ""))
        self.assertTrue(stray["fault"])


class Week(WindowTest):
    def test_homework_is_set_done_and_marked(self):
        (self.folder / "class.csv").write_text("Name,ID\nAnn Lee,101\nBob Ray,102\n")
        window = self.open("knapsack")
        window.click("File")
        window.click("Set homework…")
        window.click("Open a list")
        window.type("class.csv")
        window.key("Return")
        window.expect("Read 2 students", "dialog")
        window.click("Spare sheets", "dialog")
        window.type("1")
        window.click("Write", "dialog")
        window.expect("Wrote 3 sheets")
        window.close()

        window = self.open(self.folder / "homework/02.toml")
        window.expect("Sheet 02: Bob Ray")
        window.key("End")
        window.expect("Answer this question first")
        window.click("Go back")
        window.expect("What is the bound after")
        window.type("1.5")
        window.key("Return")
        window.expect("0 of 2 right")
        window.key("ctrl+z")
        window.expect("cannot be taken back")
        window.click("Hand in", "practice")
        window.expect("You have done 2 questions, and there are more.")
        window.key("Return")
        window.expect("Hand that file in")
        window.close()

        window = self.open(self.folder / "homework-key/key.csv")
        window.expect("2 missing", "dialog")
        window.click("Add files")
        window.type(str(self.folder / "homework/sheet-02-bob-ray-result.toml"))
        window.key("Return")
        window.expect("1 marked · 1 missing", "dialog")
        window.click("Bob Ray", "dialog")
        window.expect("You said: go back. The search took")
        window.click("Marks", "practice")
        window.click("Export as CSV")
        window.type(str(self.folder / "marks.csv"))
        window.key("Return")
        window.expect("Exported")
        self.assertEqual([(row["student"], row["status"]) for row in rows_of(self.folder / "marks.csv")],
                         [("Ann Lee", "missing"), ("Bob Ray", "marked"), ("", "spare")])
        window.click("Worked out a bound too low")
        window.expect("What is the bound after", "lesson")

    def test_a_lesson_is_written_saved_and_handed_out(self):
        window = self.open("queens", 4, "--step", 4)
        window.key("ctrl+d")
        window.type("Now {now.nodes} of {nodes}")
        window.expect("Now 3 of 9", "lesson")
        window.key("Tab")
        window.type("Depth {now.depth}.")
        window.expect("Depth 2.", "lesson")
        window.click("Duplicate this slide")
        window.expect("2 of 2", "lesson")
        window.key("ctrl+z")
        window.expect("1 of 1", "lesson")
        window.click("Save", "lesson editor")
        window.key("Return")
        window.expect("Saved the lesson")
        window.key("h", "ctrl+s")
        window.click("Use it for this slide", "dialog")
        window.until(lambda: "heat = true" in (self.folder / "my-lesson.toml").read_text(), "the view to be saved")
        window.expect("Saved the lesson")
        window.key("ctrl+p")
        window.click("Lesson handout")
        window.click("Export", "dialog")
        window.expect("Exported")
        self.assertIn("Now 3 of 9", Page(self.folder / "my-lesson.html").text)
        window.close()
        self.open(self.folder / "my-lesson.toml").expect("Now 3 of 9", "lesson")

    def test_a_worksheet_has_the_whole_tree(self):
        window = self.open("queens", 4)
        window.key("ctrl+p")
        window.click("Graphviz tree")
        window.click("Worksheet")
        window.click("Export", "dialog")
        window.expect("Exported")
        self.assertEqual((self.folder / "queens.dot").read_text().count("->"), 26)
