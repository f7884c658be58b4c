"""The words for a slip that a repair has proved, and for the line where a fault shows."""

from dataclasses import replace

from grader.cases.excerpts import changed_lines, quoted_line, with_input
from grader.checks.transcripts.failures import Failing
from grader.checks.transcripts.form import OtherForm
from grader.checks.transcripts.mistakes import Recognised
from grader.checks.transcripts.words import GRANTED
from grader.evidence import Evidence
from grader.files import Files
from grader.lang.library import HEADER_OF
from grader.repair.causes import OnceRepaired, Slip
from grader.repair.edits import PITFALL, with_edits
from grader.repair.nearest import LookAt, SureSlip
from grader.repair.shown import How, Shown
from grader.repair.telling import ANY_CHANGE, WORDS
from grader.repair.tracing import NotSearched
from grader.score.outcomes import Cause
from grader.text import clipped, counted, shorten, visible
from grader.words import Setting, Untold, Words, untold_of, words_for

_SHOWS: dict[How, str] = {
    "prints": "This line prints what differs",
    "printed last": "This line is the last to print before something is missing",
    "writes": "This line writes what differs",
    "reads": "This line is the one that reads",
    "misreads": "Here the input does not fit the variable, so cin fails, and reads nothing from then on",
    "loops": "This loop was still going round",
    "stuck": "This loop was still going round, and nothing in it changes its condition",
    "crashes": "It crashes on this line",
    "ends": "It ends on this line",
    "silent": "It ends on this line, and has printed nothing",
    "ran last": "Of your lines, this one ran last",
}


@words_for.register
def _shown(evidence: Shown, setting: Setting) -> Words:
    words = words_for(evidence.failure, setting)
    where = f"{_SHOWS[evidence.how]}."
    if isinstance(evidence.failure, OtherForm) and evidence.failure.phrases and evidence.how == "prints":
        where = "This line prints the first difference."
    if evidence.further:
        where = f"They are printed on lines {', '.join(str(line) for _, line in (evidence.place, *evidence.further))}."
    if not isinstance(evidence.failure, OtherForm):
        where = f"{_SHOWS[evidence.how]}. That is where the fault shows; its cause may lie elsewhere."
    quote = words.quote or quoted_line(setting.sources, evidence.place)
    return replace(words, hint=f"{words.hint} {where}".strip(), quote=quote, untold=untold_of(words))


@words_for.register
def _not_searched(evidence: NotSearched, setting: Setting) -> Words:
    look = f"no repair could be sought, since {evidence.reason}, so the mark may be too low"
    return Words("the grader could not look for a repair", "A person will look at the program.", look=look)


@words_for.register
def _once_repaired(evidence: OnceRepaired, setting: Setting) -> Words:
    words = words_for(evidence.evidence, setting)
    once = "This shows once its other fault is mended."
    untold = untold_of(words)
    return replace(words, hint=f"{once} {words.hint}", untold=replace(untold, hint=f"{once} {untold.hint}"))


@words_for.register
def _slip(evidence: Slip, setting: Setting) -> Words:
    edit = evidence.edit
    message, hint = WORDS[edit.kind]
    hint = hint.format(old=shorten(visible(edit.old), 80))
    if evidence.finding:
        message, hint = _with_finding(message, hint, evidence, evidence.finding, setting)
    quote = quoted_line(setting.sources, edit.place)
    if evidence.failure is None:
        words = Words(message, hint, quote, untold=Untold("it has a further fault"))
        if evidence.example is None:
            return words
        words = replace(words, hint=f"{hint} Fix the other findings first, and this input then shows it.")
        return with_input(words, setting.program.name, evidence.example)
    failure = words_for(evidence.failure, setting)
    if _is_cut_short(evidence.failure) and not evidence.finding:
        hint = f"{hint} As it is, {failure.message}."
    elif edit.kind == ANY_CHANGE and not evidence.finding:
        hint = f"{hint} {untold_of(failure).hint}".strip()
    if not evidence.is_first:
        return replace(failure, message=message, hint=hint, quote=quote, look="", untold=untold_of(failure))
    return replace(
        failure,
        message=message,
        hint=f"{hint} {_proof(evidence, setting)}",
        quote=quote,
        look="",
        edit=_as_shown(setting.sources, evidence.repair.sources),
        edit_is_hidden=evidence.repair.serves_hidden_cases or any(each.borrowed for each in evidence.repair.edits),
        untold=untold_of(failure),
    )


@words_for.register
def _sure_slip(evidence: SureSlip, setting: Setting) -> Words:
    message, hint = WORDS[evidence.edit.kind]
    hint = hint.format(old=shorten(visible(evidence.edit.old), 80))
    quote = quoted_line(setting.sources, evidence.edit.place)
    return Words(message, f"{hint} Mend this first; more is wrong.", quote, untold=Untold("it has a further fault"))


@words_for.register
def _look_at(evidence: LookAt, setting: Setting) -> Words:
    words = words_for(evidence.failure, setting)
    places = [edit.place for edit in evidence.edits]
    lines = " and ".join(f"line {line}" if file == places[0][0] else f"{file}:{line}" for file, line in places)
    result = "make every case pass" if evidence.is_whole else "mend some of what fails, though not all"
    return replace(
        words,
        hint=f"{words.hint} Look at {lines}: a small change there can {result}.".strip(),
        quote=words.quote if evidence.keeps_its_line else quoted_line(setting.sources, places[0]),
        suggestion=_as_shown(setting.sources, with_edits(setting.sources, evidence.edits)),
        untold=untold_of(words),
    )


def _as_shown(sources: Files, edited: Files) -> str:
    return clipped("\n".join(changed_lines(sources, edited)), most_lines=30)


def _is_cut_short(failure: Evidence | None) -> bool:
    """Whether the run crashed or did not end, which its screen alone does not show."""
    failure = failure.failure if isinstance(failure, Shown) else failure
    return isinstance(failure, Failing) and failure.symptom.kind == "ending"


def _with_finding(message: str, hint: str, slip: Slip, finding: Cause, setting: Setting) -> tuple[str, str]:
    """A known mistake or a memory error says what happens, and the edit says why."""
    evidence = finding.evidence
    is_on_its_line = finding.place == slip.edit.place
    if isinstance(evidence, Recognised):
        known = evidence.mistake
        if slip.edit.oddness > PITFALL:
            hint = known.hint if is_on_its_line and known.hint else f"{_sentence(message)} {hint}"
            message = known.message
        return message, f"{hint} {GRANTED}" if evidence.grants_others and slip.failure else hint
    error = words_for(evidence.behind if isinstance(evidence, Failing) else evidence, setting)
    where = f" on line {finding.place[1]}" if finding.place and not is_on_its_line else ""
    ending = f", and {untold_of(words_for(evidence, setting)).message}" if _is_cut_short(evidence) else ""
    return message, f"{hint} As it is, {error.message}{where}{ending}."


def _proof(slip: Slip, setting: Setting) -> str:
    further = len(slip.repair.edits) - 1
    if further:
        return f"With this and {counted(further, 'more slip')} mended, every case passes."
    changed = list(changed_lines(setting.sources, slip.repair.sources))
    is_one_line = changed[::3] == [f"{slip.edit.file}:{slip.edit.line}"]
    return "Changing only this line makes every case pass." if is_one_line else "With that mended, every case passes."


def _sentence(message: str) -> str:
    first = message.partition(" ")[0]
    is_code = first in HEADER_OF or first in ("break", "continue", "setprecision")
    return f"{message}." if is_code else f"{message[0].upper()}{message[1:]}."
