"""The tree of calls, as the recorder keeps it. A scope is the text of the variables at one moment."""
from __future__ import annotations

from types import FrameType
from typing import Any, NamedTuple, Union

from .study import Function
from .values import Number


class Line:
    """One run of a statement, with the variables as they were before it."""

    __slots__ = ("outcome", "printed", "scope", "seen", "statement")

    def __init__(self, statement: int, printed: int, scope: str) -> None:
        self.statement, self.printed, self.scope = statement, printed, scope
        self.outcome = -1  # It is 1 if a test is true or a loop has another item, and 0 if not.
        self.seen = ""  # The terms that it worked out, and their values.


class Result(NamedTuple):
    """Something that a call stores or yields."""

    line: int
    printed: int
    value: Number
    scope: str
    store: int  # The index of the statement's `Store`, or -1 for a yield.


class Kept:
    """A collection that a call has put where it outlasts the call."""

    def __init__(self, line: int, name: str, value: Any, then: Number, store: int) -> None:
        self.line, self.name, self.value, self.store = line, name, value, store
        self.then = self.later = then  # As it was put there, and as the outermost call ended.


class Call:
    # Most calls never change these, and a class's attribute costs no time.
    line = exit_line = exit_printed = 0
    caller_scope = exit_scope = ""
    value: Any = None  # What it is about to return...
    result = " -1"  # ...and the number of that.
    error = 0  # The address of the exception that ended it.
    children = 0  # The recursive calls that it has made.
    relays = False  # One of them has had the success that it passes on.
    is_talkative = False  # It printed before the first of them.
    has_found = False  # It is the first to succeed, or a leaf that prints.
    addresses: tuple[int, ...] = ()  # Of the arguments that their numbers do not tell apart.

    def __init__(self, function: Function, parent: Call | None, frame: FrameType, scope: str, printed: int) -> None:
        self.function, self.parent, self.entry_scope, self.entry_printed = function, parent, scope, printed
        self.frame: FrameType | None = frame  # Until it returns.
        self.depth: int = parent.depth + 1 if parent else 1
        self.events: list[Event] = []


Event = Union[Call, Result, Line, Kept]


def node_above(call: Call | None) -> Call | None:
    while call and not call.function.is_recursive:
        call = call.parent
    return call
