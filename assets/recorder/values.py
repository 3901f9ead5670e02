"""Numbers each distinct value, so that a recording holds only what changes. No code of the program's
own is run for this, not even a `__repr__`."""
from __future__ import annotations

import collections
import itertools
import numbers
from typing import Any

PLAIN = (int, str, bool, float, type(None), bytes, complex, range)
KINDS: dict[Any, str] = {list: "list", tuple: "tuple", set: "set", frozenset: "set", dict: "dict",
                         collections.deque: "list"}
COLLECTIONS: tuple[Any, ...] = tuple(KINDS)
MOST_ITEMS = 100
MOST_ROWS = 32
LATEST = 12  # What is kept of a longer collection.
DEEPEST = 3
LONGEST_TEXT = 120
MOST_REMEMBERED = 20_000
UNCOPIED = object()

# A deep copy of what is kept, or UNCOPIED; its number; and its whole length.
Capture = tuple[Any, int, int]


def escaped(text: str) -> str:
    """In printable ASCII, which survives any editor or mail."""
    if text.isascii() and text.isprintable() and "\\" not in text:
        return text
    return "".join(c if " " <= c <= "~" and c != "\\" else f"\\{ord(c):x};" for c in text)


def is_own_object(value: object) -> bool:
    return type(value).__module__ == "__main__" and not isinstance(value, (type, *COLLECTIONS))


def attributes_of(value: object) -> dict[str, Any]:
    try:
        attributes: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return attributes


def text_of(value: object) -> str:
    if type(value) is int and value.bit_length() > 3 * LONGEST_TEXT:
        return f"<{value.bit_length()} bits>"
    if type(value) in PLAIN or (isinstance(value, numbers.Number) and not is_own_object(value)):
        text = repr(value[:LONGEST_TEXT] if isinstance(value, (str, bytes)) else value)
        return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
    first = next((it for it in attributes_of(value).values() if type(it) in (int, str)), None)
    return f"<{type(value).__name__}{'' if first is None else ' ' + text_of(first)}>"


def part_of(value: Any) -> Any:
    """All of a collection, or else its latest items."""
    if len(value) <= MOST_ROWS:
        return value
    if type(value) is list and len(value) > MOST_ITEMS:
        return value[-LATEST:]
    if len(value) <= MOST_ITEMS and not isinstance(next(iter(value)), list):
        return value
    if isinstance(value, dict):
        return dict(reversed(list(itertools.islice(reversed(value.items()), LATEST))))
    if isinstance(value, (set, frozenset)):
        return set(itertools.islice(value, LATEST))
    return list(itertools.islice(reversed(value), LATEST))[::-1]


class Values:
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}  # In the order of their numbers.
        self.size = 0
        self.inexact: set[int] = set()  # Unequal values may share one of these.
        self.atoms: dict[type, dict[object, Capture]] = {kind: {} for kind in PLAIN}
        # Most collections are as they were last time, or as they once were. Both are quick to tell.
        self.by_address: dict[int, Capture] = {}
        self.by_content: dict[object, Capture] = {}

    def add(self, line: str) -> int:
        if line not in self.lines:
            self.lines[line] = len(self.lines)
            self.size += len(line)
        return self.lines[line]

    def number(self, value: Any) -> int:
        return self.capture(value)[1]

    def capture(self, value: Any, depth: int = 0) -> Capture:
        atoms = self.atoms.get(type(value))
        if atoms is not None:
            return atoms.get(value) or atoms.setdefault(value, self.capture_atom(value))
        if known := self.by_address.get(id(value)):
            try:
                if known[2] == len(value) and known[0] == (value if known[2] <= MOST_ROWS else part_of(value)):
                    return known
            except Exception:  # noqa: BLE001 - it is something else by now, or has no truth value
                pass
        if not isinstance(value, COLLECTIONS) or depth == DEEPEST:
            return self.capture_atom(value)
        known = self.capture_flat(value, depth) or self.capture_items(value, depth)
        if known[0] is not UNCOPIED:
            if len(self.by_address) > MOST_REMEMBERED:
                self.by_address.clear()
            self.by_address[id(value)] = known
        return known

    def capture_atom(self, value: Any) -> Capture:
        text = text_of(value)
        number = self.add("atom " + escaped(text))
        if type(value) not in PLAIN or text.endswith(("…", ">")):
            self.inexact.add(number)
        return value if type(value) in PLAIN else UNCOPIED, number, 0

    def capture_flat(self, value: Any, depth: int) -> Capture | None:
        if type(value) not in (list, set, tuple) or len(value) > MOST_ITEMS:
            return None
        kinds = frozenset(map(type, value))  # Since True is equal to 1.
        if not kinds <= self.atoms.keys():
            return None
        key = type(value), kinds, frozenset(value) if type(value) is set else tuple(value)
        if len(self.by_content) > MOST_REMEMBERED:
            self.by_content.clear()
        return self.by_content.get(key) or self.by_content.setdefault(
            key, self.capture_integers(value) if kinds == {int} else self.capture_items(value, depth))

    def capture_integers(self, value: Any) -> Capture:
        """The commonest case, which needs no copy of its items."""
        known = self.atoms[int].get
        numbers_in = tuple([(known(it) or self.capture(it))[1] for it in (sorted(value) if type(value) is set else value)])
        number = self.add(f"{KINDS[type(value)]} {len(value)}{' %d' * len(value) % numbers_in}")
        if not self.inexact.isdisjoint(numbers_in):
            self.inexact.add(number)
        return type(value)(value), number, len(value)

    def capture_items(self, value: Any, depth: int) -> Capture:
        part = part_of(value)
        base = type(part) if type(part) in KINDS else next(it for it in KINDS if isinstance(part, it))
        items = itertools.chain(*part.items()) if base is dict else in_order(part) if KINDS[base] == "set" else part
        captured = [self.capture(item, depth + 1) for item in items]
        copies, numbers_in, _ = zip(*captured) if captured else ((), (), ())
        kind = "tuple" if isinstance(value, tuple) else KINDS[base]
        number = self.add(f"{kind} {len(value)}{' %d' * len(captured) % numbers_in}")
        if part is not value or not self.inexact.isdisjoint(numbers_in):
            self.inexact.add(number)
        if id(UNCOPIED) in map(id, copies):
            return UNCOPIED, number, len(value)
        return dict(zip(copies[::2], copies[1::2])) if base is dict else base(copies), number, len(value)


def in_order(members: set[Any]) -> list[Any]:
    """A set's own order differs from run to run."""
    if set(map(type, members)) <= {*PLAIN, tuple}:
        try:
            return sorted(members)
        except TypeError:
            pass
    return sorted(members, key=text_of)
