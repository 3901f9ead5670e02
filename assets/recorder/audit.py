"""Finds the two classic bugs: a change that a failed call leaves behind, and a result stored without a copy."""
from __future__ import annotations

import gc
from collections.abc import Iterator
from typing import Any, NamedTuple

from .calls import Call, Change, Result
from .intent import should_be_undone
from .scopes import variables_of
from .study import Effect, Site
from .values import UNCOPIED, Values, part_of

MUTABLE = (list, set, dict)


class Finding(NamedTuple):
    kind: str
    line: int
    name: str
    where: Call | Result
    site: Site | None = None


class Store(NamedTuple):
    name: str
    value: Any
    number: int
    where: Result


class Spy:
    """Stands in for a list with stale places. To leave them is harmless if they are written before they are read."""

    def __init__(self, audit: Audit, target: Any) -> None:
        self.audit, self.target = audit, target
        self.places = audit.stale[id(target)][1]

    def place(self, index: Any) -> Any:
        return index + len(self.target) if isinstance(self.target, list) and type(index) is int and index < 0 else index

    def read(self, index: Any) -> None:
        if not isinstance(index, slice) and (stale := self.places.get(self.place(index))):
            self.audit.report(stale)

    def __getitem__(self, index: Any) -> Any:
        value = self.target[index]
        self.read(index)
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        self.target[index] = value
        if isinstance(index, slice):
            self.places.clear()
        else:
            self.places.pop(self.place(index), None)

    def __delitem__(self, index: Any) -> None:
        del self.target[index]
        self.places.clear()

    def __iter__(self) -> Iterator[Any]:
        for index, item in enumerate(self.target):
            if isinstance(self.target, list):
                self.read(index)
            yield item


def is_whole(target: Any) -> bool:
    """Whether its copy has every place."""
    return isinstance(target, (list, dict)) and part_of(target) is target and all(
        part_of(row) is row for row in target if isinstance(row, list))


def not_undone(call: Call, change: Change) -> Finding:
    return Finding("not-undone", change.site.statement.lineno, change.site.name, call, change.site)


def is_shared_with(caller: Call, target: Any) -> bool:
    return caller.frame is not None and any(it is target for it in variables_of(caller.frame))


def differences(now: Any, before: Any) -> Iterator[tuple[Any, Any]]:
    """Each list or dict with an index at which it has changed, or with None if its length has."""
    if len(now) != len(before):
        yield now, None
        return
    for index in now if isinstance(now, dict) else range(len(now)):
        old = before.get(index) if isinstance(before, dict) else before[index]
        if isinstance(now[index], (list, dict)) and type(old) is type(now[index]):
            yield from differences(now[index], old)
        elif now[index] != old:
            yield now, index


