"""Puts the recorder's hooks into the parsed program, whose file and line numbers stay as they are.
A trace function would have to look at every line, and takes several times as long."""
from __future__ import annotations

import ast
from typing import Any, TypeVar

from .study import Effect, Function, Study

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
YIELD = "HOOKS.offer(VALUE) if HOOKS.wanted[INDEX] else VALUE"
SPY = "HOOKS.audit.spy(VALUE) if HOOKS.audit.stale else VALUE"


class Filling(ast.NodeTransformer):
    def __init__(self, parts: dict[str, Any]) -> None:
        self.parts = parts

    def visit_Name(self, node: ast.Name) -> Any:
        part = self.parts.get(node.id, node)
        return ast.copy_location(ast.Constant(part), node) if isinstance(part, int) else part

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


class Rewriter(ast.NodeTransformer):
    def __init__(self, study: Study) -> None:
        self.study = study
        self.functions = {function.node: function for function in study.functions}
        self.current: Function | None = None
        self.spies = any(site.effect is Effect.SET for site in study.sites)
        self.sites: dict[ast.AST, list[int]] = {}
        for index, site in enumerate(study.sites):
            self.sites.setdefault(site.statement, []).append(index)

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt) or node not in self.sites:
            return super().visit(node)
        index, site = self.sites[node][0], self.study.sites[self.sites[node][0]]
        self.generic_visit(node)
        if site.collects and isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            node.value.args[0] = expression("HOOKS.hold(VALUE)", node, VALUE=node.value.args[0])
            return [node, *statements(f"HOOKS.store({index})", node)]
        touches = [f"HOOKS.touch({it}, {ast.unparse(self.study.sites[it].root)})" for it in self.sites[node]]
        return [*statements("\n".join(touches), node), node]

    def inside(self, node: Node, function: Function | None) -> Node:
        outer, self.current = self.current, function
        self.generic_visit(node)
        self.current = outer
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        function = self.functions[node]
        self.inside(node, function)
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        node.body = docstring + statements(FUNCTION, node, INDEX=function.index, BODY=node.body)
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.inside(node, None)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.inside(node, None)
        if function := self.functions.get(node):
            node.body = expression(LAMBDA, node, INDEX=function.index, VALUE=node.body)
        return node

    def visit_Return(self, node: ast.Return | ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.current:
            node.value = expression(RETURN if isinstance(node, ast.Return) else YIELD, node, INDEX=self.current.index,
                                    VALUE=node.value or expression("None", node))
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        return self.visit_Return(node)

    def visit_While(self, node: ast.While | ast.For) -> ast.AST:
        self.generic_visit(node)
        node.body = statements("HOOKS.tick()", node) + node.body
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self.visit_While(node)
        node.iter = self.spied(node.iter)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.spied(node.iter)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = self.spied(node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators[0] = self.spied(node.comparators[0])
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return node  # An annotation may be read as text.

    def spied(self, node: ast.expr) -> ast.expr:
        may_be_stale = self.spies and self.current and isinstance(node, (ast.Name, ast.Attribute, ast.Subscript))
        # The template holds the node twice, so a long chain would double again and again.
        is_short = sum(1 for _ in zip(range(100), ast.walk(node))) < 100
        return expression(SPY, node, VALUE=node) if may_be_stale and is_short else node
