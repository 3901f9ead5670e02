"""Follows docs/tutorial.md in the real window. With $PICTURES set, it saves the manual's pictures there."""
import os
import pathlib
import subprocess

from program import ROOT, WindowTest, run

TUTORIAL = " ".join((ROOT / "docs/tutorial.md").read_text(encoding="utf-8").split())
PICTURES = os.environ.get("PICTURES")


class Tutorial(WindowTest):
    def start(self):
        self.assertIn("./run sudoku example:wrong-guess", TUTORIAL)
        self.window = self.open("sudoku", "example:wrong-guess", size="1280x720")
        return self.window

    def click(self, name):
        self.assertIn(f"*{name}*", TUTORIAL)
        self.window.click(name)

    def see(self, text):
        self.assertIn(text, TUTORIAL)
        self.window.expect(text)

    def picture(self, name):
        if not PICTURES:
            return
        self.window.act("mousemove", 2, 2, "click", 1)  # This puts any notice away.
        self.window.settle()
        pathlib.Path(PICTURES, f"{name}.png").write_bytes(subprocess.check_output(
            f"xwd -silent -id {self.window.id} | xwdtopnm -quiet | pamdepth 255 | pnmtopng", shell=True, env=self.window.env))

    def test_stepping_asking_why_and_flipping_a_heuristic(self):
        window = self.start()
        window.key("Right")
        self.see("r3c4 must be 2: it already sees every other digit.")
        window.key(*["Right"] * 8)
        self.see("r1c5 has the fewest candidates: it can be 1 or 3. Try 1.")
        window.key("Right", "Right")
        self.see("Dead end: column 6 has no place left for 1.")
        self.picture("tutorial-step")
        window.key("Right")
        window.expect("erase it and all it forced")

        window.key("Left")
        window.click("r7c5")
        self.see("r7c5 must be 8")
        self.picture("tutorial-why")
        self.click("r1c5 = 1")
        window.expect("WHY? GUESS AT STEP 9")
        window.key("Escape")

        window.key("End")
        self.see("of 7 nodes")
        self.click("Forced moves")
        self.see("of 702 nodes")
        self.see("50,800")
        self.picture("tutorial-heuristic")
        self.click("Most constrained first")
        window.expect("of 50,800 nodes")
        window.key("u")
        window.expect("50,800", "ladder")

    def test_a_puzzle_of_ones_own(self):
        window = self.start()
        self.click("Edit")
        self.click("Empty 4×4")
        for cell, digit in (("r1c1", "1"), ("r2c3", "2"), ("r3c2", "3")):
            window.click(cell)
            window.type(digit)
        self.picture("tutorial-edit")
        self.click("Done")
        window.key("End")
        window.expect("Every cell is filled")
        self.paste(self.block("text"))
        self.see("4 items, capacity 6")
        window.key("ctrl+z")
        window.expect("Every cell is filled")

    def test_finding_a_bug(self):
        window = self.start()
        program = self.block("python")
        self.paste(program)
        self.click("Run")
        self.see("Line 7 adds to chosen, and nothing takes it out.")
        self.picture("tutorial-bug")
        call = "            permute(items, chosen, results)\n"
        self.assertIn("`chosen.pop()`", TUTORIAL)
        self.paste(program.replace(call, call + "            chosen.pop()\n"))
        self.click("Run")
        self.see("16 calls")
        window.expect_no("Bug on line")

    def test_the_other_pictures(self):
        self.window = self.open(ROOT / "docs/pictures/window.toml")
        self.window.expect("FORCED BY PROPAGATION")
        self.picture("window")
        ladder = pathlib.Path(PICTURES or self.folder, "ladder.png")
        self.assertEqual(run("export", "sudoku", "example:very-hard", "--view", "ladder", "-o", ladder).returncode, 0)

    def block(self, language):
        return (ROOT / "docs/tutorial.md").read_text(encoding="utf-8").split(f"```{language}\n")[1].split("```")[0]

    def paste(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), env=self.window.env, check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.window.key("ctrl+v")
