"""Says which submission is whose. Between two people it never guesses."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grader.intake.model import Download, Person
from grader.intake.roster import Roster

_SHARE_IDS = ("Canvas", "Moodle", "Blackboard")
"""Their downloads and their gradebooks know a student by the same id."""


@dataclass(frozen=True)
class Matching:
    pairs: dict[int, int]
    """From a submission's place to its person's place in the roster."""
    doubts: dict[int, str]
    """Why each of the other submissions has no person."""
    contested: frozenset[int]
    """People who may be the author of one of those."""


def match_people(authors: Sequence[Person], system: str, roster: Roster) -> Matching:
    people = [person for _, person in roster.people]
    by_key, by_name = _index(people, _keys), _index(people, name_forms)
    same_ids = system == roster.system and system in _SHARE_IDS
    options: dict[int, set[int]] = {}
    for at, author in enumerate(authors):
        keyed = _lookup(by_key, _keys(author)) or _lookup(by_key, {key.partition("@")[0] for key in _keys(author)})
        if same_ids and system != "Blackboard":
            keyed = {each for each in keyed if people[each].id == author.id}
        named = _lookup(by_name, name_forms(author))
        # An id from elsewhere can equal another person's by chance, so a name that says otherwise counts.
        options[at] = keyed if same_ids or not keyed else keyed & named or keyed | named if author.name else keyed
    taken = {next(iter(found)) for found in options.values() if len(found) == 1}
    for at, author in enumerate(authors):
        if not options[at] and not same_ids:
            named = _lookup(by_name, name_forms(author))
            if len(named) > 1 and " " in (author.name or ""):  # `Li Wei` is not `Wei Li`
                named = {each for each in named if _words(people[each]) == _words(author)} or named
            options[at] = named if len(named) > 1 else named - taken
    wanted = Counter(next(iter(found)) for found in options.values() if len(found) == 1)
    pairs, doubts = {}, {}
    for at, found in options.items():
        lines = ", ".join(str(roster.people[each][0].line) for each in sorted(found))
        if not found:
            doubts[at] = f"it matches nobody in {roster.table.path.name}"
        elif len(found) > 1:
            doubts[at] = f"it could be any of the people on lines {lines} of {roster.table.path.name}"
        elif wanted[next(iter(found))] > 1:
            doubts[at] = f"it and another submission both match line {lines} of {roster.table.path.name}"
        else:
            pairs[at] = next(iter(found))
    return Matching(pairs, doubts, frozenset(each for at in doubts for each in options[at]))


def with_roster(download: Download, roster: Roster) -> Download:
    people = [person for _, person in roster.people]
    matching = match_people([each.person for each in download.submissions], download.system, roster)
    submissions = []
    for at, submission in enumerate(download.submissions):
        if at in matching.pairs:
            author, listed = submission.person, people[matching.pairs[at]]
            keys = tuple(dict.fromkeys((*author.keys, *listed.keys)))
            submissions.append(
                replace(submission, person=Person(author.id, listed.name or author.name, listed.section, keys))
            )
        else:
            submissions.append(replace(submission, look=(*submission.look, matching.doubts[at])))
    accounted = {*matching.pairs.values(), *matching.contested}
    absent = tuple(person for at, person in enumerate(people) if at not in accounted)
    return replace(download, submissions=tuple(submissions), absent=absent)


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
    """Without leading zeros, which spreadsheets drop."""
    return {re.sub(r"^0+(?=\d+$)", "", unicodedata.normalize("NFC", key).casefold()) for key in person.keys}


def name_forms(person: Person) -> set[str]:
    """The name run together from each of its words on: `Jane Doe`, `Doe, Jane` and `doejane` all meet."""
    words = _words(person)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def _words(person: Person) -> list[str]:
    """Given names first, without accents."""
    last, _, first = unicodedata.normalize("NFKD", person.name or person.id).casefold().partition(",")
    plain = "".join(char for char in f"{first} {last}" if not unicodedata.combining(char) and char not in "'’")
    return re.findall(r"[^\W_]+", plain)
