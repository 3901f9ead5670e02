"""The statements that put a value where it outlasts the call, and which of them store results."""
from __future__ import annotations

import ast

from .study import GROWERS, SHRINKERS, Function, Study, method_call, name_of, root_of


def is_copy(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        return name_of(value.func) in ("list", "tuple", "dict", "set", "copy", "deepcopy", "sorted", "join")
    if isinstance(value, ast.Subscript):
        return isinstance(value.slice, ast.Slice) and not (value.slice.lower or value.slice.upper)
    return isinstance(value, ast.ListComp)


def source_of(value: ast.expr | None) -> str:
    """`path`, of `list(path)`."""
    while isinstance(value, (ast.Call, ast.Subscript)):
        value = value.value if isinstance(value, ast.Subscript) else value.args[0] if value.args else getattr(
            value.func, "value", None)
    return (value and name_of(value)) or "result"


def is_read(name: str, function: Function) -> bool:
    """Other than to be added to, handed down or returned."""
    body = [node for it in (function, *function.callees) for node in it.body]
    idle: list[ast.AST | None] = [argument for call in function.recursive_calls for argument in call.args]
    for node in body:
        if isinstance(node, ast.Attribute) and node.attr in GROWERS:
            idle.append(root_of(node.value))
        elif isinstance(node, ast.Return):
            idle.append(node.value)
        elif isinstance(node, ast.AugAssign):
            idle.append(root_of(node.target))
    return any(name_of(node) == name and node not in idle for node in body)


class Store:
    """A statement that adds one value to a shared collection."""

    def __init__(self, line: int, target: ast.expr, value: ast.expr, function: Function) -> None:
        self.line, self.target, self.value, self.function = line, target, value, function
        self.name = source_of(value)
        self.is_read = is_read(name_of(root_of(target)), function)
        # The rest is what the run shows.
        self.address = self.length = self.count = 0
        self.has_shrunk = self.is_set = self.stores_collections = False
        self.calls_that_went_on = 0  # Those that made a recursive call after it.

    def note(self, target: object, value: object) -> None:
        if not isinstance(target, (list, set)):
            self.has_shrunk = True  # It is no collection of results either.
            return
        self.is_set = isinstance(target, set)
        length = (set if self.is_set else list).__len__(target)  # type: ignore[arg-type]
        self.has_shrunk |= id(target) == self.address and length < self.length + (0 if self.is_set else 1)
        self.address, self.length = id(target), length
        self.stores_collections |= isinstance(value, (list, set, dict))
        self.count += 1

    def stores_results(self, calls_with_children: int) -> bool:
        """A result is never taken back. Nor is a mark or a step, but the search goes on from each of those."""
        if self.has_shrunk or self.calls_that_went_on == 0:
            return not self.has_shrunk
        if self.is_read:
            return is_copy(self.value) and not self.is_set
        return is_copy(self.value) or self.stores_collections or self.calls_that_went_on < calls_with_children


def store_in(statement: ast.stmt, function: Function, study: Study) -> Store | None:
    if isinstance(statement, ast.Expr) and (call := method_call(statement)) and call[1] in ("append", "add"):
        target, values = call[0], call[2]
    elif isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.Add) and isinstance(statement.value, ast.List):
        target, values = statement.target, statement.value.elts
    else:
        return None
    root = root_of(target)
    # The target is worked out once more, so that must have no effect.
    if len(values) != 1 or isinstance(values[0], ast.Starred) or function.is_own(root) or any(
            isinstance(it, (ast.Call, ast.NamedExpr)) for it in ast.walk(target)):
        return None
    shrinks = any(isinstance(node, ast.Attribute) and node.attr in SHRINKERS and name_of(root_of(node.value)) == name_of(root)
                  for other in study.functions for node in other.body)
    is_moved = any(name_of(it) in SHRINKERS for it in ast.walk(values[0]))
    return None if shrinks or is_moved else Store(statement.lineno, target, values[0], function)
