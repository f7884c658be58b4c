"""What an output folder knows of itself: which assignment it holds, and where the decisions about that stand."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from grader.cache import digest
from grader.marks.stored import Results


@dataclass(frozen=True)
class Link:
    """A file outside the folder, as it was when last read."""

    path: str = ""
    """From the folder. Empty for what was no ordinary file, such as a pipe."""
    place: str = ""
    """A digest of its whole path, which tells whether `path` still leads there."""
    content: str = ""
    """A digest of its bytes."""

    def seen_from(self, home: Path) -> Path:
        return Path(os.path.normpath(home / self.path))

    def leads_to_its_place(self, home: Path) -> bool:
        """Whether the path still leads where it did. Once the folder has moved, what is there may be anyone's."""
        return digest(str(self.seen_from(home))) == self.place


def link_to(file: Path, data: bytes, home: Path) -> Link:
    if not file.is_file():
        return Link(content=digest(data))
    return Link(os.path.relpath(file.resolve(), home), digest(str(file.resolve())), digest(data))


@dataclass(frozen=True)
class Identity:
    """What tells an assignment from another."""

    name: str
    title: str
    spec: Link
    programs: tuple[str, ...]
    cases: tuple[str, ...] = ()
    """A short digest of each that the spec has written out."""
    due: str = ""
    is_own_file: bool = False
    """It is known not to be the one that came with the grader."""


@dataclass(frozen=True)
class FolderRecord:
    assignment: Identity | None = None
    overrides: tuple[str, ...] = ()
    """The files of overrides that count, as paths from the folder. A later one has the last word."""
    adjustments: tuple[str, ...] = ()
    """And the tables of adjustments."""
    originals: dict[str, Link] = field(default_factory=dict)
    """For each of those that is a copy, the file that it was made from."""
    given_due: str = ""
    zone: str = ""
    """That of the deadline."""
    has_similar_page: bool = False


def record_in(results: Results) -> FolderRecord:
    """As much of the record as the results repeat."""
    programs = tuple(results.submissions[0].programs) if results.submissions else ()
    return FolderRecord(
        assignment=Identity(results.spec, results.heading.title, Link(results.spec_file), programs),
        overrides=tuple(file.path for file in results.overrides_files),
        adjustments=tuple(file.path for file in results.adjustment_tables),
        given_due=results.given_due,
        zone=results.heading.late.zone if results.heading.late else "",
    )
