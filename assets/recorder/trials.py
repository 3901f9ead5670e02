"""Tries small edits of a program, to find those after which it gives the expected answers."""
from __future__ import annotations

import ast
import builtins
import itertools
import sys
import threading
import time
from collections.abc import Iterator
from typing import NamedTuple

from .answers import Answer
from .edit import Doubt, Edit, Text
from .exercises import provide_for_exercise
from .flow_edits import flow_edits
from .order import Host, Order
from .running import USUAL_RECURSION_LIMIT, evaluate
from .sharing_edits import sharing_edits
from .slip_edits import slip_edits
from .small_edits import small_edits
from .sources import File, Sources
from .streams import Output, connect_streams
from .study import Study
from .undo_edits import undo_edits
from .values import escaped

# A tick is a call, or a turn of a loop. To count them, and not seconds, makes the outcome the same on any computer.
FEW_TICKS = 3000
MANY_TICKS = 3_000_000
BATCH = 8
FIRST_TICKS = 500
SLOWEST_START = 0.1  # In seconds, for the first ticks. A slower run has a list that doubles again and again.
MOST_REPORTED = 3
TICK = ast.parse("__tick__()").body[0]


class OutOfTicks(BaseException):
    """A program's `except Exception` does not catch it."""


class Outcome(NamedTuple):
    distance: int | None  # See `Answer.distance`.
    ticks: int
    is_cut_short: bool = False


class Candidate(NamedTuple):
    edit: Edit
    patch: tuple[int, int, str]


def add_ticks(node: ast.AST, marks_lines: bool) -> None:
    for field in ("body", "orelse", "handlers", "cases", "finalbody"):
        block = getattr(node, field, [])
        for statement in block:
            add_ticks(statement, marks_lines)
        if marks_lines and block and field not in ("handlers", "cases") and not isinstance(node, (ast.Module, ast.ClassDef)):
            block[:] = [part for it in block for part in (ast.parse(f"__ran__({it.lineno})").body[0], it)]
    if isinstance(node, (ast.FunctionDef, ast.For, ast.While)):
        node.body.insert(0, TICK)


class Bench:
    """Runs the program, with or without an edit, on every case."""

    def __init__(self, order: Order, path: str, host: Host) -> None:
        self.order, self.host = order, host
        self.cases = [(call, Answer(expected)) for call, expected in order.cases]
        self.sources = Sources(path, order.source, self.prepare)
        self.deadline = time.monotonic() + order.max_seconds
        self.patch: tuple[int, int, str] | None = None
        self.ran: set[int] | None = None
        self.ticks = 0
        provide_for_exercise(self.sources.files[0].parse())

    def is_over(self) -> bool:
        return time.monotonic() > self.deadline or bool(self.host.objection())

    def prepare(self, file: File) -> ast.Module:
        tree = (file.patched(*self.patch) if self.patch else file).parse()
        add_ticks(tree, self.ran is not None)
        return tree

    def batches(self, most_ticks: int) -> Iterator[Iterator[None]]:
        until = time.process_time() + SLOWEST_START
        while self.ticks < most_ticks and time.monotonic() < self.deadline:
            if self.patch and self.ticks < FIRST_TICKS and time.process_time() > until:
                break
            self.ticks += BATCH
            yield itertools.repeat(None, BATCH)
        raise OutOfTicks

    def run_case(self, call: str, answer: Answer) -> int | None:
        output, threads = Output(), set(threading.enumerate())
        connect_streams(output, self.order.stdin, sys.exit)
        sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
        value = None
        try:
            value = evaluate(call, self.sources.run_script())
        except SystemExit as error:
            if error.code:
                return None
        for thread in set(threading.enumerate()) - threads:
            thread.join(max(self.deadline - time.monotonic(), 0))
        texts = [output.text(with_prompts=True), output.text(with_prompts=False)] + ([repr(value)] if call else [])
        return min((it for it in map(answer.distance, texts) if it is not None), default=None)

    def run(self, patch: tuple[int, int, str] | None, most_ticks: int) -> Outcome:
        self.patch, self.ticks = patch, 0
        vars(builtins)["__tick__"] = itertools.chain.from_iterable(self.batches(most_ticks)).__next__
        furthest = 0
        try:
            for case in self.cases:
                distance = self.run_case(*case)
                if distance is None:
                    return Outcome(None, self.ticks)
                furthest = max(furthest, distance)
        except (OutOfTicks, StopIteration):
            return Outcome(None, self.ticks, is_cut_short=True)
        except BaseException:  # noqa: BLE001 - most edits break the program
            return Outcome(None, self.ticks)
        return Outcome(furthest, self.ticks)

    def lines_that_run(self, patch: tuple[int, int, str] | None, most_ticks: int) -> set[int]:
        ran = self.ran = set()
        vars(builtins)["__ran__"] = ran.add
        self.run(patch, most_ticks)
        self.ran = None
        return ran


