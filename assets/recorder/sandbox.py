"""Keeps an edited program from changing anything outside itself. It guards against accidents, and not against malice."""
from __future__ import annotations

import builtins
import io
import os
import sys
from typing import Any

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
HARMLESS = {"os.listdir", "os.scandir", "os.walk", "os.fwalk", "os.putenv", "os.unsetenv", "os.add_dll_directory"}
OUTWARD = ("os.", "shutil.", "subprocess.", "socket.", "sqlite3.", "tempfile.", "winreg.", "webbrowser.", "_winapi.", "pty.",
           "_posixsubprocess.")


class Sandbox:
    def __init__(self, most_bytes: int) -> None:
        self.is_shut = True
        self.real_open = io.open
        builtins.open = io.open = self.open
        sys.addaudithook(self.audit)
        if sys.platform == "linux":
            import resource

            hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes if hard < 0 else min(most_bytes, hard), hard))

    def lift(self) -> None:
        self.is_shut = False

    def open(self, file: Any, mode: str = "r", *others: Any, **named: Any) -> Any:
        """What is written to a file goes nowhere."""
        if not self.is_shut or not set(mode) & set("wax+"):
            return self.real_open(file, mode, *others, **named)
        return io.BytesIO() if "b" in mode else io.StringIO()

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self.is_shut and (arguments[2] & WRITING if event == "open" else event.startswith(OUTWARD) and event not in HARMLESS):
            raise PermissionError("a trial run may change nothing outside itself")
