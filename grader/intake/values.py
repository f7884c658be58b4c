"""What intake hands on."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal


@dataclass(frozen=True)
class Person:
    """A student, or a group that handed in together, as a download or a roster knows them."""

    id: str
    name: str | None = None
    section: str | None = None
    keys: tuple[str, ...] = ()
    """Every id, login and address that is known to be theirs."""
    group: str | None = None
    """In a roster, their group. In results, the group whose submission they share."""


@dataclass(frozen=True)
class Attachment:
    """A file of a Canvas download, for which Canvas takes a feedback file back."""

    name: str
    """Its name in the download."""
    file: str
    """The name that the student gave it."""


@dataclass(frozen=True)
class Upload:
    """Who handed in a file, and when, as a course system's name for it says."""

    person: Person
    attempt: datetime | None = None
    order: int = 0
    """Within one attempt, a higher number came later."""
    late: bool = False
    return_as: str = ""
    """The name under which the system takes a feedback page back."""
    attachment: Attachment | None = None


@dataclass(frozen=True)
class LeftOut:
    """Why a file that was handed in is not read."""

    reason: str
    kind: Literal["unusable", "too-large", "unreadable", "closed", "backup", "program", "placeholder"] = "unusable"
    """`unreadable` is the machine's fault, and so must never cost a mark. `closed` is an archive that stays shut."""

    @property
    def is_litter(self) -> bool:
        """Whether a tool left the file behind. It is only mentioned when a source is missing, and it may be why."""
        return self.kind in ("backup", "program", "placeholder")


@dataclass(frozen=True)
class File:
    """One file of a submission, under the path that the student gave it."""

    path: str
    text: str | None
    """None for a file that is only listed."""
    attempt: datetime | None = None
    order: int = 0
    left_out: LeftOut | None = None

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def is_litter(self) -> bool:
        return bool(self.left_out and self.left_out.is_litter)


@dataclass(frozen=True)
class Submission:
    """All that one person handed in, over all their attempts."""

    person: Person
    files: tuple[File, ...]
    late: bool = False
    handed_in: datetime | None = None
    return_as: str = ""
    look: tuple[str, ...] = ()
    """Reasons for the instructor to look at it."""
    attachments: tuple[Attachment, ...] = ()
    own_due: datetime | None = None
    """The deadline that the course system has given this student alone."""


@dataclass(frozen=True)
class Download:
    """The submissions of a class, and the people on its roster who have none."""

    system: str
    submissions: tuple[Submission, ...]
    notices: tuple[str, ...] = ()
    absent: tuple[Person, ...] = ()
