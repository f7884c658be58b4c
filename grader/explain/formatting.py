"""The finding for output that means the right thing in another form."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.explain.differences import file_finding
from grader.explain.excerpts import first_unequal_line, shown_on
from grader.explain.finding import Finding
from grader.judge.compare import Trial, screen_lines
from grader.plan.planner import PLANNED
from grader.spec.values import Program, Spec

_HINT = "The results are right. Make the text match the examples character for character."


def format_findings(spec: Spec, program: Program, trials: Sequence[Trial]) -> tuple[Finding, ...]:
    # The spec's own cases are the examples that the student knows.
    slips = (each for each in trials if each.match == "format")
    trial = min(slips, key=lambda each: (each.case.hidden, each.case.name == PLANNED), default=None)
    if trial is None:
        return ()
    if trial.output == "format":
        message, same_as = _what_differs(trial)
        finding = shown_on(Finding("format", "format", message, same_as=same_as), program.name, trial)
    else:
        name = next(name for name, match in trial.files.items() if match == "format")
        finding = replace(file_finding(program, trial, name), id="format", message=f"{name} is laid out differently")
    if spec.format == "free":
        return (replace(finding, verdict="correct", hint="The results are right, and here the form costs nothing."),)
    return (replace(finding, verdict="format", hint=_HINT, topic="wrong" if spec.format == "strict" else "format"),)


def _what_differs(trial: Trial) -> tuple[str, str]:
    """A headline, and what the same slip in another program would have in common with this one."""
    at = first_unequal_line(trial)
    expected, printed = (
        screen_lines(each, trial.standard.strict) for each in (trial.expected, trial.recording.transcript)
    )
    due, given = ("".join(lines[at : at + 1]) for lines in (expected, printed))
    due_words, given_words = (re.sub(r"[\W_]", "", line).casefold() for line in (due, given))
    prompts = {part.rpartition("\n")[2] for part in trial.expected.printed[:-1]}
    what = "prompt" if any(prompt and due.startswith(prompt) for prompt in prompts) else "line"
    if at >= len(expected) or (due and printed[at + 1 : at + 6].count(due)) or (not given and at < len(printed)):
        message = "it prints a line that is not asked for" if given else "it prints an extra blank line"
    elif at >= len(printed) or not due:
        message = "a line or a line break is missing"
    elif what == "prompt" and given in trial.case.typed:
        message = "a prompt is missing"
    elif due.replace(" ", "") == given.replace(" ", ""):
        message = f"the spacing of a {what} differs"
    elif due.casefold() == given.casefold():
        message = f"capital and small letters differ in a {what}"
    elif due_words == given_words:
        message = f"the punctuation or spacing of a {what} differs"
    else:
        message = f"a {what} is worded differently"
    return message, message + re.sub(r"[-\d]+", "", given)[:14]
