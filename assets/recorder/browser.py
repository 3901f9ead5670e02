"""The recorder in Pyodide, in a worker that app/web/page/python.js has started."""
from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from typing import NoReturn, Protocol

from .running import ASKED_TO_STOP, Limits, Run
from .writing import Program


class Order(Protocol):
    """A JavaScript object."""

    title: str
    source: str
    call: str
    maxCalls: int
    maxSeconds: float


class Browser:
    def __init__(self, wants_stop: Callable[[], bool], deliver: Callable[[str], None]) -> None:
        self.wants_stop, self.deliver = wants_stop, deliver
        self.asked_at = time.monotonic()

    def objection(self) -> str:
        if time.monotonic() - self.asked_at < 0.1:  # To ask takes milliseconds.
            return ""
        self.asked_at = time.monotonic()
        return ASKED_TO_STOP if self.wants_stop() else ""

    def finish(self, recording: Iterator[str]) -> NoReturn:
        self.deliver("".join(line + "\n" for line in recording))
        while True:
            pass  # Until the page ends the worker.


def main(order: Order, wants_stop: Callable[[], bool], deliver: Callable[[str], None]) -> NoReturn:
    host = Browser(wants_stop, deliver)
    run = Run(Program(order.title, order.source, order.call), "program.py", Limits(order.maxCalls, order.maxSeconds),
              host)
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
