"""Runs a program to its end, or to whatever stops it, and says in plain words what that was."""
from __future__ import annotations

import ast
import builtins
import gc
import sys
import time
import traceback
import types
from collections.abc import Iterator
from typing import NoReturn

from .calls import node_above
from .exercises import provide_for_exercise
from .hooks import DEEPEST, Hooks
from .order import Host, Order
from .rewriting import HOOKS, Rewriter
from .sources import File, Sources
from .streams import MOST_OUTPUT, connect_streams
from .study import Study
from .writing import End, lines_of

USUAL_RECURSION_LIMIT = 1000
HEADROOM = 80  # The frames of the recorder, above and below the program's.
NO_INPUT = "It asks for input(), and none was given. Type it under Edit, or on the command line give --stdin."


def evaluate(call: str, variables: dict[str, object]) -> object:
    value = eval(compile(call or "None", "the call", "eval"), variables)  # noqa: S307
    return list(value) if isinstance(value, types.GeneratorType) else value


class Run:
    def __init__(self, order: Order, path: str, host: Host, frames_per_call: int = 1) -> None:
        self.order, self.host, self.frames_per_call = order, host, frames_per_call
        self.sources = Sources(path, order.source, self.prepare)
        self.hooks = Hooks(order.max_calls, self.sources.modules, self.stop, self.look_up)
        if order.patch:  # Only its tree is wanted.
            self.hooks.lines.end()
        self.set_real_limit = sys.setrecursionlimit
        self.end = End("finished")
        self.began = time.monotonic()

    def look_up(self, frame: types.FrameType | None = None) -> None:
        if objection := self.host.objection():
            self.stop(objection, frame=frame)
        if time.monotonic() - self.began > self.order.max_seconds:
            self.stop(f"Stopped at the limit of {self.order.max_seconds:g} s. Is a loop endless?", frame=frame)

    def stop(self, message: str, status: str = "stopped", frame: types.FrameType | None = None) -> NoReturn:
        self.set_real_limit(2 * DEEPEST * self.frames_per_call)
        frame = frame or sys._getframe()
        while frame and not self.sources.holds(frame):
            frame = frame.f_back
        if (call := node_above(self.hooks.nearest(frame))) and call.frame:
            call.exit_scope = self.hooks.scopes.text(call.frame)
        self.end = End(status, frame.f_lineno if frame else 0, message)
        self.host.finish(self.recording())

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
        self.hooks.lines.end()
        if end.status == "finished" and not end.error and not self.hooks.nodes:
            end = end._replace(message=advice(self.hooks.study))
        if not end.gives and self.hooks.output.prompts:  # An expected answer may leave the prompts out.
            end = end._replace(gives=self.hooks.output.text(with_prompts=False))
        return lines_of(self.order, self.sources.files, None if end.status == "invalid" else self.hooks, end)

    def execute(self) -> End:
        script = self.sources.files[0]
        try:
            compile(self.order.call or "None", "the call", "eval")
            compile(script.parse(), script.path, "exec", dont_inherit=True)
        except SyntaxError as error:
            if error.filename == "the call":
                return End("invalid", message=f"The call is not a Python expression: {error.msg}.")
            return End("invalid", error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        setattr(builtins, HOOKS, self.hooks)
        connect_streams(self.hooks.output, self.order.stdin, lambda: self.stop(NO_INPUT, "failed"))
        sys.setrecursionlimit = self.set_recursion_limit
        self.set_recursion_limit(USUAL_RECURSION_LIMIT)
        gc.set_threshold(2_000_000)  # The record only grows, and to look it over for garbage takes long.
        value = evaluate(self.order.call, self.sources.run_script())
        if value is None:
            return End("finished")
        # The value's own `__repr__` is no part of the run.
        self.hooks.wanted[:] = [False] * len(self.hooks.wanted)
        self.hooks.lines.end()
        return End("finished", answer=self.hooks.values.number(value), gives=repr(value)[:MOST_OUTPUT])

    def set_recursion_limit(self, limit: int, /) -> None:
        """The program's limit is for its own frames."""
        self.set_real_limit(min(limit * self.frames_per_call + HEADROOM, 2**31 - 1))
        self.hooks.deepest = min(limit, DEEPEST)
        sys.getrecursionlimit = lambda: limit

    def prepare(self, file: File) -> ast.Module:
        if self.order.patch:
            file.lines = file.patched(*self.order.patch).lines
        tree = file.parse()
        provide_for_exercise(tree)
        functions = self.hooks.study.add(tree)
        self.hooks.wanted += [True] * len(functions)
        self.hooks.values.may_look_up &= not any(it.name in ("__eq__", "__hash__") for it in functions)
        Rewriter(self.hooks, file, functions).generic_visit(tree)
        return tree

    def explain(self, error: BaseException) -> End:
        places = [it for it in traceback.walk_tb(error.__traceback__) if self.sources.holds(it[0])]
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