class Audit:
    def __init__(self, values: Values) -> None:
        self.values = values
        self.found: dict[tuple[str, int], Finding] = {}
        self.stale: dict[int, tuple[Any, dict[Any, Finding]]] = {}  # By a list's address: it, and its places.
        self.stores: dict[Site, list[Store]] = {}
        self.offers: dict[int, int] = {}
        self.undone: set[str] = set()  # The names that some failed call has restored.
        self.left_by_roots: list[Finding] = []

    def report(self, finding: Finding) -> None:
        self.found.setdefault((finding.kind, finding.line), finding)
        self.stale = {address: it for address, it in self.stale.items()
                      if any(other.site is not finding.site for other in it[1].values())}

    def spy(self, target: Any) -> Any:
        return Spy(self, target) if id(target) in self.stale else target

    def is_as_before(self, change: Change) -> bool:
        """To undo a 0 with False is as good."""
        copy, number, length = self.values.capture(change.target)
        return number == change.number or (copy is not UNCOPIED and (copy, length) == (change.copy, change.length))

    def touch(self, call: Call, site: Site, target: Any) -> None:
        """Just before the change."""
        if call.suspects:
            self.acquit(call)
        if call.latest_sites is None:
            call.latest_sites = [site]
        elif site not in call.latest_sites:
            call.latest_sites.append(site)
        if call.changes is None:
            call.changes = {}
        earlier = call.changes.get(id(target))
        is_first = not earlier or (earlier.site is not site and site.effect is earlier.site.effect is Effect.GROW
                                   and self.is_as_before(earlier))
        if is_first and should_be_undone(site, call.function):
            call.changes[id(target)] = Change(site, target, *self.values.capture(target))

    def descend(self, caller: Call) -> None:
        for site in caller.latest_sites or ():
            site.is_choice = True
            site.leads = site.leads or not any(
                isinstance(it, Call) and it.function.is_recursive for it in caller.events)
        caller.latest_sites = None
        if caller.suspects:
            self.convict(caller)

    def leave(self, call: Call, caller: Call | None, has_failed: bool) -> None:
        if call.suspects:
            self.convict(call)
        for change in call.changes.values() if has_failed and call.changes else ():
            finding = not_undone(call, change)
            if self.is_as_before(change):
                self.undone.add(change.site.name)
            elif not caller:
                if call.function.can_fail and change.site.effect is not Effect.SET:
                    self.left_by_roots.append(finding)
            elif (finding.kind, finding.line) not in self.found and is_shared_with(caller, change.target):
                if change.site.effect is not Effect.SET or self.mark_stale(change, finding):
                    caller.suspects = [*(caller.suspects or ()), (call, change)]
        call.changes = call.latest_sites = None

    def mark_stale(self, change: Change, finding: Finding) -> bool:
        """Returns whether a key was added, which anything that looks at the dict will see."""
        if change.copy is UNCOPIED or not is_whole(change.target):
            return False
        for target, index in differences(change.target, change.copy):
            if index is None:
                return True
            self.stale.setdefault(id(target), (target, {}))[1].setdefault(index, finding)
        return False

    def acquit(self, caller: Call) -> None:
        """Some programs have the caller tidy up after the call, or go back to a copy."""
        suspects, caller.suspects = caller.suspects or [], []
        for call, change in suspects:
            if self.is_as_before(change) or self.is_as_before((caller.changes or {}).get(id(change.target), change)):
                self.undone.add(change.site.name)
            else:
                caller.suspects.append((call, change))

    def convict(self, caller: Call) -> None:
        self.acquit(caller)
        for call, change in caller.suspects or ():
            self.report(not_undone(call, change))
        caller.suspects = None

    def offer(self, name: str, value: Any, where: Result) -> None:
        """To yield one list again and again does no harm, unless whoever takes it keeps it."""
        if not isinstance(value, MUTABLE):
            return
        self.offers[where.line] = self.offers.get(where.line, 0) + 1
        if self.offers[where.line] == 3 and any(
                type(it) is list and sum(item is value for item in it) > 1 for it in gc.get_referrers(value)):
            self.report(Finding("not-copied", where.line, name, where))

    def store(self, site: Site, value: Any, where: Result) -> None:
        stores = self.stores.setdefault(site, [])
        if isinstance(value, MUTABLE) and len(stores) < 20:
            stores.append(Store(site.stored_name, value, where.value, where))

    def findings(self) -> list[Finding]:
        """One for each name: what a call inherits from those below it is no further bug."""
        found = list(self.found.values())
        found += [it for it in self.left_by_roots if it.name not in self.undone]
        found = [it for it in found if isinstance(it.where, Result) or (it.site and it.site.is_choice and (
            it.site.leads or it.site.effect is not Effect.SET or it.where.function.returns_value))]
        for stores in self.stores.values():
            found += [Finding("not-copied", it.where.line, it.name, it.where) for it in stores
                      if self.is_shared(it, stores) and self.values.number(it.value) != it.number]
        return list({(it.kind, it.name): it for it in reversed(found)}.values())[::-1]

    def is_shared(self, store: Store, stores: list[Store]) -> bool:
        """Whether it, or its first row, is the search's own or is stored once more."""
        def parts(value: Any) -> set[int]:
            return {id(value), id(value[0])} if isinstance(value, list) and value and isinstance(
                value[0], MUTABLE) else {id(value)}
        return store.name in self.undone or any(
            other is not store and parts(other.value) & parts(store.value) for other in stores)
