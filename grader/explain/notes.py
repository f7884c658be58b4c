"""Remarks that cost nothing."""

from collections.abc import Iterator

from grader.explain.csource import unordered_calls
from grader.explain.evidence import Evidence
from grader.explain.finding import Finding
from grader.text import shorten, visible

_REFUSED = {
    "command": "it tries to run the command {}",
    "read": "it tries to read the file {}",
    "write": "it tries to create or change the file {}",
    "process": "it tries to start another process or thread",
    "network": "it tries to use the network",
    "signal": "it tries to signal another process",
    "other": "it makes a system call that graded programs may not (number {})",
}
_INNOCENT_COMMANDS = ("", "clear", "cls", "pause", "stty", "color", "sleep", "tput", "reset", "title", "chcp")


def notes(evidence: Evidence) -> Iterator[Finding]:
    yield from _refusals(evidence)
    for trial in evidence.trials:
        if trial.match != "wrong" and trial.recording.status and trial.case.exit_status is None:
            hint = "By custom, a program that has done its job ends with `return 0;` in an `int main`."
            yield Finding("exit-status-not-zero", "correct", "it ends with an exit status other than 0", hint)
            break
    for function in (each for each in evidence.program.functions if each.draws):
        places = ((name, line) for name, text in evidence.sources for line in unordered_calls(text, function.name))
        if place := next(places, None):
            yield Finding(
                "argument-order",
                "correct",
                f"{function.name} is called more than once in the arguments of one call",
                "C does not say which argument is worked out first, and compilers differ, so the results can "
                "come out swapped. Put each call in a statement of its own.",
                *place,
            )


def _refusals(evidence: Evidence) -> Iterator[Finding]:
    refused: dict[str, str] = {}
    for trial in sorted(evidence.trials, key=lambda each: each.case.hidden):
        for what, detail in trial.recording.tally.refused:
            refused.setdefault(what, "…" if trial.case.hidden else detail)  # a name could carry hidden input out
    for what, detail in refused.items():
        message = _REFUSED.get(what, _REFUSED["other"]).format(f"`{shorten(visible(detail), 80)}`")
        innocent = what == "command" and detail.lower().strip().partition(" ")[0] in _INNOCENT_COMMANDS
        hint = "That is not carried out while grading. It costs nothing: the program is marked on what it prints."
        yield Finding(
            f"refused-{what if what in _REFUSED else 'other'}",
            "correct",
            message,
            hint,
            look="" if innocent else message,
        )
