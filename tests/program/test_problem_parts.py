"""A problem is two folders and one line: a missing part stops the build, and nothing else names it."""
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

from program import ROOT, objects

LIST = "core/catalog/problems.inc"


def call(*command, stdin=None):
    """The exit status, and the output on one line."""
    done = subprocess.run(list(map(str, command)), input=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", timeout=300)
    return done.returncode, " ".join(done.stdout.split())


class TheChecklist(unittest.TestCase):
    """Follows docs/adding-a-problem.md in a copy of the folders that it touches."""

    def setUp(self):
        self.root = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("core/catalog", "core/problems", "visualizers/problems", "tests/template"):
            shutil.copytree(ROOT / folder, self.root / folder)
        self.assertEqual(self.copy_template("checklist_trial")[0], 0)

    def copy_template(self, name):
        return call(sys.executable, self.root / "tests/template/new_problem.py", name)

    def add_line(self):
        with open(self.root / LIST, "a", encoding="utf-8") as file:
            file.write("PROBLEM(checklist_trial)\n")

    def configure(self):
        return call("cmake", "-P", self.root / "core/catalog/problems.cmake")

    def assert_stops(self, sentence):
        status, output = self.configure()
        self.assertNotEqual(status, 0)
        self.assertIn(sentence, output)

    def test_two_folders_and_the_line_are_enough(self):
        self.add_line()
        self.assertEqual(self.configure(), (0, ""))
        sources = "".join(f'#include "{file}"\n' for file in self.root.glob("*/problems/checklist_trial/*.cpp"))
        sources += "auto entries = std::pair(&backtrack::checklist_trial::problem, &backtrack::checklist_trial::view);\n"
        self.assertEqual(call("g++", "-std=c++20", "-fsyntax-only", "-I", self.root, "-I", ROOT, "-x", "c++", "-",
                              stdin=sources), (0, ""))
        entry = (self.root / "core/problems/checklist_trial/checklist_trial.cpp").read_text(encoding="utf-8")
        self.assertIn('.name = "checklist-trial"', entry)

    def test_a_folder_without_the_line_gets_a_sentence(self):
        for folder in ("core/problems/checklist_trial", "visualizers/problems/checklist_trial"):
            self.assert_stops(f"{folder} is not listed: add the line PROBLEM(checklist_trial) to {LIST}.")
            shutil.rmtree(self.root / folder)
        self.assertEqual(self.configure(), (0, ""))

    def test_a_missing_part_gets_a_sentence(self):
        self.add_line()
        for part in ("visualizers/problems/checklist_trial", "core/problems/checklist_trial/examples.toml",
                     "core/problems/checklist_trial"):
            path = self.root / part
            shutil.rmtree(path) if path.is_dir() else path.unlink()
            self.assert_stops(f"{LIST} lists checklist_trial, but {part} is missing.")

    def test_the_copy_refuses_a_bad_name_and_overwrites_nothing(self):
        self.assertEqual(self.copy_template("queens"), (1, "core/problems/queens exists already."))
        self.assertIn("small letters", self.copy_template("Magic Square")[1])


class TheProblems(unittest.TestCase):
    def test_each_is_typed_as_its_folder_is_named(self):
        """Examples and listings are found by that name."""
        listed = re.findall(r"^PROBLEM\((\w+)\)", (ROOT / LIST).read_text(encoding="utf-8"), re.MULTILINE)
        catalog, = objects("list", "--json")
        self.assertCountEqual([problem["name"] for problem in catalog["problems"]],
                              [name.replace("_", "-") for name in listed])

    def test_a_view_without_a_required_member_does_not_compile(self):
        members = ("owns_instance", "owns_search", "draw", "draft")
        source = '#include "visualizers/board/problem_view.hpp"\nusing backtrack::ProblemView;\n'
        for missing in members:
            given = ", ".join(f".{member} = whole.{member}" for member in members if member != missing)
            source += f"ProblemView without_{missing}(const ProblemView& whole) {{ return {{{given}}}; }}\n"
        _, output = call("g++", "-std=c++20", "-fsyntax-only", "-w", "-I", ROOT, "-x", "c++", "-", stdin=source)
        self.assertEqual(re.findall(r"<stdin>:(\d+):\d+: error", output), ["3", "4", "5", "6"], output)

    def test_shared_views_and_the_catalog_include_no_problem(self):
        for file in [*(ROOT / "visualizers").glob("*/*.[ch]pp"), *(ROOT / "core/catalog").glob("*.[ch]pp")]:
            self.assertNotRegex(file.read_text(encoding="utf-8"), r'#include "\w+/problems/', file)
