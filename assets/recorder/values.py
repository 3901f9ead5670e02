"""Numbers each distinct value, so that a recording holds only what changes. No code of the program's
own is run for this, not even a `__repr__`. A number is kept as it is written: a space and its digits."""
from __future__ import annotations

import collections
import itertools
import numbers
import operator
from collections.abc import Callable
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
MOST_REMEMBERED = 100_000
ONLY_INTEGERS = {int}
UNKNOWN = object()

Number = str


def escaped(text: str) -> str:
    """In printable ASCII, which survives any editor or mail."""
    if text.isascii() and text.isprintable() and "\\" not in text:
        return text
    return "".join(c if " " <= c <= "~" and c != "\\" else f"\\{ord(c):x};" for c in text)


def is_from_numpy(kind: type) -> bool:
    return kind.__module__ == "numpy" and hasattr(kind, "tolist")


def attributes_of(value: object) -> dict[str, Any]:
    try:
        attributes: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return attributes


def text_of(value: object) -> str:
    if type(value) is int and value.bit_length() > 3 * LONGEST_TEXT:
        return f"<{value.bit_length()} bits>"
    if type(value) in PLAIN or (isinstance(value, numbers.Number) and type(value).__module__ in ("fractions", "decimal")):
        text = repr(value[:LONGEST_TEXT] if isinstance(value, (str, bytes)) else value)
        return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
    first = next((it for it in attributes_of(value).values() if type(it) in (int, str)), None)
    return f"<{type(value).__name__}{'' if first is None else ' ' + text_of(first)}>"


def kept_items(value: Any, base: Any, length: int) -> list[Any]:
    """All the items, or else the latest. It asks the base class, since a subclass may have methods of its own."""
    whole = base.items(value) if base is dict else base.__iter__(value)
    if length <= MOST_ROWS or (length <= MOST_ITEMS and type(next(base.__iter__(value))) is not list):
        items = list(whole)
    elif base in (set, frozenset):
        items = list(itertools.islice(whole, LATEST))
    elif base is tuple:
        items = list(tuple.__getitem__(value, slice(-LATEST, None)))
    else:
        items = list(itertools.islice(reversed(whole) if base is dict else base.__reversed__(value), LATEST))[::-1]
    if base is dict:
        return list(itertools.chain(*items))
    return in_order(items) if base in (set, frozenset) else items


def in_order(members: list[Any]) -> list[Any]:
    """A set's own order differs from run to run."""
    if set(map(type, members)) <= {*PLAIN, tuple}:
        try:
            return sorted(members)
        except TypeError:
            pass
    return sorted(members, key=text_of)


class Atoms(dict[Any, Number]):
    """The numbers of the values of one plain type. To look one up runs no Python, and so is quick."""

    def __init__(self, owner: Values) -> None:
        self.owner = owner

    def __missing__(self, value: object) -> Number:
        number = self[value] = self.owner.atom(value)
        return number


class FlatCollections(dict[Any, Number]):
    """The same for lists or sets of plain values. A list is looked up as a tuple, and a set as a frozenset."""

    def __init__(self, owner: Values, base: type) -> None:
        self.owner, self.base = owner, base

    def __missing__(self, items: Any) -> Number:
        values = self.owner
        if set(map(type, items)) == ONLY_INTEGERS:
            parts = "".join(map(values.atoms[int], items if self.base is list else sorted(items)))
            number = values.add(f"{self.base.__name__} {len(items)}{parts}")
        else:
            number = values.item_by_item(self.base(items), self.base, 1)
        if len(self) > MOST_REMEMBERED:
            self.clear()
        self[items] = number
        return number


class Table:
    """A list of lists, as it was when it was last looked at."""

    __slots__ = ("length", "number", "parts", "rows")

    def __init__(self, length: int, rows: list[Any], parts: list[Number], number: Number) -> None:
        self.length, self.number = length, number
        self.rows, self.parts = rows, parts  # Copies of those that are kept, and their numbers.


