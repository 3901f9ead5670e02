"""The tree of calls, as the recorder keeps it. A scope is the text of the variables at one moment."""
from __future__ import annotations

from types import FrameType
from typing import Any, NamedTuple

from .study import Function, Site


class Result(NamedTuple):
    """Something that a call has found: it stores it, yields it, or is the first to return True."""

    line: int
    printed: int
    value: int
    scope: str


class Change(NamedTuple):
    """A call's first change to a collection."""

    site: Site
    target: Any
    copy: Any  # Of the target as it was before...
    number: int  # ...with its number and its length.
    length: int


class Call:
    __slots__ = ("addresses", "caller_scope", "changes", "depth", "entry_printed", "entry_scope", "error", "events",
                 "exit_line", "exit_printed", "exit_scope", "frame", "function", "latest_sites", "line", "parent",
                 "relays", "result", "suspects", "value")

    def __init__(self, function: Function, parent: Call | None, frame: FrameType) -> None:
        self.function = function
        self.parent = parent
        self.frame: FrameType | None = frame  # Until it returns.
        self.depth: int = parent.depth + 1 if parent else 1
        self.events: list[Call | Result] = []
        self.line = 0  # Of the call.
        self.caller_scope = self.entry_scope = self.exit_scope = ""
        self.entry_printed = self.exit_printed = 0
        self.exit_line = 0
        self.value: Any = None  # What it is about to return...
        self.result = -1  # ...and the number of that.
        self.error = 0  # The address of the exception that ended it.
        self.relays = False  # A call below it has had the success that it passes on.
        self.addresses: tuple[int, ...] = ()  # Of the arguments that their numbers do not tell apart.
        self.changes: dict[int, Change] | None = None  # By the target's address.
        self.latest_sites: list[Site] | None = None  # Those that have run since its last call.
        self.suspects: list[tuple[Call, Change]] | None = None  # What its last call left behind.
