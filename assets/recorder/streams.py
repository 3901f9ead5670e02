"""A program's standard input and output."""
from __future__ import annotations

import builtins
import io
import sys
from collections.abc import Callable, Iterator
from typing import Any

MOST_OUTPUT = 1 << 20
REAL_INPUT = input


class Output:
    """Keeps the start of what is printed."""

    def __init__(self) -> None:
        self.pieces: list[tuple[bytes, bool]] = []  # Each with whether it went to standard error.
        self.prompts: set[int] = set()  # The pieces that `input` printed.
        self.room = MOST_OUTPUT
        self.lines = 0

    def add(self, data: bytes, is_error: bool) -> None:
        if self.room > 0:
            kept = data[:self.room] + (b"\n(and more)\n" if len(data) >= self.room else b"")
            self.pieces.append((kept, is_error))
            self.lines += kept.count(b"\n")
            self.room -= len(data)

    def text(self, with_prompts: bool) -> str:
        """Without what went to standard error."""
        return b"".join(data for i, (data, is_error) in enumerate(self.pieces)
                        if not is_error and (with_prompts or i not in self.prompts)).decode(errors="replace")

    def ask(self, prompt: object = "", /) -> str:
        """Stands in for `input`."""
        first = len(self.pieces)
        answer = REAL_INPUT(prompt)
        self.prompts.update(range(first, len(self.pieces)))
        return answer

    def text_lines(self) -> Iterator[tuple[str, bool]]:
        """Each with whether it went to standard error, in the order in which they ended."""
        begun = {False: b"", True: b""}
        for data, is_error in self.pieces:
            *ended, begun[is_error] = (begun[is_error] + data).split(b"\n")
            yield from ((line.decode(errors="replace"), is_error) for line in ended)
        yield from ((line.decode(errors="replace"), is_error) for is_error, line in begun.items() if line)


class Screen(io.RawIOBase):
    def __init__(self, output: Output, is_error: bool) -> None:
        self.output, self.is_error, self.name = output, is_error, "<stderr>" if is_error else "<stdout>"

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.output.add(bytes(data), self.is_error)
        return len(data)

    def close(self) -> None:
        """A program may put a wrapper of its own round it, and the old wrapper then closes it."""


class Keyboard(io.RawIOBase):
    def __init__(self, when_read: Callable[[], object]) -> None:
        self.when_read, self.name = when_read, "<stdin>"

    def readable(self) -> bool:
        return True

    def readinto(self, _room: Any) -> int:
        self.when_read()
        return 0


def connect_streams(output: Output, typed: str, when_nothing_is_typed: Callable[[], object]) -> None:
    keys = io.BytesIO(typed.encode()) if typed else io.BufferedReader(Keyboard(when_nothing_is_typed))
    vars(builtins)["input"] = output.ask
    sys.stdin = io.TextIOWrapper(keys, "utf-8")
    sys.stdout, sys.stderr = (io.TextIOWrapper(Screen(output, is_error), "utf-8", "backslashreplace", "\n", write_through=True)
                              for is_error in (False, True))
