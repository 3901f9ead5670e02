"""Edits for well-known slips, each of which has a look of its own."""
from __future__ import annotations

import ast
from collections.abc import Iterator

from .edit import Blame, Doubt, Edit, Place, Text, head_nodes, places_of
from .study import GROWERS, SHRINKERS, Function, changed_by, method_call, name_of, root_of


def idle_statements(text: Text, statement: ast.stmt) -> Iterator[Edit]:
    """Those that look like a change, and make none."""
    line, value = statement.lineno, getattr(statement, "value", None)
    if isinstance(statement, ast.Expr) and isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        yield Edit(Blame(line, "compares, and so changes nothing"), Doubt.NONE,
                   [text.replace(value, f"{text.of(value.left)} = {text.of(value.comparators[0])}")])
    if isinstance(statement, ast.Expr) and isinstance(value, ast.Attribute):
        yield Edit(Blame(line, f"names {value.attr}, and does not call it"), Doubt.NONE,
                   [text.replace(value, text.of(value) + "()")])
    if isinstance(statement, ast.Expr) and isinstance(value, (ast.BinOp, ast.Subscript)):
        target = text.of(value.left if isinstance(value, ast.BinOp) else value.value)
        yield Edit(Blame(line, "works out a value, and drops it"), Doubt.NONE,
                   [text.replace(value, f"{target} = {text.of(value)}")])
    if (isinstance(statement, ast.Assign) and isinstance(value, ast.Subscript)
            and text.of(root_of(value)) == text.of(statement.targets[0])):
        name = name_of(root_of(value))
        yield Edit(Blame(line, f"makes a new list, and the {name} that the other calls see stays as it was", "not-undone", name),
                   Doubt.NONE, [text.replace(statement, text.of(root_of(value)) + ".pop()")])
    for node in head_nodes(statement):
        if (isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in ("append", "add")
                and node.args and not (isinstance(statement, ast.Expr) and node is value)):
            form = "{} + [{}]" if node.func.attr == "append" else "{} | {{{}}}"
            yield Edit(Blame(line, f"uses what {node.func.attr} returns, which is None"), Doubt.NONE,
                       [text.replace(node, form.format(text.of(node.func.value), text.of(node.args[0])))])


def changes_in_place(text: Text, statement: ast.stmt, function: Function) -> Iterator[Edit]:
    line = statement.lineno
    if (call := method_call(statement)) and isinstance(statement, ast.Expr):
        owner, name = text.of(call[0]), name_of(root_of(call[0]))
        if call[1] in SHRINKERS:
            yield Edit(Blame(line, f"does not take out what was last put into {name}", "not-undone", name), Doubt.NONE,
                       [text.replace(statement, owner + ".pop()")])
        if call[1] == "append" and call[2] and isinstance(call[0], ast.Name):
            yield Edit(Blame(line, f"changes {name}, which something else holds too", "not-copied", name),
                       Doubt.LITTLE if function.is_own(call[0]) else Doubt.SOME,
                       [text.replace(statement, f"{owner} = {owner} + [{text.of(call[2][0])}]")])
    if isinstance(statement, ast.AugAssign) and isinstance(statement.op, ast.Add) and isinstance(statement.target, ast.Name):
        name = statement.target.id
        yield Edit(Blame(line, f"changes {name}, which something else holds too", "not-copied", name), Doubt.SOME,
                   [text.replace(statement, f"{name} = {name} + {text.of(statement.value)}")])
    if isinstance(statement, ast.For) and (name := name_of(statement.iter)):
        yield Edit(Blame(line, f"loops over {name} while that changes", "not-copied", name), Doubt.LITTLE,
                   [text.replace(statement.iter, f"list({text.of(statement.iter)})")])


