"""The recording as text. docs/recording-format.md describes it."""
from __future__ import annotations

import collections
import os
from collections.abc import Iterator
from typing import NamedTuple

from .calls import Call, Event, Kept, Line, Result
from .hooks import Hooks
from .lines import MOST_WITH_HELPERS
from .order import Order
from .repeats import Repeats
from .sources import File
from .values import Number, escaped

HEADER = "backtrack-recording 2"


class End(NamedTuple):
    status: str  # finished, stopped, failed or invalid
    line: int = 0
    message: str = ""
    error: int = 0  # The address of the exception that ended it.
    answer: Number = " -1"  # The call's value...
    gives: str = ""  # ...and all of that as text.


def calls_in(events: list[Event]) -> Iterator[Call]:
    waiting = [events]
    while waiting:
        for event in waiting.pop():
            if type(event) is Call:
                yield event
                waiting.append(event.events)


def stores_of_results(hooks: Hooks) -> set[int]:
    if all(store.has_shrunk or not store.count for store in hooks.stores):
        return set()
    with_children = 0
    went_on: collections.Counter[int] = collections.Counter()
    for call in calls_in(hooks.events):
        if call.children:
            with_children += 1
            last = max(i for i, it in enumerate(call.events) if type(it) is Call and (it.function.is_recursive or it.events)
                       ) if any(type(it) is Result for it in call.events) else 0
            went_on.update({it.store for it in call.events[:last] if type(it) is Result})
    for index, store in enumerate(hooks.stores):
        store.calls_that_went_on = went_on[index]
    return {index for index, store in enumerate(hooks.stores) if store.count and store.stores_results(with_children)}


class EventWriter:
    """Writes the tree depth first. A helper's call is left out, and what happened in it goes to its caller."""

    def __init__(self, hooks: Hooks, end: End) -> None:
        self.hooks, self.end = hooks, end
        self.results = {-1, *stores_of_results(hooks)}
        # A call that stores something does more than return its result.
        self.repeats = Repeats(hooks.study, list(hooks.scopes.shapes)) if len(self.results) == 1 else None
        self.lines: list[str] = []
        self.count = 0
        self.scope = ""  # That of the latest statement.
        self.unfinished: list[Call] = []  # Their ends are written only if more follows: else the run ends inside them.

    def write(self) -> list[str]:
        # For each open call: what is left of its events, its number, and what a repeat of it would have too.
        stack: list[tuple[Call | None, Iterator[Event], int, tuple[object, ...] | None]] = []
        stack.append((None, iter(self.hooks.events), 0, None))
        while stack:
            call, events, ordinal, key = stack[-1]
            for event in events:
                if self.unfinished:
                    self.end_unfinished()
                if type(event) is Call:
                    stack.append((event, iter(event.events), self.count, self.enter(event)))
                    break
                self.write_plain(event, call)
            else:
                stack.pop()
                if call and call.function.is_recursive:
                    self.leave(call, ordinal, key)
        if self.end.status != "finished":
            scope = self.unfinished[0].exit_scope or self.unfinished[0].entry_scope if self.unfinished else ""
            self.lines.append(f"halt {self.end.line} {self.hooks.output.lines} | {scope}")
        elif not self.end.error:
            self.end_unfinished()
        return self.lines

    def end_unfinished(self) -> None:
        self.lines += map(leave_line, self.unfinished)
        self.unfinished.clear()

    def write_plain(self, event: Event, call: Call | None) -> None:
        if type(event) is Line:
            scope, self.scope = "" if event.scope == self.scope else " " + event.scope, event.scope
            self.lines.append("skip" if event.statement < 0 else
                              f"line {event.statement} {event.outcome} {event.printed} |{scope} |{event.seen}")
        elif not call or not call.function.is_recursive:
            pass
        elif type(event) is Result and event.store in self.results:
            self.lines.append(f"result {event.line} {event.printed}{event.value} | {event.scope}")
        elif type(event) is Kept and event.store in self.results and event.then != event.later:
            self.lines.append(f"kept {event.line}{event.then}{event.later} {escaped(event.name)}")

    def enter(self, call: Call) -> tuple[object, ...] | None:
        if not call.function.is_recursive:
            return None
        key = self.repeats.key(call) if self.repeats else None
        earlier = self.repeats.finished.get(key, -1) if self.repeats and key else -1
        self.count += 1
        self.lines.append(f"enter {call.line} {call.entry_printed} {call.function.index} {earlier} | "
                          f"{call.entry_scope} | {call.caller_scope}")
        return key

    def leave(self, call: Call, ordinal: int, key: tuple[object, ...] | None) -> None:
        if call.frame or (call.error and call.error == self.end.error):
            self.unfinished.append(call)
            return
        if self.unfinished:
            self.end_unfinished()
        if key and self.repeats:
            self.repeats.finished.setdefault(key, ordinal)
        if call.has_found and not any(type(it) is Result and it.store in self.results for it in call.events):
            self.lines.append("result" + leave_line(call).removeprefix("leave"))
        self.lines.append(leave_line(call))


def leave_line(call: Call) -> str:
    return (f"leave {call.exit_line or call.function.node.end_lineno} {call.exit_printed or call.entry_printed}{call.result} | "
            f"{call.exit_scope or call.entry_scope}")


def lines_of(order: Order, files: list[File], hooks: Hooks | None, end: End) -> Iterator[str]:
    yield HEADER
    yield "title " + escaped(order.title)
    yield "call " + escaped(order.call)
    yield from ("stdin " + escaped(line) for line in order.stdin.splitlines())
    for file in files:
        if file.before:
            yield "file " + escaped(os.path.relpath(file.path, os.path.dirname(files[0].path)))
        yield from ("source " + escaped(line.expandtabs(4)) for line in file.lines)
    yield from ("gives " + escaped(line) for line in end.gives.splitlines())
    if hooks:
        hooks.look_at_kept()
        events = EventWriter(hooks, end).write()
        for line, is_error in hooks.output.text_lines():
            yield ("error " if is_error else "output ") + escaped(line.expandtabs())
        for function in hooks.study.functions:
            yield escaped(f"function {function.node.lineno} {function.node.end_lineno} {function.name} | "
                          f"{' '.join(function.parameters)} | {' '.join(sorted(function.assigned))}")
        yield from (f"statement {it.line} {it.function} {it.parent} {escaped(it.text)}" for it in hooks.lines.statements)
        yield from ("term " + escaped(it) for it in hooks.lines.terms)
        yield from list(hooks.values.lines)
        yield from (escaped(" ".join(("shape", *names))) for names in list(hooks.scopes.shapes))
        if hooks.lines.count >= MOST_WITH_HELPERS:
            yield "skip"
        yield from events
    yield f"end {end.status} {end.line}{end.answer} {escaped(end.message)}"
