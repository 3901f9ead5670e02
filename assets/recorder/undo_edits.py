"""Edits that take back a change after the recursive call."""
from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator
from typing import NamedTuple

from .edit import Blame, Doubt, Edit, Place, Span, Text, places_of
from .study import Function, method_call, name_of, root_of

OPPOSITES = {ast.Add: "-=", ast.Sub: "+=", ast.BitXor: "^=", ast.BitOr: "^=", ast.Mult: "//="}


class Undo(NamedTuple):
    name: str
    statement: str
    does: str = "changes {}, and nothing changes it back"
    saves: str = ""  # A statement that must come before the change.


def undos_of_method(text: Text, statement: ast.stmt) -> Iterator[Undo]:
    if not (call := method_call(statement)):
        return
    owner, method, name = text.of(call[0]), call[1], name_of(root_of(call[0]))
    given = ", ".join(map(text.of, call[2]))
    taken = text.of(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
    adding = {"append": ["pop()"], "appendleft": ["popleft()"], "add": [f"remove({given})"],
              "insert": [f"pop({given.partition(',')[0]})"]}
    removing = {"remove": [f"add({given})", f"append({given})"], "discard": [f"add({given})"],
                "popleft": [f"appendleft({taken})"],
                "pop": [f"insert({given}, {taken})" if given else f"append({taken})"] if taken else []}
    yield from (Undo(name, f"{owner}.{it}", "adds to {}, and nothing takes it out") for it in adding.get(method, []))
    yield from (Undo(name, f"{owner}.{it}", "takes from {}, and nothing puts it back") for it in removing.get(method, []))
    if method == "remove":
        yield Undo(name, f"{owner}.insert(place, {given})", saves=f"place = {owner}.index({given})")


def undos_of_helper(text: Text, statement: ast.stmt, functions: list[Function]) -> Iterator[Undo]:
    """Such as `lift(row, col)`, after `place(row, col)`."""
    call = statement.value if isinstance(statement, ast.Expr) else None
    if not isinstance(call, ast.Call) or not any(it.name == name_of(call.func) and not it.is_recursive for it in functions):
        return
    owner, given = text.of(call.func).removesuffix(name_of(call.func)), [text.of(it) for it in call.args]
    for other in functions:
        count = len([it for it in other.parameters if it != "self"])
        if not other.is_recursive and not other.returns_value and count <= len(given):
            tails = [["0"], ["False"]] if other.name == name_of(call.func) else [given[count - 1:count]] if count else [[]]
            yield from (Undo(name_of(call.func), f"{owner}{other.name}({', '.join(given[:max(count - 1, 0)] + tail)})",
                             "calls {}, and nothing takes that back") for tail in tails)


def blanks_for(text: Text, target: ast.expr, function: Function, tree: ast.Module) -> list[str]:
    """What the place may have held: what was read from it or compared with it, and then the program's usual blanks."""
    def is_entry(node: ast.AST) -> bool:
        return isinstance(node, ast.Subscript) and name_of(root_of(node)) == name_of(root_of(target))
    saved = [text.of(it.targets[0]) for it in function.body if isinstance(it, ast.Assign) and is_entry(it.value)]
    compared = [text.of(side) for it in ast.walk(tree) if isinstance(it, ast.Compare) and is_entry(it.left)
                for side in it.comparators]
    written = {ast.unparse(it) for it in ast.walk(tree) if isinstance(it, (ast.Constant, ast.UnaryOp))}
    usual: list[str] = [it for it in ("'.'", "None", "-1", "' '", "'-'", "'_'", "''", "0", "False", "True") if it in written]
    return list(dict.fromkeys(saved + compared + usual))


def undos_of_assignment(text: Text, statement: ast.stmt, function: Function, tree: ast.Module) -> Iterator[Undo]:
    if isinstance(statement, ast.AugAssign):
        target, name, value = text.of(statement.target), name_of(root_of(statement.target)), text.of(statement.value)
        if opposite := OPPOSITES.get(type(statement.op)):
            yield Undo(name, f"{target} {opposite} {value}")
        if isinstance(statement.op, ast.Add):
            is_list = isinstance(statement.value, ast.List)
            yield Undo(name, f"{target}.pop()" if is_list else f"{target} = {target}[:-len({value})]")
        yield Undo(name, f"{target} = before", saves=f"before = {target}")
    if not isinstance(statement, ast.Assign):
        return
    for place in statement.targets:
        target, name = text.of(place), name_of(root_of(getattr(place, "elts", [place])[0]))
        if isinstance(place, ast.Tuple) and isinstance(place.elts[0], ast.Subscript):
            yield Undo(name, text.of(statement), "swaps in {}, and nothing swaps back")
        if isinstance(place, ast.Subscript):
            value = ast.unparse(statement.value)
            blanks = blanks_for(text, place, function, tree)
            blanks.sort(key=lambda it: it != {"True": "False", "False": "True", "1": "0"}.get(value))
            yield from (Undo(name, f"{target} = {it}") for it in blanks if it != value)
            yield Undo(name, f"del {target}")
        if not function.is_own(place) or name in map(name_of, ast.walk(statement.value)):
            yield Undo(name, f"{target} = before", saves=f"before = {target}")


def ways_to_insert(text: Text, change: Place, function: Function, undo: list[str]) -> Iterator[list[Span]]:
    """The likeliest come first."""
    returns = [it.statement for it in places_of(function) if isinstance(it.statement, (ast.Return, ast.Continue))
               and it.statement.lineno > change.statement.lineno and ast.unparse(it.statement) != "return True"]
    for place in change.outwards():
        for later in filter(function.recurses_in, place.later()):
            if not isinstance(later, ast.Return):
                yield [text.after(later, *undo)]
        if place is not change and function.recurses_in(place.statement):
            yield [text.after(place.statement, *undo)]
    late = [text.replace(it, f"result = {text.of(it.value)}", *undo, "return result")
            if isinstance(it, ast.Return) and it.value and function.recurses_in(it) else text.before(it, *undo) for it in returns]
    if returns:  # To undo on one way out alone may fit the answer by luck, so that comes last.
        last = change.block[-1]
        yield late + ([] if isinstance(last, (ast.Return, ast.Continue)) else [text.after(last, *undo)])
    yield from ([span] for span in late)


def edits_of_helpers(text: Text, tree: ast.Module, functions: list[Function]) -> Iterator[Edit]:
    """One helper makes several changes, and its opposite takes back only some."""
    helpers = [it for it in functions if not it.recursive_calls and not it.returns_value and not it.name.startswith("__")]
    for maker, opposite in itertools.permutations(helpers, 2):
        for place in places_of(maker) if isinstance(opposite.node, ast.FunctionDef) else ():
            for undo in (*undos_of_method(text, place.statement), *undos_of_assignment(text, place.statement, maker, tree)):
                blame = Blame(place.statement.lineno, undo.does.format(undo.name), "not-undone", undo.name)
                yield Edit(blame, Doubt.LITTLE, [text.after(places_of(opposite)[0].block[-1], undo.statement)])


def undo_edits(text: Text, tree: ast.Module, functions: list[Function]) -> Iterator[Edit]:
    yield from edits_of_helpers(text, tree, functions)
    for function in functions:
        group: list[tuple[Place, Undo]] = []  # Changes that follow one another, and may all lack their undo.
        for place in places_of(function) if function.recursive_calls else ():
            statement = place.statement
            undos = [] if function.recurses_in(statement) else [
                *undos_of_method(text, statement), *undos_of_helper(text, statement, functions),
                *undos_of_assignment(text, statement, function, tree)]
            if not undos or all(it.lineno < statement.lineno for it in function.recursive_calls):
                group = []
                continue
            group.append((place, undos[0]))
            trials = [(place, it, [it.statement]) for it in undos]
            if len(group) > 1 and not any(it.saves for _, it in group):
                trials.append((*group[0], [it.statement for _, it in reversed(group)]))
            for change, undo, lines in trials:
                blame = Blame(change.statement.lineno, undo.does.format(undo.name), "not-undone", undo.name)
                saving = [text.before(statement, undo.saves)] if undo.saves else []
                yield from (Edit(blame, Doubt.LITTLE, saving + spans) for spans in ways_to_insert(text, place, function, lines))
                yield from (Edit(blame, Doubt.MOST, [*saving, text.before(it.statement, *lines)]) for it in places_of(function)
                            if it.statement.lineno > statement.lineno and ast.unparse(it.statement) == "return True")
