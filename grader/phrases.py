"""A wording that the judge cannot vouch for. Each is one row in the table that a person answers."""

from dataclasses import dataclass, field
from typing import Literal
from unicodedata import normalize

from grader.cache import digest

Answer = Literal["same", "wrong", "open"]


@dataclass(frozen=True)
class Phrase:
    model: str
    student: str
    """These two are lines, with `{1}` and `{2}` for results, and `{_}` for other values. One may be empty."""
    model_example: str = field(default="", compare=False)
    student_example: str = field(default="", compare=False)
    answer: Answer = "open"
    line: int | None = field(default=None, compare=False)
    """Of the student's example on its screen, from 0."""
    is_trace: bool = field(default=False, compare=False)
    """It is a further line whose values vary."""
    is_guess: bool = field(default=False, compare=False)
    """More than a label differs: the output is only right if it is read in a way that the judge has searched for."""

    def key_in(self, program: str) -> str:
        """What it is known by, whatever its capitals, spacing and punctuation."""
        lines = (normalize("NFKC", line).casefold().translate(_NO_PUNCTUATION) for line in (self.model, self.student))
        return digest(program, *(" ".join(line.split()) for line in lines))[:16]


_NO_PUNCTUATION = str.maketrans(dict.fromkeys(".,:;!'\"=", " "))
MOST_PHRASES = 20
"""Of one program. One that has so many stays on the look list."""
UNCONFIRMED = "A person will look at whether it means the same. To settle that, use the wording that is expected."
CONFIRMED = "The results are right. Make the text match the examples character for character."
UNCONFIRMED_TRACE = "A person will look at whether the rest is right. To settle that, remove those lines."
CONFIRMED_TRACE = "The results are right. Remove those lines."
