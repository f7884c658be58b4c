"""Tells a group's submission from a student's.

Neither Canvas nor Moodle marks one. Both put the group's name where a student's would stand. Canvas then gives
one member's id, and Moodle the group's own number, which can equal some student's. So the name is the evidence:
it is a group's in the roster, or at least not the name of the student whose number it bears.
"""

from collections import Counter, defaultdict

from grader.intake.names import may_be_one_person, name_forms, squashed
from grader.intake.roster import Roster
from grader.intake.systems import CANVAS, MOODLE
from grader.intake.values import Person


class Groups:
    """The groups of a roster. People are known by their place in it."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._name_counts = Counter(person.name for _, person in roster.people)
        self._members: defaultdict[str, set[int]] = defaultdict(set)
        has_group_column = bool(roster.columns["group"])
        for at, (row, person) in enumerate(roster.people):
            names = [person.group or ""]
            if roster.system == MOODLE and not has_group_column:  # its title may be in a language that we do not know
                names = list(row.cells[2:])
            for name in filter(None, map(squashed, names)):
                self._members[name].add(at)

    def members(self, author: Person, system: str, matched: set[int]) -> set[int]:
        """The group that handed this in, if one did. `matched` are the people whom the author's id or name fits."""
        name = author.name or author.id
        members = self._members.get(squashed(name), set())
        if system == MOODLE:
            is_own_name = any(name_forms(author) & name_forms(self._roster.person_at(at)) for at in matched)
            return set() if is_own_name else members
        if system == CANVAS:
            return members if matched <= members else set()
        return set() if matched else members

    def bears_another_name(self, author: Person, at: int) -> bool:
        """Whether the roster gives the person with the author's number a name that cannot be the author's."""
        row, person = self._roster.people[at]
        if not author.name or not person.name:
            return False
        # In anonymous marking the author's name is the word in `Participant 5521`.
        identifier = row.value(self._roster.columns["key"][0])
        is_anonymous = squashed(identifier) == squashed(f"{author.name}{person.id}")
        tells_people_apart = self._name_counts[person.name] < max(2, len(self._roster.people))
        return tells_people_apart and not is_anonymous and not may_be_one_person(author.name, person.name)
