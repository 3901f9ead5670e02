"""The recorder as a process: SOURCE RECORDING TITLE CALL MAX_CALLS MAX_SECONDS.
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

from .rewriting import HOOKS
from .running import ASKED_TO_STOP, Limits, Run
from .writing import End, Program, lines_of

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

    def objection(self) -> str:
        self.heard_at = time.monotonic()
        if peak_bytes() > MOST_GIGABYTES << 30:
            return f"Stopped at {MOST_GIGABYTES} GB of memory. Does a list grow without end?"
        return ASKED_TO_STOP if os.path.exists(self.stop_path) else ""

    def save(self, recording: Iterator[str]) -> None:
        """Of several threads, only the first writes."""
        with self.saving:
            if self.is_over.is_set():
                return
            self.is_over.set()
            draft = self.path.with_name(self.path.name + ".part")
            with draft.open("w", encoding="ascii", newline="\n") as file:
                file.writelines(line + "\n" for line in recording)
            draft.replace(self.path)
            flush_files()

    def finish(self, recording: Iterator[str]) -> NoReturn:
        self.save(recording)
        os._exit(0)

    def watch(self, run: Run, thread: int) -> None:
        """For a program that sleeps or waits, and so never looks up."""
        while not self.is_over.wait(0.1):
            if time.monotonic() - self.heard_at > 0.5:
                run.look_up(sys._current_frames().get(thread))


def main() -> None:
    source, recording, title, call, calls, seconds = sys.argv[1:]
    call = call.strip()
    path = pathlib.Path(source).resolve()
    host = Desktop(pathlib.Path(recording).resolve())
    try:
        # The program's copy of a pane's text lies beside the recording. A `# coding:` comment must not
        # turn that into other code than the pane shows.
        with path.open(encoding="utf-8") if path.parent == host.path.parent else tokenize.open(path) as file:
            text = file.read()
    except (SyntaxError, UnicodeError):
        host.finish(lines_of(Program(title, path.read_text("utf-8", "replace"), call), None,
                             End("invalid", message="Python reads only UTF-8. Save the file in that encoding.")))
    os.chdir(path.parent)
    sys.path[0] = str(path.parent)
    run = Run(Program(title, text, call), str(path), Limits(int(calls), float(seconds)), host)
    watcher = threading.Thread(target=host.watch, args=(run, threading.get_ident()), daemon=True)
    watcher.start()

    # Python calls this after the program's threads and its own exit handlers, and then frees its objects.
    @atexit.register
    def save() -> None:
        host.save(run.recording())
        watcher.join()  # What a thread still holds is never freed.
        setattr(sys.modules["__main__"], HOOKS, run.hooks)  # A `__del__` runs after the builtins are reset.

    run.record()
