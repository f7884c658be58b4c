"""What `grade validate` reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Requirement:
    """One thing that a spec is held to."""

    what: str
    faults: tuple[str, ...] = ()
    reached: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """Lines to read, and to compare with the handout."""
    advice: tuple[str, ...] = ()
    """Where the spec could be stronger. That is no fault."""
