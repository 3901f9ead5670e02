"""What the rewritten program calls as it runs."""
from __future__ import annotations

import collections
import gc
import itertools
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, NoReturn

from .calls import Call, Event, Kept, Result, node_above
from .lines import Lines
from .scopes import Scopes
from .stores import Store
from .streams import Output
from .study import Function, Study
from .values import COLLECTIONS, Values, is_from_numpy

# A function that has not recursed after so many calls is a helper, and runs at full speed from then on.
TRIAL_CALLS = 1000
DEEPEST = 10_000
MOST_BYTES = 90 << 20
MOST_KEPT = 20  # For each line.


class Hooks:
    def __init__(self, max_calls: int, own_modules: set[str], stop: Callable[[str], NoReturn], look_up: Callable[[], None]):
        """`look_up` is called every few milliseconds, and may `stop`."""
        self.max_calls, self.stop, self.look_up = max_calls, stop, look_up
        self.deepest = DEEPEST
        self.study = Study()
        self.values = Values()
        self.scopes = Scopes(self.values, self.study.mentioned, own_modules)
        self.output = Output()
        self.lines = Lines(self.scopes, self.output, self.events_at)
        self.wanted: list[bool] = []  # For each function.
        self.stores: list[Store] = []
        self.running: dict[FrameType, Call] = {}
        self.events: list[Event] = []
        self.nodes = self.results = 0
        self.kept: list[Kept] = []
        self.times_kept: collections.Counter[int] = collections.Counter()
        self.held: Any = None
        self.offered: Call | None = None  # The generator that has just yielded.
        self.tick = itertools.chain.from_iterable(self.ticks()).__next__  # Loops call it, so it is all in C.

    def ticks(self) -> Iterator[Iterator[None]]:
        while True:
            yield itertools.repeat(None, 2000)
            self.check_room()

    def check_room(self) -> None:
        self.look_up()
        if self.values.size + 120 * (self.nodes + self.results) > MOST_BYTES:
            self.stop(f"Stopped after {self.nodes:,} calls, as the recording is full.")

    def nearest(self, frame: FrameType | None) -> Call | None:
        running = self.running
        while frame and frame not in running:
            frame = frame.f_back
        return running[frame] if frame else None

    def events_at(self, frame: FrameType) -> list[Event]:
        call = self.nearest(frame)
        return call.events if call else self.events

    def enter(self, index: int) -> None:
        frame = sys._getframe(1)
        function = self.study.functions[index]
        caller = parent = self.nearest(frame.f_back)
        if not function.is_recursive and not self.is_on_trial(function, parent):
            return
        if parent and not parent.function.is_recursive:
            caller = node_above(parent)
        if not caller:
            self.scopes.look_round(frame)
        call = Call(function, parent, frame, self.scopes.text(frame), self.output.lines)
        if function.is_recursive:
            self.count(call, caller, frame)
        if caller and caller.frame:
            call.line, call.caller_scope = caller.frame.f_lineno, self.scopes.text_of_own(caller.frame)
        elif frame.f_back and frame.f_back.f_globals.get("__name__") in self.scopes.own_modules:
            call.line = 0 if frame.f_back.f_code.co_filename == "the call" else frame.f_back.f_lineno
        if function.returns_value and self.values.inexact:
            call.addresses = tuple([id(it) for it in map(frame.f_locals.get, function.parameters)
                                    if self.values.number(it) in self.values.inexact])
        function.calls += 1
        self.offered = None
        self.running[frame] = call
        (parent.events if parent else self.events).append(call)

    def is_on_trial(self, function: Function, parent: Call | None) -> bool:
        """If it is running already, it is recursive, and so is every function in between."""
        between = []
        while parent and parent.function is not function:
            between.append(parent.function)
            parent = parent.parent
        for other in {function, *between} if parent else ():
            self.nodes += 0 if other.is_recursive else other.calls
            other.is_recursive = True
        self.wanted[function.index] = function.is_recursive or function.calls < TRIAL_CALLS
        return self.wanted[function.index]

    def count(self, call: Call, caller: Call | None, frame: FrameType) -> None:
        if self.nodes >= self.max_calls:
            self.stop(f"Stopped at the limit of {self.max_calls:,} calls.")
        if call.depth > self.deepest:
            raise RecursionError
        if self.nodes % 200 == 199:
            self.check_room()
        self.nodes += 1
        if caller:
            if not caller.children and caller.entry_printed != call.entry_printed:
                caller.is_talkative = True
            caller.children += 1
        if not self.lines.is_over:
            self.lines.resume(self.nodes, frame)

    def give(self, value: Any) -> Any:
        frame = sys._getframe(1)
        if call := self.running.get(frame):
            call.value, call.exit_line = value, frame.f_lineno
        return value

    def fail(self) -> None:
        _, error, trace = sys.exc_info()
        if (call := self.running.get(sys._getframe(1))) and trace:
            call.error, call.exit_line = id(error), trace.tb_lineno
            call.result = self.values.add(f"atom <{type(error).__name__}>")

    def leave(self) -> None:
        frame = sys._getframe(1)
        call = self.running.pop(frame, None)
        if not call:
            return
        call.exit_scope = self.scopes.text(frame)
        call.exit_printed = self.output.lines
        function, value = call.function, call.value
        if not call.error:
            call.result = self.values.number(value)
        if function.is_recursive:
            caller = node_above(call.parent)
            if value is True or (function.can_fail and type(value) in COLLECTIONS and value):
                call.has_found = not call.relays
                if caller:
                    caller.relays = True
            elif call.exit_printed != call.entry_printed:
                # A leaf that prints is a solution, unless every call prints.
                call.has_found = not (function.returns_value or function.is_generator or call.children or call.error
                                      or (caller and caller.is_talkative))
            if not caller:
                self.look_at_kept()
            if not self.lines.is_over:
                self.lines.resume(self.nodes, frame)
        call.frame = call.value = None

    def hold(self, value: Any) -> Any:
        self.held = value
        return value

    def store(self, index: int, target: object) -> None:
        store, value, self.held = self.stores[index], self.held, None
        if call := node_above(self.nearest(sys._getframe(1))):
            store.note(target, value)
            self.find(call, store.line, value, index)
            self.keep_in(call, store.line, store.name, value, index)

    def keep(self, name: str, value: Any) -> Any:
        """The value is being assigned to a shared variable."""
        frame = sys._getframe(1)
        if call := node_above(self.nearest(frame)):
            self.keep_in(call, frame.f_lineno, name, value)
        return value

    def keep_in(self, call: Call, line: int, name: str, value: Any, store: int = -1) -> None:
        if self.times_kept[line] < MOST_KEPT and (isinstance(value, COLLECTIONS) or is_from_numpy(type(value))):
            self.times_kept[line] += 1
            self.kept.append(Kept(line, name, value, self.values.number(value), store))
            call.events.append(self.kept[-1])

    def look_at_kept(self) -> None:
        for kept in self.kept:
            kept.later, kept.value = self.values.number(kept.value), None
        self.kept.clear()

    def offer(self, name: str, value: Any) -> Any:
        frame = sys._getframe(1)
        call = self.running.get(frame)
        if call and not (self.offered and self.offered.depth > call.depth):  # Otherwise it only passes a result on.
            self.find(call, frame.f_lineno, value, -1)
            # To yield a list does not keep it, but whoever took the earlier ones may have.
            if self.results == 3 and any(type(it) is list and sum(item is value for item in it) > 1
                                         for it in gc.get_referrers(value)):
                self.keep_in(call, frame.f_lineno, name, value)
        self.offered = call
        return value

    def find(self, call: Call, line: int, value: Any, store: int) -> None:
        if call.frame:
            self.results += 1
            call.events.append(Result(line, self.output.lines, self.values.number(value), self.scopes.text(call.frame), store))
