"""Runs a program to its end, or to whatever stops it, and says in plain words what that was."""
from __future__ import annotations

import ast
import builtins
import gc
import importlib
import io
import linecache
import sys
import time
import traceback
import types
from collections.abc import Iterator
from typing import NamedTuple, NoReturn, Protocol

from .hooks import HEADROOM, Hooks, node_above
from .intent import collects
from .rewriting import HOOKS, Rewriter
from .study import Study
from .writing import End, Program, lines_of

# The sites that set exercises as a `class Solution` import these unasked.
EXERCISE_MODULES = ("collections", "typing", "functools", "itertools", "math", "heapq", "bisect")
ASKED_TO_STOP = "Stopped as you asked."


class Limits(NamedTuple):
    calls: int
    seconds: float


class Host(Protocol):
    def objection(self) -> str:
        """Why the program should go no further; empty if it may."""

    def finish(self, recording: Iterator[str]) -> NoReturn:
        """It ends the interpreter, since the program could catch any exception."""


class Keyboard(io.TextIOBase):
    def __init__(self, run: Run) -> None:
        self.run = run

    def read(self, _size: int | None = -1) -> NoReturn:
        self.run.stop("It asks for input(), and nobody can type here. Write the value into the program.", "failed")

    readline = read


class Run:
    def __init__(self, program: Program, path: str, limits: Limits, host: Host) -> None:
        self.program, self.path, self.limits, self.host = program, path, limits, host
        self.hooks: Hooks | None = None
        self.end = End("finished")
        self.began = time.monotonic()

    def look_up(self, frame: types.FrameType | None = None) -> None:
        if objection := self.host.objection():
            self.stop(objection, frame=frame)
        if time.monotonic() - self.began > self.limits.seconds:
            self.stop(f"Stopped at the limit of {self.limits.seconds:g} s. Is a loop endless?", frame=frame)

    def stop(self, message: str, status: str = "stopped", frame: types.FrameType | None = None) -> NoReturn:
        sys.setrecursionlimit(sys.getrecursionlimit() + 200)
        frame = frame or sys._getframe()
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if self.hooks and (call := node_above(self.hooks.nearest(frame))) and call.frame:
            call.exit_scope = self.hooks.scopes.text(call.frame)
        self.host.finish(lines_of(self.program, self.hooks, End(status, frame.f_lineno if frame else 0, message)))

    def record(self) -> None:
        """Runs the program to its last line. Its threads may go on."""
        try:
            self.end = self.execute()
        except SystemExit as error:
            self.end = End("finished", error=id(error)) if error.code in (None, 0) else self.explain(error)
        except BaseException as error:  # noqa: BLE001 - it is the program's, and is told to its author
            self.end = self.explain(error)

    def recording(self) -> Iterator[str]:
        end = self.end
        if end.status == "finished" and not end.error and self.hooks and not self.hooks.nodes:
            end = end._replace(message=advice(self.hooks.study))
        return lines_of(self.program, self.hooks, end)

    def execute(self) -> End:
        try:
            call = compile(self.program.call.strip() or "None", "the call", "eval")
            tree = ast.parse(self.program.source, self.path)
            compile(tree, self.path, "exec", dont_inherit=True)
        except SyntaxError as error:
            if error.filename == "the call":
                return End("invalid", message=f"The call is not a Python expression: {error.msg}.")
            return End("invalid", error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        study = Study(tree)
        for site in study.sites:
            site.collects = collects(site, study)
        self.hooks = Hooks(study, self.limits.calls, self.stop, self.look_up)
        main = self.prepare(tree, self.hooks)
        rewritten = Rewriter(study).visit(tree)
        exec(compile(rewritten, self.path, "exec", dont_inherit=True), vars(main))  # noqa: S102
        value = eval(call, vars(main))  # noqa: S307
        if isinstance(value, types.GeneratorType):
            value = list(value)
        return End("finished", answer=-1 if value is None else self.hooks.values.number(value))

    def prepare(self, tree: ast.Module, hooks: Hooks) -> types.ModuleType:
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.path
        linecache.cache[self.path] = (0, None, self.program.source.splitlines(keepends=True), self.path)
        if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
            for module in map(importlib.import_module, EXERCISE_MODULES):
                names = {module.__name__: module, **vars(module)}
                vars(builtins).update({name: it for name, it in names.items() if not hasattr(builtins, name)})
        setattr(builtins, HOOKS, hooks)
        sys.argv = [self.path]
        sys.stdin, sys.stdout, sys.stderr = Keyboard(self), hooks.output, hooks.output
        sys.setrecursionlimit(1000 + HEADROOM)
        gc.set_threshold(2_000_000)  # The record only grows, and to look it over for garbage takes long.
        return main

    def explain(self, error: BaseException) -> End:
        places = [it for it in traceback.walk_tb(error.__traceback__) if it[0].f_code.co_filename == self.path]
        frame, line = places[-1] if places else (None, 0)
        message = f"{type(error).__name__}: {str(error)[:300]}".rstrip(": ")
        if isinstance(error, RecursionError) and frame:
            line = places[max(0, len(places) - 2)][1]
            message = (f"RecursionError: {frame.f_code.co_name}() is over {len(places) - 2:,} calls deep. "
                       "Does every call get nearer to a base case?")
        return End("failed", line, message, id(error))


def advice(study: Study) -> str:
    """For a run without a recursive call."""
    outer = [it for it in study.functions if not isinstance(it.scopes[-1], ast.FunctionDef)
             and not it.name.startswith("_") and any(callee.is_recursive for callee in it.callees)]
    if not outer:
        return "No function called itself, so there is no tree."
    function = min(outer, key=lambda it: it.is_recursive)
    owner = f"{function.scopes[-1].name}()." if isinstance(function.scopes[-1], ast.ClassDef) else ""
    parameters = ", ".join(it for it in function.parameters if it != "self")
    return f"No recursive function was called. Give a call such as {owner}{function.name}({parameters}), with values."
