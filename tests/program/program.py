"""Runs the built program, on the command line and as a window under a private X server."""
import json
import os
import pathlib
import subprocess
import tempfile
import time
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("BACKTRACK", str(ROOT / "build" / "backtrack"))


def run(*arguments, stdin=None, env=None, cwd=None):
    """Runs a command with no display."""
    environment = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    return subprocess.run([PROGRAM, *map(str, arguments)], input=stdin or "", capture_output=True,
                          encoding="utf-8", env=environment | (env or {}), timeout=300, cwd=cwd)


def objects(*arguments, status=0, stdin=None):
    """The JSON objects that a command prints."""
    done = run(*arguments, stdin=stdin)
    assert done.returncode == status, f"exit status {done.returncode}: {done.stderr}"
    return [json.loads(line) for line in done.stdout.splitlines()]


def solve(*arguments, **keywords):
    return objects("solve", *arguments, "--json", **keywords)


class Display:
    def __init__(self, *options, size="1920x1080"):
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp",
             "-noreset", *options], pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.name = ":" + pipe.readline().strip()

    def close(self):
        self.server.terminate()
        self.server.wait()


class Reporting:
    """Reads what the program shows, from the `report` of a subclass."""

    def until(self, condition, what):
        deadline = time.monotonic() + float(os.environ.get("PATIENCE", 60))
        while not (result := condition()):
            assert self.is_running(), f"the program ended while waiting for {what}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}; shown: {self.text()}"
            time.sleep(0.02)
        return result

    def texts(self, region=None):
        return [t["text"] for t in self.report()["texts"] if region in (None, t["region"])]

    def text(self, region=None):
        return " ".join(self.texts(region))

    def expect(self, text, region=None):
        self.until(lambda: text in self.text(region), f"{text!r} in {region or 'the window'}")

    def expect_no(self, text, region=None):
        self.until(lambda: text not in self.text(region), f"{text!r} to go")

    def settle(self):
        self.until(lambda: self.report()["idle"], "the window to go idle")

    def find(self, name, region=None):
        """The place of the control with this name, or else of the first whose name holds it."""
        def look():
            controls = [c for c in self.report()["controls"] if region in (None, c["region"])]
            matches = ([c for c in controls if c["text"] == name] or
                       [c for c in controls if name in c["text"]])
            return matches and (matches[0]["x"], matches[0]["y"])
        return self.until(look, f"the control {name!r}")

    def count(self, name, region):
        """A count under a pane as it is drawn: (at this step, in the whole run). Most need Details."""
        texts = self.texts(region)
        return next((now, rest.split()[1]) for now, rest in zip(texts, texts[1:])
                    if rest.startswith("of ") and rest.endswith(" " + name))


class Window(Reporting):
    """The real window. It is driven by xdotool, and read through --report."""

    def __init__(self, display, folder, *arguments, size="1600x900"):
        self.path = pathlib.Path(folder) / "report.json"
        self.path.unlink(missing_ok=True)
        self.env = os.environ | {"DISPLAY": display.name, "XDG_CONFIG_HOME": str(folder),
                                 "LC_ALL": "C.UTF-8"}
        self.xdotool("mousemove", 2, 2)
        self.process = subprocess.Popen(
            [PROGRAM, *map(str, arguments), *(("--size", size) if size else ()), "--report", self.path],
            env=self.env, cwd=folder)
        self.until(self.path.exists, "the first frame")
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--class", "backtrack-lab|Backtrack")
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)

    def close(self):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *map(str, arguments)], env=self.env,
                                       text=True, timeout=60).strip()

    def is_running(self):
        return self.process.poll() is None

    def report(self):
        return json.loads(self.path.read_text(encoding="utf-8"))

    def act(self, *arguments):
        """Sends input, and waits until the window has taken it in."""
        frame = self.report()["frame"]
        self.xdotool(*arguments)
        self.until(lambda: (now := self.report())["frame"] > frame + 1 and now["settled"]
                   or now["frame"] > frame + 25, "the window to take the input")

    def key(self, *keys):
        for chord in keys:
            *modifiers, key = chord.split("+")
            self.act(*[word for held in modifiers for word in ("keydown", held)], "key", key,
                     *[word for held in modifiers for word in ("keyup", held)])

    def type(self, text):
        self.act("type", "--", text)

    def hover(self, name, region=None):
        x, y = self.find(name, region)
        self.xdotool("mousemove", x + 1, y)
        self.act("mousemove", x, y)

    def click(self, name, region=None, button=1):
        self.hover(name, region)
        self.act("click", button)

    def more(self, item, pane="pane 1"):
        """Chooses an item of the pane's More menu."""
        self.click("More", pane)
        self.click(item, pane)

    def drag(self, start, end):
        for step in (("mousemove", *start), ("mousedown", 1), ("mousemove", start[0] + 9, start[1]),
                     ("mousemove", *end), ("mouseup", 1)):
            self.act(*step)


class WindowTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.display = Display()
        cls.addClassCleanup(cls.display.close)

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def open(self, *arguments, **keywords):
        window = Window(self.display, self.folder, *arguments, **keywords)
        self.addCleanup(window.close)
        return window
