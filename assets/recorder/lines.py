"""Records each statement that runs, for the first calls."""
from __future__ import annotations

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

from .calls import Event, Line
from .scopes import Scopes
from .streams import Output

CALLS_WITH_LINES = 2000
MOST_IN_A_ROW = 5000  # With no recursive call or return in between.
MOST_WITH_HELPERS = 250_000
MOST_LINES = 500_000
SKIPPED = Line(-1, 0, "")


class Statement(NamedTuple):
    line: int
    function: int
    parent: int  # The statement whose body it is in, or -1.
    text: str
    is_inert: bool  # It changes nothing.


class Lines:
    def __init__(self, scopes: Scopes, output: Output, events_at: Callable[[FrameType], list[Event]]) -> None:
        self.scopes, self.output, self.events_at = scopes, output, events_at
        self.statements: list[Statement] = []
        self.terms: list[str] = []
        self.on = self.on_in_helpers = True
        self.is_over = False
        self.count = 0
        self.pause_at = MOST_IN_A_ROW
        self.latest: dict[int, Line] = {}  # By the frame's address, since to hold the frame would keep its objects alive.
        self.unchanged_in = 0  # The frame whose latest statement was inert.

    def resume(self, calls: int, frame: FrameType) -> None:
        """A recursive call begins or ends."""
        self.unchanged_in = 0
        self.is_over = calls > CALLS_WITH_LINES or self.count > MOST_LINES
        if self.is_over:
            self.pause(frame)
        else:
            self.on, self.on_in_helpers = True, self.count < MOST_WITH_HELPERS
            self.pause_at = self.count + MOST_IN_A_ROW

    def end(self) -> None:
        self.on = self.on_in_helpers = False
        self.is_over = True

    def pause(self, frame: FrameType) -> None:
        self.on = self.on_in_helpers = False
        self.events_at(frame).append(SKIPPED)

    def add(self, index: int, frame: FrameType) -> Line:
        address = id(frame)
        scope = self.latest[address].scope if self.unchanged_in == address else self.scopes.text(frame)
        self.unchanged_in = address if self.statements[index].is_inert else 0
        line = self.latest[address] = Line(index, self.output.lines, scope)
        self.events_at(frame).append(line)
        self.count += 1
        if self.count >= self.pause_at:
            self.pause(frame)
        return line

    def begin(self, index: int) -> None:
        self.add(index, sys._getframe(1))

    def turn(self, index: int, outcome: int) -> None:
        """A `for` loop takes an item, or has none left. The first turn completes the line that began the loop."""
        frame = sys._getframe(1)
        line = self.latest.get(id(frame))
        self.unchanged_in = 0
        if line is None or line.statement != index or line.outcome >= 0:
            line = self.add(index, frame)
        line.outcome = outcome

    def saw(self, term: int, value: Any) -> Any:
        if line := self.latest.get(id(sys._getframe(1))):
            line.seen += f" {term}{self.scopes.values.number(value)}"
        return value

    def returns(self, value: Any) -> Any:
        if type(value) is bool and (line := self.latest.get(id(sys._getframe(1)))):
            line.outcome = int(value)
        return value

    def test(self, value: Any) -> bool:
        is_true = bool(value)
        if line := self.latest.get(id(sys._getframe(1))):
            line.outcome = int(is_true)
        return is_true
