"""Where in the tokens of a source the compiler's first error stands."""

from dataclasses import dataclass

from grader.lang.diagnostics import Diagnostic
from grader.lang.languages import C, Language
from grader.lang.tokens import Token, tokens_of
from grader.repair.edits import Change, Edit


@dataclass(frozen=True)
class Spot:
    file: str
    source: str
    tokens: list[Token]
    at: int
    """The token that the compiler stopped at. It is one past the last at the end of the file."""
    error: Diagnostic
    language: Language

    @property
    def on_line(self) -> list[int]:
        return [at for at, token in enumerate(self.tokens) if token.line == self.error.line]

    def text_at(self, at: int) -> str:
        return self.tokens[at].text if 0 <= at < len(self.tokens) else ""

    def edit(self, kind: str, *changes: Change, old: str = "", new: str = "", is_guess: bool = False) -> Edit:
        line = self.source.count("\n", 0, min(change.start for change in changes)) + 1
        return Edit(kind, self.file, line, changes, old, new, is_guess=is_guess)


def spot_of(file: str, source: str, error: Diagnostic, language: Language = C) -> Spot:
    """gcc counts columns as they are shown, and clang in bytes. The token that is nearest in either way is taken."""
    tokens = tokens_of(source)
    line, column = error.line or 0, error.column - 1
    line_start = sum(len(text) + 1 for text in source.split("\n")[: line - 1])
    starts_here = (
        at
        for at, token in enumerate(tokens)
        if token.line == line and column in (token.column, token.start - line_start)
    )
    later = (at for at, token in enumerate(tokens) if (token.line, token.column) >= (line, column))
    at = next(starts_here, next(later, len(tokens)))
    return Spot(file, source, tokens, len(tokens) if "at end of input" in error.message else at, error, language)
