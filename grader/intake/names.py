"""Names as different systems write them."""

import re
import unicodedata

from grader.intake.values import Person


def name_words(name: str) -> list[str]:
    """The words of a name, given names first, in small letters and without accents."""
    last, _, first = unicodedata.normalize("NFKD", name).casefold().partition(",")
    plain = "".join(char for char in f"{first} {last}" if not unicodedata.combining(char) and char not in "'’")
    return re.findall(r"[^\W_]+", plain)


def squashed(name: str) -> str:
    """`Team 1` as `team1`, which is how Canvas writes it in a file's name."""
    return "".join(name_words(name.replace(",", " ")))


def name_forms(person: Person) -> set[str]:
    """The name run together from each of its words on: `Jane Doe`, `Doe, Jane` and `doejane` all meet."""
    words = name_words(person.name or person.id)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def may_be_one_person(one: str, other: str) -> bool:
    """Whether two names can be one person's: in another order, run together, or with a middle name more."""
    return _is_mostly_made_of(one, other) or _is_mostly_made_of(other, one)


def _is_mostly_made_of(name: str, other: str) -> bool:
    whole = squashed(name)
    words = set(name_words(other))
    shared = [word for word in words if word in whole]
    # One word in common is too little: a group may be called `A`, or after one of its members.
    shares_enough_words = len(shared) >= min(2, len(words))
    shares_most_letters = sum(map(len, shared)) >= 0.6 * len(whole)
    return shares_enough_words and shares_most_letters
