"""Says which submission is whose. Between two people it never guesses.

An author is who a download says handed something in, and a person is a row of the roster.

1. Each author gets their options, the people that they may be: by id, login or address, and failing that by name.
2. Authors that are groups are set apart, with their members. See `groups`.
3. Any other author gets their person if they have just one option, and it is nobody else's only one.
4. A group gets those of its members who have no other submission.

Whatever is not settled so becomes a doubt, in words for the instructor.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from grader.intake.groups import Groups
from grader.intake.names import may_be_one_person, name_forms, name_words
from grader.intake.roster import Roster
from grader.intake.systems import BLACKBOARD, CANVAS, MOODLE
from grader.intake.values import Download, Person, Submission
from grader.intake.worksheet import Times, times_in

_SHARE_IDS = (CANVAS, MOODLE, BLACKBOARD)
"""Their downloads and their gradebooks know a student by the same id."""

_Places = dict[int, set[int]]
"""For the place of each author, the places of some people in the roster."""
_Index = dict[str, set[int]]
"""The places of the people who have each key, or each form of a name."""


@dataclass(frozen=True)
class Matching:
    """Who wrote what. Authors are known by their place in the matched list, and people by theirs in the roster."""

    people: dict[int, tuple[int, ...]]
    """Each author's person, or the members of their group."""
    groups: frozenset[int]
    """The authors that are groups."""
    doubts: dict[int, str]
    """Why an author has no person, or what else wants a look."""
    contested: frozenset[int]
    """People who may be the author of a submission that has no person."""


def match_people(authors: Sequence[Person], system: str, roster: Roster) -> Matching:
    """Finds in the roster the authors of a download from this system."""
    options = _options(authors, system, roster)
    groups = Groups(roster)
    members: _Places = {}
    alone: _Places = {}
    for at, author in enumerate(authors):
        if found := groups.members(author, system, options[at]):
            members[at] = found
        else:
            alone[at] = options[at]

    singles, doubts = _match_singles(authors, alone, system, roster, groups)
    claims = Counter(singles.values())
    for found in members.values():
        claims.update(found)
    free_members, group_doubts = _match_groups(members, claims, roster)
    doubts |= group_doubts
    contested = {place for at in doubts for place in members.get(at, options[at])}

    somebody_has_none = len(claims) < len(roster.people)
    if system == CANVAS and somebody_has_none:  # they may be a teammate
        for at, place in singles.items():
            if groups.bears_another_name(authors[at], place):
                doubts[at] = _may_be_a_group(authors[at], place, roster)

    people: dict[int, tuple[int, ...]] = {at: (place,) for at, place in singles.items()}
    return Matching(people | free_members, frozenset(members), doubts, frozenset(contested))


def _match_singles(
    authors: Sequence[Person], options: _Places, system: str, roster: Roster, groups: Groups
) -> tuple[dict[int, int], dict[int, str]]:
    """For the authors that are not groups: the person of each who has one, and the doubt about each of the rest."""
    wanted = _only_options(options)
    places = {}
    doubts = {}
    for at, found in options.items():
        if doubt := _doubt(found, wanted, roster):
            doubts[at] = doubt
            continue
        (place,) = found
        if system == roster.system == MOODLE and groups.bears_another_name(authors[at], place):
            doubts[at] = _may_be_a_group(authors[at], place, roster)
        else:
            places[at] = place
    return places, doubts


def _match_groups(
    members: _Places, claims: Counter[int], roster: Roster
) -> tuple[dict[int, tuple[int, ...]], dict[int, str]]:
    """For each group, the members whom no other submission claims, and a doubt if that is not all of them."""
    places = {}
    doubts = {}
    for at, found in members.items():
        free = {place for place in found if claims[place] == 1}
        if free:
            places[at] = tuple(sorted(free))
        if free != found:
            lines = _lines(found - free, roster)
            doubts[at] = f"it is a group's, but was not given to the members with another submission, on {lines}"
    return places, doubts


def with_roster(download: Download, roster: Roster) -> Download:
    """The download with the roster's names, a submission for each member of a group, and those who have none."""
    listed = [person for _, person in roster.people]
    authors = [each.person for each in download.submissions]
    matching = match_people(authors, download.system, roster)
    times = times_in(roster) if download.system == MOODLE else {}
    submissions: list[Submission] = []
    for at, submission in enumerate(download.submissions):
        if at in matching.doubts:
            submission = replace(submission, look=(*submission.look, matching.doubts[at]))
        if at not in matching.people:
            submissions.append(submission)
        for place in matching.people.get(at, ()):
            if at in matching.groups:
                person = _as_member(authors[at], listed[place], download.system)
            else:
                person = _as_listed(authors[at], listed[place])
            submissions.append(_with_times(replace(submission, person=person), times.get(place)))
    accounted = {place for places in matching.people.values() for place in places} | matching.contested
    absent = tuple(person for place, person in enumerate(listed) if place not in accounted)
    return replace(
        download,
        submissions=_with_distinct_ids(submissions),
        absent=absent,
        notices=(*download.notices, *roster.table.notices),
    )


def _with_times(submission: Submission, times: Times | None) -> Submission:
    return replace(submission, handed_in=times.handed_in, own_due=times.own_due) if times else submission


def _as_listed(author: Person, listed: Person) -> Person:
    """The author under their own id, with the roster's name and section, and the keys of both."""
    keys = tuple(dict.fromkeys((*author.keys, *listed.keys)))
    return Person(author.id, listed.name or author.name, listed.section, keys, author.group)


