"""The variables that a call can see. A scope is written as the number of its shape, and then that of each value."""
from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from types import CodeType, FrameType
from typing import Any, NamedTuple

from .exercises import ListNode, TreeNode
from .values import COLLECTIONS, PLAIN, Number, Values, attributes_of, is_from_numpy

MOST_VARIABLES = 40
FIXED = {*PLAIN, tuple}
Reader = Callable[[Any], Number]
apply = getattr(operator, "call", lambda read, value: read(value))  # Python has it from 3.11 on.


class Plan(NamedTuple):
    """How to write the variables that have certain names and types."""

    shape: str
    readers: list[Reader]
    has_objects: bool


def is_data(kind: type) -> bool:
    return kind in PLAIN or issubclass(kind, COLLECTIONS) or is_from_numpy(kind) or hasattr(kind, "denominator")


def frames_round(frame: FrameType) -> Iterator[FrameType]:
    """The nearest callers in the same file, whose variables a closure's helpers may share."""
    outer = frame.f_back
    while outer:
        if outer.f_globals is frame.f_globals and outer.f_code.co_name != "<module>":
            yield outer
        outer = outer.f_back


class Scopes:
    def __init__(self, values: Values, mentioned: set[str], own_modules: set[str]) -> None:
        self.values, self.mentioned, self.own_modules = values, mentioned, own_modules
        self.shapes: dict[tuple[str, ...], int] = {}  # The lists of names, in the order of their numbers.
        self.plans: dict[tuple[object, ...], Plan] = {}
        self.globals: dict[CodeType, list[str]] = {}
        self.enclosed: dict[str, Any] = {}

    def look_round(self, frame: FrameType) -> None:
        """Finds the shared variables anew. That is done for each outermost call."""
        self.globals.clear()
        self.enclosed = {name: value for outer in frames_round(frame) for name, value in outer.f_locals.items()
                         if name in outer.f_code.co_cellvars and isinstance(value, COLLECTIONS)}

    def is_own_class(self, kind: type) -> bool:
        is_defined_here = kind.__module__ in self.own_modules or kind in (ListNode, TreeNode)
        return is_defined_here and not issubclass(kind, (type, *COLLECTIONS))

    def globals_of(self, frame: FrameType) -> list[str]:
        code = frame.f_code
        hidden = {*code.co_varnames, *code.co_cellvars, *code.co_freevars, *self.enclosed}
        names = self.globals[code] = [name for name, value in list(frame.f_globals.items())
                                      if name in self.mentioned and name not in hidden and not name.startswith("__")
                                      and (is_data(type(value)) or self.is_own_class(type(value)))]
        return names

    def plan(self, key: tuple[object, ...], variables: dict[str, Any], wanted: Callable[[type], bool]) -> Plan:
        kinds = {name: type(value) for name, value in variables.items() if not name.startswith("__")}
        names = tuple(name for name, kind in kinds.items() if wanted(kind))[:MOST_VARIABLES]
        left_out = "".format  # It gives nothing for any value.
        plan = self.plans[key] = Plan(str(self.shapes.setdefault(names, len(self.shapes))),
                                      [self.values.reader_for(kinds[name]) if name in names else left_out for name in variables],
                                      any(map(self.is_own_class, kinds.values())))
        return plan

    def is_shown(self, kind: type) -> bool:
        return is_data(kind) or self.is_own_class(kind)

    def with_attributes(self, variables: dict[str, Any]) -> dict[str, Any]:
        """After an object come the collections in it, and all that is in `self`."""
        all_of_them = {}
        for name, value in variables.items():
            all_of_them[name] = value
            for attribute, part in attributes_of(value).items() if self.is_own_class(type(value)) else ():
                if is_data(type(part)) and (name == "self" or type(part) not in PLAIN):
                    all_of_them[f"{name}.{attribute}"] = part
        return all_of_them

    def text(self, frame: FrameType) -> str:
        own, known = frame.f_locals, frame.f_globals
        variables = {**own, **self.enclosed, **own} if self.enclosed else {**own}
        names = self.globals.get(frame.f_code)
        for name in self.globals_of(frame) if names is None else names:
            variables[name] = known.get(name)
        key = (*variables, *map(type, variables.values()))
        shape, readers, has_objects = self.plans.get(key) or self.plan(key, variables, self.is_shown)
        if has_objects:
            variables = self.with_attributes(variables)
            key = (*variables, *map(type, variables.values()))
            shape, readers, _ = self.plans.get(key) or self.plan(key, variables, self.is_shown)
        return shape + "".join(map(apply, readers, variables.values()))

    def text_of_own(self, frame: FrameType) -> str:
        """Only the frame's own variables that cannot change in place."""
        own = frame.f_locals
        key = (None, *own, *map(type, own.values()))
        shape, readers, _ = self.plans.get(key) or self.plan(key, {**own}, FIXED.__contains__)
        return shape + "".join(map(apply, readers, own.values()))
