"""Findings for failures that no known mistake explains: which rule broke, where, and how the run ended."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.api.run import Mark
from grader.explain.endings import ending_finding
from grader.explain.excerpts import differing_lines, excerpt, shown_on, with_input
from grader.explain.finding import Finding
from grader.judge.compare import Trial, screen_lines
from grader.judge.facts import TYPED
from grader.judge.wordings import Fact, scanner
from grader.spec.values import Program, Spec
from grader.text import shorten, visible

MOST_FINDINGS = 3

Marked = tuple[Trial, Sequence[Mark]]


def unexplained(spec: Spec, program: Program, trials: Sequence[Marked]) -> tuple[Finding, ...]:
    """`trials` come shortest first. The first finding carries the cost of them all."""
    distinct: dict[str, Finding] = {}
    for trial, marks in trials:
        if trial.match == "wrong" and not (trial.case.hidden and distinct):
            for finding in _findings(spec, program, trial, marks):
                distinct.setdefault(finding.same_as or finding.id, finding)
    if not distinct:
        return ()
    first, *others = distinct.values()
    working = sum(_progress(trial) for trial, _ in trials) / len(trials)
    look = first.look or ("almost nothing of it works" if working < 0.1 else "")
    return (replace(first, topic="wrong", share=1 - working, look=look), *others[: MOST_FINDINGS - 1])


def _progress(trial: Trial) -> float:
    """How much of a case works. Only declared facts can be right in part."""
    if trial.match != "wrong":
        return 1
    if trial.standard.meaning.mode != "facts" or "wrong" in trial.files.values():
        return float(trial.output != "wrong" and "wrong" not in trial.files.values())
    due, given = trial.expected_reading.facts, trial.actual_reading.facts
    right, *whole = (sum(fact.kind != TYPED for fact in facts) for facts in (due[: trial.agreed], due, given))
    return right / max(*whole, 1)


def _findings(spec: Spec, program: Program, trial: Trial, marks: Sequence[Mark]) -> Iterator[Finding]:
    cut_short = trial.recording.ending not in ("exit", "waiting")
    if cut_short:
        yield shown_on(ending_finding(trial.recording, spec.limits), program.name, trial)
    if (
        trial.recording.ending == "waiting"
        or (trial.output == "wrong" and not cut_short)
        or cut_short
        and trial.agreed < min(len(trial.expected_reading.facts), len(trial.actual_reading.facts))
    ):
        yield shown_on(_difference(trial, marks), program.name, trial)
    if trial.wrong_status:
        statuses = f"Status {trial.case.exit_status} is due here, and it gave {trial.recording.status}. "
        hint = f"{'' if trial.case.hidden else statuses}The status is what main returns, or what is passed to exit."
        finding = Finding("exit-status", "wrong", "it ends with the wrong exit status", hint)
        yield with_input(finding, program.name, trial.case)
    for name, match in trial.files.items():
        if match == "wrong" and not cut_short:
            yield file_finding(program, trial, name)


def file_finding(program: Program, trial: Trial, name: str) -> Finding:
    written = dict(trial.recording.written)
    if name not in written:
        return with_input(Finding("file-not-written", "wrong", f"it does not write {name}"), program.name, trial.case)
    due, given = (text.removesuffix("\n").split("\n") for text in (dict(trial.case.writes)[name], written[name]))
    pairs = enumerate(zip(due, given, strict=False))
    at = next((at for at, (a, b) in pairs if a.rstrip() != b.rstrip()), min(len(due), len(given)))
    finding = Finding("file-differs", "wrong", f"what it writes to {name} differs", excerpt=excerpt(due, at, given, at))
    return with_input(finding, program.name, trial.case)


def _difference(trial: Trial, marks: Sequence[Mark]) -> Finding:
    at = trial.agreed
    due, given = (next(iter(reading.facts[at:]), None) for reading in (trial.expected_reading, trial.actual_reading))
    line = differing_lines(trial)[0]
    flow = _rule(marks, line, "")
    hint = flow.says if flow else ""
    waits = trial.recording.ending == "waiting"
    if trial.standard.meaning.mode != "facts" and not waits and trial.recording.transcript.typed == trial.case.typed:
        return Finding("output-differs", "wrong", "its output differs", hint)
    if (given is None and waits) or (given and given.kind == TYPED and not _lacks(trial, due)):
        hint = f"It stops here until something is typed. Look for one scanf or getchar too many. {hint}"
        return Finding(
            "waits-for-input", "wrong", "it is waiting for input when none is due", hint.strip(), same_as="waits"
        )
    if due is None:
        return Finding("extra-output", "wrong", "it goes on after it should have ended", hint)
    if due.kind == TYPED:
        if given is None:
            return Finding("ended-early", "wrong", "it ended early, before reading its input", hint)
        return Finding("input-not-read", "wrong", "it goes on where it should wait for input", hint)
    if trial.standard.meaning.mode != "facts":
        return Finding("output-differs", "wrong", "its output differs", hint)
    if (given and given.kind == due.kind) or _lacks(trial, due):
        return _broken_rule(trial, due, given, _rule(marks, line, due.kind))
    if not any(fact.kind != TYPED for fact in trial.actual_reading.facts) and re.search(
        r"\d", trial.recording.transcript.printed[-1]
    ):
        return Finding(
            "unreadable-output",
            "wrong",
            f"no {due.kind} can be made out in its output",
            "Print it in the form that the examples show.",
            look="its output is in a form that the spec does not know",
        )
    if given is None:
        return Finding("ended-early", "wrong", f"it ended early, where one more {due.kind} is due", hint)
    return Finding("out-of-order", "wrong", f"the {given.kind} comes where the {due.kind} is due", hint)


def _lacks(trial: Trial, due: Fact | None) -> bool:
    """Whether the fact that is due belongs to the one before it, as an outcome does to its event."""
    return any(due and kind.name == due.kind and kind.after for kind in trial.standard.meaning.kinds)


def _broken_rule(trial: Trial, due: Fact, given: Fact | None, rule: Mark | None) -> Finding:
    anchor = next(kind.after or kind.name for kind in trial.standard.meaning.kinds if kind.name == due.kind)
    number = sum(fact.kind == anchor for fact in trial.expected_reading.facts[: trial.agreed + 1])
    place = "" if trial.case.hidden else f" on {anchor} {number}" if anchor != due.kind else f" at {anchor} {number}"
    hint = rule.says if rule else ""
    if given and given.kind == due.kind:
        same_as = f"{due.kind}: {given.label} for {due.label}"
        return Finding(f"wrong-{due.kind}", "wrong", f"the {due.kind} is wrong{place}", hint, same_as=same_as)
    if words := _unknown_words(trial):
        return Finding(
            f"unknown-{due.kind}",
            "wrong",
            f"the {due.kind}{place} is not worded in a way that the grader knows",
            f"Use the words of the examples. {hint}".strip(),
            same_as=f"unknown-{due.kind}",
            look=f"it prints “{words}” where the {due.kind} is due",
        )
    return Finding(f"no-{due.kind}", "wrong", f"the {due.kind} is missing{place}", hint, same_as=f"no-{due.kind}")


def _unknown_words(trial: Trial) -> str:
    """Words that stand between the last right fact and the next fact or prompt."""
    lines, at = trial.actual_reading.lines, trial.agreed
    if not at:
        return ""
    screen = screen_lines(trial.recording.transcript, strict=False)
    scan = scanner(trial.standard.learned or trial.standard.meaning)
    between = screen[lines[at - 1] : max(lines[at - 1] + 1, lines[at] if at < len(lines) else len(screen))][:4]
    words = " ".join(scan(line).gaps[-1].strip() for line in between).strip()
    prompts = {part.rpartition("\n")[2].strip() for part in trial.expected.printed[:-1]}
    for prompt in filter(None, prompts):
        words = words.partition(prompt)[0]
    return shorten(visible(words.strip()), 60) if re.search(r"[^\W\d_]", words) else ""


def _rule(marks: Sequence[Mark], line: int, about: str) -> Mark | None:
    return next((mark for mark in reversed(marks) if mark.line <= line and mark.says and mark.about == about), None)
