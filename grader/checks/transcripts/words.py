"""The words for what a program printed, wrote and read."""

from dataclasses import replace

from grader.cases.dumps import byte_excerpt, first_difference
from grader.cases.endings import ending_words
from grader.cases.excerpts import excerpt, shown_on, with_input
from grader.checks.transcripts.failures import Failing
from grader.checks.transcripts.form import OtherForm
from grader.checks.transcripts.mistakes import Canned, OtherValues, Recognised
from grader.checks.transcripts.relations import WORDS as RELATIONS
from grader.checks.transcripts.symptoms import Symptom
from grader.judge.compare import Trial, first_unequal_line
from grader.judge.facts import TYPED
from grader.lang.outline import functions_called_by, outline_of
from grader.phrases import UNCONFIRMED, UNCONFIRMED_TRACE
from grader.spec.values import Case, Program
from grader.text import as_bytes, clipped, counted, shorten, visible
from grader.words import Setting, Untold, Words, untold_of, words_for

GRANTED = "What is shown as expected still has your program's other mistakes, so that only this one differs."
_MOST_NAMED = 3
_MOST_QUOTED = 6
_IDLE = {
    "ignores its input": "its output is the same whatever the input, or only repeats that",
    "only the examples": "it is right on the examples, and has no new answer for any other input",
}
_FORMS = {
    "extra line": "it prints a line that is not asked for",
    "trace": "it prints further lines with values, as if to trace its work",
    "blank line": "it prints an extra blank line",
    "missing line": "a line or a line break is missing",
    "joined lines": "a line break is missing",
    "missing prompt": "a prompt is missing",
    "spacing": "the spacing of a {} differs",
    "capitals": "capital and small letters differ in a {}",
    "punctuation": "the punctuation or spacing of a {} differs",
    "digits": "the last digits of a number differ: compare its precision, and `float` with `double`",
    "wording": "a {} is worded differently",
}


@words_for.register
def _recognised(evidence: Recognised, setting: Setting) -> Words:
    words = Words(evidence.mistake.message, evidence.mistake.hint, untold=Untold("its output differs"))
    if evidence.grants_others:
        words = replace(words, hint=f"{words.hint} {GRANTED}".strip(), untold=Untold("its output differs", GRANTED))
    return shown_on(words, setting.program.name, evidence.witness)


@words_for.register
def _other_values(evidence: OtherValues, setting: Setting) -> Words:
    return shown_on(Words(evidence.follow.message, evidence.follow.hint), setting.program.name, evidence.witness)


@words_for.register
def _canned(evidence: Canned, setting: Setting) -> Words:
    words = Words(
        "it prints the same results whatever the input",
        "Its results must follow from what it reads.",
        look="it prints the same results whatever the input",
    )
    return shown_on(words, setting.program.name, evidence.witness)


@words_for.register
def _other_form(evidence: OtherForm, setting: Setting) -> Words:
    if evidence.kind == "file":
        words = _file(evidence.trial, evidence.text, f"{evidence.text} is laid out differently", setting)
    else:
        message = _FORMS[evidence.kind].format("prompt" if evidence.in_prompt else "line")
        words = shown_on(Words(message), setting.program.name, evidence.trial)
    if evidence.phrases:
        return _unconfirmed(words, evidence)
    are_right = "The results are right" if evidence.is_all_that_differs else "In this case the results are right"
    if setting.spec.format == "free":
        return replace(words, hint=f"{are_right}, and here the form costs nothing.")
    has_more = evidence.in_prompt and evidence.rewords_results
    further = " A line with results is worded differently too, which is charged in each program." if has_more else ""
    if evidence.kind == "digits" and any("cout" in text for _, text in setting.sources):
        further += " `fixed` and `setprecision` set the decimals."
    return replace(words, hint=f"{are_right}.{further} Make the text match the examples character for character.")