def missing_marks(text: Text, place: Place, changed: set[str]) -> Iterator[Edit]:
    """A test of a mark that nothing sets."""
    statement = place.statement
    if not isinstance(statement, ast.If):
        return
    for node in ast.walk(statement.test):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            holder, key = node.comparators[0], text.of(node.left)
            marks = [f"{text.of(holder)}.{it}({key})" for it in ("add", "append")]
        elif isinstance(node, ast.Subscript) and not any(
                isinstance(it, (ast.Compare, ast.Subscript, ast.Call, ast.BinOp)) and node in ast.iter_child_nodes(it)
                for it in ast.walk(statement.test)):
            holder, marks = root_of(node), [f"{text.of(node)} = True"]
        else:
            continue
        name = name_of(holder)
        blame = Blame(statement.lineno, f"looks in {name}, and nothing puts anything there", name=name)
        for mark in marks if name and name not in changed else ():
            yield Edit(blame, Doubt.LITTLE, [text.after(statement, mark)])
            yield Edit(blame, Doubt.LITTLE, [text.before(statement.body[0], mark)])


def is_memo_write(statement: ast.stmt, function: Function) -> bool:
    call = method_call(statement)
    asked = {name_of(it.comparators[0]) for it in function.body if isinstance(it, ast.Compare) and isinstance(it.ops[0], ast.In)}
    return (bool(function.recursive_calls) and all(it.lineno < statement.lineno for it in function.recursive_calls)
            and (not call or call[1] in GROWERS) and any(name_of(it) in asked for it in changed_by(statement)))


def longer_keys(text: Text, place: Place, function: Function) -> Iterator[Edit]:
    """A memo whose key leaves out an argument."""
    test = getattr(place.statement, "test", None)
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], (ast.In, ast.NotIn)):
        return
    key, memo = ast.unparse(test.left), ast.unparse(test.comparators[0])
    uses = [it.slice for it in function.body if isinstance(it, ast.Subscript) and ast.unparse(it) == ast.unparse(
        ast.Subscript(test.comparators[0], test.left))]
    made = [it.value for it in function.body if isinstance(it, ast.Assign) and ast.unparse(it.targets[0]) == key]
    for name in function.parameters if uses else ():
        yield Edit(Blame((made or [test])[0].lineno, f"has a key for {memo} that leaves out an argument which matters"),
                   Doubt.LITTLE, [text.replace(it, f"({text.of(it)}, {name})") for it in made or [test.left, *uses]])


def loop_slips(text: Text, place: Place, function: Function) -> Iterator[Edit]:
    statement, loop = place.statement, place.loop()
    if isinstance(statement, ast.Continue) and loop and isinstance(loop.statement, ast.While):
        yield Edit(Blame(statement.lineno, "skips the step at the end of the loop", "no-progress", function.name), Doubt.LITTLE,
                   [text.before(statement, *text.lines_of(loop.statement.body[-1]))])
    if isinstance(statement, ast.For) and isinstance(statement.iter, ast.Call) and len(statement.iter.args) == 2:
        i, start = text.of(statement.target), text.of(statement.iter.args[0])
        entries = [it for it in ast.walk(statement) if isinstance(it, ast.Subscript) and name_of(it.slice) == i]
        for items in sorted({text.of(it.value) for it in entries}):
            skip = f"if {i} > {start} and {items}[{i}] == {items}[{i} - 1]:"
            yield Edit(Blame(statement.lineno, f"tries equal items of {items} again and again"), Doubt.SOME,
                       [text.before(statement.body[0], skip, "    continue")])


def slip_edits(text: Text, functions: list[Function]) -> Iterator[Edit]:
    changed = {name_of(it) for function in functions for statement in function.body for it in changed_by(statement)}
    for function in functions:
        for place in places_of(function):
            yield from idle_statements(text, place.statement)
            yield from changes_in_place(text, place.statement, function)
            yield from missing_marks(text, place, changed)
            yield from longer_keys(text, place, function)
            yield from loop_slips(text, place, function)
            if is_memo_write(place.statement, function):
                yield Edit(Blame(place.statement.lineno, "remembers a result that depends on more than its key"), Doubt.LITTLE,
                           [text.remove(place)])
