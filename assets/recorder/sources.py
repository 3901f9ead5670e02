"""The program's files: its script, and those beside it that it imports and that have a recursive function.
Their lines are numbered through, as if they were one text."""
from __future__ import annotations

import ast
import importlib.machinery
import importlib.util
import linecache
import os
import re
import sys
import types
from collections.abc import Callable, Sequence

from .study import Study

MOST_LINES = 10_000


class File:
    def __init__(self, path: str, text: str, before: int) -> None:
        self.path = path
        self.before = before  # The lines of the files before it.
        # Python itself knows no other line ends, and the numbers must agree.
        self.lines = re.split("\r\n|\r|\n", text.rstrip())

    def patched(self, first: int, last: int, text: str) -> File:
        if not 0 < first - self.before <= len(self.lines):
            return self
        lines = [*self.lines[:first - self.before - 1], text, *self.lines[last - self.before:]]
        return File(self.path, "\n".join(lines), self.before)

    def parse(self) -> ast.Module:
        tree = ast.parse("\n".join(self.lines) + "\n", self.path)
        return ast.increment_lineno(tree, self.before) if self.before else tree

    def before_column(self, line: int, column: int) -> str:
        """The parser counts columns in bytes."""
        return self.lines[line - self.before - 1].encode()[:column].decode()

    def text_of(self, node: ast.stmt | ast.expr) -> str:
        """As it is written, but on one line."""
        if node.end_lineno != node.lineno:
            return ast.unparse(node)
        return self.before_column(node.lineno, node.end_col_offset or 0)[len(self.before_column(node.lineno, node.col_offset)):]


class Sources:
    """It is also the finder and the loader of the imported ones."""

    def __init__(self, path: str, text: str, prepare: Callable[[File], ast.Module]) -> None:
        """`prepare` gives the tree that is run for a file."""
        self.files = [File(path, text, 0)]
        self.prepare = prepare
        self.modules = {"__main__"}
        sys.meta_path.insert(sys.meta_path.index(importlib.machinery.PathFinder), self)

    def holds(self, frame: types.FrameType) -> bool:
        return frame.f_globals.get("__name__") in self.modules and any(it.path == frame.f_code.co_filename for it in self.files)

    def run_script(self) -> dict[str, object]:
        """Returns its variables. Each run imports the other files anew."""
        for name in self.modules:
            sys.modules.pop(name, None)
        script = self.files[0]
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = script.path
        linecache.cache[script.path] = (0, None, [line + "\n" for line in script.lines], script.path)
        sys.argv = [script.path]
        self.exec_module(main)
        return vars(main)

    def find_spec(self, name: str, path: Sequence[str] | None, _target: object = None) -> importlib.machinery.ModuleSpec | None:
        folder = os.path.join(os.path.dirname(self.files[0].path), *name.split("."))
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        if not spec or spec.origin not in (folder + ".py", os.path.join(folder, "__init__.py")):
            return None
        if all(it.path != spec.origin for it in self.files):
            with open(spec.origin, "rb") as data:
                file = File(spec.origin, importlib.util.decode_source(data.read()), sum(len(it.lines) for it in self.files))
            # Any other file stays out of the recording, since it may hold what is private.
            if file.before + len(file.lines) > MOST_LINES or not any(it.is_recursive for it in Study().add(file.parse())):
                return None
            self.files.append(file)
        self.modules.add(name)
        spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, _spec: object) -> None:
        """The usual kind will do."""

    def exec_module(self, module: types.ModuleType) -> None:
        file = next(it for it in self.files if it.path == module.__file__)
        exec(compile(self.prepare(file), file.path, "exec", dont_inherit=True), vars(module))  # noqa: S102
