"""The recording as text. docs/formats.md describes it."""
from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .calls import Call, Result
from .hooks import Hooks
from .intent import holds_a_call
from .values import escaped

HEADER = "backtrack-recording 1"


class Program(NamedTuple):
    title: str
    source: str
    call: str = ""


class End(NamedTuple):
    status: str  # finished, stopped, failed or invalid
    line: int = 0
    message: str = ""
    error: int = 0  # The address of the exception that ended it.
    answer: int = -1  # The number of the call's value.


def walk(events: list[Call | Result]) -> Iterator[tuple[Call | Result, bool]]:
    """Depth first, without the helpers. Each call comes twice, the second time as it is left."""
    waiting = [(event, False) for event in reversed(events)]
    while waiting:
        event, is_left = waiting.pop()
        if isinstance(event, Result) or event.function.is_recursive:
            yield event, is_left
        if isinstance(event, Call) and not is_left:
            waiting.append((event, True))
            waiting += [(inner, False) for inner in reversed(event.events)
                        if event.function.is_recursive or isinstance(inner, Call)]


class Repeats:
    """A call repeats an earlier one if its arguments, the choices that stand and its result are all the same."""

    def __init__(self, hooks: Hooks) -> None:
        self.shapes = list(hooks.scopes.shapes)
        self.choices = {site.name for site in hooks.study.sites if site.is_choice and not holds_a_call(site)}
        self.ledgers = {site.name for site in hooks.study.sites} - self.choices
        self.stores = bool(hooks.audit.stores)  # Then a call does more than return its result.
        self.finished: dict[tuple[object, ...], int] = {}

    def key(self, call: Call) -> tuple[object, ...] | None:
        function = call.function
        if not function.returns_value or function.is_generator or self.stores or call.result < 0 or call.error:
            return None
        shape, *values = call.entry_scope.split()
        variables = [(name.rpartition(".")[2], value) for name, value in zip(self.shapes[int(shape)], values)]
        arguments = [value for name, value in variables if name in function.parameters and name not in self.ledgers]
        state = [value for name, value in variables if name in self.choices]
        is_given_any = bool(set(function.parameters) - self.ledgers - {"self"})
        return (function.index, call.result, call.addresses, " ".join(arguments + state)) if is_given_any else None


def event_lines(hooks: Hooks, end: End) -> Iterator[str]:
    repeats = Repeats(hooks)
    findings = hooks.audit.findings()
    marks = {id(finding.where) for finding in findings}
    ordinals: list[tuple[int, tuple[object, ...] | None]] = []
    count = 0
    unfinished: list[Call] = []  # These are written only if more follows: the run ends inside them.
    for event, is_left in walk(hooks.events):
        if isinstance(event, Call) and is_left and (event.frame or (event.error and event.error == end.error)):
            unfinished.append(event)
            ordinals.pop()
            continue
        yield from map(leave_line, unfinished)
        unfinished.clear()
        if isinstance(event, Result):
            yield f"result {event.line} {event.printed} {event.value} | {event.scope}"
        elif is_left:
            ordinal, key = ordinals.pop()
            if key:
                repeats.finished.setdefault(key, ordinal)
            yield leave_line(event)
        else:
            key = repeats.key(event)
            ordinals.append((count, key))
            count += 1
            yield (f"enter {event.line} {event.entry_printed} {event.function.index} "
                   f"{repeats.finished.get(key or (), -1)} | {event.entry_scope} | {event.caller_scope}")
        if id(event) in marks and (is_left or isinstance(event, Result)):
            yield from (f"finding {it.kind} {it.line} {escaped(it.name)}"
                        for it in findings if it.where is event)
    if end.status != "finished":
        scope = unfinished[0].exit_scope or unfinished[0].entry_scope if unfinished else ""
        yield f"halt {end.line} {hooks.output.lines} | {scope}"
    elif not end.error:
        yield from map(leave_line, unfinished)


def leave_line(call: Call) -> str:
    return (f"leave {call.exit_line} {max(call.exit_printed, call.entry_printed)} {call.result} | "
            f"{call.exit_scope or call.entry_scope}")


def lines_of(program: Program, hooks: Hooks | None, end: End) -> Iterator[str]:
    yield HEADER
    yield "title " + escaped(program.title)
    yield "call " + escaped(program.call)
    # Python itself knows no other line ends, and the numbers must agree.
    yield from ("source " + escaped(line.expandtabs(4)) for line in re.split("\r\n|\r|\n", program.source.rstrip()))
    if hooks:
        events = list(event_lines(hooks, end))  # The audit may yet add values.
        yield from ("output " + escaped(line.expandtabs()) for line in hooks.output.text_lines())
        for function in hooks.study.functions:
            yield escaped(f"function {function.node.lineno} {function.node.end_lineno} {function.name} | "
                          f"{' '.join(function.parameters)} | {' '.join(sorted(function.assigned))}")
        yield from list(hooks.values.lines)
        yield from (escaped(" ".join(("shape", *names))) for names in list(hooks.scopes.shapes))
        yield from events
    yield f"end {end.status} {end.line} {end.answer} {escaped(end.message)}"
