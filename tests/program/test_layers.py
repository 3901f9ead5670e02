"""The shape of the sources: which folder may include which, as docs/architecture.md lists them."""
import collections
import graphlib
import re
import unittest

from program import ROOT

ARCHITECTURE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
LAYERS = re.findall(r"^(\S+)  ", ARCHITECTURE.split("```text\n")[1].split("```")[0], re.MULTILINE)
SOURCES = {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
           for top in ("core", "visualizers", "app") for file in sorted((ROOT / top).rglob("*.[ch]pp"))}
# Besides the problems, only these files may include from such a folder.
PRIVATE = {
    "core/problems/program": ("app/recording/", "app/recorders/", "app/cli/record.cpp"),
    "core/problems/csp": ("app/files/model_file.cpp",),
    "core/search/frontier": ("visualizers/tree/frontier_view.cpp", "app/practice/frontier_"),
}


def folder_of(path):
    """A problem's folder includes its subfolders."""
    parts = path.split("/")[:-1]
    return "/".join(parts[:3] if is_problem(path) else parts)


def is_problem(path):
    return "/problems/" in path


def layer_of(folder):
    return re.sub(r"(?<=/problems/).*", "*", folder)


def includes_of(text):
    return re.findall(r'^\s*#\s*include\s*["<]((?:core/|visualizers/|app/|\.\./).*)[">]', text, re.MULTILINE)


def objection(path, header):
    """Why the file may not include the header, or None."""
    own, other = folder_of(path), folder_of(header)
    if ".." in header:
        return "a path must start at the top folder"
    if own == other:
        return None
    if layer_of(own) not in LAYERS or layer_of(other) not in LAYERS:
        return "docs/architecture.md does not list both folders"
    if LAYERS.index(layer_of(other)) < LAYERS.index(layer_of(own)) or (own, other) == ("app/cli", "app/web"):
        return f"{own} may not use {other}"
    if (is_problem(header) or other in PRIVATE) and not is_problem(path) and not path.startswith(PRIVATE.get(other, ())):
        return f"general code should reach {other} through Search, Problem or ProblemView"
    return None


class Layers(unittest.TestCase):
    def test_includes_go_one_way(self):
        wrong = [f"{path} includes {header}, but {why}." for path, text in SOURCES.items()
                 for header in includes_of(text) if (why := objection(path, header))]
        self.assertFalse(wrong, "\n" + "\n".join(wrong))

    def test_a_wrong_include_is_noticed(self):
        for path, header, is_allowed in [
                ("app/gui/panels/b.cpp", "app/runs/a.hpp", True), ("app/runs/b.cpp", "app/runs/a.hpp", True),
                ("app/runs/b.cpp", "app/session/a.hpp", False), ("app/cli/b.cpp", "app/web/a.hpp", False),
                ("app/web/b.cpp", "app/cli/a.hpp", False), ("app/runs/b.cpp", "../gui/a.hpp", False),
                ("app/new/b.cpp", "core/text/a.hpp", False), ("core/search/b.cpp", "core/replay/a.hpp", False),
                ("visualizers/board/b.cpp", "visualizers/tree/a.hpp", False),
                ("visualizers/problems/new/b.cpp", "core/problems/new/a.hpp", True),
                ("visualizers/tree/b.cpp", "core/problems/queens/a.hpp", False),
                ("app/runs/b.cpp", "core/search/frontier/a.hpp", False),
                ("app/recording/b.cpp", "core/problems/program/a.hpp", True)]:
            with self.subTest(path=path, header=header):
                self.assertEqual(objection(path, header) is None, is_allowed)

    def test_the_list_names_exactly_the_folders_that_there_are(self):
        self.assertEqual({layer_of(folder_of(path)) for path in SOURCES}, set(LAYERS))

    def test_problems_do_not_use_each_other_in_a_circle(self):
        uses = collections.defaultdict(set)
        for path, text in SOURCES.items():
            uses[folder_of(path)] |= set(map(folder_of, includes_of(text))) - {folder_of(path)}
        try:
            graphlib.TopologicalSorter(uses).prepare()
        except graphlib.CycleError as error:
            self.fail(" → ".join(error.args[1]))

    def test_no_folder_is_crowded(self):
        sizes = collections.Counter(path.rpartition("/")[0] for path in SOURCES)
        self.assertEqual({folder: size for folder, size in sizes.items() if size > 30}, {})

    def test_each_header_opens_with_what_it_is_for(self):
        self.assertEqual([path for path, text in SOURCES.items() if path.endswith(".hpp") and not text.startswith("// ")], [])
