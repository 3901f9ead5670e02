"""Other people's keyboards and clickers."""
import subprocess

from program import WindowTest

# X key codes, which name places on the keyboard.
ONE, TWO, FIVE, SIX, AFTER_ZERO, G = 10, 11, 14, 15, 20, 42
AFTER_P, SECOND_AFTER_P, BOTTOM_RIGHT, M_IN_US, FULL_STOP = 34, 35, 61, 58, 60
CTRL, SHIFT, ALT_GR = 37, 50, 108
# For each: the keys of plus, minus and the question mark, and what the digits need.
LAYOUTS = {
    "us": ((SHIFT, 21), (AFTER_ZERO,), (SHIFT, BOTTOM_RIGHT), ()),
    "fr": ((SHIFT, 21), (SIX,), (SHIFT, M_IN_US), (SHIFT,)),
    "de": ((SECOND_AFTER_P,), (BOTTOM_RIGHT,), (SHIFT, AFTER_ZERO), ()),
    "se": ((AFTER_ZERO,), (BOTTOM_RIGHT,), (SHIFT, AFTER_ZERO), ()),
    "cz": ((ONE,), (BOTTOM_RIGHT,), (SHIFT, 59), (SHIFT,)),
    "pt": ((AFTER_P,), (BOTTOM_RIGHT,), (SHIFT, AFTER_ZERO), ()),
}


def strike(window, *codes):
    window.act(*[word for code in codes for word in ("keydown", code)],
               *[word for code in reversed(codes) for word in ("keyup", code)])


class Keyboards(WindowTest):
    def open_with(self, layout, *arguments):
        subprocess.run(["setxkbmap", "-display", self.display.name, layout], check=True)
        return self.open(*arguments, size="1280x720")

    def test_digits_and_signs_work_in_each_layout(self):
        for layout, (plus, minus, question, digit) in LAYOUTS.items():
            with self.subTest(layout):
                window = self.open_with(layout, "queens", 6)
                strike(window, CTRL, *plus)
                window.expect("Size: 125%")
                strike(window, CTRL, *minus)
                window.expect("Size: 100%")
                strike(window, CTRL, *digit, SIX)
                window.expect("Pseudocode")
                strike(window, *digit, ONE)
                window.expect("fewer")
                strike(window, ONE)  # The key that shows a 1 does it too, whatever it types.
                window.expect_no("fewer")
                strike(window, *question)
                window.expect("Step over a subtree", "dialog")
                window.close()

    def test_a_french_bracket_is_not_also_a_digit(self):
        window = self.open_with("fr", "queens", 6)
        strike(window, ALT_GR, FIVE)
        window.expect("1 step/s")
        strike(window, ALT_GR, TWO)
        window.settle()
        self.assertNotIn("fewer", window.text())
        strike(window, FULL_STOP)
        window.until(lambda: not window.texts(), "a blank screen")

    def test_a_czech_bracket_is_not_also_a_letter(self):
        window = self.open_with("cz", "queens", 6)
        strike(window, ALT_GR, G)
        window.expect("4 steps/s")


class Clickers(WindowTest):
    def test_arrows_turn_slides_and_shift_still_steps(self):
        window = self.open("lesson:branch-and-bound", "--present")
        window.key("Right", "Down", "Right", "Right")
        window.expect("2 of", "lesson")
        window.key("shift+Right")
        window.expect("Step 1 of")
        window.key("Up", "Left")
        window.expect("29 attempts", "lesson")

    def test_b_and_full_stop_blank_the_screen_until_any_key(self):
        window = self.open("queens", 4, "--present")
        for blank, wake in (("b", "b"), ("period", "period"), ("b", "Next")):
            window.key(blank)
            window.until(lambda: not window.texts(), "a blank screen")
            window.key(wake)
            window.settle()
            self.assertIn("Step 0 of", window.text())

    def test_one_escape_does_one_thing(self):
        window = self.open()
        window.key("e")
        window.click("View")
        window.key("Escape")
        window.expect_no("Show in this pane")
        window.settle()
        self.assertIn("CALL STACK", window.text())
