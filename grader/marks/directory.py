"""Whom a key in a file of overrides or adjustments means."""

import re
from collections import defaultdict
from collections.abc import Sequence

from grader.errors import suggest
from grader.intake.names import name_forms
from grader.intake.values import Person
from grader.text import visible

_MOST_SUGGESTIONS = 20
"""Each suggestion looks through the whole class."""


class Directory:
    """The people of a class, each found in constant time by id, login, name or group."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.ids = dict.fromkeys(person.id for person in people)
        self._by_key: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._by_name: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._by_group: defaultdict[str, list[str]] = defaultdict(list)
        self._by_number: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._suggestions = 0
        for person in people:
            for key in (person.id, person.name or "", *person.keys):
                self._by_number[key.lstrip("0")][person.id] = None
                self._by_key[key.casefold()][person.id] = None
            for form in name_forms(person) if person.name else ():
                self._by_name[form][person.id] = None
            if person.group:
                self._by_group[person.group.casefold()].append(person.id)

    def people_named(self, key: str) -> list[str]:
        if key in self.ids:
            return [key]
        if key.casefold() in self._by_key:
            return list(self._by_key[key.casefold()])
        number = re.fullmatch(r"(\d+)(?:[.,]0+)?", key)  # a spreadsheet drops the zeros in front, and may add decimals
        if number and number[1] in self._by_number:
            return list(self._by_number[number[1]])
        return sorted({id for form in name_forms(Person(key)) for id in self._by_name.get(form, ())})

    def members_of(self, key: str) -> list[str]:
        return self._by_group.get(key.casefold(), [])

    def mismatch(self, key: str) -> str:
        """What to say of a key that means nobody."""
        self._suggestions += 1
        hint = suggest(key, self.ids) if self._suggestions <= _MOST_SUGGESTIONS else ""
        ending = f": {hint}" if "mean" in hint else "."
        return f"`{visible(key)}` matches no student, so it was not applied{ending}"
