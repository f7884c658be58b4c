"""What results store of the contest."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["none", "verified", "underclaimed", "overclaimed", "no-count", "unclear"]


@dataclass(frozen=True)
class Quote:
    place: str
    text: str


@dataclass(frozen=True)
class BonusResult:
    status: Status
    seed: int | None = None
    claimed: int | None = None
    actual: int | None = None
    message: str = ""
    comment: str = ""
    elsewhere: tuple[Quote, ...] = ()
    transcript: str = ""
    """The reference's, up to the end of the streak."""
    own_count: int | None = None
    """What the seed scores on the student's own program."""


@dataclass(frozen=True)
class BriefBonus:
    status: Status
    seed: int | None
    claimed: int | None
    actual: int | None
    corrected: bool = False


NO_CLAIM = BonusResult("none", message="No claim was found in the opening comment.")
