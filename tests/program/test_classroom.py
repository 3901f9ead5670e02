import subprocess

from program import Display, Window, WindowTest, objects


class Classroom(WindowTest):
    def test_a_lesson_by_clicker_gives_the_panes_back(self):
        window = self.open()
        window.key("Right", "ctrl+l")
        window.click("Branch and bound")
        window.expect("Take it or skip it", "lesson")
        window.key("Next", "Next")  # Play the range, and skip to its end.
        window.expect("Step 52 of ?")
        window.expect_no("29 attempts")
        window.key("Next")
        window.expect("29 attempts", "lesson")
        window.expect("Step 52 of 52")
        window.key("Next", "Next")
        window.expect("Step 1 of 17")
        window.key("Prior", "Prior")
        window.expect("29 attempts", "lesson")
        window.click("end-lesson")
        window.expect("Step 1 of 1,050")

    def test_every_lesson_is_listed_and_opens(self):
        lessons = objects("list", "--json")[0]["lessons"]
        window = self.open("lesson:" + lessons[-1]["name"], "--slide", 2)
        window.expect(f"2 of {lessons[-1]['slides']}", "lesson")
        window.key("ctrl+l")
        for lesson in lessons:
            window.expect(lesson["title"], "dialog")

    def test_presenting_fills_the_screen_and_comes_back(self):
        window = self.open(size="1280x720")
        window.key("F5")
        window.until(lambda: "1920x1080" in window.xdotool("getwindowgeometry", window.id), "full screen")
        window.expect_no("Examples")
        window.key("Next", "Next", "Prior")
        window.expect("Step 1 of 1,050")
        window.key("Escape")
        window.expect("Examples")
        window.until(lambda: "1280x720" in window.xdotool("getwindowgeometry", window.id), "the old size")

    def test_parts_hide_and_the_largest_size_still_works(self):
        window = self.open("queens", 4)
        window.key("e", "ctrl+6", "ctrl+5")
        window.expect_no("Pseudocode")
        window.expect_no("of 9 nodes")
        window.expect("EVENT LOG")
        window.key(*["ctrl+plus"] * 9)
        window.expect("Size: 300%")
        window.key("Right")
        window.expect("Row 1, column 1 is safe")
        for text in window.report()["texts"]:
            self.assertTrue(0 <= text["x"] <= 1600 and 0 <= text["y"] <= 900, text)

    def test_controls_are_reached_by_keyboard_alone(self):
        window = self.open("queens", 4)
        window.settle()  # Until then, frames pass whether or not a key has arrived.
        window.key("F6", "Tab", "Return")
        window.find("3 queens: no solution")
        window.key("Down", "Return")
        window.expect("3 queens", "pane 1")
        window.key("F6", "Right")
        window.expect("Step 1 of")

    def test_type_follows_the_scale_of_the_monitor(self):
        display = Display()
        self.addCleanup(display.close)
        places = []
        for dpi in (96, 192):
            subprocess.run(["xprop", "-display", display.name, "-root", "-f", "RESOURCE_MANAGER", "8s",
                            "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dpi}"], check=True)
            window = Window(display, self.folder, size="1920x1080")
            self.addCleanup(window.close)
            places.append(window.find("File")[1])
            window.close()
        self.assertGreater(places[1], 1.25 * places[0])

    def test_exports_the_step_on_show(self):
        window = self.open("queens", 4, "--step", 4)
        window.key("ctrl+p")
        window.click("Graphviz tree")
        window.click("Export", "dialog")
        window.expect("Exported")
        self.assertEqual((self.folder / "queens.dot").read_text().count("->"), 4)
