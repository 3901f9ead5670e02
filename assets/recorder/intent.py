"""Whether a change is meant to be undone. Many correct programs leave results, counters, memo tables
and marks of visited places behind. In doubt the answer is no, since a false alarm misleads a student."""
from __future__ import annotations

import ast
import functools
import re

from .study import (
    GROWERS,
    SHRINKERS,
    Effect,
    Function,
    Site,
    Study,
    name_of,
    names_in,
    reachable_from,
    split_subscripts,
)

# A route that is never unwound and a log of visits can be the same code under two names.
ROUTE = re.compile(r"(.*_)?(path|route|cur|curr|current|partial|sol|solution|stack|stk|chosen|visiting)", re.IGNORECASE)
RESULTS = re.compile(r"res|ret|ans|out|all_.*|.*(result|answer|output|solutions|found|paths).*", re.IGNORECASE)
VISITS = re.compile(r".*(visit|seen|explored|marked|order).*", re.IGNORECASE)


@functools.cache
def recursive_calls(function: Function) -> list[ast.Call]:
    names = {it.name for it in reachable_from(function) if it.is_recursive} | {function.name}
    return [it for it in function.body if isinstance(it, ast.Call) and name_of(it.func) in names]


def holds_any(whole: ast.AST, parts: list[ast.Call] | list[ast.stmt]) -> bool:
    return any(node in parts for node in ast.walk(whole))


def holds_a_call(site: Site) -> bool:
    """As `memo[n] = fib(n - 1) + fib(n - 2)` does."""
    return holds_any(site.statement, recursive_calls(site.function))


def loops_round(site: Site, function: Function) -> list[ast.For | ast.While]:
    """The loops that make both the change, if that is not a helper's, and a recursive call."""
    return [it for it in function.body
            if isinstance(it, (ast.For, ast.While)) and holds_any(it, recursive_calls(function))
            and (site.function is not function or holds_any(it, [site.statement]))]


def is_read(name: str, function: Function) -> bool:
    """Other than to be added to, handed down or returned."""
    body = [node for it in (function, *function.callees) for node in it.body]
    idle: list[ast.AST | None] = [argument for call in recursive_calls(function) for argument in call.args]
    for node in body:
        if isinstance(node, ast.Attribute) and node.attr in GROWERS:
            idle.append(split_subscripts(node.value)[0])
        elif isinstance(node, ast.Return):
            idle.append(node.value)
        elif isinstance(node, ast.AugAssign):
            idle.append(split_subscripts(node.target)[0])
    return any(name_of(node) == name and node not in idle for node in body)


def is_copy(value: ast.expr | None) -> bool:
    if isinstance(value, ast.Call):
        return name_of(value.func) in ("list", "tuple", "dict", "set", "copy", "deepcopy", "sorted", "join")
    if isinstance(value, ast.Subscript):
        return isinstance(value.slice, ast.Slice) and not (value.slice.lower or value.slice.upper)
    return isinstance(value, ast.ListComp)


def collects(site: Site, study: Study) -> bool:
    """Whether it stores a result."""
    call = site.statement.value if isinstance(site.statement, ast.Expr) else None
    if not isinstance(call, ast.Call) or name_of(call.func) not in ("append", "add") or len(call.args) != 1:
        return False
    shrinks = any(isinstance(node, ast.Attribute) and node.attr in SHRINKERS and name_of(node.value) == site.name
                  for function in study.functions for node in function.body)
    if shrinks or VISITS.fullmatch(site.name) or any(name_of(it) in SHRINKERS for it in ast.walk(call)):
        return False
    return bool(is_copy(site.value) or RESULTS.fullmatch(site.name)
                or not (ROUTE.fullmatch(site.name) or is_read(site.name, site.function)))


def stepped_parameters(function: Function) -> set[str]:
    """Those that each call hands on changed by a step, as in `k + 1` or `word[1:]`."""
    return set(function.parameters) & {
        name_of(it.left if isinstance(it, ast.BinOp) else it.value)
        for call in recursive_calls(function) for it in (*call.args, *(keyword.value for keyword in call.keywords))
        if (isinstance(it, ast.BinOp) and isinstance(it.op, (ast.Add, ast.Sub)))
        or (isinstance(it, ast.Subscript) and isinstance(it.slice, ast.Slice))}


def marks_a_visit(site: Site, function: Function) -> bool:
    """A mark under a call's own arguments says that the call has failed, which stays true."""
    if ROUTE.fullmatch(site.name.removesuffix("s")):
        return False
    key = names_in(*site.key) - {"tuple", "frozenset", "str", "self"}
    for node in function.body:
        if isinstance(node, ast.Assign) and names_in(*node.targets) & key and names_in(node.value):
            sources = names_in(node.value) - {"tuple", "frozenset", "str"}
            if sources <= set(function.parameters):
                key = key - names_in(*node.targets) | sources
    handed_down = {name_of(part) for call in recursive_calls(function) for it in call.args
                   for part in (it.elts if isinstance(it, ast.Tuple) else [it])}
    alternatives = names_in(*(it.target for it in loops_round(site, function) if isinstance(it, ast.For)))
    alternatives |= set(site.function.parameters) - set(function.parameters)
    alternatives |= stepped_parameters(function) if function.can_fail else set()
    if site.value and (names_in(site.value) - key) & alternatives:
        return False
    # Where a count decides too, as `k` does in a word search, the place may serve another time.
    tested = names_in(*(it.test for it in function.body if isinstance(it, (ast.If, ast.IfExp))))
    return key <= set(function.parameters) | handed_down and stepped_parameters(function) & tested <= key


@functools.cache
def should_be_undone(site: Site, function: Function) -> bool:
    """If a call of `function` makes the change and fails."""
    is_tally = site.effect in (Effect.MARK, Effect.SET) and all(
        isinstance(it, (ast.Constant, ast.Slice)) for it in site.key)
    if site.collects or is_tally or (site.function is function and holds_a_call(site)):
        return False
    has_alternatives = bool(loops_round(site, function))
    if site.effect is Effect.SHRINK:
        return has_alternatives and bool(names_in(*site.key)) and not marks_a_visit(site, function)
    if site.effect is Effect.SET and not (has_alternatives or function.returns_value):
        return False  # It sorts, or the like.
    if site.effect is Effect.GROW:
        if not (is_read(site.name, function) or (function.returns_value and ROUTE.fullmatch(site.name))):
            return False
        if "append" in map(name_of, ast.walk(site.statement)) and not VISITS.fullmatch(site.name):
            return not any(name_of(it) in SHRINKERS for it in ast.walk(site.statement))
    return not marks_a_visit(site, function)