class Values:
    def __init__(self) -> None:
        self.lines: dict[str, Number] = {}  # In the order of their numbers.
        self.size = 0
        self.inexact: set[Number] = set()  # Unequal values may share one of these.
        self.may_look_up = True  # It may not if the program has an `__eq__` or a `__hash__`, which that could run.
        self.atoms = {kind: Atoms(self).__getitem__ for kind in PLAIN}
        # True is equal to 1, so each type of item has a table of its own.
        self.lists = {kind: FlatCollections(self, list) for kind in (*PLAIN, tuple)}
        self.sets = FlatCollections(self, set)
        self.tables: dict[int, Table] = {}  # By address.

    def add(self, line: str) -> Number:
        number = self.lines.get(line)
        if number is None:
            number = self.lines[line] = f" {len(self.lines)}"
            self.size += len(line)
        return number

    def atom(self, value: object) -> Number:
        text = text_of(value)
        number = self.add("atom " + escaped(text))
        if text.endswith(("…", ">")):
            self.inexact.add(number)
        return number

    def collection(self, base: Any, length: int, parts: list[Number]) -> Number:
        number = self.add(f"{KINDS[base]} {length}{''.join(parts)}")
        if len(parts) < length * (2 if base is dict else 1) or (self.inexact and not self.inexact.isdisjoint(parts)):
            self.inexact.add(number)
        return number

    def reader_for(self, kind: type) -> Callable[[Any], Number]:
        """The quickest way to the number of a value of that type."""
        return self.atoms.get(kind) or (self.of_list if kind is list else self.of_set if kind is set else self.number)

    def of_set(self, value: set[Any], depth: int = 0) -> Number:
        if len(value) <= MOST_ITEMS and self.may_look_up:
            return self.sets[frozenset(value)]
        return self.item_by_item(value, set, depth)

    def of_list(self, value: list[Any], depth: int = 0) -> Number:
        try:
            if self.may_look_up and value and type(value[0]) is list:
                known = self.tables.get(id(value))
                if known and known.length == len(value) and (
                        known.rows == value if known.length <= MOST_ROWS else known.rows[-1] == value[-1]):
                    return known.number
                return self.of_table(value, known)
            if self.may_look_up and len(value) <= MOST_ITEMS:
                return self.lists[type(value[0]) if value else int][tuple(value)]
        except (KeyError, TypeError, ValueError):  # It holds something that has no hash, or no truth value.
            self.tables.pop(id(value), None)
        return self.item_by_item(value, list, depth)

    def of_table(self, value: list[Any], known: Table | None) -> Number:
        """Of a list of flat lists. Most often a grid has one new row, or a list of results one more at its end."""
        latest = value if len(value) <= MOST_ROWS else value[-LATEST:]
        if known and len(known.rows) == len(latest):
            rows, parts = known.rows, known.parts
            if known.length != len(value):
                rows.append(rows.pop(0))
                parts.append(parts.pop(0))
        else:
            rows, parts = [UNKNOWN] * len(latest), [""] * len(latest)
        for i in itertools.compress(itertools.count(), map(operator.ne, rows, latest)):
            row = latest[i]
            if type(row) is not list or len(row) > MOST_ITEMS:
                raise TypeError
            rows[i], parts[i] = row[:], self.lists[type(row[0]) if row else int][tuple(row)]
        if len(self.tables) > MOST_ROWS:
            self.tables.clear()
        known = self.tables[id(value)] = Table(len(value), rows, parts, self.collection(list, len(value), parts))
        return known.number

    def number(self, value: Any, depth: int = 0) -> Number:
        kind = type(value)
        if kind in self.atoms:
            return self.atoms[kind](value)
        if is_from_numpy(kind) and value.size <= MOST_ROWS * MOST_ITEMS:
            return self.number(value.tolist(), depth)
        if depth >= DEEPEST or not issubclass(kind, COLLECTIONS):
            return self.atom(value)
        if kind is list or kind is set:
            return self.of_list(value, depth) if kind is list else self.of_set(value, depth)
        return self.item_by_item(value, kind if kind in KINDS else next(it for it in KINDS if issubclass(kind, it)), depth)

    def item_by_item(self, value: Any, base: Any, depth: int) -> Number:
        length, atoms = base.__len__(value), self.atoms
        return self.collection(base, length, [atoms[type(it)](it) if type(it) in atoms else self.number(it, depth + 1)
                                              for it in kept_items(value, base, length)])
