"""A transcript: what a program printed and what was typed to it, and its notation in a spec."""

import re
from dataclasses import dataclass

CTRL_D = "\x04"
"""As the last of the typed lines, it ends the input. No newline follows it."""
CTRL_D_SHOWN = "^D"

_TYPED = re.compile(r"(?<!\\)\[\[(.*)\]\][ \t]*(?:\n|\Z)")
"""A typed line: `[[text]]` at the end of a line, unless a backslash stands before it."""
_AMBIGUOUS_BRACKET = re.compile(r"(?<=[\[\\])\[|\[(?=\[)")
"""A printed `[` that could be read as notation: one after a backslash, or beside another `[`."""


@dataclass(frozen=True)
class Transcript:
    """A dialogue with a program. `printed` has one item more than `typed`."""

    printed: tuple[str, ...]
    """What came before the first typed line, between the typed lines, and after the last."""
    typed: tuple[str, ...] = ()

    @property
    def screen(self) -> str:
        """The dialogue as a terminal shows it."""
        turns = zip(self.printed, self.typed, strict=False)
        return (
            "".join(f"{printed}{typed.replace(CTRL_D, CTRL_D_SHOWN)}\n" for printed, typed in turns) + self.printed[-1]
        )

    def beginning(self, characters: int) -> "Transcript":
        """The dialogue until so much has been printed."""
        for turn, text in enumerate(self.printed):
            if len(text) > characters:
                return Transcript((*self.printed[:turn], text[:characters]), self.typed[:turn])
            characters -= len(text)
        return self


def parse_transcript(text: str) -> Transcript:
    """Reads a spec's notation, in which `[[text]]` is a typed line and `\\[` a printed bracket."""
    parts = _TYPED.split(text)  # printed and typed by turns
    printed = tuple(part.replace("\\[", "[") for part in parts[::2])
    typed = tuple(parts[1::2])
    return Transcript(printed, typed)


def write_transcript(transcript: Transcript) -> str:
    """A transcript in the notation that `parse_transcript` reads."""
    printed = tuple(_AMBIGUOUS_BRACKET.sub(r"\\[", part) for part in transcript.printed)
    typed = tuple(f"[[{line}]]" for line in transcript.typed)
    return Transcript(printed, typed).screen