def _unconfirmed(words: Words, evidence: OtherForm) -> Words:
    """A hidden case's lines are only for the marker."""
    first, trial = evidence.phrases[0], evidence.trial
    look = f"it says “{first.student}” for “{first.model}”"
    if not (first.model and first.student):
        look = f"it also prints “{first.student}”" if first.student else f"it does not print “{first.model}”"
    shown = [] if trial.case.hidden else trial.phrases[:_MOST_QUOTED]
    lines = (line for each in shown for line in (("expected", each.model_example), ("yours", each.student_example)))
    quote = "\n".join(f"{side:10}{text}" for side, text in lines if text)
    if evidence.in_prompt and evidence.kind != "trace":
        words = replace(words, message=f"{words.message}, and further on it has words of its own")
    hint = UNCONFIRMED_TRACE if evidence.kind == "trace" else UNCONFIRMED
    if evidence.in_prompt and evidence.rewords_results:
        hint = f"{hint} Results in other words are charged in each program."
    return replace(words, hint=hint, quote=quote, look=shorten(look.replace("{_}", "…"), 200), phrases=evidence.phrases)


@words_for.register
def _failing(evidence: Failing, setting: Setting) -> Words:
    words = _symptom(evidence.symptom, setting)
    if evidence.relation and evidence.symptom.kind == "output" and evidence.behind is None:
        words = replace(words, message=f"{words.message}: {RELATIONS[evidence.relation]}")
    if evidence.idleness:
        is_silent = not "".join(evidence.symptom.trial.recording.transcript.printed).strip()
        seen = "it prints nothing" if is_silent else _IDLE[evidence.idleness]
        words = replace(words, hint=words.hint or f"In the runs that were tried, {seen}.", look=seen)
    if evidence.may_be_misread and not words.look:
        words = replace(words, look="it is not worded as the model is, and could not be read as right")
    if evidence.behind is None:
        return words
    behind = words_for(evidence.behind, setting)
    words = replace(words, untold=untold_of(words))
    if evidence.symptom.id != "crash":
        hint = behind.hint
        if evidence.symptom.kind in ("unread", "waits"):
            hint += " These may be two mistakes: look also at the lines that read the input."
        return replace(words, message=f"{behind.message}, and {words.message}", hint=hint, quote=behind.quote)
    if evidence.warning is None:
        return replace(words, message=f"{words.message}: {behind.message}", hint=behind.hint, quote=behind.quote)
    warning = words_for(evidence.warning, setting)  # the compiler's word on that line says more than the alarm
    return replace(words, message=f"{words.message}: {warning.message}", quote=warning.quote)


def _symptom(symptom: Symptom, setting: Setting) -> Words:
    trial, program = symptom.trial, setting.program.name
    if symptom.kind == "ending":
        return shown_on(ending_words(trial.recording, setting.spec.limits), program, trial)
    if symptom.kind == "status":
        hint = "The status is what main returns, or what is passed to exit."
        if not trial.case.hidden:
            hint = f"Status {trial.case.exit_status} is due here, and it gave {trial.recording.status}. {hint}"
        return with_input(Words("it ends with the wrong exit status", hint), program, trial.case)
    if symptom.kind == "complaint":
        return with_input(_no_complaint(trial), program, trial.case)
    if symptom.id == "file-not-written":
        return with_input(Words(f"it does not write {symptom.detail}"), program, trial.case)
    if symptom.kind == "file" and symptom.detail in trial.case.byte_files:
        return _byte_file(trial, symptom.detail, setting)
    if symptom.kind == "file":
        return _file(trial, symptom.detail, f"what it writes to {symptom.detail} differs", setting)
    if symptom.kind == "refused" and trial.refusal:
        reason = "" if trial.case.hidden else shorten(visible(trial.refusal.reason), 300)
        hint = "Any valid answer will do: the one that is shown as expected is only an example."
        return shown_on(Words("its answer is not a valid one", hint, reason, look=trial.refusal.doubt), program, trial)
    words = _difference(symptom, setting.program)
    if symptom.kind == "output" and not words.hint:
        words = replace(words, hint=_terms(trial.case))
    return shown_on(words, program, trial)


def _no_complaint(trial: Trial) -> Words:
    message = "it writes no complaint to standard error"
    if trial.complains_on_screen:
        message = "it complains on standard output, and not on standard error"
    elif (trial.recording.errors or "").strip():
        message = "what it writes to standard error differs"
    quote = "" if trial.case.hidden else clipped(f"due on standard error: {trial.case.complaint}")
    return Words(message, "Write the message with `fprintf(stderr, ...)`.", quote)


def _terms(case: Case) -> str:
    """What the student should know about how this case is compared."""
    terms = case.terms
    sentences = ["In this case every character counts."] if terms.exact else []
    if terms.any_order:
        sentences.append(
            "The order of the lines is free." if terms.any_order == (1, -1) else "Some lines may come in any order."
        )
    if case.expected and terms.any_text and terms.any_text in case.expected.screen:
        sentences.append(f"`{visible(terms.any_text)}` stands for any text.")
    return " ".join(sentences)


