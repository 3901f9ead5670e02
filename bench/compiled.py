"""Recording a student's Java, C++ and C, from the source to the recording."""
import pathlib
import subprocess
import tempfile
import time
from collections.abc import Iterator

from program import PROGRAM, ROOT


def seconds_to_record(file: pathlib.Path, size: int, calls: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        done = subprocess.run([PROGRAM, "record", file, "--stdin", "-", "-o", f"{folder}/run"], input=str(size),
                              capture_output=True, text=True, check=True)
        assert f"Recorded {calls:,} calls" in done.stdout
        return time.perf_counter() - began


def rows() -> Iterator[tuple[str, str]]:
    for language, name in (("Java", "Queens.java"), ("C++", "queens.cpp"), ("C", "queens.c")):
        small, large = (min(seconds_to_record(ROOT / "tests/samples/programs" / name, size, calls) for _ in range(3))
                        for size, calls in ((8, 2057), (10, 35_539)))
        yield f"compiling and recording 8 queens in {language}, 2,057 calls; 10 queens, 35,539", f"{small:.1f} s; {large:.1f} s"
