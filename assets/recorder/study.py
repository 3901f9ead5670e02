"""What a program's text says before it runs: its functions, and the lines that change shared state."""
from __future__ import annotations

import ast
import enum
from collections.abc import Iterator
from dataclasses import dataclass, field

GROWERS = {"append", "appendleft", "add", "insert", "extend", "update"}
SHRINKERS = {"pop", "popleft", "remove", "discard", "clear"}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


class Effect(enum.Enum):
    GROW = enum.auto()  # path.append(x)
    SHRINK = enum.auto()  # left.remove(x)
    MARK = enum.auto()  # used[i] = True, or sums[i] += x
    SET = enum.auto()  # board[r][c] = digit


@dataclass(eq=False)
class Function:
    index: int
    name: str
    node: ast.FunctionDef | ast.Lambda
    scopes: list[ast.AST]  # Those round it, the outermost first.
    body: list[ast.AST]  # All of its nodes, without those of the functions in it.
    parameters: list[str]
    assigned: set[str]
    callees: set[Function] = field(default_factory=set)
    is_recursive: bool = False
    is_generator: bool = False
    returns_value: bool = False
    can_fail: bool = False  # It has a `return False`, or a `return None` among others.
    calls: int = 0


@dataclass(eq=False)
class Site:
    """A statement that changes a list, set or dict which its function did not make."""

    statement: ast.stmt
    function: Function
    root: ast.expr  # `self.board`, of `self.board[r][c]`
    name: str  # board
    effect: Effect
    key: list[ast.expr]  # Its indices, and what it adds or removes.
    value: ast.expr | None
    stored_name: str  # `path`, of `found.append(list(path))`
    collects: bool = False
    is_choice: bool = False  # A recursive call has followed it.
    leads: bool = False  # And that was the first which its caller made.


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def names_in(*nodes: ast.AST) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def source_of(value: ast.expr | None) -> str:
    while isinstance(value, (ast.Call, ast.Subscript)):
        value = value.value if isinstance(value, ast.Subscript) else value.args[0] if value.args else getattr(
            value.func, "value", None)
    return (value and name_of(value)) or "result"


def split_subscripts(node: ast.expr) -> tuple[ast.expr, list[ast.expr]]:
    indices: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        indices.insert(0, node.slice)
        node = node.value
    return node, indices


def change_in(statement: ast.AST) -> tuple[ast.expr, Effect, list[ast.expr], ast.expr | None] | None:
    """The target, effect, added key and value of a statement, if it changes a collection."""
    if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        if not isinstance(call.func, ast.Attribute) or call.func.attr not in GROWERS | SHRINKERS:
            return None
        effect = Effect.GROW if call.func.attr in GROWERS else Effect.SHRINK
        return call.func.value, effect, call.args[-1:], call.args[-1] if call.args else None
    if isinstance(statement, ast.AugAssign):
        if isinstance(statement.target, ast.Subscript):
            return statement.target, Effect.MARK, [], statement.value
        if isinstance(statement.op, ast.Add) and isinstance(statement.value, (ast.List, ast.Tuple)):
            return statement.target, Effect.GROW, [statement.value], statement.value
    if isinstance(statement, ast.Delete) and isinstance(statement.targets[0], ast.Subscript):
        return statement.targets[0], Effect.SHRINK, [], None
    return None


def changes_in(statement: ast.AST) -> Iterator[tuple[ast.expr, Effect, list[ast.expr], ast.expr | None]]:
    if change := change_in(statement):
        yield change
    if isinstance(statement, ast.Assign):
        values = statement.value.elts if isinstance(statement.value, ast.Tuple) else [statement.value]
        effect = Effect.MARK if all(isinstance(value, ast.Constant) for value in values) else Effect.SET
        for target in statement.targets:
            for part in target.elts if isinstance(target, ast.Tuple) else [target]:
                if isinstance(part, ast.Subscript):
                    yield part, effect, [], statement.value


