"""Sends random keys, clicks and drags to the real window, on each problem in turn. Usage: monkey.py COUNT [SEED]."""
import pathlib
import random
import sys
import tempfile

sys.dont_write_bytecode = True
sys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1] / "program"))
from program import Display, Window, objects  # noqa: E402

KEYS = [*"abcdefghijklmnopqrstuvwxyz1234560", "space", "period", "equal", "question", "bracketright", "Tab",
        "Return", "BackSpace", "Delete", "Home", "End", "Prior", "Left", "Up", "Down",
        *(f"F{number}" for number in range(1, 10)), *["Escape", "Right", "Next"] * 5]
CHORDS = [*(f"ctrl+{key}" for key in "bcdeelnoprsvvwyzzz0123456789"), "ctrl+plus", "ctrl+minus", "ctrl+shift+l",
          "ctrl+shift+c", "alt+1", "alt+2", *(f"shift+{key}" for key in ("space", "s", "c", "v", "w", "Next"))]


def any_input(dice: random.Random, window: Window) -> list[object]:
    shape = dict(line.split("=") for line in window.xdotool("getwindowgeometry", "--shell", window.id).split())
    # A control may be scrolled out of the window, and a click there would reach nothing.
    controls = [control for control in window.report()["controls"]
                if 0 < control["x"] < int(shape["WIDTH"]) - 1 and 0 < control["y"] < int(shape["HEIGHT"])]
    target = dice.choice(controls) if controls else {"x": 9, "y": 9}
    go = ["mousemove", target["x"], target["y"], "sleep", 0.05]
    return dice.choices([
        ["key", dice.choice(KEYS)], ["key", dice.choice(CHORDS)], [*go, "click", dice.choice([1, 1, 1, 1, 3, 4, 5])],
        [*go, "mousedown", 1, "mousemove", dice.randrange(1280), dice.randrange(720), "mouseup", 1],
        ["windowsize", window.id, dice.randrange(640, 1281), dice.randrange(480, 721)]], [40, 18, 36, 5, 1])[0]


def play(dice: random.Random, window: Window, count: int) -> None:
    try:
        for number in range(count):
            words = any_input(dice, window)
            print(number, *words, file=sys.stderr)
            frame = window.report()["frame"]
            # The move is there so that even a key with no meaning brings a frame.
            window.xdotool(*words, "mousemove_relative", "--", 1 - 2 * (number % 2), 0)
            window.until(lambda frame=frame: window.report()["frame"] > frame + 1, "two frames")
    finally:
        window.close()


def main(count: int, seed: int = 1) -> None:
    dice = random.Random(seed)
    problems = objects("list", "--json")[0]["problems"]
    display = Display(size="1280x720")
    with tempfile.TemporaryDirectory() as top:
        # So deep that no walk in a file dialog gets out of it.
        folder = pathlib.Path(top, *"d" * 200)
        folder.mkdir(parents=True)
        try:
            for problem in problems:
                example = dice.choice(problem["examples"])["name"]
                play(dice, Window(display, folder, problem["name"], f"example:{example}", size="1024x720"),
                     count // len(problems))
                # What it has saved must open again.
                play(dice, Window(display, folder, size="1024x720"), 10)
                assert not list(folder.glob("*/*.unread")), problem["name"]
        finally:
            display.close()
    print(f"window: {count} inputs on {len(problems)} problems")


main(*map(int, sys.argv[1:]))
