"""Runs every benchmark and prints the table of docs/performance.md. Use it through ./run bench."""
import itertools
import json
import os
import pathlib
import re
import statistics
import subprocess
import sys
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[1]
BUILD = pathlib.Path(sys.argv[1])
os.environ["BACKTRACK"] = str(BUILD / "backtrack")
sys.dont_write_bytecode = True
sys.path[:0] = [str(ROOT / "tests" / folder) for folder in ("program", "browser")]
import compiled  # noqa: E402
import diagnosis  # noqa: E402
import in_a_browser  # noqa: E402
import recording  # noqa: E402
import stalls  # noqa: E402
from program import PROGRAM, Display, Window  # noqa: E402
from test_teaching_models import JOBS, NARROWING  # noqa: E402

DATA = pathlib.Path(os.environ.get("BACKTRACK_DATA", ROOT.parent / "shared" / "data"))


def row(measure, result):
    print(f"| {measure} | {result} |", flush=True)


def seconds(command, path):
    with open(path) as puzzles:
        began = time.perf_counter()
        subprocess.run(command, stdin=puzzles, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - began


def against_qqwing():
    for name in ("top95.txt", "17clue-first300.txt"):
        path = DATA / "sudoku" / name
        if not path.exists():
            row(f"Sudoku on {name}", "skipped: set BACKTRACK_DATA to the folder of public files")
            continue
        rounds = [(seconds([PROGRAM, "solve", "sudoku", "-", "--json"], path),
                   seconds(["qqwing", "--solve", "--one-line"], path)) for _ in range(15)]
        ours, theirs = map(min, zip(*rounds))
        row(f"Sudoku defaults on {name}, whole process, against `qqwing --solve`",
            f"{theirs / ours:.2f}× ({ours:.3f} s against {theirs:.3f} s)")


def against_minizinc(folder: pathlib.Path) -> None:
    model = folder / "queens.mzn"
    theirs = ["minizinc", "--solver", "gecode", "-G", "std", "-a", model]
    ours = [PROGRAM, "solve", "csp", model, "--find", "all", "--propagate", "forward", "--pick", "fewest"]
    model.write_text("int: n = 12; array[1..n] of var 1..n: q;\n"
                     "constraint forall(i, j in 1..n where i < j)("
                     "q[i] != q[j] /\\ q[i] + i != q[j] + j /\\ q[i] - i != q[j] - j);\n"
                     "solve :: int_search(q, first_fail, indomain_min) satisfy;\n")
    own, peer = map(min, zip(*[(seconds(ours, model), seconds(theirs, model)) for _ in range(5)]))
    row("all solutions of a 12-queens model, whole process, against `minizinc` with Gecode",
        f"{peer / own:.2f}× ({own:.2f} s against {peer:.2f} s)")
    model.write_text(JOBS)
    ours = [PROGRAM, "solve", "csp", model, *NARROWING]
    theirs.remove("-a")
    own, peer = map(min, zip(*[(seconds(ours, model), seconds(theirs, model)) for _ in range(5)]))
    row("the best plan for a 4×4 job shop, likewise", f"{peer / own:.2f}× ({own:.2f} s against {peer:.2f} s)")


def best_first() -> None:
    places = "x,y\n" + "".join(f"{i * i * 111 % 101},{i * i * i * 53 % 103}\n" for i in range(1, 19))
    items = ",".join(f"{(weight := 1000 + i * i * 37 % 9001)}:{weight + 1000}" for i in range(60))
    for what, arguments in (("18 cities", ("tsp", places)),
                            ("60 items", ("knapsack", items, "--capacity", "150000", "--search", "best"))):
        began = time.perf_counter()
        with subprocess.Popen([PROGRAM, "solve", *arguments, "--json"], stdout=subprocess.PIPE) as process:
            peak = os.wait4(process.pid, 0)[2].ru_maxrss / 1024
            took = time.perf_counter() - began
            result = json.load(process.stdout)
        row(f"best first on {what}, whole process",
            f"{result['tried']:,} tried and {result['max_frontier']:,} waiting at most, in {took:.2f} s and {peak:.0f} MB")


def reading(folder: pathlib.Path) -> None:
    puzzle = "......2....7.5....8.9..2.1.4.......3.7..64.5.1.....8.69....6......53..9...68..1.."
    edges = [(i % 9000, i * i % 8999) for i in range(800_000)]
    for what, problem, text in (
            ("Sudokus", "sudoku", (puzzle + "\n") * 100_000),
            ("edges as a table", "coloring", "".join(f"{a} {b}\n" for a, b in edges)),
            ("edges as a Python list", "coloring", str(edges[:580_000])),
            ("items as CSV", "knapsack", "capacity 9\nname,weight,value\n" + "".join(
                f"{'item ' * 13}{i},{i + 1},{7 * i}\n" for i in range(100_000)))):
        path = folder / "large.txt"
        path.write_text(text)
        command = [PROGRAM, "solve", problem, path, "--instance", "1", "--max-steps", "0",
                   *(("--colors", "3") if problem == "coloring" else ())]
        times = []
        for _ in range(3):
            began = time.perf_counter()
            subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
            times.append(time.perf_counter() - began)
        row(f"reading {len(text) / 1e6:.0f} MB of {what}", f"{min(times):.2f} s")


def peak_megabytes(display, folder, *arguments):
    window = Window(display, folder, *arguments)
    while not window.report()["idle"]:
        time.sleep(0.5)
    status = pathlib.Path(f"/proc/{window.process.pid}/status").read_text()
    window.close()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def time_to_first_frame(display, folder):
    report = pathlib.Path(folder) / "first.json"
    report.unlink(missing_ok=True)
    began = time.perf_counter()
    with subprocess.Popen([PROGRAM, "--report", report],
                          env=os.environ | {"DISPLAY": display.name, "XDG_CONFIG_HOME": folder}) as process:
        while not report.exists() and process.poll() is None:
            time.sleep(0.002)
        process.kill()
    return time.perf_counter() - began


def frames_a_second(display: Display, folder: str, command: list[str]) -> float:
    """Starts the command, and presses Space in its window."""
    # Mesa counts the frames, since writing --report after each would slow them down.
    hud = {"GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_PERIOD": "1",
           "GALLIUM_HUD_DUMP_DIR": folder}
    env = os.environ | hud | {"DISPLAY": display.name, "XDG_CONFIG_HOME": folder}
    with subprocess.Popen(command, env=env) as process:
        time.sleep(1)
        for words in ("search --sync --onlyvisible --name Backtrack windowfocus", "key space"):
            subprocess.run(["xdotool", *words.split()], env=env, check=True, timeout=60)
        time.sleep(12)
        process.kill()
    return statistics.median(map(float, (pathlib.Path(folder) / "fps").read_text().split()[1:]))


def frame_rates(display: Display, folder: str) -> None:
    panes = [("sudoku", "very-hard"), ("queens", "8"), ("knapsack", "look-alikes")]
    workspace = pathlib.Path(folder) / "playing.toml"
    workspace.write_text('format = "backtrack-workspace"\nversion = 2\nspeed = 8\n' + "".join(
        f'[[pane]]\nproblem = "{problem}"\nexample = "{example}"\nstep = 40\n' for problem, example in panes))
    for width, height in (("1280", "720"), ("1920", "1080")):
        ours = frames_a_second(display, folder, [PROGRAM, str(workspace), "--size", f"{width}x{height}"])
        empty = frames_a_second(display, folder, [str(BUILD / "bench_empty_window"), width, height])
        row(f"frames a second at {width}×{height} while three panes play, with software OpenGL",
            f"{ours:.0f}; an empty window, {empty:.0f}")


def in_the_window():
    display = Display()
    try:
        with tempfile.TemporaryDirectory() as folder:
            start = statistics.median(time_to_first_frame(display, folder) for _ in range(7))
            row("start to first frame, with software OpenGL", f"{start:.2f} s")
            frame_rates(display, folder)
            extra = (peak_megabytes(display, folder, "queens", "example:15-all") -
                     peak_megabytes(display, folder, "queens", 4))
            row("peak memory over an idle window, after indexing 15 queens", f"{extra:.0f} MB")
        for measure, result in itertools.chain(in_a_browser.rows(display), stalls.rows(display)):
            row(measure, result)
    finally:
        display.close()


print("| measure | result |\n|---|---|", flush=True)
subprocess.run([BUILD / "bench_search"], check=True)
against_qqwing()
# These two come early, because a child's peak memory is never less than this process's.
best_first()
for measured in itertools.chain(recording.rows(BUILD), compiled.rows(), diagnosis.rows()):
    row(*measured)
with tempfile.TemporaryDirectory() as scratch:
    against_minizinc(pathlib.Path(scratch))
    reading(pathlib.Path(scratch))
subprocess.run([BUILD / "bench_frames"], check=True)
in_the_window()
