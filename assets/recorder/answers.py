"""A quick test of what a trial run gave. core/problems/program/answer has the exact one, which has the last word."""
from __future__ import annotations

import ast
import contextlib
import re

SPELLINGS = {"true": "True", "false": "False", "null": "None", "(": "[", ")": "]"}


def words_of(text: str) -> list[str]:
    return [SPELLINGS.get(it, it) for it in re.findall(r"""\w+|[^\s,'"]""", re.sub(r"(?<=\d)\.0+\b", "", text))]


def results_in(text: str) -> list[list[str]]:
    """The items of its list, or else its lines, in an order that depends on neither's."""
    parts = text.strip().splitlines()
    with contextlib.suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        value = ast.literal_eval(text.strip())
        is_list_of_results = isinstance(value, list) and all(isinstance(it, (list, tuple, str)) for it in value)
        if is_list_of_results or isinstance(value, (set, dict)):
            parts = list(map(repr, value.items() if isinstance(value, dict) else value))
    return sorted(map(words_of, parts))


class Answer:
    def __init__(self, text: str) -> None:
        self.text, self.words, self.results = text, words_of(text), results_in(text)
        self.bag = sorted(self.words)

    def is_easily_guessed(self) -> bool:
        """As a yes, a no or one small number is."""
        numbers = "".join(it for it in self.words if it.isdigit())
        return len(numbers) <= 2 and len([it for it in self.words if it not in "[]"]) <= 4

    def is_no(self) -> bool:
        return "".join(self.words) in ("False", "None", "0", "-1", "[]", "")

    def distance(self, given: str) -> int | None:
        """0 if it is the same, 1 if it has the same results in another order, and else None."""
        words = words_of(given) if len(given) < 20 * len(self.text) + 100 else []
        if words == self.words:
            return 0
        return 1 if sorted(words) == self.bag and results_in(given) == self.results else None