class Study:
    def __init__(self, tree: ast.Module) -> None:
        self.functions: list[Function] = []
        self.find_functions(tree, [tree])
        for function in self.functions:
            function.callees = {callee for node in function.body if isinstance(node, ast.Call)
                                for callee in self.resolve(node.func, function)}
        for function in self.functions:
            function.is_recursive = function in reachable_from(function)
        self.sites = [site for function in self.functions for site in sites_of(function)]
        for site in self.sites:
            if site.effect is Effect.MARK and is_overwritten(site, self.sites):
                site.effect = Effect.SET
        self.mentioned = {name_of(node) for function in self.functions for node in function.body}

    def find_functions(self, scope: ast.AST, scopes: list[ast.AST]) -> None:
        for node in own_nodes(scope):
            if isinstance(node, ast.FunctionDef):
                self.add(node.name, node, scopes)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and name_of(node.targets[0]):
                self.add(name_of(node.targets[0]), node.value, scopes)
            if isinstance(node, SCOPES):
                self.find_functions(node, [*scopes, node])

    def add(self, name: str, node: ast.FunctionDef | ast.Lambda, scopes: list[ast.AST]) -> None:
        body = list(own_nodes(node))
        given = node.args
        parameters = [it.arg for it in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg)
                      if it]
        stored = {it.id for it in body if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        outer = {name for it in body if isinstance(it, (ast.Global, ast.Nonlocal)) for name in it.names}
        function = Function(len(self.functions), name, node, scopes, body, parameters, stored - outer)
        function.is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in body)
        function.returns_value = isinstance(node, ast.Lambda) or any(
            isinstance(it, ast.Return) and it.value and ast.dump(it.value) != ast.dump(ast.Constant(None))
            for it in body)
        function.can_fail = function.returns_value and any(
            isinstance(it, ast.Return) and ast.unparse(it) in ("return False", "return None") for it in body)
        self.functions.append(function)

    def resolve(self, callee: ast.expr, caller: Function) -> list[Function]:
        """Only where the text leaves no doubt. Other recursion is found as it happens."""
        scopes = [*caller.scopes, caller.node]
        if isinstance(callee, ast.Attribute):
            scopes = [it for it in scopes
                      if isinstance(it, ast.ClassDef) and name_of(callee.value) in ("self", "cls", it.name)]
        elif name_of(callee) not in caller.parameters:
            scopes = [it for it in scopes if not isinstance(it, ast.ClassDef)]
        else:
            return []
        for scope in reversed(scopes):
            if found := [it for it in self.functions if it.scopes[-1] is scope and it.name == name_of(callee)]:
                return found
        return []


def reachable_from(function: Function) -> set[Function]:
    reached: set[Function] = set()
    waiting = [function]
    while waiting:
        new = waiting.pop().callees - reached
        reached |= new
        waiting += new
    return reached


def sites_of(function: Function) -> Iterator[Site]:
    made_here = function.assigned - set(function.parameters)
    for statement in function.body:
        for target, effect, added, value in changes_in(statement):
            root, indices = split_subscripts(target)
            # It is looked up once more, so that must have no effect.
            is_plain = all(isinstance(it, (ast.Name, ast.Attribute, ast.expr_context)) for it in ast.walk(root))
            if is_plain and isinstance(statement, ast.stmt) and getattr(root, "id", "") not in made_here:
                yield Site(statement, function, root, name_of(root), effect, indices + added, value, source_of(value))


def is_overwritten(site: Site, sites: list[Site]) -> bool:
    """As in `bits[i] = 0`, a call, `bits[i] = 1`, a call: each is a choice, and neither an undo."""
    def place(it: Site) -> list[str]:
        return [ast.dump(part) for part in (it.root, *it.key)]
    lines = {ast.dump(it.statement): it.statement.lineno for it in sites
             if it.function is site.function and isinstance(it.statement, ast.Assign) and place(it) == place(site)}
    return len(lines) > 1 and any(
        isinstance(it, ast.Call) and name_of(it.func) == site.function.name and it.lineno > max(lines.values())
        for it in site.function.body)