def candidates_in(file: File, ran: set[int], suspects: list[int]) -> list[Candidate]:
    """The likeliest first. An edit of a function that never ran would change nothing."""
    tree, text = file.parse(), Text(file)
    functions = [it for it in Study().add(tree) if any(it.node.lineno <= line <= (it.node.end_lineno or 0) for line in ran)]
    edits = [*undo_edits(text, tree, functions), *sharing_edits(text, tree, functions), *slip_edits(text, functions),
             *flow_edits(text, functions), *small_edits(text, functions)]
    edits.sort(key=lambda it: (it.doubt, it.blame.line not in suspects))
    by_text: dict[str, Candidate] = {}
    for edit in edits:
        patch = text.patch(edit)
        by_text.setdefault("\n".join(file.patched(*patch).lines), Candidate(edit, patch))
    by_text.pop("\n".join(file.lines), None)
    return list(by_text.values())


class Search:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.suspects = list(bench.order.suspects)
        self.ran = bench.lines_that_run(None, 30 * FEW_TICKS)
        self.few_ticks = FEW_TICKS + (2 * bench.ticks if bench.ticks < 30 * FEW_TICKS else 0)
        self.is_easily_guessed = all(answer.is_easily_guessed() for _, answer in bench.cases) and len(bench.cases) < 3
        # Too many edits turn a yes into a no.
        is_one_no = len(bench.cases) == 1 and bench.cases[0][1].is_no()
        self.most_doubt = Doubt.SOME if is_one_no else Doubt.MUCH if self.is_easily_guessed else Doubt.MOST
        self.most_ticks = 0  # That a run has taken to pass.
        self.passed: list[tuple[int, Candidate]] = []  # Each with how much speaks against it.

    def lines_lost(self, candidate: Candidate, ticks: int) -> int:
        """The statements that no longer run. An edit that cuts the search short loses some."""
        first, last, text = candidate.patch
        growth = text.count("\n") - (last - first)
        ran = self.bench.lines_that_run(candidate.patch, ticks + BATCH)
        outside = {line + (growth if line > last else 0) for line in self.ran if not first <= line <= last}
        still_inside = sum(first <= line <= last + growth for line in ran)
        return len(outside - ran) + max(len(self.ran) - len(outside) + min(growth, 0) - still_inside, 0)

    def try_each(self, candidates: list[Candidate], most_ticks: int, until: float = float("inf")) -> list[Candidate]:
        """Returns those that are still undecided."""
        undecided = []
        for candidate in candidates:
            edit = candidate.edit
            if self.is_settled(edit.doubt) or self.bench.is_over():
                break
            outcome = self.bench.run(candidate.patch, most_ticks) if time.monotonic() < until else Outcome(None, 0, True)
            if outcome.is_cut_short:
                undecided.append(candidate)
            if outcome.distance is not None:
                self.most_ticks = max(self.most_ticks, outcome.ticks)
                lost, is_suspected = self.lines_lost(candidate, outcome.ticks), edit.blame.line in self.suspects
                against = edit.doubt + outcome.distance + min(lost, 3) - is_suspected
                if not (self.is_easily_guessed and lost and edit.doubt > Doubt.LITTLE):
                    self.passed.append((against, candidate))
        return undecided

    def is_settled(self, doubt: Doubt) -> bool:
        """Whether no edit of that doubt could be better than one that has passed."""
        return any(against < doubt or against <= Doubt.LITTLE for against, _ in self.passed)

    def best(self) -> list[Candidate]:
        candidates = [it for file in self.bench.sources.files for it in candidates_in(file, self.ran, self.suspects)
                      if it.edit.doubt <= self.most_doubt]
        likely = self.try_each([it for it in candidates if it.edit.doubt <= Doubt.LITTLE], self.few_ticks)
        likely = self.try_each(likely, MANY_TICKS, time.monotonic() + 0.4 * self.bench.order.max_seconds)
        undecided = likely + self.try_each([it for it in candidates if it.edit.doubt > Doubt.LITTLE], self.few_ticks)
        for ticks in () if self.passed else (10 * self.few_ticks, MANY_TICKS):
            undecided = self.try_each(undecided, ticks)
        # A right program that was only too long to record needs no edit.
        self.bench.deadline += self.bench.order.max_seconds / 2
        if not self.passed or self.bench.run(None, 2 * self.most_ticks + FEW_TICKS).distance is not None:
            return []
        self.passed.sort(key=lambda it: it[0])
        rivals = {it.edit.blame.line for against, it in self.passed if against == self.passed[0][0]}
        # If edits of several lines give an answer that is easily guessed, that is luck.
        if self.is_easily_guessed and len(rivals) > 1 and self.passed[0][0] > Doubt.LITTLE:
            return []
        return [it for _, it in self.passed[:MOST_REPORTED]]


def try_edits(order: Order, path: str, host: Host) -> Iterator[str]:
    """The best edits, in the lines of a recording."""
    lines = []
    for edit, (first, last, text) in Search(Bench(order, path, host)).best():
        line, idea, kind, name = edit.blame
        lines.append(f"edit {kind} {line} {first} {last} {escaped(name) or '-'} {escaped(idea)}")
        lines += ["patch " + escaped(it) for it in text.split("\n")]
    return iter(lines)
