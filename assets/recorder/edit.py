"""A small edit of a program's text, and the means to write one."""
from __future__ import annotations

import ast
import enum
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from .sources import File
from .study import SCOPES, Function


class Doubt(enum.IntEnum):
    """How easily an edit of this sort gives the right answer by luck."""

    NONE = -1  # It mends a statement that cannot be meant as it stands.
    LITTLE = 0  # It adds an undo or a copy, or uses a result.
    SOME = 1  # It moves or adds a statement.
    MUCH = 2  # It changes a name, a number or an operator.
    MOST = 3  # It takes something away.


class Span(NamedTuple):
    """The characters from `start` to `end` become `text`."""

    start: int
    end: int
    text: str


class Blame(NamedTuple):
    line: int
    idea: str  # It completes "Line 7 …", and does not give the edit away.
    kind: str = "edit"
    name: str = ""


class Edit(NamedTuple):
    blame: Blame
    doubt: Doubt
    spans: list[Span]


class Place(NamedTuple):
    """A statement, and where it stands in its function."""

    statement: ast.stmt
    block: list[ast.stmt]
    outer: Place | None

    def later(self) -> list[ast.stmt]:
        return self.block[self.block.index(self.statement) + 1:]

    def outwards(self) -> Iterator[Place]:
        yield self
        if self.outer:
            yield from self.outer.outwards()

    def loop(self) -> Place | None:
        return next((it for it in self.outwards() if it is not self and isinstance(it.statement, (ast.For, ast.While))), None)


def places_in(block: list[ast.stmt], outer: Place | None = None) -> Iterator[Place]:
    for statement in block:
        place = Place(statement, block, outer)
        yield place
        for field in () if isinstance(statement, SCOPES) else ("body", "orelse", "finalbody"):
            yield from places_in(getattr(statement, field, []), place)


def places_of(function: Function) -> list[Place]:
    return list(places_in(function.node.body)) if isinstance(function.node, ast.FunctionDef) else []


def head_nodes(statement: ast.stmt) -> Iterator[ast.AST]:
    """The nodes of a statement, without those of the statements in it."""
    for child in ast.iter_child_nodes(statement):
        if isinstance(child, ast.expr):
            yield from ast.walk(child)


class Text:
    def __init__(self, file: File) -> None:
        self.file = file
        self.whole = "\n".join(file.lines) + "\n"
        self.starts = [0, *itertools.accumulate(len(line) + 1 for line in file.lines)]

    def line_start(self, line: int) -> int:
        return self.starts[line - self.file.before - 1]

    def start(self, node: ast.stmt | ast.expr) -> int:
        return self.line_start(node.lineno) + len(self.file.before_column(node.lineno, node.col_offset))

    def end(self, node: ast.stmt | ast.expr) -> int:
        line = node.end_lineno or node.lineno
        return self.line_start(line) + len(self.file.before_column(line, node.end_col_offset or 0))

    def of(self, node: ast.stmt | ast.expr) -> str:
        return self.whole[self.start(node):self.end(node)]

    def indent(self, statement: ast.stmt) -> str | None:
        """None if something else comes before it on its line."""
        before = self.whole[self.line_start(statement.lineno):self.start(statement)]
        return None if before.strip() else before

    def separator(self, statement: ast.stmt) -> str:
        indent = self.indent(statement)
        return "; " if indent is None else "\n" + indent

    def replace(self, node: ast.stmt | ast.expr, *lines: str) -> Span:
        separator = self.separator(node) if isinstance(node, ast.stmt) else ""
        return Span(self.start(node), self.end(node), separator.join(lines))

    def before(self, statement: ast.stmt, *lines: str) -> Span:
        return Span(self.start(statement), self.start(statement), "".join(it + self.separator(statement) for it in lines))

    def after(self, statement: ast.stmt, *lines: str) -> Span:
        end, line_end = self.end(statement), self.line_start((statement.end_lineno or 0) + 1) - 1
        if self.indent(statement) is None or self.whole[end:line_end].lstrip().startswith(";"):
            return Span(end, end, "".join("; " + it for it in lines))
        return Span(line_end, line_end, "".join(self.separator(statement) + it for it in lines))

    def remove(self, place: Place) -> Span:
        statement = place.statement
        end = self.line_start((statement.end_lineno or 0) + 1)
        if len(place.block) == 1 or self.indent(statement) is None or ";" in self.whole[self.end(statement):end]:
            return self.replace(statement, "pass")
        return Span(self.line_start(statement.lineno) - 1, end - 1, "")

    def lines_of(self, statement: ast.stmt) -> list[str]:
        """Without its indent."""
        return [line.removeprefix(self.indent(statement) or "") for line in self.of(statement).split("\n")]

    def patch(self, edit: Edit) -> tuple[int, int, str]:
        """The first and the last line that it touches or blames, and their new text."""
        text = self.whole
        for span in sorted(edit.spans, reverse=True):
            text = text[:span.start] + span.text + text[span.end:]
        old, new = self.file.lines, text.split("\n")[:-1]
        blamed = edit.blame.line - self.file.before - 1
        first = min(blamed, next((i for i, (a, b) in enumerate(zip(old, new)) if a != b), blamed))
        same = next((i for i, (a, b) in enumerate(zip(old[::-1], new[::-1])) if a != b), len(old))
        same = min(same, len(old) - blamed - 1, len(new) - first - 1)
        return self.file.before + first + 1, self.file.before + len(old) - same, "\n".join(new[first:len(new) - same])
