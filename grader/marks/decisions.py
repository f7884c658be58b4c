"""What results store of the marks that follow the automatic ones: adjustments, lateness, and what a run changed."""

import zlib
from dataclasses import dataclass

LOOKED, EXTENSION, LATE = "looked", "extension", "late"
REPAIR, WAIVE = "repair:", "waive:"
"""The items that a table may have beside those of the rubric. The last two go on with a program's name."""
NO_REASONS = "#"
"""The value of `looked` if there was no reason to look. An empty one settles every reason."""


def accepting(program: str) -> str:
    """The reason that a student reads beside an accepted repair."""
    return f"The repaired copy of {program} is accepted, less the price of its slips."


def repair_item(program: str) -> str:
    return f"{REPAIR}{program}".lower()


def waiver_item(program: str, finding_id: str) -> str:
    return f"{WAIVE}{program}:{finding_id}".lower()


@dataclass(frozen=True)
class Adjustment:
    """One thing that a marker has said about one student."""

    points: float
    reason: str
    item: str = ""
    """What it is known by, if not by its reason."""
    value: str = ""
    """What some items need, such as the length of an extension."""
    file: str = ""
    line: int | None = None
    made_for: str = ""
    """The fingerprint of the submission as it was when this was written."""
    tables: tuple[str, ...] = ()
    """Those that have it, as paths from the output folder."""
    doubt: str = ""
    """Why a person should look at it, if one should."""
    given_with: str = ""
    """Names the students to whom the desk gave it at once, if there were several."""
    has_lapsed: bool = False
    """What it is about is no longer in the work, so it counts for nothing."""

    @property
    def key(self) -> tuple[str, str, str, int]:
        """What two rows share if they say the same thing."""
        if self.item:
            return self.item, self.value if self.item.startswith(WAIVE) else "", "", 0
        return "", " ".join(self.reason.casefold().split()).rstrip("."), self.file, self.line or 0

    @property
    def row_digest(self) -> str:
        """What a row is known by from one run to the next. The points of an item are not its own."""
        said = (self.key, self.value, 0.0 if self.item else float(self.points), self.tables)
        return f"{zlib.crc32(ascii(said).encode()):08x}"

    @property
    def shown_value(self) -> str:
        """The value, unless it is a code."""
        return "" if self.item == LOOKED or self.item.startswith(WAIVE) else self.value

    @property
    def is_told(self) -> bool:
        """Whether the student's page lists it. The others change something else there, or nothing."""
        if self.item.startswith((REPAIR, WAIVE)):
            return bool(self.points)
        return self.item not in (LOOKED, EXTENSION, LATE) and (bool(self.points) or not self.value)

    def is_stale(self, fingerprint: str) -> bool:
        """An extension comes before the work that it is for."""
        return self.made_for != fingerprint and self.item != EXTENSION


@dataclass(frozen=True)
class Lateness:
    """How a submission stands to its deadline."""

    due: str
    """With any extension, to the minute. Empty if it is not known."""
    is_extended: bool
    days: int | None
    """None if that cannot be told."""
    percent: float = 0
    handed_in: str = ""
    """The time that counts. Like `due`, it is as the clocks of the deadline's zone show it."""


@dataclass(frozen=True)
class Version:
    """One version of a student's work, as it was last graded."""

    fingerprint: str
    auto_score: float | None
    parts: dict[str, str]
    """A digest of each source, and of whatever else a decision can be about."""
    causes: dict[str, str]
    """For the item that would waive them, the names of its findings' causes, one after the other."""
    handed_in: str | None
    own_due: str | None
    late: bool


@dataclass(frozen=True)
class MarkChange:
    """A score that is not what the run before gave."""

    id: str
    who: str
    before: float | None
    after: float | None
    reasons: tuple[str, ...]
