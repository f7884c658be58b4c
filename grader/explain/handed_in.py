"""Findings about which file was taken for a source, or why none was."""

from collections.abc import Iterator, Sequence

from grader.explain.finding import Finding, Verdict
from grader.intake.model import File
from grader.intake.sources import Pick

_VERDICTS: dict[str, Verdict] = {"unusable": "missing", "too-large": "no-build", "unreadable": "error"}


def explain_pick(pick: Pick, spare: Sequence[File]) -> Iterator[Finding]:
    """`spare` are the submission's files that stand for no source."""
    source = pick.source
    # A folder or an archive that we could not read may well hold the source.
    file = pick.file or next((each for each in spare if each.left_out and each.left_out.kind == "unreadable"), None)
    if file is None:
        look = f"{source} is missing, but {spare[0].path} was handed in" if spare else ""
        yield Finding(
            "missing", "missing", f"there is no {source}", "Give the file exactly that name.", look=look, share=1
        )
    elif file.text is None:
        verdict, reason = _VERDICTS[file.left_out.kind if file.left_out else "unusable"], why_left_out(file)
        yield Finding("left-out", verdict, reason, look=reason, share=float(verdict != "error"))
    else:
        if pick.rivals:
            message = f"{file.path} was graded as {source}, and not {', '.join(pick.rivals[:3])}"
            yield Finding("several-candidates", "correct", message, "Hand in one file for each program.", look=message)
        elif file.name != source:
            yield Finding("renamed", "correct", f"{file.name} was graded as {source}")
        if pick.from_earlier_attempt:
            message = f"the latest attempt has no {source}, so an earlier attempt's was graded"
            yield Finding("earlier-attempt", "correct", message, look=message)


def why_left_out(file: File) -> str:
    return f"{file.path} was left out: {file.left_out.reason if file.left_out else 'it is not a text file'}"
