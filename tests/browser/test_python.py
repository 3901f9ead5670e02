"""A student's Python, in Pyodide."""
import unittest
import urllib.parse

from browser import PAGE, BrowserTest
from program import ROOT, run
from test_record import FIB, QUEENS

PYODIDE = PAGE.parent / "pyodide"


def link(source):
    return "#program/" + urllib.parse.quote(source, safe="")


class WithoutPyodide(BrowserTest):
    def test_examples_play_and_run_says_what_is_missing(self):
        page = self.open("#program/example:fibonacci?step=2")
        page.hear("fib(6) calls fib(5)")
        page.key("!")
        page.hear("needs the folder “pyodide”")
        page.expect("Step 2 of")

    def test_a_recording_of_java_plays_and_run_asks_for_the_desktop(self):
        page = self.open(link((ROOT / "tests/samples/recording-v2-java.txt").read_text()) + "?step=2")
        page.hear('extend("", 2) calls extend("a", 1)')
        page.key("e", "!")
        page.hear("Running Java needs the desktop app")

    def test_from_a_disk(self):
        self.browser.go(PAGE.as_uri() + link(FIB))
        self.browser.key("!")
        self.browser.hear("opened as a file cannot load Python")

    def test_the_language_has_a_key(self):
        page = self.open("#queens/6?step=3")
        page.key(",")
        page.expect("def solve(")


@unittest.skipUnless(PYODIDE.exists(), "./run web could not fetch Pyodide.")
class WithPyodide(BrowserTest):
    def setUp(self):
        super().setUp()
        (self.folder / "pyodide").symlink_to(PYODIDE)

    def test_a_link_waits_for_run_and_then_records_as_the_desktop_does(self):
        source = QUEENS.replace("board[row][col] = 0", "pass")
        page = self.open(link(source))
        page.expect("NOT RUN YET")
        self.assertEqual([path for path in self.server.asked_for if "pyodide" in path], [])
        page.click("Run")
        page.expect("BUG ON LINE 10")
        run("record", "-", "-o", self.folder / "run", stdin=source)
        self.assertEqual(page.run("return backtrack.trace(1, 999)").splitlines(),
                         run("trace", "program", self.folder / "run", "--why").stdout.splitlines())

    def test_edits_are_tried_against_the_answer(self):
        page = self.open(link(QUEENS.replace("board[row][col] = 0", "pass")) + "?expect=true")
        page.click("Run")
        page.hear("one small edit gave the expected answer")
        page.click("Show the edit")
        page.expect("board[row][col] = 0", "pane 2")

    def test_a_cached_function_goes_deep(self):
        page = self.open(link("from functools import cache\n@cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(450))"))
        page.click("Run")
        page.expect("Recorded 451 calls")

    def test_a_recording_too_large_to_keep_asks_to_be_run_again(self):
        page = self.open(link(FIB + "fib(21)"))
        page.click("Run")
        page.expect("Recorded 35,421 calls")
        page.until(lambda: "#kept/" in page.run("return location.href"), "the address")
        page.reload()
        page.expect("Press Run again")
        page.expect_no("cannot be opened")

    def test_stop_keeps_the_calls_so_far(self):
        page = self.open(link(FIB + "fib(4)\nimport js\njs.fetch(js.location.origin + '/pyodide/begun')\nwhile True: pass\n"))
        page.key("!")
        page.until(lambda: "/pyodide/begun" in self.server.asked_for, "the loop")
        page.click("Stop")
        page.hear("Stopped as you asked")
        self.assertEqual(page.count("calls", "pane 1"), ("9", "9"))

    def test_each_ending_names_its_cause(self):
        for source, cause in (("def f(n)\n    pass", "Line 1: SyntaxError"),
                              (FIB + "fib(3)\ninput()", "Line 4: It asks for input()"),
                              ("def down(n):\n    return down(n - 1)\ndown(3)", "nearer to a base case")):
            page = self.open(link(source))
            page.expect("NOT RUN YET")
            page.key("!")
            page.hear(cause)

    def test_a_program_can_ask_the_site_for_nothing_else(self):
        page = self.open(link(FIB + "fib(2)\nimport js\nrequest = js.XMLHttpRequest.new()\n"
                              "request.open('GET', js.location.origin + '/marks', False)\nrequest.send()\n"))
        page.key("!")
        page.hear("NetworkError")
        self.assertNotIn("/marks", self.server.asked_for)
