"""Exports are opened with the tools that users would open them with."""
import csv
import json
import pathlib
import re
import struct
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as xml

from program import PROGRAM, objects, run, solve

NASTY = ['=1+1', '<b>&amp;"x"</b>', r'\input{x}$%#_^~', '[Crème] 中文']


def tool(*arguments, cwd=None):
    done = subprocess.run([*map(str, arguments)], capture_output=True, cwd=cwd, timeout=120)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")[-1500:]
    return done.stdout.decode(errors="replace")


def texts(path):
    return [element.text for element in xml.parse(path).iter("{http://www.w3.org/2000/svg}text")]


class Export(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def export(self, name, *arguments):
        done = run("export", *arguments, "-o", self.folder / name)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.note = done.stderr
        return self.folder / name

    def typeset(self, path):
        log = tool("pdflatex", "-halt-on-error", "-interaction=nonstopmode", path.name, cwd=self.folder)
        self.assertIn("(1 page,", log)

    def test_every_problem_in_every_format(self):
        for problem in objects("list", "--json")[0]["problems"]:
            with self.subTest(problem["name"]):
                source = (problem["name"], "example:" + problem["examples"][0]["name"])
                svg = self.export("a.svg", *source)
                tool("rsvg-convert", svg, "-o", self.folder / "theirs.png")
                ours, theirs = (struct.unpack(">II", path.read_bytes()[16:24]) for path in
                                (self.export("a.png", *source), self.folder / "theirs.png"))
                self.assertEqual(ours, (2 * theirs[0], 2 * theirs[1]))
                self.assertIn("<svg", tool("dot", "-Tsvg", self.export("a.dot", *source)))
                self.typeset(self.export("a.tex", *source))
                film = self.export("a.gif", *source, "--from", 1, "--to", 5, "--speed", 10)
                self.assertIn("5 images", tool("gifsicle", "--info", film))

    def test_the_tree_is_whole(self):
        result, = solve("queens", 6, "--find", "all")
        dot = self.export("a.dot", "queens", 6, "--find", "all").read_text()
        self.assertEqual(dot.count("->") + 1, result["tried"])
        self.assertEqual(dot.count("class=rejected"), result["rejected"])
        self.assertEqual(dot.count("class=solution"), result["solutions"])
        svg = self.export("a.svg", "queens", 6, "--find", "all", "--view", "tree", "--whole")
        self.assertEqual(sum(text.isdigit() for text in texts(svg)), result["tried"] - 1)
        self.assertEqual(self.note, "")
        self.assertEqual(self.export("b.dot", "queens", 4, "--step", 4).read_text().count("->"), 4)

    def test_a_tree_fits_a_page(self):
        for arguments in (("queens", 8, "--find", "all"), ("queens", 8), ("knapsack", "example:twenty-items"),
                    ("sudoku", "example:very-hard", "--pick", "first", "--propagate", "none")):
            with self.subTest(arguments):
                svg = self.export("a.svg", *arguments).read_text()
                width, height = map(float, re.search(r'viewBox="0 0 (\S+) (\S+)"', svg).groups())
                self.assertLessEqual(width, 1600)
                self.assertLessEqual(height, 1600)
        self.assertRegex(" ".join(texts(self.export("a.svg", "queens", 8, "--find", "all"))), r"\d nodes")
        self.assertIn("--whole", self.note)

    def test_the_ladder(self):
        words = texts(self.export("a.svg", "sudoku", "example:very-hard", "--view", "ladder"))
        for figure in ("49,559", "10,102", "1,851", "173", "4.9× fewer", "27× fewer", "286× fewer"):
            self.assertIn(figure, words)
        table = self.export("a.csv", "sudoku", "example:very-hard", "--view", "ladder").read_text()
        self.assertEqual([row["nodes"] for row in csv.DictReader(table.splitlines())],
                         ["49559", "10102", "1851", "173"])
        self.assertIn(".svg, .png or .csv", run("export", "queens", 4, "--view", "ladder", "-o", "a.gif").stderr)

    def test_a_large_tree_is_folded_and_still_adds_up(self):
        result, = solve("queens", 10, "--find", "all")
        dot = self.export("a.dot", "queens", 10, "--find", "all").read_text()
        self.assertIn("folded", self.note)
        hidden = sum(int(n.replace(",", "")) - 1 for n in re.findall(r"([\d,]+) tried", dot))
        self.assertEqual(dot.count("->") + 1 + hidden, result["tried"])
        self.typeset(self.export("a.tex", "queens", 10, "--find", "all"))

    def test_a_worksheet_has_the_shape_and_no_labels(self):
        arguments = ("knapsack", "example:four-items", "--view", "tree", "--worksheet")
        self.assertEqual(self.export("a.dot", *arguments).read_text().count('label=""'), 9)
        self.assertNotRegex(" ".join(texts(self.export("a.svg", *arguments))), "take|skip|90")
        self.typeset(self.export("a.tex", *arguments))

    def test_names_stay_plain_text(self):
        graph = self.folder / "=graph.csv"
        with graph.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, quoting=csv.QUOTE_ALL).writerows([("source", "target"), *zip(NASTY, NASTY[1:])])
        source = ("coloring", graph, "--colors", 2)
        moves = {f"{name} = {('blue', 'orange')[color]}"
                 for name, color in zip(NASTY, solve(*source)[0]["solution"])}
        self.assertLessEqual(moves, set(texts(self.export("a.svg", *source))))
        drawn = json.loads(tool("dot", "-Tjson", self.export("a.dot", *source)))["objects"]
        self.assertLessEqual(moves, {part.get("text") for node in drawn for part in node.get("_ldraw_", [])})
        self.typeset(self.export("a.tex", *source))
        with self.export("a.csv", *source, "--from", 0).open(encoding="utf-8-sig", newline="") as file:
            cells = {cell for row in csv.reader(file) for cell in row}
        self.assertLessEqual({"'" + move if move[0] == "=" else move for move in moves}, cells)
        self.assertFalse([cell for cell in cells if cell.startswith("=")])

    def test_a_csv_with_accents_starts_with_the_mark_that_excel_needs(self):
        table = self.export("a.csv", "coloring", "Zoë-Léa", "--from", 0).read_bytes()
        self.assertTrue(table.startswith(b"\xef\xbb\xbfrun,"))
        self.assertIn("Zoë".encode(), table)
        self.assertTrue(self.export("a.csv", "queens", 4).read_bytes().startswith(b"run,"))

    def test_counts_are_those_of_solve(self):
        result, = solve("knapsack", "example:twelve-items")
        with self.export("a.csv", "knapsack", "example:twelve-items").open(newline="") as file:
            row, = csv.DictReader(file)
        for name in ("nodes", "tried", "rejected", "cuts", "solutions", "steps", "best"):
            self.assertEqual(int(row[name]), result[name])

    def test_refusals_give_advice_and_leave_the_old_file(self):
        for name, arguments, advice in [
            ("a.gif", (30, "--find", "all"), "such as 0 to 1000"),
            ("a.png", (4, "--step", 99), "the run has 31 steps"),
            ("a.png", (4, "--from", 1), "give --step"),
            ("a.gif", (4, "--from", 9, "--to", 2), "after its end"),
            ("a.dot", (4, "--view", "board"), "tree alone"),
            ("a.jpg", (4,), "must end in"),
        ]:
            (self.folder / name).write_text("old")
            done = run("export", "queens", *arguments, "-o", self.folder / name)
            self.assertEqual(done.returncode, 2)
            self.assertIn(advice, done.stderr)
            self.assertEqual((self.folder / name).read_text(), "old")

    def test_a_write_that_fails_half_way_leaves_nothing(self):
        done = subprocess.run(["bash", "-c", 'trap "" XFSZ; ulimit -f 4; exec "$0" export queens 6 -o a.png', PROGRAM],
                              cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 2)
        self.assertIn("a.png: cannot write it", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
