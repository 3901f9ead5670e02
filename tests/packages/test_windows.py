"""The Windows zip under Wine, against the Linux archive."""
import json
import os
import pathlib
import shutil
import struct
import subprocess
import tempfile
import time
import unittest

from program import Display
from roots import assert_is_picture, package


class Windows(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "Crème brûlée Ж"
        for pattern in ("*.zip", "*.tar.gz"):
            shutil.unpack_archive(package(pattern), cls.folder)
        cls.exe, = cls.folder.glob("*/backtrack.exe")
        cls.com = cls.exe.with_suffix(".com")
        cls.linux, = cls.folder.glob("*/bin/backtrack")
        display = Display()
        cls.addClassCleanup(display.close)
        cls.env = os.environ | {"DISPLAY": display.name, "WINEPREFIX": str(cls.folder.parent / "wine"),
                                "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}
        cls.addClassCleanup(subprocess.run, "wineserver -k; wineserver -w", shell=True, env=cls.env)
        subprocess.run(["wineboot"], env=cls.env, check=True, stderr=subprocess.DEVNULL)
        # Held open, so that Wine does not start afresh for every command.
        subprocess.run("wineserver -w; wineserver -p; wineboot", shell=True, env=cls.env, stderr=subprocess.DEVNULL)

    def call(self, program, *arguments, stdin=b""):
        command = [program] if program == self.linux else ["wine", program]
        done = subprocess.run([*command, *map(str, arguments)], input=stdin, capture_output=True,
                              env=self.env, cwd=self.folder, timeout=300)
        return done.returncode, done.stdout

    def assert_same(self, *arguments, stdin=b""):
        ours = self.call(self.linux, *arguments, stdin=stdin)
        self.assertEqual(self.call(self.exe, *arguments, stdin=stdin), ours, arguments)
        return ours

    def test_traces_are_the_same_byte_for_byte(self):
        for problem in json.loads(self.assert_same("list", "--json")[1])["problems"]:
            flags = [("--" + option["name"], value) for option in problem["options"]
                            for value in option["values"] if value != option["default"]]
            runs = [(example["name"], ()) for example in problem["examples"]]
            runs += [(problem["examples"][0]["name"], flag) for flag in flags]
            for example, flag in runs:
                status, trace = self.assert_same("trace", problem["name"], "example:" + example, *flag, "--to", 2000)
                self.assertEqual(status, 0)
                self.assertNotIn(b"\r", trace)

    def test_random_options_are_the_same(self):
        traces = set()
        for seed in (1, 2, 2**40):
            for source in (("queens", 12), ("sudoku", "example:very-hard"), ("sudoku", "example:16x16")):
                traces.add(self.assert_same("trace", *source, "--values", "random", "--seed", seed, "--to", 5000))
            self.assert_same("estimate", "queens", 10, "--probes", 2000, "--seed", seed, "--json")
        self.assertEqual(len(traces), 9)

    def test_accents_pipes_and_exit_status(self):
        (self.folder / "données é.txt").write_text("Zoë-Иван,Иван-中", encoding="utf-8")
        self.assertIn("Иван".encode(), self.assert_same("trace", "coloring", "données é.txt")[1])
        for _ in range(2):  # The second time it replaces the file.
            self.assertEqual(self.call(self.com, "export", "coloring", "données é.txt", "-o", "árbol Ж.svg")[0], 0)
        self.assertIn("Zoë", (self.folder / "árbol Ж.svg").read_text(encoding="utf-8"))
        self.assertEqual(self.assert_same("check", "queens", 4, "-", stdin=b"choose 0 0\r\n\x1a\r\nchoose 1 1\r\n")[0], 1)
        self.assertEqual(self.assert_same("solve", "queens", "missing.txt")[0], 2)
        self.assertIn(b'"nodes":114', self.call(self.com, "solve", "queens", 8, "--json")[1])

    def test_every_encoding_is_read_the_same(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
            _, trace = self.assert_same("trace", "coloring", "-", stdin="Zoë-Œuf,Œuf-b".encode(encoding))
            self.assertIn("Œuf".encode(), trace, encoding)

    def test_a_network_share_holds_inputs_exports_and_settings(self):
        share = pathlib.Path(self.env["WINEPREFIX"], "dosdevices/unc/server/home")
        share.mkdir(parents=True)
        (share / "board.txt").write_text("6")
        home = "\\\\server\\home\\"
        for _ in range(2):
            self.assertEqual(self.call(self.com, "export", "queens", home + "board.txt", "-o", home + "tree.svg")[0], 0)
        self.call(self.linux, "export", "queens", share / "board.txt", "-o", "linux.svg")
        self.assertEqual((share / "tree.svg").read_bytes(), (self.folder / "linux.svg").read_bytes())
        script = self.folder / "roam.bat"
        script.write_text(f'set APPDATA={home}Roaming\n"%~dp0{self.exe.parent.name}\\backtrack.com" queens {home}board.txt\n')
        saved = share / "Roaming/Backtrack Lab/last-workspace.toml"
        with subprocess.Popen(["wine", "cmd", "/c", script.name], env=self.env, cwd=self.folder):
            deadline = time.monotonic() + 120
            while not saved.exists() and time.monotonic() < deadline:
                time.sleep(0.5)
            subprocess.run(["wine", "taskkill", "/f", "/im", "backtrack.exe", "/im", "backtrack.com"], env=self.env)
        self.assertIn("input = '6'", saved.read_text(encoding="utf-8"))

    def test_cmd_passes_on_what_copy_as_command_writes(self):
        (self.folder / "100% a&b.txt").write_text("6")
        for word in ('"100% a&b.txt"', "hex:" + b"6\n".hex()):
            done = subprocess.run(["wine", "cmd"], env=self.env, cwd=self.folder, capture_output=True, timeout=120,
                                  input=f"{self.com.parent.name}\\backtrack.com solve queens {word}\r\nexit\r\n".encode())
            self.assertIn(b"Read 6 queens", done.stdout)

    def test_only_the_com_has_a_console(self):
        def subsystem(path):
            data = path.read_bytes()
            return struct.unpack_from("<H", data, struct.unpack_from("<I", data, 0x3C)[0] + 92)[0]
        windowed, console = 2, 3
        self.assertEqual((subsystem(self.exe), subsystem(self.com)), (windowed, console))

    def test_the_window_opens_takes_keys_and_keeps_its_settings(self):
        self.assertEqual(self.call(self.exe, "lesson:1", "--screenshot", "fenêtre.png")[0], 0)
        assert_is_picture(self, self.folder / "fenêtre.png")

        # `start` passes on no streams, like a double click.
        subprocess.run(["wine", "start", "/unix", self.exe], env=self.env, check=True, stderr=subprocess.DEVNULL)
        subprocess.run("xdotool search --sync --onlyvisible --name '^Backtrack Lab$' windowfocus --sync "
                       "mousemove --window %1 60 25 click 1", shell=True, env=self.env,
                       check=True, timeout=120)
        deadline = time.monotonic() + 120
        saved = pathlib.Path(self.env["WINEPREFIX"], "drive_c/users")
        pattern = "*/AppData/Roaming/Backtrack Lab/last-workspace.toml"
        while not any("step = 108" in file.read_text(encoding="utf-8") for file in saved.glob(pattern)):
            self.assertLess(time.monotonic(), deadline)
            subprocess.run(["xdotool", "key", "End"], env=self.env, check=True)
            time.sleep(1)
