"""The programs of tests/samples/programs, and what the app makes of each."""
import concurrent.futures
import json
import pathlib
import tempfile
import time
from typing import NamedTuple

import tomllib
from program import ROOT, run


class Outcome(NamedTuple):
    program: dict
    result: dict  # Of `solve --json`, and what it has `printed`.
    seconds: float

    def first_line(self):
        return self.result["findings"][0]["line"] if self.result["findings"] else None


def programs_in(name):
    return tomllib.loads((ROOT / "tests/samples/programs" / name).read_text(encoding="utf-8"))["program"]


def record(program, with_answer):
    with tempfile.TemporaryDirectory() as name:
        folder = pathlib.Path(name)
        main = program.get("file", "main.py")
        for file, text in {main: program["source"], "typed": program.get("stdin", ""), **program.get("files", {})}.items():
            (folder / file).write_text(text, encoding="utf-8")
        began = time.perf_counter()
        # Debian's numpy is for Debian's own Python, which need not be first on the PATH.
        run("record", folder / main, "--stdin", folder / "typed", "-o", folder / "run",
            *([f"--expect={program['expect']}"] if with_answer else []),
            env={"BACKTRACK_PYTHON": "/usr/bin/python3"} if "needs" in program else {})
        seconds = time.perf_counter() - began
        result = json.loads(run("solve", "program", folder / "run", "--json").stdout)
        lines = (folder / "run").read_text().splitlines()
        result["printed"] = "\n".join(line[7:] for line in lines if line.startswith("output "))
        return Outcome(program, result, seconds)


def record_all(programs, with_answer):
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        return list(pool.map(lambda it: record(it, with_answer), programs))
