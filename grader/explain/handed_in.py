"""Findings about which file was taken for a source, or why none was."""

from collections.abc import Iterator, Sequence

from grader.explain.finding import Finding, Verdict
from grader.intake.sources import Pick
from grader.intake.values import File

_VERDICTS: dict[str, Verdict] = {"too-large": "no-build", "unreadable": "error"}
_REMEDIES = {
    "closed": "Hand in the files themselves, or a zip of them.",
    "backup": "Hand in the source itself.",
    "program": "Hand in the C source from which it was built.",
    "placeholder": "Download the file from iCloud first, and then hand it in.",
}
"""What to do about each kind of file that may have been handed in for a source."""


def explain_pick(pick: Pick, spare: Sequence[File]) -> Iterator[Finding]:
    """The findings about one source of the spec. `spare` are the submission's files that stand for no source."""
    # A folder or an archive that we could not read may well hold the source.
    file = pick.file or next((each for each in spare if each.left_out and each.left_out.kind == "unreadable"), None)
    if file is None:
        yield _missing(pick.source, spare)
    elif file.text is None:
        verdict, reason = _VERDICTS.get(file.left_out.kind if file.left_out else "", "missing"), why_left_out(file)
        yield Finding("left-out", verdict, reason, look=reason, share=float(verdict != "error"))
    else:
        if pick.rivals:
            message = f"{file.path} was graded as {pick.source}, and not {', '.join(pick.rivals[:3])}"
            yield Finding("several-candidates", "correct", message, "Hand in one file for each program.", look=message)
        elif file.name != pick.source:
            yield Finding("renamed", "correct", f"{file.name} was graded as {pick.source}")
        if pick.from_earlier_attempt:
            message = f"the latest attempt has no {pick.source}, so an earlier attempt's was graded"
            yield Finding("earlier-attempt", "correct", message, look=message)


def why_left_out(file: File) -> str:
    return f"{file.path} was left out: {file.left_out.reason if file.left_out else 'it is not a text file'}"


def _missing(source: str, spare: Sequence[File]) -> Finding:
    if stand_in := _stand_in(source, spare):
        assert stand_in.left_out is not None
        message = f"there is no {source}, and {why_left_out(stand_in)}"
        return Finding(
            "left-out", "missing", message, _REMEDIES[stand_in.left_out.kind], look=why_left_out(stand_in), share=1
        )
    others = [file for file in spare if not file.is_litter]
    look = f"{source} is missing, but {others[0].path} was handed in" if others else ""
    return Finding(
        "missing", "missing", f"there is no {source}", "Give the file exactly that name.", look=look, share=1
    )


def _stand_in(source: str, spare: Sequence[File]) -> File | None:
    """A file that was left out, and that was probably meant to be this source or to hold it."""
    left_out = [file for file in spare if file.left_out and file.left_out.kind in _REMEDIES]
    stem = source.lower().rpartition(".")[0]
    namesakes = [file for file in left_out if file.name.lower().strip(".#").partition(".")[0] == stem]
    archives = [file for file in left_out if not file.is_litter]
    is_all_there_is = len(left_out) == len(spare)
    nameless = [file for file in left_out if is_all_there_is and file.name.lower() in ("a.out", "a.exe", "main.exe")]
    return next(iter(namesakes + archives + nameless), None)
