"""The build itself: installing, the versions that it accepts, and how fmt is included."""
import gzip
import json
import pathlib
import re
import shlex
import subprocess
import tempfile
import unittest

from program import PROGRAM, ROOT

BUILD = pathlib.Path(PROGRAM).parent


def call(*command):
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", timeout=300)


def sources(*folders):
    for folder in folders:
        for file in sorted((ROOT / folder).rglob("*.[ch]pp")):
            yield file.relative_to(ROOT).as_posix(), file.read_text(encoding="utf-8")


class Includes(unittest.TestCase):
    def test_fmt_is_included_as_its_newest_version_asks(self):
        """Older versions and the precompiled header would both hide this."""
        for path, text in sources("core", "visualizers", "app"):
            with self.subTest(path):
                self.assertFalse("<fmt/core.h>" in text, "Include <fmt/format.h>: core.h lacks fmt::format.")
                self.assertFalse("fmt::join" in text and "<fmt/ranges.h>" not in text,
                                 "fmt::join needs <fmt/ranges.h>.")


class Build(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def configure(self, imgui="1.92.2b", fmt=None):
        """Configures against stand-ins that have a version and no code."""
        source = self.folder / "imgui"
        for name in ("imgui", "imgui_draw", "imgui_tables", "imgui_widgets", "misc/cpp/imgui_stdlib",
                     "backends/imgui_impl_glfw", "backends/imgui_impl_opengl3"):
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / f"{name}.cpp").touch()
        (source / "imgui.h").write_text(f'#define IMGUI_VERSION       "{imgui}"\n')
        options = [f"-DIMGUI_SOURCE_DIR={source}"]
        if fmt:
            (self.folder / "fmt-config.cmake").write_text("add_library(fmt::fmt INTERFACE IMPORTED)\n")
            (self.folder / "fmt-config-version.cmake").write_text(f"set(PACKAGE_VERSION {fmt})\n")
            options.append(f"-Dfmt_DIR={self.folder}")
        return call("cmake", "-S", ROOT, "-B", self.folder / "build", "-G", "Ninja", *options)

    def test_a_version_outside_the_range_gets_a_sentence(self):
        for versions, sentence in [({"imgui": "1.92.1"}, "Dear ImGui from 1.92.2 to below 1.93, not 1.92.1:"),
                                   ({"imgui": "1.93.0 WIP"}, "to below 1.93, not 1.93.0:"),
                                   ({"fmt": "8.1.1"}, "fmt from 9 to below 13, not 8.1.1:"),
                                   ({"fmt": "13.0.0"}, "fmt from 9 to below 13, not 13.0.0:")]:
            with self.subTest(versions):
                done = self.configure(**versions)
                self.assertNotEqual(done.returncode, 0)
                self.assertIn(sentence, " ".join(done.stdout.split()))

    def test_building_only_the_program_makes_all_that_is_installed(self):
        done = self.configure()
        self.assertEqual(done.returncode, 0, done.stdout)
        build = self.folder / "build"
        made = call("ninja", "-C", build, "-t", "commands", "backtrack").stdout
        script = (build / "app/packaging/cmake_install.cmake").read_text(encoding="utf-8")
        built = re.findall(rf'FILES "{re.escape(str(build))}/(?:[^"]*/)?([^"/]*)"', script)
        self.assertIn("backtrack.1.gz", built)
        for name in built:
            self.assertRegex(made, rf"(-o|>) {re.escape(name)}\s")

    def test_cold_code_holds_no_copy_of_the_engine(self):
        """The linker keeps any one copy of a template, and a cold one halves the speed of a search."""
        units = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
        for command in (shlex.split(unit["command"]) for unit in units):
            if "-Og" in command:
                file = command[command.index("-o") + 1]
                symbols = call("nm", "--demangle", "--defined-only", BUILD / file).stdout
                self.assertFalse(re.search(r"Engine<.*::advance", symbols), f"{file} has a copy of the engine.")

    def test_install(self):
        done = call("cmake", "--install", BUILD, "--prefix", self.folder)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertEqual(call(self.folder / "bin/backtrack", "--version").returncode, 0)
        self.assertIn(b".TH", gzip.decompress((self.folder / "share/man/man1/backtrack.1.gz").read_bytes()))
