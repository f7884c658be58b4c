"""A transcript: what a program printed and what was typed to it, and its notation in a spec."""

import re
from dataclasses import dataclass

_TYPED = re.compile(r"(?<!\\)\[\[(.*)\]\][ \t]*(?:\n|\Z)")


@dataclass(frozen=True)
class Transcript:
    printed: tuple[str, ...]
    """What came before the first typed line, between the typed lines, and after the last."""
    typed: tuple[str, ...] = ()

    @property
    def screen(self) -> str:
        """The dialogue as a terminal shows it."""
        turns = (f"{printed}{typed}\n" for printed, typed in zip(self.printed, self.typed, strict=False))
        return "".join(turns) + self.printed[-1]


def parse_transcript(text: str) -> Transcript:
    parts = _TYPED.split(text)
    return Transcript(tuple(part.replace("\\[", "[") for part in parts[::2]), tuple(parts[1::2]))


def write_transcript(transcript: Transcript) -> str:
    printed = tuple(re.sub(r"(?<=[\[\\])\[|\[(?=\[)", r"\\[", part) for part in transcript.printed)
    return Transcript(printed, tuple(f"[[{line}]]" for line in transcript.typed)).screen
