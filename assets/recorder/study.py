"""What a program's text says before it runs: its functions, and which of them call which."""
from __future__ import annotations

import ast
from collections.abc import Iterator

GROWERS = {"append", "appendleft", "add", "insert", "extend", "update"}
SHRINKERS = {"pop", "popleft", "remove", "discard", "clear"}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All the nodes in it, but for those in the functions and classes that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, SCOPES):
            yield from own_nodes(child)


def name_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def root_of(node: ast.expr) -> ast.expr:
    """`self.board`, of `self.board[r][c]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return node


def method_call(statement: ast.AST) -> tuple[ast.expr, str, list[ast.expr]] | None:
    """The object, the method's name and the arguments, of a statement such as `path.append(x)`."""
    call = statement.value if isinstance(statement, (ast.Expr, ast.Assign)) else None
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
        return call.func.value, call.func.attr, call.args
    return None


def changed_by(statement: ast.AST) -> list[ast.expr]:
    """The collections that it changes in place."""
    if (call := method_call(statement)) and call[1] in GROWERS | SHRINKERS:
        return [root_of(call[0])]
    targets = [statement.target] if isinstance(statement, ast.AugAssign) else getattr(statement, "targets", [])
    return [root_of(part) for target in targets for part in getattr(target, "elts", [target]) if isinstance(part, ast.Subscript)]


class Function:
    def __init__(self, index: int, name: str, node: ast.FunctionDef | ast.Lambda, scopes: list[ast.AST]) -> None:
        self.index, self.name, self.node = index, name, node
        self.scopes = scopes  # Those round it, the outermost first.
        self.body = body = list(own_nodes(node))
        given = node.args
        self.parameters = [it.arg for it in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if it]
        self.assigned = ({it.id for it in body if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
                         - {name for it in body if isinstance(it, (ast.Global, ast.Nonlocal)) for name in it.names})
        returns = [ast.unparse(it) for it in body if isinstance(it, ast.Return)]
        self.returns_value = isinstance(node, ast.Lambda) or bool(set(returns) - {"return", "return None"})
        self.can_fail = self.returns_value and ("return False" in returns or "return None" in returns)
        self.is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in body)
        self.callees: set[Function] = set()
        self.is_recursive = False
        self.recursive_calls: list[ast.Call] = []
        self.calls = 0

    def is_own(self, variable: ast.expr) -> bool:
        """Whether each call makes that variable anew."""
        return isinstance(variable, ast.Name) and variable.id in self.assigned and variable.id not in self.parameters

    def recurses_in(self, node: ast.AST) -> bool:
        return any(it in self.recursive_calls for it in ast.walk(node))

    def reachable(self) -> set[Function]:
        reached: set[Function] = set()
        waiting = [self]
        while waiting:
            new = waiting.pop().callees - reached
            reached |= new
            waiting += new
        return reached


class Study:
    def __init__(self) -> None:
        self.functions: list[Function] = []
        self.mentioned: set[str] = set()  # The names that any function uses.

    def add(self, tree: ast.Module) -> list[Function]:
        """Returns the functions of this file."""
        known = len(self.functions)
        self.find_functions(tree, [tree])
        new = self.functions[known:]
        for function in new:
            function.callees = {callee for node in function.body if isinstance(node, ast.Call)
                                for callee in self.resolve(node.func, function)}
            self.mentioned.update(map(name_of, function.body))
        for function in new:
            function.is_recursive = function in function.reachable()
        for function in new:
            names = {it.name for it in function.reachable() if it.is_recursive}
            function.recursive_calls = [it for it in function.body if isinstance(it, ast.Call) and name_of(it.func) in names]
        return new

    def find_functions(self, scope: ast.AST, scopes: list[ast.AST]) -> None:
        for node in own_nodes(scope):
            if isinstance(node, ast.FunctionDef):
                self.functions.append(Function(len(self.functions), node.name, node, scopes))
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda) and name_of(node.targets[0]):
                self.functions.append(Function(len(self.functions), name_of(node.targets[0]), node.value, scopes))
            if isinstance(node, SCOPES):
                self.find_functions(node, [*scopes, node])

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
