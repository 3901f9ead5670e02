"""The window under Weston, with two monitors at a scale of 2. Weston shows them as windows of Xvfb."""
import json
import os
import subprocess
import time
import unittest

from program import PROGRAM, WindowTest


@unittest.skipUnless("WAYLAND_GLFW" in os.environ, "./run test builds the GLFW that this needs")
class Wayland(WindowTest):
    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def start(self, *command, **keywords):
        process = subprocess.Popen(command, **keywords)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

    def show(self, monitors, *arguments):
        """Returns the report, and the requests that the window made of the compositor."""
        env = os.environ | {"DISPLAY": self.display.name, "XDG_RUNTIME_DIR": str(self.folder),
                            "XDG_CONFIG_HOME": str(self.folder)}
        self.start("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=room", "--scale=2",
                   "--width=1400", "--height=900", f"--output-count={monitors}", env=env, stderr=subprocess.DEVNULL)
        self.wait_for((self.folder / "room").exists)
        del env["DISPLAY"]
        env |= {"WAYLAND_DISPLAY": "room", "WAYLAND_DEBUG": "client", "LD_LIBRARY_PATH": os.environ["WAYLAND_GLFW"]}
        report, log = self.folder / "report.json", self.folder / "log"
        with log.open("w") as errors:
            self.start(PROGRAM, "queens", "4", "--report", report, *arguments, env=env, stderr=errors)
        self.wait_for(lambda: "set_buffer_scale(2)" in log.read_text() and report.exists()
                      and json.loads(report.read_text())["idle"])
        return json.loads(report.read_text()), log.read_text()

    def test_it_has_an_app_id_and_is_scaled_once(self):
        report, requests = self.show(1, "--size", "1280x720")
        self.assertIn('set_app_id("backtrack-lab")', requests)
        self.assertLess(min(text["size"] for text in report["texts"]), 12.5)

    def test_with_one_monitor_it_presents_in_full_screen(self):
        self.assertIn("set_fullscreen", self.show(1, "--present")[1])

    def test_with_two_the_compositor_picks_the_monitor(self):
        requests = self.show(2, "--present")[1]
        self.assertIn("set_maximized", requests)
        self.assertNotIn("set_fullscreen", requests)
