"""Compares a student's copy of a header with the one that was supplied."""

from grader.lang.tokens import tokens_of


def pieces_of(header: str) -> list[str]:
    """Its directives, declarations and members, without comments and layout."""
    pieces = [""]
    for token in tokens_of(header):
        pieces[-1] += "".join(token.text.split())
        if token.kind == "directive" or token.text in (";", "{", "}"):
            pieces.append("")
    return [piece for piece in pieces if piece]


def only_adds(copy: str, supplied: str) -> bool:
    """Whether the copy still has every piece of the supplied header, in their order."""
    left = iter(pieces_of(copy))
    return all(piece in left for piece in pieces_of(supplied))
