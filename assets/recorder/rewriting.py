"""Puts the recorder's hooks into the parsed program, whose line numbers stay as they are.
A trace function would have to look at every line of every call, and takes several times as long."""
from __future__ import annotations

import ast
from typing import Any, TypeVar

from .hooks import Hooks
from .lines import Statement
from .sources import File
from .stores import source_of, store_in
from .study import Function, name_of, root_of

HOOKS = "__recorder__"
Node = TypeVar("Node", bound=ast.AST)

FUNCTION = """
if HOOKS.wanted[INDEX]: HOOKS.enter(INDEX)
try: BODY
except BaseException:
    if HOOKS.wanted[INDEX]: HOOKS.fail()
    raise
finally:
    if HOOKS.wanted[INDEX]: HOOKS.leave()
"""
LAMBDA = "(HOOKS.enter(INDEX), HOOKS.give(VALUE), HOOKS.leave())[1] if HOOKS.wanted[INDEX] else VALUE"
RETURN = "HOOKS.give(VALUE) if HOOKS.wanted[INDEX] else VALUE"
YIELD = "HOOKS.offer(NAME, VALUE) if HOOKS.wanted[INDEX] else VALUE"
STORE = "if not HOOKS.stores[INDEX].has_shrunk: HOOKS.store(INDEX, TARGET)"
LINE = "if ON: HOOKS.lines.begin(INDEX)"
TEST = "(HOOKS.lines.begin(INDEX) or HOOKS.lines.test(WATCHED)) if ON else VALUE"
CONDITION = "HOOKS.lines.returns(WATCHED) if ON else VALUE"
PURE_FUNCTIONS = {"len", "abs", "range"}


class Filling(ast.NodeTransformer):
    def __init__(self, parts: dict[str, Any]) -> None:
        self.parts = parts

    def visit_Name(self, node: ast.Name) -> Any:
        part = self.parts.get(node.id, node)
        return ast.copy_location(ast.Constant(part), node) if isinstance(part, (int, str)) else part

    def visit_Expr(self, node: ast.Expr) -> Any:
        return self.parts["BODY"] if getattr(node.value, "id", "") == "BODY" else self.generic_visit(node)


def statements(template: str, at: ast.stmt | ast.expr, **parts: Any) -> list[ast.stmt]:
    """The template, on the line of `at`, with the parts in the place of their names."""
    tree = ast.parse(template.replace("HOOKS", HOOKS))
    for node in ast.walk(tree):
        vars(node).update(lineno=at.lineno, end_lineno=at.lineno, col_offset=0, end_col_offset=0)
    Filling(parts).visit(tree)
    return tree.body


def expression(template: str, at: ast.stmt | ast.expr, **parts: Any) -> ast.expr:
    [statement] = statements(template, at, **parts)
    assert isinstance(statement, ast.Expr)
    return statement.value


def does_nothing(node: ast.stmt) -> bool:
    """Some of these must come first, so no hook may go before them."""
    return (isinstance(node, (ast.Global, ast.Nonlocal)) or getattr(node, "module", "") == "__future__"
            or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)))


def is_inert(node: ast.stmt) -> bool:
    return isinstance(node, (ast.If, ast.While)) and not any(
        isinstance(it, (ast.NamedExpr, ast.Yield)) or (isinstance(it, ast.Call) and name_of(it.func) not in PURE_FUNCTIONS)
        for it in ast.walk(node.test))


def is_condition(node: ast.expr | None) -> bool:
    return isinstance(node, (ast.BoolOp, ast.Compare)) or (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))


