"""Checks each source of a finished build on its own, as a unit hides a missing include of ours.

    python3 tests/compile_alone.py BUILD_FOLDER
"""
import concurrent.futures
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys


def checks(build):
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        if "/Unity/" in entry["file"]:
            command = shlex.split(entry["command"])
            flags = command[:command.index("-o")]
            unit = pathlib.Path(entry["file"]).read_text(encoding="utf-8")
            for source in re.findall(r'#include "(.*)"', unit):
                yield [*flags, "-fsyntax-only", source]


def main():
    build = pathlib.Path(sys.argv[1])
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        statuses = list(pool.map(lambda check: subprocess.call(check, cwd=build), checks(build)))
    print(f"{statuses.count(0)} of {len(statuses)} sources compile on their own")
    return 1 if any(statuses) or not statuses else 0


if __name__ == "__main__":
    sys.exit(main())
