"""Edits of one name, number, operator or condition."""
from __future__ import annotations

import ast
import copy
from collections.abc import Iterator

from .edit import Blame, Doubt, Edit, Place, Text, head_nodes, places_of
from .study import Function, changed_by, method_call, name_of

COMPARISONS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt, ast.GtE], ast.Gt: [ast.GtE, ast.Lt], ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE], ast.NotEq: [ast.Eq], ast.In: [ast.NotIn], ast.NotIn: [ast.In], ast.Is: [ast.Eq],
    ast.IsNot: [ast.NotEq]}
OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Div: [ast.FloorDiv], ast.FloorDiv: [ast.Mod], ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or], ast.Or: [ast.And], ast.BitAnd: [ast.BitOr], ast.BitOr: [ast.BitAnd]}
TWINS = {"min": "max", "max": "min", "any": "all", "all": "any", "append": "extend", "extend": "append"}


def with_parts(node: ast.expr, **parts: object) -> str:
    changed = copy.copy(node)
    vars(changed).update(parts)
    return ast.unparse(changed)


def other_operators(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Compare):
        for i, old in enumerate(node.ops):
            yield from (with_parts(node, ops=[*node.ops[:i], new(), *node.ops[i + 1:]]) for new in COMPARISONS[type(old)])
        sides = [node.left, *node.comparators]
        distances = [ast.Call(ast.Name("abs"), [it], []) if isinstance(it, ast.BinOp) else it for it in sides]
        if distances != sides:
            yield with_parts(node, left=distances[0], comparators=sides[1:])
            yield with_parts(node, left=distances[0], comparators=distances[1:])
    if isinstance(node, (ast.BinOp, ast.BoolOp)):
        yield from (with_parts(node, op=new()) for new in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.UnaryOp):
        yield ast.unparse(node.operand)
    if isinstance(node, ast.Call) and name_of(node.func) in TWINS:
        name = name_of(node.func)
        yield with_parts(node, func=ast.Name(ast.unparse(node.func).removesuffix(name) + TWINS[name]))


def off_by_one(node: ast.AST) -> Iterator[tuple[ast.expr, str]]:
    counts: list[ast.expr | None] = (
        [*node.args] if isinstance(node, ast.Call) and name_of(node.func) != "len" else
        [node.lower, node.upper] if isinstance(node, ast.Slice) else [node.slice] if isinstance(node, ast.Subscript) else
        [node.comparators[-1]] if isinstance(node, ast.Compare) else [])
    for count in counts:
        is_shifted = isinstance(count, ast.BinOp) and isinstance(count.right, ast.Constant)
        if isinstance(count, (ast.Name, ast.Attribute, ast.Call, ast.BinOp)) and not is_shifted:
            yield from ((count, ast.unparse(ast.BinOp(count, sign, ast.Constant(1)))) for sign in (ast.Add(), ast.Sub()))
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub, ast.Mult)):
        yield from ((node, ast.unparse(it)) for it in (node.left, node.right) if not isinstance(it, ast.Constant))
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from ((node, str(node.value + step)) for step in (1, -1))


def other_names(node: ast.AST, names: list[str], function: Function) -> Iterator[tuple[ast.expr, str]]:
    if isinstance(node, ast.Name) and node.id in names and isinstance(node.ctx, ast.Load):
        yield from ((node, it) for it in names if it != node.id)
    if isinstance(node, ast.Compare) and isinstance(node.comparators[-1], ast.Constant):
        yield from ((node.comparators[-1], it) for it in function.parameters)
    if not isinstance(node, ast.Call):
        return
    for i in range(len(node.args) - 1):
        yield node, with_parts(node, args=[*node.args[:i], node.args[i + 1], node.args[i], *node.args[i + 2:]])
    if name_of(node.func) == "range":
        rest = node.args[1:] or node.args
        yield from ((node, with_parts(node, args=[ast.Name(start), *rest])) for name in function.parameters
                    for start in (name, f"{name} + 1"))
        yield node, with_parts(node, args=rest[:1])
    for argument in node.args if node in function.recursive_calls else ():
        if isinstance(argument, ast.Constant):
            yield from ((argument, it) for name in names for it in (name, f"{name} + 1"))
        elif isinstance(argument, ast.Name):
            yield argument, f"not {argument.id}"
            yield from ((argument, f"{name} + 1") for name in names if name != argument.id)


def added_conditions(test: ast.expr, function: Function, marks: list[str]) -> Iterator[tuple[Doubt, str]]:
    """A test of the lower bounds, or of a mark that the function sets and never asks for."""
    indices = sorted({it.slice.id for it in function.body if isinstance(it, ast.Subscript) and isinstance(it.slice, ast.Name)}
                     & {it.id for it in ast.walk(test) if isinstance(it, ast.Name)})
    whole = ast.unparse(test)
    for extra in ([" or ".join(f"{it} < 0" for it in indices), *(f"{it} < 0" for it in indices)] if indices else []):
        yield Doubt.LITTLE, f"{extra} or {whole}"
        yield Doubt.LITTLE, f"{extra.replace('<', '>=').replace(' or ', ' and ')} and {whole}"
    for mark in marks:
        yield Doubt.SOME, f"{whole} or {mark}"
        yield Doubt.SOME, f"({whole}) and not {mark}"