def _file(trial: Trial, name: str, message: str, setting: Setting) -> Words:
    expected = dict(trial.case.writes)[name].removesuffix("\n").split("\n")
    actual = dict(trial.recording.written)[name].removesuffix("\n").split("\n")
    tolerance = trial.standard.meaning.tolerance
    at = first_unequal_line([line.rstrip() for line in expected], [line.rstrip() for line in actual], tolerance)
    return with_input(
        Words(message, excerpt=replace(excerpt(expected, at, actual, at), file=visible(name))),
        setting.program.name,
        trial.case,
    )


def _byte_file(trial: Trial, name: str, setting: Setting) -> Words:
    expected, actual = (as_bytes(dict(files)[name]) for files in (trial.case.writes, trial.recording.written))
    at = first_difference(expected, actual)
    sentences = []
    if at < min(len(expected), len(actual)):
        sentences.append(f"Counting from 0, byte {at} is 0x{actual[at]:02x}, where 0x{expected[at]:02x} is due.")
    if len(expected) != len(actual):
        sentences.append(f"The file has {counted(len(actual), 'byte')}, and should have {len(expected):,}.")
    hint = "" if trial.case.hidden else " ".join(sentences)
    is_near = len(expected) == len(actual) and all(
        abs(one - other) <= 1 for one, other in zip(expected, actual, strict=True)
    )
    words = Words(
        f"what it writes to {visible(name)} differs",
        hint,
        excerpt=replace(byte_excerpt(expected, actual), file=visible(name)),
        look=f"no byte of {visible(name)} is off by more than 1, which may be rounding" if is_near else "",
    )
    return with_input(words, setting.program.name, trial.case)


def _difference(symptom: Symptom, program: Program) -> Words:
    rule = symptom.rule
    fact = symptom.expected.kind if symptom.expected else ""
    match symptom.kind:
        case "waits":
            hint = f"It stops here until something is typed. Look for one scanf or getchar too many. {rule}"
            return Words("it is waiting for input when none is due", hint.strip())
        case "extra":
            return Words("it goes on after it should have ended", rule)
        case "unread":
            return Words("it goes on where it should wait for input", rule)
        case "early" if fact == TYPED:
            return Words("it ended early, before reading its input", rule)
        case "early":
            return Words(f"it ended early, where one more {fact} is due", rule)
        case "unreadable":
            look = "its output is in a form that the spec does not know"
            hint = "Print it in the form that the examples show."
            return Words(f"no {fact} can be made out in its output", hint, look=look)
        case "order" if symptom.actual:
            return Words(f"the {symptom.actual.kind} comes where the {fact} is due", rule)
        case "wrong fact":
            return Words(f"the {fact} is wrong{_where(symptom, fact)}", rule)
        case "no fact":
            return Words(f"the {fact} is missing{_where(symptom, fact)}", rule)
        case "unknown fact":
            return Words(
                f"the {fact}{_where(symptom, fact)} is not worded in a way that the grader knows",
                f"Use the words of the examples. {rule}".strip(),
                look=f"it prints “{shorten(visible(symptom.detail), 60)}” where the {fact} is due",
            )
    return Words(_wrong_result(symptom.trial.case, program), rule)


def _wrong_result(case: Case, program: Program) -> str:
    if not case.code:
        return "its output differs"
    helpers = {name for _, text in program.supplied for name in outline_of(text).functions}
    called = [] if case.hidden else [visible(name) for name in functions_called_by(case.code) if name not in helpers]
    if len(called) == 1:
        return f"{called[0]} gives a wrong result"
    names = f"{', '.join(called[:-1])} and {called[-1]}" if 0 < len(called) <= _MOST_NAMED else "its functions"
    return f"code that calls {names} gets a wrong result"


def _where(symptom: Symptom, fact: str) -> str:
    """Which one of its kind the fact is. One that follows another kind of fact is counted by that."""
    trial = symptom.trial
    if trial.case.hidden:
        return ""
    counted_by = next(kind.after or kind.name for kind in trial.standard.meaning.kinds if kind.name == fact)
    number = sum(each.kind == counted_by for each in trial.expected_reading.facts[: trial.agreed + 1])
    return f" {'at' if counted_by == fact else 'on'} {counted_by} {number}"
