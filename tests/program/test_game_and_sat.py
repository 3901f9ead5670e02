"""Game trees and SAT in the real window."""
from program import WindowTest


class GameTrees(WindowTest):
    def test_a_cut_names_both_numbers_and_the_node_that_its_bound_is_from(self):
        window = self.open("game", "example:two-moves")
        window.key("p")
        window.expect("α = 3 and β = 2, so α ≥ β")
        window.expect("MAX already has 3 at A")
        window.expect("≤2")

    def test_predict_asks_for_values_and_prunes(self):
        window = self.open("game", "[[-3],[-5,9]]")
        window.key("F7")
        for click, numbers in (("B", []), ("leaf −3", ["-3", "-3"]), ("C", ["-3"]), ("leaf −5", ["-5"]),
                               ("Prune the rest", ["-5"])):
            window.click(click)
            for number in numbers:
                window.type(number)
                window.key("Return")
        window.expect("10 of 10 right")

    def test_a_leaf_is_edited_by_clicking(self):
        window = self.open("game", "[[1,2],[3,4]]")
        window.click("Edit")
        window.click("leaf 3")
        window.type("-7")
        window.key("Return", "End")
        window.expect("B is the best move, and is worth 1")

    def test_a_position_is_set_up_by_clicking(self):
        window = self.open("game", "XX./O../...")
        window.click("Edit")
        window.click("centre")
        window.key("Return", "End")
        window.expect("X at the top right is the best move, and is worth 1")

    def test_nested_lists_offer_each_reading_that_fits(self):
        (path := self.folder / "lists.txt").write_text("[[1,2],[3,4]]")
        window = self.open(path)
        for reading in ("Game tree", "SAT", "Assignment"):
            window.expect(reading, "dialog")


class Sat(WindowTest):
    def test_asking_why_draws_the_implications_of_a_conflict(self):
        window = self.open("sat", "example:party")
        window.key("p")
        window.expect("(¬Cat ∨ ¬Dan ∨ Ann) is false")
        window.key("w")
        window.expect("helps to force")
