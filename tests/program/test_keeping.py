"""Nothing is lost when the program is stopped, killed or pointed at its own input."""
import json
import os
import re
import signal
import subprocess
import time

from program import PROGRAM, WindowTest, run


class InTheWindow(WindowTest):
    def saved(self, name="last-workspace.toml"):
        path = self.folder / "backtrack-lab" / name
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def test_a_workspace_that_a_command_replaced_can_be_reopened(self):
        window = self.open("sudoku", "12..............", "--step", 3)
        window.settle()
        window.close()
        window = self.open("queens", 6)
        window.key("ctrl+r")
        window.click("Sudoku: 4×4, 2 givens")
        window.expect("Step 3 of")

    def test_it_saves_while_a_pane_follows_a_live_search(self):
        window = self.open("queens", 50, "--find", "all")
        window.key("End", "ctrl+b")
        window.type("Live")
        window.key("Return")
        window.until(lambda: "Live" in self.saved(), "the autosave")
        self.assertIn("Searching", window.text())

    def test_the_editor_stays_in_its_pane_and_survives_a_kill(self):
        window = self.open(size="1024x768")
        window.key("Tab", "Tab", "ctrl+e")
        window.click("Empty 9×9")
        window.type("11")
        window.key("Return")
        window.expect("N-Queens", "pane 2")
        window.expect("clash", "notice")
        notice_bottom = max(text["box"][3] for text in window.report()["texts"] if text["region"] == "notice")
        self.assertLess(notice_bottom, min(text["box"][1] for text in window.report()["texts"]
                                           if text["region"] == "editor"))
        window.click("More", "pane 2")
        window.expect_no("Close the pane")
        window.settle()
        window.close()
        window = self.open()
        window.expect("r1c1 and r1c2", "editor")
        window.expect("N-Queens", "pane 2")

    def test_escape_in_the_text_box_keeps_what_was_typed(self):
        window = self.open("coloring", "a-b")
        window.key("ctrl+e")
        window.click("text", "editor")
        window.key("ctrl+a")
        window.type("a-b,b-c,c-d")
        window.key("ctrl+a", "ctrl+x", "ctrl+v", "Escape")
        window.settle()
        self.assertIn("4 vertices", window.text("editor"))

    def test_the_size_of_the_window_comes_back(self):
        window = self.open()
        window.act("windowsize", window.id, 1111, 777)
        window.until(lambda: "1111" in self.saved("settings.toml"), "the size to be saved")
        window.close()
        window = self.open(size=None)
        self.assertIn("1111x777", window.xdotool("getwindowgeometry", window.id))

    def test_a_copied_command_runs_even_if_its_input_begins_with_a_dash(self):
        (self.folder / "dash.toml").write_text(
            "format = 'backtrack-workspace'\nversion = 1\n[[pane]]\nproblem = 'coloring'\n"
            "input = '\"-a\",b'\nstep = 1\n")
        window = self.open("dash.toml")
        window.key("ctrl+shift+c")
        command = subprocess.check_output(["xclip", "-o", "-selection", "clipboard"], env=window.env, text=True)
        command = command.replace("backtrack", f"{PROGRAM} --screenshot again.png --report again.json", 1)
        subprocess.run(command, shell=True, check=True, env=window.env, cwd=self.folder)
        self.assertIn("Step 1 of", (self.folder / "again.json").read_text(encoding="utf-8"))

    def test_the_window_goes_on_drawing_during_a_slow_action(self):
        def pixels():
            return subprocess.check_output(["xwd", "-silent", "-id", window.id], env=window.env)

        os.mkfifo(self.folder / "slow.txt")
        window = self.open("queens", 4)
        window.key("ctrl+o")
        window.type("slow.txt")
        window.xdotool("key", "Return")
        with open(self.folder / "slow.txt", "w") as pipe:  # This waits for the program to read it.
            seen = set()
            window.until(lambda: seen.add(pixels()) or len(seen) > 4, "the bar to move")
            pipe.write("1.....1..1.....1")
        window.expect("Sudoku", "pane 1")

    def test_no_export_overwrites_its_input(self):
        items = self.folder / "items.csv"
        text = "capacity,10\nname,weight,value\nA,5,10\nB,4,40\n"
        items.write_text(text)
        (self.folder / "link.csv").symlink_to(items)
        for arguments in (("export", "knapsack", items, "-o", self.folder / "link.csv"),
                          ("knapsack", items, "--screenshot", items), (items, "--report", items)):
            done = run(*arguments, env={"DISPLAY": self.display.name})
            self.assertEqual(done.returncode, 2)
            self.assertIn("is the input", done.stderr)
        window = self.open("items.csv")
        window.key("ctrl+p")
        window.type("items.csv")
        window.key("Return")
        window.expect("is the input", "notice")
        self.assertEqual(items.read_text(), text)


class OnTheCommandLine(WindowTest):
    def interrupt(self, *arguments):
        with subprocess.Popen([PROGRAM, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, text=True) as process:
            self.addCleanup(process.kill)
            deadline = time.monotonic() + 60
            while time.monotonic() < deadline:
                with open(f"/proc/{process.pid}/status") as status:
                    if int(re.search(r"SigCgt:\s*(\w+)", status.read())[1], 16) & 1 << signal.SIGINT - 1:
                        break
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(60), 3)
            return process.stdout.read(), process.stderr.read()

    def test_ctrl_c_stops_an_estimate(self):
        printed, _ = self.interrupt("estimate", "queens", "60", "--probes", str(10**15), "--json")
        self.assertLess(json.loads(printed)["probes"], 10**15)

    def test_ctrl_c_stops_a_check_that_waits_for_input(self):
        self.assertIn("stopped by Ctrl-C", self.interrupt("check", "queens", "4", "-")[1])

    def test_a_check_names_a_fault_before_its_input_ends(self):
        with subprocess.Popen([PROGRAM, "check", "queens", "4", "-"], stdin=subprocess.PIPE,
                              stdout=subprocess.DEVNULL) as process:
            self.addCleanup(process.kill)
            os.write(process.stdin.fileno(), b"unchoose\n")
            self.assertEqual(process.wait(60), 1)

    def test_closed_or_full_streams_change_only_what_they_must(self):
        for command, status in (("solve queens nonsense 2>&-", 2), ("solve queens nonsense 2>/dev/full", 2),
                                ("trace queens 8 --max-steps 3 2>&-", 3), ("solve queens 4 >&- 2>&-", 2),
                                ("solve queens - <&-", 2), ("export queens 8 -o tree.svg 2>&- >&-", 0)):
            done = subprocess.run(f"{PROGRAM} {command}", shell=True, cwd=self.folder, capture_output=True)
            self.assertEqual(done.returncode, status, command)
