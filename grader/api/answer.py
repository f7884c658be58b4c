"""What an `accept` function is given."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    """What a program was given in one case, and what it made of that."""

    input: str
    """All that was typed or piped."""
    args: tuple[str, ...]
    files: Mapping[str, str]
    printed: str
    """All that it printed, with its prompts and without what was typed."""
    written: Mapping[str, str]
    """Those of the case's `writes` that it made."""
    expected: str
    """What the model, or the case's transcript, prints: one valid answer."""