class Rewriter(ast.NodeTransformer):
    def __init__(self, hooks: Hooks, file: File, functions: list[Function]) -> None:
        self.hooks, self.file = hooks, file
        self.functions = {function.node: function for function in functions}
        self.current: Function | None = None
        self.has_lines = True  # The body of a class has none.
        self.parent = -1

    def on(self, at: ast.stmt) -> ast.expr:
        return expression("HOOKS.lines.on" if self.current and self.current.is_recursive else "HOOKS.lines.on_in_helpers", at)

    def head_of(self, node: ast.stmt) -> str:
        """The statement without its body."""
        text_of = self.file.text_of
        start = self.file.lines[node.lineno - self.file.before - 1].strip()
        if isinstance(node, (ast.If, ast.While)):
            keyword = "while" if isinstance(node, ast.While) else "elif" if start.startswith("elif") else "if"
            return f"{keyword} {text_of(node.test)}:"
        if isinstance(node, ast.For):
            return f"for {text_of(node.target)} in {text_of(node.iter)}:"
        return start if hasattr(node, "body") or hasattr(node, "cases") else text_of(node)

    def add_statement(self, line: int, text: str, inert: bool = False) -> int:
        known = self.hooks.lines.statements
        known.append(Statement(line, self.current.index if self.current else -1, self.parent, text[:300], inert))
        return len(known) - 1

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt) or does_nothing(node) or not self.has_lines:
            return super().visit(node)
        index = self.add_statement(node.lineno, self.head_of(node), is_inert(node))
        outer, self.parent = self.parent, index
        try:
            if isinstance(node, (ast.If, ast.While)):
                return self.branch(node, index)
            return [*statements(LINE, node, INDEX=index, ON=self.on(node)),
                    *([self.loop(node, index)] if isinstance(node, ast.For) else self.plain(node))]
        finally:
            self.parent = outer

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        holder = ast.Module(body, [])
        self.generic_visit(holder)
        return holder.body

    def otherwise(self, body: list[ast.stmt]) -> list[ast.stmt]:
        if body:
            self.parent = self.add_statement(body[0].lineno, "else:")
        return self.block(body)

    def branch(self, node: ast.If | ast.While, index: int) -> ast.stmt:
        watched = self.watched(node.test) if is_condition(node.test) else node.test
        node.test = expression(TEST, node, INDEX=index, ON=self.on(node), WATCHED=watched, VALUE=node.test)
        node.body = (statements("HOOKS.tick()", node) if isinstance(node, ast.While) else []) + self.block(node.body)
        node.orelse = self.otherwise(node.orelse)
        return node

    def loop(self, node: ast.For, index: int) -> ast.stmt:
        item = self.watched(ast.copy_location(ast.parse(ast.unparse(node.target), mode="eval").body, node.target))
        node.body = statements("HOOKS.tick()\nif ON: HOOKS.lines.turn(INDEX, 1); ITEM", node, INDEX=index, ON=self.on(node),
                               ITEM=item) + self.block(node.body)
        node.orelse = statements("if ON: HOOKS.lines.turn(INDEX, 0)", node, INDEX=index, ON=self.on(node)) + self.otherwise(
            node.orelse)
        return node

    def watched(self, node: ast.expr) -> ast.expr:
        """The same expression, which also notes the value of each of its terms."""
        if isinstance(node, ast.BoolOp):
            return ast.copy_location(ast.BoolOp(node.op, [self.watched(it) for it in node.values]), node)
        if isinstance(node, ast.Compare):
            left, *others = map(self.watched, [node.left, *node.comparators])
            return ast.copy_location(ast.Compare(left, node.ops, others), node)
        if isinstance(node, ast.UnaryOp) and is_condition(node):
            return ast.copy_location(ast.UnaryOp(node.op, self.watched(node.operand)), node)
        if not any(isinstance(it, ast.Name) for it in ast.walk(node)):
            return node
        self.hooks.lines.terms.append(self.file.text_of(node)[:100])
        return expression("HOOKS.lines.saw(INDEX, VALUE)", node, INDEX=len(self.hooks.lines.terms) - 1, VALUE=node)

    def plain(self, node: ast.stmt) -> list[ast.stmt]:
        store = self.current and store_in(node, self.current, self.hooks.study)
        super().visit(node)
        if not store:
            return [node]
        holder: Any = getattr(node, "value", None)
        values = holder.args if isinstance(holder, ast.Call) else holder.elts
        values[0] = expression("HOOKS.hold(VALUE)", node, VALUE=store.value)
        self.hooks.stores.append(store)
        return [node, *statements(STORE.replace("TARGET", ast.unparse(store.target)), node, INDEX=len(self.hooks.stores) - 1)]

    def inside(self, node: Node, function: Function | None) -> Node:
        outer = self.current, self.has_lines, self.parent
        self.current, self.has_lines, self.parent = function, function is not None, -1
        self.generic_visit(node)
        self.current, self.has_lines, self.parent = outer
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        function = self.functions[node]
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        self.inside(node, function)
        node.body = docstring + statements(FUNCTION, node, INDEX=function.index, BODY=node.body)
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef | ast.ClassDef) -> ast.AST:
        return self.inside(node, None)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        return self.inside(node, None)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.inside(node, None)
        if function := self.functions.get(node):
            node.body = expression(LAMBDA, node, INDEX=function.index, VALUE=node.body)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        target = root_of(node.targets[0])
        is_shared = self.current and name_of(target) and not (
            isinstance(target, ast.Name) and target.id in self.current.assigned)
        is_whole = not isinstance(node.targets[0], ast.Subscript) or not any(
            isinstance(it, (ast.Name, ast.Slice)) for it in ast.walk(node.targets[0].slice))
        if is_shared and is_whole and not isinstance(node.value, (ast.Constant, ast.BinOp, ast.Lambda)):
            node.value = expression("HOOKS.keep(NAME, VALUE)", node, NAME=source_of(node.value), VALUE=node.value)
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        value = node.value or expression("None", node)
        if self.current:
            if is_condition(value):
                value = expression(CONDITION, node, ON=self.on(node), WATCHED=self.watched(value), VALUE=value)
            node.value = expression(RETURN, node, INDEX=self.current.index, VALUE=value)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.current:
            node.value = expression(YIELD, node, INDEX=self.current.index, NAME=source_of(node.value),
                                    VALUE=node.value or expression("None", node))
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node  # An annotation may be read as text.
