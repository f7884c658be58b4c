"""Names as different systems write them."""

import re
import unicodedata

from grader.intake.model import Person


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
    words, others = set(name_words(one)), set(name_words(other))
    if words <= others or others <= words:
        return True
    # Run together, a name is little more than the words of the other. A letter or two could stand in any name.
    for joined, parts in ((squashed(one), others), (squashed(other), words)):
        if sum(len(word) for word in parts if word in joined) >= max(3, 0.6 * len(joined)):
            return True
    return False
