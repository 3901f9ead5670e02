"""How long the real window goes without a picture, on the largest instance of each problem."""
import os
import pathlib
import random
import tempfile
import time
from collections.abc import Iterator

from program import Display, Window

# Step and seek, ask, change the view, toggle, compare, each page, copy, practise, edit, add, close, undo.
KEYS = ("Right Right Left Down p End Left w Home End h m v v v v 1 c c u F2 F3 F4 F4 ctrl+c F7 Right F8 Escape "
        "ctrl+e Down Return n ctrl+w ctrl+z").split()


def links(dice: random.Random) -> str:
    names = [f"{item:x}" for item in range(1_000_000)]
    options = (" ".join(names[at:at + 70:7]) for at in (dice.randrange(999_900) for _ in range(2_000_000)))
    return " ".join(names) + "\n" + "\n".join(options)


def largest() -> Iterator[tuple[str, str, str]]:
    """Each as its problem's title in the window, a description, and the text of its file."""
    dice = random.Random(1)
    numbers = "\n".join(str(1000 + i % 5000) for i in range(100_000))
    yield "N-Queens", "64 queens", "64"
    yield "Sudoku", "16×16 Sudoku", "." * 256
    yield "Sliding", "10×10 tiles", "\n".join(" ".join(str((10 * r + c) * 21 % 100) for c in range(10)) for r in range(10))
    yield "Knapsack", "100,000 items", "capacity: 20000000\n" + "\n".join(
        f"{1 + i % 997}:{1 + i % 1009}" for i in range(100_000))
    yield "Partition", "100,000 numbers in 10,000 groups", "groups: 10000\n" + numbers
    yield "Combination", "100,000 numbers to sum", "target: 99999999\n" + numbers
    yield "Graph", "10,000 vertices and 500,000 edges", "colors: 1000\n" + "\n".join(
        f"{i % 10_000}-{dice.randrange(10_000)}" for i in range(500_000))
    yield "Exact", "2,000,000 options with 20,000,000 ones", links(dice)


def seconds_to_answer(window: Window, *action: object) -> float:
    frame, began = window.report()["frame"], time.perf_counter()
    window.xdotool(*action)
    window.until(lambda: window.report()["frame"] > frame + 1, "an answer")
    return time.perf_counter() - began


def rows(display: Display) -> Iterator[tuple[str, str]]:
    os.environ["PATIENCE"] = "600"
    for title, description, text in largest():
        with tempfile.TemporaryDirectory() as folder:
            pathlib.Path(folder, "largest.txt").write_text(text)
            window = Window(display, folder, "queens", 4, size="1280x720")
            window.key("ctrl+o")
            window.type("largest.txt")
            opening = seconds_to_answer(window, "key", "Return")
            if window.texts("dialog"):
                window.hover(title, "dialog")
                opening += seconds_to_answer(window, "click", 1)
            window.expect(title, "pane 1")
            slowest = max((seconds_to_answer(window, "key", key), key) for key in KEYS)
            yield (f"the longest frame, with {description}",
                   f"{window.report()['longest_frame_ms']} ms; opening takes {opening:.1f} s, "
                   f"and the slowest key {slowest[0]:.1f} s ({slowest[1]})")
            window.close()