def completions(test: ast.expr, function: Function) -> Iterator[str]:
    """A base case that also asks whether the input is used up."""
    lengths = sorted({ast.unparse(it) for it in function.body if isinstance(it, ast.Call) and name_of(it.func) == "len"})
    for name in function.parameters if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq) else ():
        yield from (f"{ast.unparse(test)} and {it}" for it in (f"not {name}", *(f"{name} == {length}" for length in lengths)))


def marks_of(text: Text, function: Function) -> list[str]:
    """For each mark that it sets, the test of that mark."""
    marks = []
    for place in places_of(function):
        statement = place.statement
        if (call := method_call(statement)) and call[1] in ("add", "append") and call[2] and not function.recurses_in(statement):
            marks.append(f"{text.of(call[2][0])} in {text.of(call[0])}")
        elif isinstance(statement, ast.Assign) and changed_by(statement) and isinstance(statement.value, ast.Constant):
            marks.append(f"{text.of(statement.targets[0])} == {text.of(statement.value)}".removesuffix(" == True"))
    return marks


def other_statements(text: Text, place: Place) -> Iterator[tuple[Doubt, str]]:
    statement = place.statement
    value = getattr(statement, "value", None)
    if isinstance(statement, ast.AugAssign):
        target, amount = text.of(statement.target), text.of(statement.value)
        yield from ((Doubt.MUCH, f"{target} {sign} {amount}") for sign in ("+=", "-=", "="))
    if isinstance(statement, ast.Assign) and value:
        target = text.of(statement.targets[0])
        if isinstance(value, ast.Constant):
            yield from ((Doubt.MUCH, f"{target} = {it}") for it in ("True", "False", "float('inf')", "-float('inf')"))
        else:
            yield from ((Doubt.MUCH, f"{target} {it}") for it in (
                f"+= {text.of(value)}", f"= max({target}, {text.of(value)})", f"= min({target}, {text.of(value)})"))
    if isinstance(statement, ast.Return) and place.outer:
        given = ast.unparse(value) if value else "None"
        others = {"[]": ["[[]]", "['']", "[()]"], "None": ["True", "[]", "0"], "''": ["['']"], "0": ["float('inf')"],
                  "-1": ["float('inf')"]}.get(given, [f"[{given}]"])
        yield from ((Doubt.MUCH, f"return {it}") for it in others)
        if given in ("True", "False"):
            yield Doubt.MOST, f"return {given == 'False'}"


def small_edits(text: Text, functions: list[Function]) -> Iterator[Edit]:
    for function in functions:
        collections = {name_of(it.value) for it in function.body if isinstance(it, (ast.Subscript, ast.Attribute))}
        variables = sorted({*function.parameters, *function.assigned} - {"self", "_"})
        marks = marks_of(text, function)
        for place in places_of(function):
            statement = place.statement
            is_test = isinstance(statement, (ast.If, ast.While))
            blame = Blame(statement.lineno, "tests the wrong thing" if is_test else
                          "loops over the wrong choices" if isinstance(statement, ast.For) else
                          "hands the wrong value to the next call" if function.recurses_in(statement) else
                          "returns the wrong value" if isinstance(statement, ast.Return) else "does not do what the search needs")
            if name_of(getattr(getattr(statement, "value", None), "func", statement)) == "print":
                continue  # To change what is printed would only fake the answer.
            yield from (Edit(blame, doubt, [text.replace(statement, it)]) for doubt, it in other_statements(text, place))
            for node in head_nodes(statement):
                if not isinstance(node, ast.expr):
                    continue
                alike = [it for it in variables if (it in collections) == (name_of(node) in collections)]
                changes = [*((node, it) for it in other_operators(node)), *off_by_one(node), *other_names(node, alike, function)]
                yield from (Edit(blame._replace(line=old.lineno), Doubt.MUCH, [text.replace(old, new)]) for old, new in changes)
                if isinstance(node, ast.BoolOp):
                    yield from (Edit(blame, Doubt.MOST, [text.replace(node, with_parts(
                        node, values=[it for it in node.values if it is not gone]))]) for gone in node.values)
            if isinstance(statement, ast.If):
                test = statement.test
                # A test that lets more calls succeed would be right by luck.
                succeeds = ast.unparse(statement.body[0]) == "return True"
                yield from (Edit(blame, doubt, [text.replace(test, it)])
                            for doubt, it in (() if succeeds else added_conditions(test, function, marks)))
                yield from (Edit(blame, Doubt.MUCH, [text.replace(test, it)])
                            for it in (f"{text.of(test)} is not None", *completions(test, function)))
                if text.of(statement).startswith("elif"):
                    yield Edit(blame._replace(idea="is skipped whenever the test above it is true"), Doubt.SOME,
                               [text.replace(statement, text.of(statement)[2:])])
            if isinstance(statement, (ast.Expr, ast.Assign, ast.AugAssign, ast.If)) and not function.recurses_in(statement):
                yield Edit(blame._replace(idea="gets in the way of the search"), Doubt.MOST, [text.remove(place)])
