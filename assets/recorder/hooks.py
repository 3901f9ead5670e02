"""What the rewritten program calls as it runs."""
from __future__ import annotations

import io
import itertools
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, NoReturn

from .audit import Audit
from .calls import Call, Result
from .scopes import Scopes
from .study import Function, Study
from .values import COLLECTIONS, Values

# A function that has not recursed after so many calls is a helper, and runs at full speed from then on.
TRIAL_CALLS = 1000
DEEPEST = 10_000
HEADROOM = 60  # The frames that the hooks need below the program's deepest.
MOST_BYTES = 90 << 20


class Output(io.TextIOBase):
    """Keeps the start of what is printed."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.room = 1 << 20
        self.lines = 0

    def write(self, text: str) -> int:
        if self.room > 0:
            self.pieces.append(text[:self.room] + ("\n(and more)\n" if len(text) >= self.room else ""))
            self.lines += self.pieces[-1].count("\n")
            self.room -= len(text)
        return len(text)

    def text_lines(self) -> list[str]:
        text = "".join(self.pieces)
        return text.removesuffix("\n").split("\n") if text else []


class Hooks:
    def __init__(self, study: Study, max_calls: int, stop: Callable[[str], NoReturn], look_up: Callable[[], None]):
        """`look_up` is called every few milliseconds, and may `stop`."""
        self.study, self.max_calls, self.stop, self.look_up = study, max_calls, stop, look_up
        self.values = Values()
        self.scopes = Scopes(self.values, study.mentioned)
        self.audit = Audit(self.values)
        self.output = Output()
        self.wanted = [True] * len(study.functions)
        self.running: dict[FrameType, Call] = {}
        self.events: list[Call | Result] = []
        self.nodes = 0
        self.held: Any = None
        self.offered: Call | None = None  # The generator that has just yielded.
        self.tick = itertools.chain.from_iterable(self.ticks()).__next__  # Loops call it, so it is all in C.

    def ticks(self) -> Iterator[Iterator[None]]:
        while True:
            yield itertools.repeat(None, 2000)
            self.look_up()

    def nearest(self, frame: FrameType | None) -> Call | None:
        while frame and frame not in self.running:
            frame = frame.f_back
        return self.running[frame] if frame else None

    def enter(self, index: int) -> None:
        frame = sys._getframe(1)
        function = self.study.functions[index]
        parent = self.nearest(frame.f_back)
        if not function.is_recursive and not self.is_on_trial(function, parent):
            return
        call = Call(function, parent, frame)
        caller = node_above(parent)
        if function.is_recursive:
            self.count(call)
            if caller:
                self.audit.descend(caller)
        if not caller:
            self.scopes.look_round(frame)
        calling = caller.frame if caller else frame.f_back
        if calling:
            call.line = calling.f_lineno if calling.f_code.co_filename == frame.f_code.co_filename else 0
            call.caller_scope = self.scopes.text(calling, shared=False) if caller else ""
        call.entry_scope = self.scopes.text(frame)
        call.entry_printed = self.output.lines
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

    def count(self, call: Call) -> None:
        if self.nodes >= self.max_calls:
            self.stop(f"Stopped at the limit of {self.max_calls:,} calls.")
        if call.depth > min(sys.getrecursionlimit() - HEADROOM, DEEPEST):
            raise RecursionError
        self.nodes += 1
        if self.nodes % 100 == 0:
            self.look_up()
            if self.values.size + 120 * self.nodes > MOST_BYTES:
                self.stop(f"Stopped after {self.nodes - 1:,} calls, as the recording is full.")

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
        call = self.running.get(frame)
        if not call:
            return
        call.exit_scope = self.scopes.text(frame)
        call.exit_printed = self.output.lines
        call.exit_line = call.exit_line or call.function.node.end_lineno or 0
        if not call.error:
            call.result = self.values.number(call.value)
        if call.function.is_recursive:
            caller = node_above(call.parent)
            if self.has_found(call):
                call.events.append(Result(call.exit_line, call.exit_printed, call.result, call.exit_scope))
            if caller and is_success(call):
                caller.relays = True
            self.audit.leave(call, caller, bool(call.changes) and self.has_failed(call))
        call.frame = call.value = None
        del self.running[frame]

    def has_found(self, call: Call) -> bool:
        if is_success(call):
            return not call.relays and not (call.events and isinstance(call.events[-1], Result))
        # A leaf that prints is a solution, unless every call prints.
        return not (call.function.returns_value or call.function.is_generator or call.events or call.error
                    or call.exit_printed == call.entry_printed
                    or (call.parent and call.parent.events[0] is call
                        and call.parent.entry_printed != call.entry_printed))

    def has_failed(self, call: Call) -> bool:
        if call.error:
            return False
        if call.function.returns_value:
            return call.value is None or (type(call.value) in (bool, int, list, str, tuple, dict) and not call.value)
        # One that returns nothing may tell of its success by a flag, and then rightly keeps the answer.
        true = str(self.values.number(True))
        names = list(self.scopes.shapes)[int(call.exit_scope.split()[0])]
        own = {*call.function.parameters, *call.function.assigned}
        return not any(value == true and name not in own for name, value in zip(names, call.exit_scope.split()[1:]))

    def touch(self, index: int, target: Any) -> None:
        if call := node_above(self.nearest(sys._getframe(1))):
            self.audit.touch(call, self.study.sites[index], target)

    def hold(self, value: Any) -> Any:
        self.held = value
        return value

    def store(self, index: int) -> None:
        site = self.study.sites[index]
        if result := self.find(node_above(self.nearest(sys._getframe(1))), site.statement.lineno, self.held):
            self.audit.store(site, self.held, result)

    def offer(self, value: Any) -> Any:
        frame = sys._getframe(1)
        call = self.running.get(frame)
        is_passed_on = call and self.offered and self.offered.depth > call.depth
        if not is_passed_on and (result := self.find(call, frame.f_lineno, value)):
            name = next((name for name, it in frame.f_locals.items() if it is value), "result")
            self.audit.offer(name, value, result)
        self.offered = call
        return value

    def find(self, call: Call | None, line: int, value: Any) -> Result | None:
        if not call or not call.frame or len(call.events) > 10_000:
            return None
        result = Result(line, self.output.lines, self.values.number(value), self.scopes.text(call.frame))
        call.events.append(result)
        return result


def is_success(call: Call) -> bool:
    return call.value is True or (call.function.can_fail and type(call.value) in COLLECTIONS and bool(call.value))


def node_above(call: Call | None) -> Call | None:
    while call and not call.function.is_recursive:
        call = call.parent
    return call
