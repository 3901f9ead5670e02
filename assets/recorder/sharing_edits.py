"""Edits that stop two things from sharing one list, or two runs from sharing their state."""
from __future__ import annotations

import ast
from collections.abc import Iterator

from .edit import Blame, Doubt, Edit, Text, head_nodes, places_of
from .stores import is_copy, source_of
from .study import Function, changed_by, method_call, name_of, own_nodes


def kept_values(statement: ast.stmt, function: Function) -> Iterator[ast.expr]:
    """What it stores, assigns, returns or hands down."""
    values: list[ast.expr | None] = [argument for call in head_nodes(statement) if isinstance(call, ast.Call)
                                     and call in function.recursive_calls for argument in call.args]
    if call := method_call(statement):
        values += call[2]
    value = getattr(statement, "value", None)
    values.append(value.value if isinstance(value, ast.Yield) else value)
    for it in values:
        yield from (part for part in (it, *getattr(it, "elts", []))
                    if part and (isinstance(part, (ast.Name, ast.Attribute, ast.Subscript)) or is_copy(part)))


def copy_edits(text: Text, functions: list[Function]) -> Iterator[Edit]:
    changed = {name_of(it) for function in functions for statement in function.body for it in changed_by(statement)}
    for function in functions:
        for place in places_of(function):
            for value in kept_values(place.statement, function):
                name, whole = source_of(value), text.of(value)
                is_handed_down = any(value in it.args for it in function.recursive_calls)
                if name not in changed and (is_handed_down or name not in function.parameters):
                    continue
                blame = Blame(value.lineno, f"shares {name} where it needs a full copy", "not-copied", name)
                rows = next(text.of(it) for it in ast.walk(value) if isinstance(it, ast.expr) and name_of(it) == name
                            ) if is_copy(value) and name != "result" else whole
                copies = [f"[row.copy() for row in {rows}]", f"{{key: part.copy() for key, part in {rows}.items()}}"]
                for copy in copies if is_copy(value) else [f"{whole}.copy()", *copies]:
                    yield Edit(blame, Doubt.SOME if is_handed_down else Doubt.LITTLE, [text.replace(value, copy)])


def row_edits(text: Text, tree: ast.Module) -> Iterator[Edit]:
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            for rows, count in ((node.left, node.right), (node.right, node.left)):
                items = rows.elts if isinstance(rows, ast.List) else []
                if len(items) == 1 and not isinstance(items[0], (ast.Constant, ast.UnaryOp)):
                    row = text.of(items[0]) + (".copy()" if name_of(items[0]) else "")
                    blame = Blame(node.lineno, "repeats one row, so all the rows are the same list", "shared-rows")
                    yield Edit(blame, Doubt.LITTLE, [text.replace(node, f"[{row} for _ in range({text.of(count)})]")])
        if isinstance(node, ast.Call) and name_of(node.func) == "fromkeys" and len(node.args) == 2:
            yield Edit(Blame(node.lineno, "gives every key the same list", "shared-rows"), Doubt.LITTLE,
                       [text.replace(node, f"{{key: {text.of(node.args[1])} for key in {text.of(node.args[0])}}}")])


def is_start_value(value: ast.expr) -> bool:
    return not any(isinstance(it, ast.Name) and it.id not in ("set", "dict", "list", "float") for it in ast.walk(value))


def default_edits(text: Text, function: Function) -> Iterator[Edit]:
    given = function.node.args
    for parameter, default in zip(given.args[::-1], given.defaults[::-1]):
        if isinstance(default, (ast.List, ast.Dict, ast.Set, ast.Call)) and isinstance(function.node, ast.FunctionDef):
            name = parameter.arg
            yield Edit(Blame(default.lineno, f"makes {name} only once, so each run gets what the last one left", name=name),
                       Doubt.LITTLE, [text.replace(default, "None"), text.before(
                           function.node.body[0], f"if {name} is None:", f"    {name} = {text.of(default)}")])


def resets_in(text: Text, tree: ast.Module, functions: list[Function]) -> Iterator[tuple[str, list[str]]]:
    """For each variable that outlasts a search: its name, and the statements that would start it afresh."""
    scopes = [tree, *(it for it in ast.walk(tree) if isinstance(it, ast.ClassDef)),
              *(it.node for it in functions if not it.is_recursive)]
    for scope in scopes:
        for node in own_nodes(scope):
            if not isinstance(node, ast.Assign) or not name_of(node.targets[0]) or not is_start_value(node.value):
                continue
            name, target, value = name_of(node.targets[0]), text.of(node.targets[0]), text.of(node.value)
            if isinstance(scope, ast.ClassDef):
                yield from ((name, [f"{owner}.{name} = {value}"]) for owner in ("self", scope.name))
            else:
                yield name, [f"{target} = {value}"]
                yield name, [f"global {name}", f"{target} = {value}"]


def fresh_start_edits(text: Text, tree: ast.Module, functions: list[Function]) -> Iterator[Edit]:
    changes = {name_of(target): node.lineno for function in functions if function.is_recursive for node in function.body[::-1]
               if isinstance(node, ast.stmt)
               for target in (*changed_by(node), *getattr(node, "targets", []), getattr(node, "target", node))}
    resets = [it for it in resets_in(text, tree, functions) if it[0] in changes]
    for function in functions:
        yield from default_edits(text, function)
        for place in () if function.is_recursive else places_of(function):
            if any(it in function.recursive_calls for it in head_nodes(place.statement)):
                for name, lines in resets:
                    idea = f"changes {name}, and the next search starts with what this one left"
                    yield Edit(Blame(changes[name], idea, name=name), Doubt.LITTLE, [text.before(place.statement, *lines)])


def sharing_edits(text: Text, tree: ast.Module, functions: list[Function]) -> Iterator[Edit]:
    yield from row_edits(text, tree)
    yield from copy_edits(text, functions)
    yield from fresh_start_edits(text, tree, functions)
