"""What the app asks of the recorder. app/recording/recorder.cpp writes it as JSON."""
from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple, NoReturn, Protocol

ASKED_TO_STOP = "Stopped as you asked."


class Order(NamedTuple):
    title: str
    source: str = ""
    call: str = ""
    stdin: str = ""
    max_calls: int = 100_000
    max_seconds: float = 600
    cases: Sequence[tuple[str, str]] = ()  # Calls and their answers. If there are any, edits are tried, and nothing is recorded.
    suspects: Sequence[int] = ()  # The lines whose edits are tried first.
    patch: tuple[int, int, str] | None = None  # The first and the last line to replace, and their new text.


def read_order(text: str) -> Order:
    return Order(**json.loads(text))


class Host(Protocol):
    def objection(self) -> str:
        """Why the program should go no further; empty if it may."""

    def finish(self, lines: Iterator[str]) -> NoReturn:
        """Delivers the lines and ends the interpreter, since the program could catch any exception."""
