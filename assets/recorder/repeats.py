"""A call repeats an earlier one if its arguments, the choices that stand and its result are all the same."""
from __future__ import annotations

import ast

from .calls import Call
from .study import Function, Study, changed_by, name_of


def is_choice(statement: ast.stmt, function: Function) -> bool:
    """Whether a recursive call may follow the change. What is written afterwards is a memo or the like."""
    return not function.is_recursive or (
        not function.recurses_in(statement) and any(it.lineno >= statement.lineno for it in function.recursive_calls))


class Repeats:
    def __init__(self, study: Study, shapes: list[tuple[str, ...]]) -> None:
        self.shapes = shapes
        changes = [(name_of(target), is_choice(statement, function)) for function in study.functions
                   for statement in function.body if isinstance(statement, ast.stmt)
                   for target in changed_by(statement) if not function.is_own(target)]
        self.choices = {name for name, chosen in changes if chosen}
        self.memos = {name for name, _ in changes} - self.choices
        self.places: dict[tuple[int, str], list[int]] = {}
        self.finished: dict[tuple[object, ...], int] = {}

    def places_in(self, function: Function, shape: str) -> list[int]:
        """Which words of a scope matter. There are none for a function that is given nothing."""
        given = set(function.parameters) - self.memos
        names = [name.rpartition(".")[2] for name in self.shapes[int(shape)]]
        places = [i for i, name in enumerate(names, 1) if name in given | self.choices] if given - {"self"} else []
        return self.places.setdefault((function.index, shape), places)

    def key(self, call: Call) -> tuple[object, ...] | None:
        function = call.function
        if not function.returns_value or function.is_generator or call.frame or call.error:
            return None
        words = call.entry_scope.split()
        places = self.places.get((function.index, words[0])) or self.places_in(function, words[0])
        return (function.index, call.result, call.addresses, *map(words.__getitem__, places)) if places else None
