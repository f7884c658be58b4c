"""Says which submission is whose. Between two people it never guesses."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grader.intake.columns import BLACKBOARD, CANVAS, MOODLE
from grader.intake.groups import Groups
from grader.intake.names import may_be_one_person, name_forms, name_words
from grader.intake.roster import Roster
from grader.intake.values import Download, Person, Submission

_SHARE_IDS = (CANVAS, MOODLE, BLACKBOARD)
"""Their downloads and their gradebooks know a student by the same id."""


@dataclass(frozen=True)
class Matching:
    """Authors are known by their place in the list that was matched, and people by theirs in the roster."""

    people: dict[int, tuple[int, ...]]
    """Each author's person, or the members of their group."""
    groups: frozenset[int]
    """The authors that are groups."""
    doubts: dict[int, str]
    """Why an author has no person, or what else wants a look."""
    contested: frozenset[int]
    """People who may be the author of a submission that has no person."""


def match_people(authors: Sequence[Person], system: str, roster: Roster) -> Matching:
    options = _options(authors, system, roster)
    groups = Groups(roster)
    members = {at: found for at, author in enumerate(authors) if (found := groups.members(author, system, options[at]))}
    alone = {at: found for at, found in options.items() if at not in members}
    wanted = Counter(person for found in alone.values() if len(found) == 1 for person in found)
    people, doubts = dict[int, tuple[int, ...]](), dict[int, str]()
    for at, found in alone.items():
        if doubt := _doubt(found, wanted, roster):
            doubts[at] = doubt
        elif system == roster.system == MOODLE and groups.bears_another_name(authors[at], min(found)):
            doubts[at] = _may_be_a_group(authors[at], min(found), roster)
        else:
            people[at] = (min(found),)

    claimed = Counter(person for found in (*people.values(), *members.values()) for person in found)
    for at, found in members.items():
        if free := tuple(sorted(person for person in found if claimed[person] == 1)):
            people[at] = free
        if len(free) < len(found):
            lines = _lines(found.difference(free), roster)
            doubts[at] = f"it is a group's, but was not given to the members with another submission, on {lines}"

    contested = {person for at in doubts for person in members.get(at, options[at])}
    if system == CANVAS and len(claimed) < len(roster.people):  # somebody has no submission, and may be a teammate
        for at in (each for each in alone if each in people):
            if groups.bears_another_name(authors[at], people[at][0]):
                doubts[at] = _may_be_a_group(authors[at], people[at][0], roster)
    return Matching(people, frozenset(members), doubts, frozenset(contested))


def with_roster(download: Download, roster: Roster) -> Download:
    """The download with the roster's names, a submission for each member of a group, and those who have none."""
    listed = [person for _, person in roster.people]
    authors = [each.person for each in download.submissions]
    matching = match_people(authors, download.system, roster)
    submissions: list[Submission] = []
    for at, submission in enumerate(download.submissions):
        if at in matching.doubts:
            submission = replace(submission, look=(*submission.look, matching.doubts[at]))
        if at not in matching.people:
            submissions.append(submission)
        for place in matching.people.get(at, ()):
            combine = _as_member if at in matching.groups else _as_listed
            submissions.append(replace(submission, person=combine(authors[at], listed[place], download.system)))
    accounted = {place for places in matching.people.values() for place in places} | matching.contested
    absent = tuple(person for place, person in enumerate(listed) if place not in accounted)
    return replace(
        download,
        submissions=_with_distinct_ids(submissions),
        absent=absent,
        notices=(*download.notices, *roster.table.notices),
    )


def _as_listed(author: Person, listed: Person, _system: str) -> Person:
    keys = tuple(dict.fromkeys((*author.keys, *listed.keys)))
    return Person(author.id, listed.name or author.name, listed.section, keys)


def _as_member(group: Person, listed: Person, system: str) -> Person:
    id = group.id if system == CANVAS and group.id in listed.keys else listed.id
    return replace(listed, id=id, group=listed.group or group.name or group.id)