def _as_member(group: Person, listed: Person, system: str) -> Person:
    """One member of a group. On Canvas, the member whose id the download bears keeps that id."""
    id = group.id if system == CANVAS and group.id in listed.keys else listed.id
    return replace(listed, id=id, group=listed.group or group.name or group.id)


def _with_distinct_ids(submissions: Sequence[Submission]) -> tuple[Submission, ...]:
    """The submissions with any repeated id numbered: an unmatched group's can equal that of another's member."""
    seen: Counter[str] = Counter()
    members_first = sorted(range(len(submissions)), key=lambda at: submissions[at].person.group is None)
    distinct = list(submissions)
    for at in members_first:
        person = submissions[at].person
        seen[person.id] += 1
        if seen[person.id] > 1:
            numbered = replace(person, id=f"{person.id} ({seen[person.id]})", keys=())
            distinct[at] = replace(submissions[at], person=numbered)
    return tuple(distinct)


def _options(authors: Sequence[Person], system: str, roster: Roster) -> _Places:
    """The people that each author may be: by id, login or address, and failing that by name."""
    people = [person for _, person in roster.people]
    by_key = _index(people, _keys)
    by_name = _index(people, name_forms)
    same_ids = system == roster.system and system in _SHARE_IDS
    options = {}
    for at, author in enumerate(authors):
        keyed = _with_a_key_of(author, by_key)
        if same_ids and system != BLACKBOARD:
            keyed = _narrowed_to_own_id(keyed, author, people, by_key)
        elif keyed and author.name and not same_ids:
            keyed = _held_against_name(keyed, author, system, by_name)
        options[at] = keyed
    taken = set(_only_options(options))
    for at, author in enumerate(authors):
        may_go_by_name = author.group or not same_ids
        if not options[at] and may_go_by_name:
            named = _with_the_name_of(author, people, by_name)
            options[at] = named if len(named) > 1 else named - taken
    return options


def _with_a_key_of(author: Person, by_key: _Index) -> set[int]:
    """The people who share a key with the author, or else the login in one of the author's addresses."""
    keys = _keys(author)
    logins = {key.partition("@")[0] for key in keys}
    return _lookup(by_key, keys) or _lookup(by_key, logins)


def _narrowed_to_own_id(keyed: set[int], author: Person, people: Sequence[Person], by_key: _Index) -> set[int]:
    """Those whose id in the system is the author's, or else those with the author's login or address."""
    # The gradebook has other numbers too, such as a student number, which must not pass for its own id.
    found = {place for place in keyed if people[place].id == author.id}
    if not found:
        found = _lookup(by_key, {key for key in _keys(author) if not key.isdigit()})
    if author.group and author.name:  # a member's id comes from a roster, and may be of another kind
        found = {place for place in found if may_be_one_person(author.name, people[place].name or author.name)}
    return found


def _held_against_name(keyed: set[int], author: Person, system: str, by_name: _Index) -> set[int]:
    """Those who have both the author's key and their name. If nobody has both, all who have either."""
    # An id from elsewhere can equal another person's by chance, so a name that says otherwise counts.
    named = _lookup(by_name, name_forms(author))
    has_only_moodles_number = system == MOODLE and not author.group and _keys(author) == {author.id}
    if has_only_moodles_number and not named:
        return set()  # that number means nothing outside its worksheet
    return (keyed & named) or (keyed | named)


def _with_the_name_of(author: Person, people: Sequence[Person], by_name: _Index) -> set[int]:
    """The people with the author's name. Among several the order of its words counts: `Li Wei` is not `Wei Li`."""
    named = _lookup(by_name, name_forms(author))
    if len(named) > 1 and author.name and " " in author.name:
        words = name_words(author.name)
        in_same_order = {place for place in named if name_words(people[place].name or "") == words}
        return in_same_order or named
    return named


def _only_options(options: _Places) -> Counter[int]:
    """For each person, how many authors can be nobody else."""
    return Counter(place for found in options.values() if len(found) == 1 for place in found)


def _doubt(found: set[int], wanted: Counter[int], roster: Roster) -> str:
    """Why an author with these options gets no person. Empty if they do get one."""
    if not found:
        return f"it matches nobody in {roster.table.path.name}"
    if len(found) > 1:
        return f"it could be any of the people on {_lines(found, roster)}"
    if wanted[min(found)] > 1:
        return f"it and another submission both match {_lines(found, roster)}"
    return ""


def _may_be_a_group(author: Person, place: int, roster: Roster) -> str:
    return (
        f"it was handed in as “{author.name}”, but {author.id} is {roster.person_at(place).name} on"
        f" {_lines({place}, roster)}. If it is a group's, grade with a --roster that has a `group` column"
    )


def _lines(places: set[int], roster: Roster) -> str:
    """Where these people stand, as in `lines 3, 7 of roster.csv`."""
    numbers = ", ".join(str(roster.row_at(place).line) for place in sorted(places))
    return f"line{'s' if len(places) > 1 else ''} {numbers} of {roster.table.path.name}"


def _index(people: Sequence[Person], forms: Callable[[Person], set[str]]) -> _Index:
    index: defaultdict[str, set[int]] = defaultdict(set)
    for at, person in enumerate(people):
        for form in forms(person):
            index[form].add(at)
            if "@" in form:
                index[form.partition("@")[0]].add(at)
    return index


def _lookup(index: _Index, forms: set[str]) -> set[int]:
    return {at for form in forms for at in index.get(form, ())}


def _keys(person: Person) -> set[str]:
    """The person's ids, logins and addresses, without the leading zeros that spreadsheets drop."""
    folded = (unicodedata.normalize("NFC", key).casefold() for key in person.keys)
    return {re.sub(r"^0+(?=\d+$)", "", key) for key in folded}
