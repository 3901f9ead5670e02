"""The recorder in Pyodide, in a worker that app/web/page/python.js has started."""
from __future__ import annotations

import functools
import importlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import NoReturn

from .order import ASKED_TO_STOP, read_order
from .running import Run


class Browser:
    def __init__(self, wants_stop: Callable[[], bool], deliver: Callable[[str], NoReturn]) -> None:
        self.wants_stop, self.deliver = wants_stop, deliver
        self.asked_at = time.monotonic()

    def objection(self) -> str:
        if time.monotonic() - self.asked_at < 0.1:  # To ask takes milliseconds.
            return ""
        self.asked_at = time.monotonic()
        return ASKED_TO_STOP if self.wants_stop() else ""

    def finish(self, lines: Iterator[str]) -> NoReturn:
        self.deliver("".join(line + "\n" for line in lines))


def cache_in_python() -> None:
    """Recursion through a function in C uses the browser's own stack, which is small."""
    del sys.modules["_functools"]._lru_cache_wrapper
    importlib.reload(functools)


def main(order_text: str, wants_stop: Callable[[], bool], deliver: Callable[[str], NoReturn]) -> NoReturn:
    order, host, path = read_order(order_text), Browser(wants_stop, deliver), os.path.abspath("program.py")
    cache_in_python()
    if order.cases:
        from .trials import try_edits

        host.finish(try_edits(order, path, host))
    run = Run(order, path, host, frames_per_call=2)
    nap = time.sleep

    def sleep(seconds: float) -> None:
        """There is no second thread here to watch a program that sleeps."""
        until = time.monotonic() + seconds
        while (left := until - time.monotonic()) > 0:
            nap(min(left, 0.1))
            run.look_up()

    time.sleep = sleep  # type: ignore[assignment]
    run.record()
    host.finish(run.recording())
