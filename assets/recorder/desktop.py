"""The recorder as a process: SOURCE RECORDING [ORDER].
It makes RECORDING.begun as it starts, and stops early once a file named RECORDING.stop exists."""
from __future__ import annotations

import atexit
import contextlib
import gc
import io
import os
import pathlib
import sys
import threading
import time
import tokenize
from collections.abc import Iterator
from typing import NoReturn

from .order import ASKED_TO_STOP, Order, read_order
from .rewriting import HOOKS
from .running import Run
from .sandbox import Sandbox
from .sources import File
from .writing import End, lines_of

MOST_GIGABYTES = 2


def peak_bytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def flush_files() -> None:
    buffered = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
    for file in [it for it in gc.get_objects() if issubclass(type(it), buffered)]:
        with contextlib.suppress(OSError, ValueError, RuntimeError):  # It is closed, or in use.
            file.flush()


class Desktop:
    def __init__(self, path: pathlib.Path) -> None:
        self.path = path
        self.stop_path = f"{path}.stop"
        pathlib.Path(f"{path}.begun").touch()
        self.saving = threading.Lock()
        self.is_over = threading.Event()
        self.heard_at = time.monotonic()
        self.sandbox: Sandbox | None = None

    def objection(self) -> str:
        self.heard_at = time.monotonic()
        if peak_bytes() > MOST_GIGABYTES << 30:
            return f"Stopped at {MOST_GIGABYTES} GB of memory. Does a list grow without end?"
        return ASKED_TO_STOP if os.path.exists(self.stop_path) else ""

    def save(self, lines: Iterator[str]) -> None:
        """Of several threads, only the first writes."""
        with self.saving:
            if self.is_over.is_set():
                return
            self.is_over.set()
            text = "\n".join(lines) + "\n"
            if self.sandbox:
                self.sandbox.lift()
            draft = self.path.with_name(self.path.name + ".part")
            draft.write_bytes(text.encode("ascii"))
            draft.replace(self.path)
            flush_files()

    def finish(self, lines: Iterator[str]) -> NoReturn:
        self.save(lines)
        os._exit(0)

    def watch(self, run: Run, thread: int) -> None:
        """For a program that sleeps or waits, and so never looks up."""
        while not self.is_over.wait(0.1):
            if time.monotonic() - self.heard_at > 0.5:
                run.look_up(sys._current_frames().get(thread))


def main() -> None:
    path = pathlib.Path(sys.argv[1]).resolve()
    order = read_order(pathlib.Path(sys.argv[3]).read_text("utf-8")) if sys.argv[3:] else Order(path.name)
    host = Desktop(pathlib.Path(sys.argv[2]).resolve())
    try:
        # The program's copy of a pane's text lies beside the recording. A `# coding:` comment must not
        # turn that into other code than the pane shows.
        with path.open(encoding="utf-8") if path.parent == host.path.parent else tokenize.open(path) as file:
            order = order._replace(source=file.read())
    except (SyntaxError, UnicodeError):
        host.finish(lines_of(order, [File(str(path), path.read_text("utf-8", "replace"), 0)], None,
                             End("invalid", message="Python reads only UTF-8. Save the file in that encoding.")))
    os.chdir(path.parent)
    if order.cases:
        from .trials import try_edits  # It takes time to load, and most runs do not need it.
    sys.path[0] = str(path.parent)
    if order.cases or order.patch:
        host.sandbox = Sandbox(MOST_GIGABYTES << 30)
    if order.cases:
        host.finish(try_edits(order, str(path), host))
    run = Run(order, str(path), host)
    watcher = threading.Thread(target=host.watch, args=(run, threading.get_ident()), daemon=True)
    watcher.start()

    # Python calls this after the program's threads and its own exit handlers, and then frees its objects.
    @atexit.register
    def save() -> None:
        host.save(run.recording())
        watcher.join()  # What a thread still holds is never freed.
        run.hooks.scopes.plans.clear()  # They hold the program's classes, and so its variables.
        setattr(sys.modules["__main__"], HOOKS, run.hooks)  # A `__del__` runs after the builtins are reset.

    run.record()
    if host.sandbox:
        host.finish(run.recording())  # Its exit handlers must not run once the sandbox is lifted.
