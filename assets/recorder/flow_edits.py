"""Edits of where a call goes next: what it does with a result, when it returns, and in which block a statement stands."""
from __future__ import annotations

import ast
from collections.abc import Iterator

from .edit import Blame, Doubt, Edit, Place, Text, places_of
from .study import Function, changed_by, name_of

JUMPS = (ast.Return, ast.Break, ast.Continue)


def checked_returns(call: str) -> list[list[str]]:
    return [[f"if {call}:", "    return True"], [f"result = {call}", "if result:", "    return result"],
            [f"result = {call}", "if result is not None:", "    return result"]]


def gatherings(name: str, call: str) -> list[list[str]]:
    return [[f"{name} += {call}"], [f"{name} = {call} or {name}"], [f"{name} = max({name}, {call})"],
            [f"{name} = min({name}, {call})"], [f"{name} = {call}"]]


def result_edits(text: Text, place: Place, function: Function) -> Iterator[Edit]:
    statement = place.statement
    value = getattr(statement, "value", None)
    if not value or not function.recurses_in(value):
        return
    call = text.of(value)
    blame = Blame(statement.lineno, f"calls {function.name}, and loses its result", "result-ignored", function.name)
    ways: list[list[str]] = []
    if isinstance(value, ast.Yield) and value.value:
        ways = [[f"yield from {text.of(value.value)}"]]
    elif isinstance(statement, ast.Expr):
        returned = sorted({name_of(it.value) for it in function.body if isinstance(it, ast.Return) and it.value} - {""})
        given = set(map(name_of, getattr(value, "args", [])))
        ways = [[f"yield from {call}"]] if function.is_generator else [
            *checked_returns(call), [f"return {call}"],
            *(way for name in returned for way in gatherings(name, call)[-1 if name in given else 0:])]
        if not place.loop() and not place.later():
            ways.sort(key=lambda way: not way[0].startswith("return"))
    elif isinstance(statement, ast.Assign):
        name = text.of(statement.targets[0])
        ways = [*gatherings(name, call)[:-1], [text.of(statement), f"if {name}:", f"    return {name}"]]
    elif isinstance(statement, ast.Return) and function.is_recursive:
        blame = Blame(statement.lineno, "returns after one choice, and never tries the others", "returns-early", function.name)
        ways = [*checked_returns(call), [call]]
    yield from (Edit(blame, Doubt.LITTLE, [text.replace(statement, *lines)]) for lines in ways)


def jump_edits(text: Text, place: Place, function: Function) -> Iterator[Edit]:
    statement = place.statement
    early = Blame(statement.lineno, "leaves before all the choices have been tried", "returns-early", function.name)
    if isinstance(statement, JUMPS) and (loop := place.loop()):
        is_return = isinstance(statement, ast.Return)
        if is_return and not (place.outer and place.outer is not loop and place.block == [statement] == getattr(
                place.outer.statement, "body", None)):
            yield Edit(early, Doubt.LITTLE, [text.remove(place), text.after(loop.statement, text.of(statement))])
        blame = Blame(statement.lineno, "goes on to the wrong place") if isinstance(statement, ast.Continue) else early
        # To throw away what it has found would give "no" by luck.
        gives_up = not is_return or ast.unparse(statement) in ("return", "return None", "return False", "return 0", "return []")
        yield from (Edit(blame, Doubt.SOME if gives_up else Doubt.MOST, [text.replace(statement, it)])
                    for it in ("continue", "break", "return"))
    elif isinstance(statement, ast.Return) and place.outer and not statement.value:
        yield Edit(early, Doubt.SOME, [text.remove(place)])
    if statement is not place.block[-1] or isinstance(statement, JUMPS):
        return
    endings = ["return True", "return False"] if function.returns_value else ["return"]
    if place.outer is None:
        endings += [f"return {name}" for name in sorted(function.assigned | set(function.parameters))]
        blame = Blame(statement.end_lineno or 0, "is the function's last, and nothing is returned after it")
    else:
        endings += ["break"] if place.loop() else []
        blame = Blame(statement.lineno, "is followed by more work, where the call should end")
    yield from (Edit(blame, Doubt.SOME, [text.after(statement, it)]) for it in endings)


def moving_edits(text: Text, place: Place) -> Iterator[Edit]:
    statement, block = place.statement, place.block
    names = [name_of(it) for it in changed_by(statement)]
    index, lines = block.index(statement), text.lines_of(statement)

    def moved(idea: str, anchor: ast.stmt, goes_before: bool = False) -> Edit:
        only_indents = not goes_before and abs((anchor.end_lineno or 0) - statement.lineno) <= 1 and "block" in idea
        doubt = Doubt.MUCH if not only_indents else Doubt.LITTLE if names else Doubt.SOME
        return Edit(Blame(statement.lineno, idea, name=names[0] if names else ""), doubt,
                    [text.remove(place), (text.before if goes_before else text.after)(anchor, *lines)])

    if place.outer and not hasattr(statement, "body"):
        yield moved("stands in the wrong block", place.outer.statement)
        yield moved("stands in the wrong block", place.outer.statement, goes_before=True)
    if index > 0:
        inner = block[index - 1]
        while hasattr(inner, "body") and not isinstance(inner, ast.FunctionDef):
            inner = inner.body[-1]
            yield moved("stands in the wrong block", inner)
    for later in place.later()[:3]:
        yield moved("comes too early", later)
        while not hasattr(statement, "body") and isinstance(later, (ast.For, ast.While, ast.If)):
            later = later.body[0]
            yield moved("stands in the wrong block", later, goes_before=True)
    for earlier in block[max(index - 3, 0):max(index - 1, 0)]:
        yield moved("comes too late", earlier, goes_before=True)


def flow_edits(text: Text, functions: list[Function]) -> Iterator[Edit]:
    for function in functions:
        for place in places_of(function):
            yield from result_edits(text, place, function)
            yield from jump_edits(text, place, function)
            if not isinstance(place.statement, (ast.Global, ast.Nonlocal, ast.FunctionDef)):
                yield from moving_edits(text, place)
