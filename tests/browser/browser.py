"""Opens the built page in a real browser, which it drives by WebDriver. $BACKTRACK_BROWSER may name firefox or webkit."""
import base64
import functools
import http.server
import json
import os
import pathlib
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import unittest
import urllib.error
import urllib.request

from program import ROOT, Display, Reporting

PAGE = pathlib.Path(os.environ.get("BACKTRACK_PAGE", ROOT / "build/web/backtrack.html"))
BROWSER = os.environ.get("BACKTRACK_BROWSER", "chromium")
chromium_only = unittest.skipUnless(BROWSER == "chromium", "It needs Chromium's DevTools.")
not_in_webkit = functools.partial(unittest.skipIf, BROWSER == "webkit")
KEYS = {"Backspace": 3, "Tab": 4, "Enter": 6, "Shift": 8, "Ctrl": 9, "Alt": 10, "Escape": 12, "PageUp": 14,
        "PageDown": 15, "End": 16, "Home": 17, "Left": 18, "Up": 19, "Right": 20, "Down": 21, "Delete": 23, "Cmd": 61}


def driver_for(downloads, port, flags):
    """The command that starts the driver, and the capabilities to ask it for."""
    if BROWSER == "firefox":
        return ["geckodriver", f"--port={port}"], {"moz:firefoxOptions": {
            "binary": shutil.which("firefox-esr"),
            "prefs": {"browser.download.folderList": 2, "browser.download.dir": str(downloads),
                      "browser.download.alwaysOpenPanel": False, "webgl.force-enabled": True}}}
    if BROWSER == "webkit":
        return ["WebKitWebDriver", f"--port={port}"], {}
    arguments = ["--headless", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run", "--disable-sync",
                 "--disable-background-networking", "--disable-component-update", *flags]
    return ["chromedriver", f"--port={port}"], {"goog:chromeOptions": {
        "binary": shutil.which("chromium"), "args": arguments + ["--no-sandbox"] * (os.geteuid() == 0),
        "prefs": {"download.default_directory": str(downloads),
                  "profile.default_content_setting_values.automatic_downloads": 1}}}


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Browser(Reporting):
    def __init__(self, folder, *flags):
        self.downloads = pathlib.Path(folder)
        self.display = Display() if BROWSER != "chromium" else None
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        command, capabilities = driver_for(folder, port, flags)
        env = os.environ | ({"DISPLAY": self.display.name, "HOME": str(folder)} if self.display else {})
        self.driver = subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.root = f"http://127.0.0.1:{port}"
        while self.is_running() and not is_listening(port):
            time.sleep(0.05)
        self.root += "/session/" + self.call("session", capabilities={"alwaysMatch": capabilities})["sessionId"]
        self.resize(1280, 720)

    def close(self):
        self.call("", "DELETE")
        self.driver.terminate()
        self.driver.wait()
        if self.display:
            self.display.close()

    def is_running(self):
        return self.driver.poll() is None

    def call(self, path, method="POST", **fields):
        request = urllib.request.Request(f"{self.root}/{path}".rstrip("/"), method=method,
                                         data=json.dumps(fields).encode() if method == "POST" else None,
                                         headers={"Content-Type": "application/json"})
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=300) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read().decode()[:600]) from None

    def run(self, script, *arguments):
        return self.call("execute/sync", script=script, args=arguments)

    def devtools(self, command, **parameters):
        return self.call("goog/cdp/execute", cmd=command, params=parameters)

    def resize(self, width, height, ratio=1, touch=False):
        if BROWSER != "chromium":
            self.call("window/rect", width=width, height=height + 90)
            return
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio,
                      mobile=touch)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def go(self, address):
        self.call("url", url=address)
        self.wait_for_start()

    def reload(self):
        self.call("refresh")
        self.wait_for_start()

    def wait_for_start(self):
        self.until(lambda: not self.said().startswith("Loading"), "the program to start")

    def said(self, region="sentence"):
        return self.run("return document.getElementById(arguments[0])?.textContent ?? 'Loading'", region)

    def hear(self, text, region="sentence"):
        self.until(lambda: text in self.said(region), f"{text!r} in #{region}")

    def fragment(self):
        return self.run("return location.hash")

    def report(self):
        """In the page's pixels."""
        report, ratio = self.run("return [window.backtrack.report(), devicePixelRatio]")
        for item in report["texts"] + report["controls"]:
            item.update(x=round(item["x"] / ratio), y=round(item["y"] / ratio))
            item["box"] = [edge / ratio for edge in item.get("box", ())]
        return report

    def take_effect(self):
        frame = self.report()["frame"]
        self.until(lambda: (now := self.report())["settled"] or now["frame"] > frame + 25, "the input to take effect")

    def act(self, source):
        self.call("actions", actions=[source])
        self.call("actions", "DELETE")
        self.take_effect()

    def key(self, *chords):
        for chord in chords:
            keys = [chr(0xe000 + KEYS[name]) if name in KEYS else name for name in chord.split("+")]
            self.act({"type": "key", "id": "keys", "actions": [{"type": "keyDown", "value": key} for key in keys] +
                      [{"type": "keyUp", "value": key} for key in reversed(keys)]})

    def type(self, text):
        self.act({"type": "key", "id": "keys",
                  "actions": [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]})

    def click(self, name, region=None):
        x, y = self.find(name, region)
        self.act({"type": "pointer", "id": "mouse", "actions": [
            {"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]})

    def stroke(self, *paths, seconds=0.05):
        """Each path is the places that one finger goes through. It takes that long, however busy the machine is."""
        began = time.time() - seconds
        for number, places in enumerate(zip(*paths)):
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if number else "touchStart", timestamp=began,
                          touchPoints=[{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(places)])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[], timestamp=began + seconds)
        self.take_effect()

    def tap(self, name, region=None, seconds=0.05):
        self.stroke([self.find(name, region)], seconds=seconds)

    def downloaded(self, name):
        path = self.downloads / name
        self.until(lambda: path.exists() and path.stat().st_size, f"the download of {name}")
        return path.read_bytes()

    def screenshot(self):
        return base64.b64decode(self.call("screenshot", "GET"))


class Site(http.server.SimpleHTTPRequestHandler):
    """A static host with no special headers."""

    def log_request(self, *_):
        self.server.asked_for.append(self.path)

    def log_error(self, *_):
        pass


class BrowserTest(unittest.TestCase):
    """Each test has a site of its own, and so its own storage."""

    @classmethod
    def setUpClass(cls):
        if not PAGE.exists():
            print("All tests here are skipped: ./run web has not made the page.")
            raise unittest.SkipTest("There is no page.")
        cls.browser = Browser(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "backtrack.html").symlink_to(PAGE)
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Site, directory=self.folder))
        self.server.asked_for = []
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        self.address = f"http://127.0.0.1:{self.server.server_port}/backtrack.html"
        self.browser.resize(1280, 720)
        self.addCleanup(self.browser.call, "url", url="about:blank")

    def open(self, fragment=""):
        self.browser.go(self.address + fragment)
        return self.browser

    def before_each_page(self, script):
        added = self.browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.addCleanup(self.browser.devtools, "Page.removeScriptToEvaluateOnNewDocument", **added)
