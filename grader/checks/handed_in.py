"""Which file was taken for each source, or why none was. This comes before the checks, and needs no machine."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.explain.words import Setting, Words, words_for
from grader.intake.sources import Pick
from grader.intake.values import File
from grader.outcomes import Cause, Loss, Outcome, Verdict, passed_if

NAME = "handed in"
_VERDICTS: dict[str, Verdict] = {"too-large": "no-build", "unreadable": "error"}
_REMEDIES = {
    "closed": "Hand in the files themselves, or a zip of them.",
    "backup": "Hand in the source itself.",
    "program": "Hand in the C source from which it was built.",
    "placeholder": "Download the file from iCloud first, and then hand it in.",
}
"""What to do about each kind of file that may have been handed in for a source."""
_USUAL_PROGRAM_NAMES = ("a.out", "a.exe", "main.exe")


@dataclass(frozen=True)
class NoSource:
    source: str
    stand_in: File | None
    """A file that was left out, and was probably meant to be the source or to hold it."""
    other: File | None
    """Some file that was handed in, and stands for no source."""


@dataclass(frozen=True)
class Unusable:
    file: File


@dataclass(frozen=True)
class Chosen:
    """A file that was taken although another has a claim, or although its name differs."""

    source: str
    file: File
    rivals: tuple[str, ...]


@dataclass(frozen=True)
class FromEarlierAttempt:
    source: str


def judge(picks: Sequence[Pick]) -> list[Outcome]:
    return [
        Outcome(NAME, pick.source, passed_if(pick.file is not None and pick.file.text is not None)) for pick in picks
    ]


def diagnose(pick: Pick, spare: Sequence[File]) -> list[Cause]:
    """The causes about one source of the spec. `spare` are the submission's files that stand for no source."""
    losses = (Loss(NAME, pick.source),)
    # A folder or an archive that we could not read may well hold the source.
    file = pick.file or next((each for each in spare if _why(each) == "unreadable"), None)
    if file is None:
        other = next((each for each in spare if not each.is_litter), None)
        evidence = NoSource(pick.source, _stand_in(pick.source, spare), other)
        return [Cause("left-out" if evidence.stand_in else "missing", "missing", evidence, losses, least_share=1)]
    if file.text is None:
        verdict = _VERDICTS.get(_why(file), "missing")
        return [Cause("left-out", verdict, Unusable(file), losses, least_share=0 if verdict == "error" else 1)]
    notes = []
    if pick.rivals or file.name != pick.source:
        id = "several-candidates" if pick.rivals else "renamed"
        notes.append(Cause(id, "correct", Chosen(pick.source, file, pick.rivals)))
    if pick.from_earlier_attempt:
        notes.append(Cause("earlier-attempt", "correct", FromEarlierAttempt(pick.source)))
    return notes


def _why(file: File) -> str:
    return file.left_out.kind if file.left_out else ""


def _stand_in(source: str, spare: Sequence[File]) -> File | None:
    left_out = [file for file in spare if _why(file) in _REMEDIES]
    stem = source.lower().rpartition(".")[0]
    candidates = [file for file in left_out if file.name.lower().strip(".#").partition(".")[0] == stem]
    candidates += [file for file in left_out if _why(file) == "closed"]
    if len(left_out) == len(spare):
        candidates += [file for file in left_out if file.name.lower() in _USUAL_PROGRAM_NAMES]
    return candidates[0] if candidates else None


def why_left_out(file: File) -> str:
    return f"{file.path} was left out: {file.left_out.reason if file.left_out else 'it is not a text file'}"


@words_for.register
def _no_source(evidence: NoSource, setting: Setting) -> Words:
    source = evidence.source
    if evidence.stand_in:
        reason = why_left_out(evidence.stand_in)
        return Words(f"there is no {source}, and {reason}", _REMEDIES[_why(evidence.stand_in)], look=reason)
    look = f"{source} is missing, but {evidence.other.path} was handed in" if evidence.other else ""
    return Words(f"there is no {source}", "Give the file exactly that name.", look=look)


@words_for.register
def _unusable(evidence: Unusable, setting: Setting) -> Words:
    return Words(why_left_out(evidence.file), look=why_left_out(evidence.file))


@words_for.register
def _chosen(evidence: Chosen, setting: Setting) -> Words:
    if not evidence.rivals:
        return Words(f"{evidence.file.name} was graded as {evidence.source}")
    message = f"{evidence.file.path} was graded as {evidence.source}, and not {', '.join(evidence.rivals[:3])}"
    return Words(message, "Hand in one file for each program.", look=message)


@words_for.register
def _from_earlier_attempt(evidence: FromEarlierAttempt, setting: Setting) -> Words:
    message = f"the latest attempt has no {evidence.source}, so an earlier attempt's was graded"
    return Words(message, look=message)
