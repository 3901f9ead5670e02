"""The variables that a call can see."""
from __future__ import annotations

from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any

from .values import COLLECTIONS, PLAIN, Values, attributes_of, is_own_object

MOST_VARIABLES = 40
DATA = {*PLAIN, *COLLECTIONS}
FIXED = {*PLAIN, tuple}


def with_attributes(variables: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """Those that hold data; and after an object, the collections in it."""
    for name, value in variables:
        if type(value) in DATA or isinstance(value, COLLECTIONS):
            yield name, value
        elif is_own_object(value):
            yield name, value
            for attribute, part in attributes_of(value).items():
                if isinstance(part, COLLECTIONS) or (name == "self" and type(part) in PLAIN):
                    yield f"{name}.{attribute}", part
        elif hasattr(type(value), "denominator"):
            yield name, value


def frames_round(frame: FrameType) -> Iterator[FrameType]:
    """The nearest callers in the same file, whose variables a closure's helpers may share."""
    outer = frame.f_back
    while outer:
        if outer.f_globals is frame.f_globals and outer.f_code.co_name != "<module>":
            yield outer
        outer = outer.f_back


def variables_of(frame: FrameType) -> Iterator[Any]:
    """The values that outlive a call made from this frame, with the rows of each."""
    for scope in (frame.f_locals, frame.f_globals, *(it.f_locals for it in frames_round(frame))):
        for _, value in with_attributes(list(scope.items())):
            yield value
            if isinstance(value, list) and value and isinstance(value[0], list):
                yield from value[:100]


class Scopes:
    def __init__(self, values: Values, mentioned: set[str]) -> None:
        self.values = values
        self.mentioned = mentioned
        self.shapes: dict[tuple[str, ...], int] = {}  # The lists of names, in the order of their numbers.
        self.globals: list[str] = []
        self.enclosed: dict[str, Any] = {}

    def look_round(self, frame: FrameType) -> None:
        """Finds the shared variables. That is done once for each outermost call."""
        self.globals = [name for name, value in frame.f_globals.items() if name in self.mentioned
                        and not name.startswith("__") and next(with_attributes([(name, value)]), None)]
        self.enclosed = {name: value for outer in frames_round(frame) for name, value in outer.f_locals.items()
                         if name in outer.f_code.co_cellvars and isinstance(value, COLLECTIONS)}

    def text(self, frame: FrameType, shared: bool = True) -> str:
        """The number of its shape, and then that of each value."""
        own = frame.f_locals
        if not shared:
            variables = {name: value for name, value in own.items() if type(value) in FIXED}
        else:
            variables = dict(own)
            for name, value in self.enclosed.items():
                variables.setdefault(name, value)
            known, hidden = frame.f_globals, frame.f_code.co_varnames
            for name in self.globals:
                if name not in variables and name in known and name not in hidden:
                    variables[name] = known[name]
            if not DATA.issuperset(map(type, variables.values())):
                variables = dict(with_attributes(variables.items()))
        names = tuple(variables)[:MOST_VARIABLES]
        shape = self.shapes.setdefault(names, len(self.shapes))
        numbers = [it[1] for it in map(self.values.capture, tuple(variables.values())[:MOST_VARIABLES])]
        return ("%d" + " %d" * len(names)) % (shape, *numbers)
