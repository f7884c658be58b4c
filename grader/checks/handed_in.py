"""Which file was taken for each source, or why none was. This comes before the checks, and needs no machine."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.evidence import Evidence
from grader.files import Files
from grader.intake.sources import Pick, language_for, plain_name
from grader.intake.values import File
from grader.lang.languages import Language, language_of
from grader.lang.suffixes import ANY_SOURCES, is_header, is_source, is_unit, stem_of
from grader.score.outcomes import Cause, Loss, Outcome, Verdict, passed_if
from grader.score.prices import EVERYTHING
from grader.words import Setting, Words, words_for

NAME = "handed in"
_VERDICTS: dict[str, Verdict] = {"too-large": "no-build", "unreadable": "error"}
_REMEDIES = {
    "closed": "Hand in the files themselves, or a zip of them.",
    "backup": "Hand in the source itself.",
    "program": "Hand in the source from which it was built.",
    "placeholder": "Download the file from iCloud first, and then hand it in.",
}
"""What to do about each kind of file that may have been handed in for a source."""
_BUILD_FILES = ("makefile", "gnumakefile", "cmakelists")
_USUAL_PROGRAM_NAMES = ("a.out", "a.exe", "main.exe")


@dataclass(frozen=True)
class NoSource(Evidence):
    source: str
    stand_in: File | None
    """A file that was left out, and was probably meant to be the source or to hold it."""
    other: File | None
    """Some file that was handed in, and stands for no source."""


@dataclass(frozen=True)
class Unusable(Evidence):
    file: File


@dataclass(frozen=True)
class Chosen(Evidence):
    """A file that was taken although another has a claim, or although its name differs."""

    source: str
    file: File
    rivals: tuple[str, ...]


@dataclass(frozen=True)
class FromEarlierAttempt(Evidence):
    source: str


@dataclass(frozen=True)
class InOtherLanguage(Evidence):
    source: str
    file: File


@dataclass(frozen=True)
class NotRun(Evidence):
    """A Makefile, or the like."""

    file: File


@dataclass(frozen=True)
class OwnHeaders(Evidence):
    names: Sequence[str]


def judge(picks: Sequence[Pick]) -> list[Outcome]:
    return [
        Outcome(NAME, pick.source, passed_if(pick.file is not None and pick.file.text is not None)) for pick in picks
    ]


def diagnose(pick: Pick, spare: Sequence[File], languages: Sequence[Language]) -> list[Cause]:
    """The causes about one source of the spec. `spare` are the submission's files that stand for no source."""
    losses = (Loss(NAME, pick.source),)
    # A folder or an archive that we could not read may well hold the source.
    file = pick.file or next((each for each in spare if _why(each) == "unreadable"), None)
    if file is None and (foreign := _in_other_language(pick.source, spare, languages)):
        id = language_of([plain_name(foreign.name)]).key
        return [Cause(id, "missing", InOtherLanguage(pick.source, foreign), losses, least_share=EVERYTHING)]
    if file is None:
        other = next((each for each in spare if not each.is_litter), None)
        evidence = NoSource(pick.source, _stand_in(pick.source, spare), other)
        return [
            Cause("left-out" if evidence.stand_in else "missing", "missing", evidence, losses, least_share=EVERYTHING)
        ]
    if file.text is None:
        verdict = _VERDICTS.get(_why(file), "missing")
        return [Cause("left-out", verdict, Unusable(file), losses, least_share=0 if verdict == "error" else EVERYTHING)]
    notes = []
    has_its_name = stem_of(file.name) == stem_of(pick.source) and is_source(file.name)
    if pick.rivals or not (has_its_name or pick.source in ANY_SOURCES):
        id = "several-candidates" if pick.rivals else "renamed"
        notes.append(Cause(id, "correct", Chosen(pick.source, file, pick.rivals)))
    if pick.from_earlier_attempt:
        notes.append(Cause("earlier-attempt", "correct", FromEarlierAttempt(pick.source)))
    return notes


def notes_on(spare: Sequence[File]) -> list[Cause]:
    """What there is to say, once for a submission, about the files that stand for no source."""
    build_files = [file for file in spare if plain_name(file.name).removesuffix(".txt") in _BUILD_FILES]
    return [Cause("makefile", "correct", NotRun(file)) for file in build_files[:1]]


def as_notes(causes: Sequence[Cause], sources: Files) -> list[Cause]:
    """The causes at no cost, if all that is amiss is that some sources are missing, and others are there.

    The cases that need a missing source then fail by themselves.
    """
    faults = [cause for cause in causes if cause.verdict != "correct"]
    are_only_missing = all(isinstance(each.evidence, NoSource) and is_unit(each.evidence.source) for each in faults)
    if not (faults and are_only_missing and any(is_unit(name) for name, _ in sources)):
        return []
    return [Cause(cause.id, "correct", cause.evidence) for cause in causes]


def own_header_note(names: Sequence[str]) -> Cause:
    return Cause("own-header", "correct", OwnHeaders(names))


def _in_other_language(source: str, spare: Sequence[File], accepted: Sequence[Language]) -> File | None:
    """Such a file that is probably meant for this source: one of its name, or any if there is no other unit."""
    units = [file for file in spare if is_unit(plain_name(file.name))]
    foreign = [file for file in units if language_for(file, accepted) is None]
    namesakes = [file for file in foreign if plain_name(file.name).partition(".")[0] == stem_of(source.lower())]
    return next(iter(namesakes or ([] if foreign != units or is_header(source) else foreign)), None)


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
    source = f"{evidence.source[1:]} file" if evidence.source in ANY_SOURCES else evidence.source
    if evidence.stand_in:
        reason = why_left_out(evidence.stand_in)
        return Words(f"there is no {source}, and {reason}", _REMEDIES[_why(evidence.stand_in)], look=reason)
    look = f"{source} is missing, but {evidence.other.path} was handed in" if evidence.other else ""
    hint = "Hand in your sources." if evidence.source in ANY_SOURCES else "Give the file exactly that name."
    return Words(f"there is no {source}", hint, look=look)


@words_for.register
def _foreign(evidence: InOtherLanguage, setting: Setting) -> Words:
    own, due = language_of([plain_name(evidence.file.name)]), setting.program.languages[0]
    message = f"{evidence.file.path} is {own.title}, and this assignment is in {due.title}"
    wanted = f"a {due.suffix} file" if evidence.source in ANY_SOURCES else evidence.source
    return Words(message, f"Write the program in {due.title}, and hand it in as {wanted}.", look=message)


@words_for.register
def _not_run(evidence: NotRun, setting: Setting) -> Words:
    hint = "The grader compiles the sources itself, with the same flags for everyone."
    return Words(f"{evidence.file.path} is not run", hint)


@words_for.register
def _own_headers(evidence: OwnHeaders, setting: Setting) -> Words:
    message = f"it does not work with the supplied {', '.join(evidence.names)}, so the changed copy was used"
    return Words(message, look=message)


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