def _with_distinct_ids(submissions: Sequence[Submission]) -> tuple[Submission, ...]:
    """The number of a group that has no members here can equal the id of another group's member."""
    seen: Counter[str] = Counter()
    members_first = sorted(range(len(submissions)), key=lambda at: submissions[at].person.group is None)
    distinct = list(submissions)
    for at in members_first:
        person = submissions[at].person
        seen[person.id] += 1
        if seen[person.id] > 1:
            distinct[at] = replace(
                submissions[at], person=replace(person, id=f"{person.id} ({seen[person.id]})", keys=())
            )
    return tuple(distinct)


def _options(authors: Sequence[Person], system: str, roster: Roster) -> dict[int, set[int]]:
    """The people that each author may be: by id, login or address, and failing that by name."""
    people = [person for _, person in roster.people]
    by_key, by_name = _index(people, _keys), _index(people, name_forms)
    same_ids = system == roster.system and system in _SHARE_IDS
    options = {}
    for at, author in enumerate(authors):
        keys = _keys(author)
        keyed = _lookup(by_key, keys) or _lookup(by_key, {key.partition("@")[0] for key in keys})
        if same_ids and system != BLACKBOARD:
            # The gradebook has other numbers too, such as a student number, which must not pass for its own id.
            by_login = _lookup(by_key, {key for key in keys if not key.isdigit()})
            keyed = {each for each in keyed if people[each].id == author.id} or by_login
            if author.group and author.name:  # a member's id comes from a roster, and may be of another kind
                keyed = {each for each in keyed if may_be_one_person(author.name, people[each].name or author.name)}
        elif keyed and author.name and not same_ids:
            # An id from elsewhere can equal another person's by chance, so a name that says otherwise counts.
            named = _lookup(by_name, name_forms(author))
            keyed = (keyed & named) or (keyed | named)
            if system == MOODLE and not named and not author.group and keys == {author.id}:
                keyed = set()  # Moodle's number means nothing outside its worksheet
        options[at] = keyed
    taken = {person for found in options.values() if len(found) == 1 for person in found}
    for at, author in enumerate(authors):
        if not options[at] and (author.group or not same_ids):
            named = _lookup(by_name, name_forms(author))
            if len(named) > 1 and author.name and " " in author.name:  # `Li Wei` is not `Wei Li`
                words = name_words(author.name)
                named = {each for each in named if name_words(people[each].name or "") == words} or named
            options[at] = named if len(named) > 1 else named - taken
    return options


def _doubt(found: set[int], wanted: Counter[int], roster: Roster) -> str:
    if not found:
        return f"it matches nobody in {roster.table.path.name}"
    if len(found) > 1:
        return f"it could be any of the people on {_lines(found, roster)}"
    if wanted[min(found)] > 1:
        return f"it and another submission both match {_lines(found, roster)}"
    return ""


def _may_be_a_group(author: Person, place: int, roster: Roster) -> str:
    return (
        f"it was handed in as “{author.name}”, but {author.id} is {roster.people[place][1].name} on"
        f" {_lines({place}, roster)}. If it is a group's, grade with a --roster that has a `group` column"
    )


def _lines(places: set[int], roster: Roster) -> str:
    numbers = ", ".join(str(roster.people[place][0].line) for place in sorted(places))
    return f"line{'s' if len(places) > 1 else ''} {numbers} of {roster.table.path.name}"


def _index(people: Sequence[Person], forms: Callable[[Person], set[str]]) -> dict[str, set[int]]:
    index: defaultdict[str, set[int]] = defaultdict(set)
    for at, person in enumerate(people):
        for form in forms(person):
            index[form].add(at)
            if "@" in form:
                index[form.partition("@")[0]].add(at)
    return index


def _lookup(index: dict[str, set[int]], forms: set[str]) -> set[int]:
    return {at for form in forms for at in index.get(form, ())}


def _keys(person: Person) -> set[str]:
    """The person's ids, logins and addresses, without the leading zeros that spreadsheets drop."""
    return {re.sub(r"^0+(?=\d+$)", "", unicodedata.normalize("NFC", key).casefold()) for key in person.keys}
