"""Findings about what a program printed and when it read: named mistakes first, then the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.api.reference import Mistake
from grader.api.run import Mark
from grader.explain.csource import only_line
from grader.explain.diagnosis import Inquiry, Suspects, Test
from grader.explain.differences import unexplained
from grader.explain.evidence import Evidence
from grader.explain.excerpts import shown_on
from grader.explain.finding import Finding
from grader.explain.formatting import format_findings
from grader.judge.compare import Trial
from grader.plan.assignment import Assignment
from grader.spec.values import Spec

CANNED_SHARE = 0.9


@dataclass(frozen=True)
class Behaviour:
    findings: tuple[Finding, ...]
    mistakes: Suspects = ()
    understood: bool = True
    """The named mistakes account for everything."""


def explain_behaviour(assignment: Assignment, evidence: Evidence) -> Behaviour:
    spec, program = assignment.spec, evidence.program
    trials = sorted(evidence.trials, key=lambda trial: trial.size)
    if all(trial.match != "wrong" for trial in trials):
        return Behaviour(format_findings(spec, program, trials))
    if program.name not in assignment.reference.programs:
        rest = unexplained(spec, program, [(trial, ()) for trial in trials])
        return Behaviour(rest + format_findings(spec, program, trials), understood=False)

    inquiry = Inquiry(assignment.reference, program, evidence.sources)
    candidates = [assignment.reference.mistakes[name] for name, _ in assignment.plans[program.name].mistakes]
    failing_first = sorted(trials, key=lambda trial: trial.match != "wrong")
    suspects = inquiry.search(inquiry.exactly, failing_first, candidates)
    if suspects is not None or assignment.reference.follow is None:
        named = _named(inquiry, inquiry.exactly, suspects or (), trials)
        rest = _remainder(spec, inquiry, suspects or (), trials, follow=False)
        return Behaviour(named + rest, suspects or (), all(each.verdict != "wrong" for each in rest))

    topics = assignment.reference.follow.topics
    of_values = inquiry.search(
        inquiry.values_only, failing_first, [each for each in candidates if each.topic in topics], most=1
    )
    of_rules = inquiry.search(
        inquiry.on_own_values, failing_first, [each for each in candidates if each.topic not in topics]
    )
    values = (
        _other_values(inquiry, trials) if of_values is None else _named(inquiry, inquiry.values_only, of_values, trials)
    )
    rules = _named(inquiry, inquiry.on_own_values, of_rules or (), trials)
    rest = _remainder(spec, inquiry, of_rules or (), trials, follow=True)
    findings = values + rules + rest
    if all(finding.verdict != "wrong" for finding in findings):  # a failed case always has its finding
        findings = unexplained(spec, program, [(trial, ()) for trial in trials]) + findings
    return Behaviour(findings, (*(of_values or ()), *(of_rules or ())), understood=False)


def _named(inquiry: Inquiry, test: Test, suspects: Suspects, trials: Sequence[Trial]) -> tuple[Finding, ...]:
    """Each mistake is shown on the shortest case that cannot be explained without it."""
    findings, parts = [], set[str]()
    for mistake in suspects:
        others = tuple(each for each in suspects if each is not mistake)
        needed = (trial for trial in trials if trial.match == "wrong" and not test(others, trial).whole)
        if witness := next(needed, None):
            if test != inquiry.values_only and (others or test == inquiry.on_own_values):
                witness = _rebased(inquiry, others, witness, follow=test == inquiry.on_own_values)[0]
            finding = shown_on(_finding(mistake, inquiry), inquiry.program.name, witness)
            # Two slips in one part are likely to be one line of the student's.
            findings.append(replace(finding, topic="") if mistake.part in parts else finding)
            parts.add(mistake.part)
    return tuple(findings)


def _finding(mistake: Mistake, inquiry: Inquiry) -> Finding:
    file, line = only_line(inquiry.sources, mistake.near)
    return Finding(
        mistake.id, "wrong", mistake.message, mistake.hint, file, line, topic=mistake.topic, same_as=mistake.id
    )


def _other_values(inquiry: Inquiry, trials: Sequence[Trial]) -> tuple[Finding, ...]:
    follow = inquiry.reference.follow
    assert follow is not None
    failing = [trial for trial in trials if not inquiry.values_only((), trial).whole]
    openings = {tuple(inquiry.values_in(trial.actual_reading.facts)[:3]) for trial in failing}
    finding = Finding(
        "other-values", "wrong", follow.message, follow.hint, topic=follow.topics[0], same_as="other-values"
    )
    if len(failing) > len(trials) / 2 and len(openings) <= len(failing) / 3:
        finding = Finding(
            "canned-output",
            "wrong",
            "it prints the same results whatever the input",
            "The program must work its results out. Printing those of the examples is not enough.",
            look="its output looks hard-coded",
            share=CANNED_SHARE,
        )
    return (shown_on(finding, inquiry.program.name, failing[0]),)


def _remainder(
    spec: Spec, inquiry: Inquiry, suspects: Suspects, trials: Sequence[Trial], follow: bool
) -> tuple[Finding, ...]:
    """What is still amiss once the program is granted its named mistakes, or its own values."""
    test = inquiry.on_own_values if follow else inquiry.exactly
    rebased, alike = [], []
    for trial in trials:
        if not suspects and not follow:
            rebased.append((trial, inquiry.replay((), trial).marks))
            alike.append(trial)
            continue
        against, marks = _rebased(inquiry, suspects, trial, follow)
        ending = trial.recording.ending
        if against.expected.typed == trial.case.typed:
            alike.append(against)
        if (
            ending in ("exit", "waiting", inquiry.replay(suspects, trial, follow).ending)
            and test(suspects, trial).whole
        ):
            # Accounted for: it counts as a run that did just what the mistaken reference does.
            recording = replace(trial.recording, transcript=against.expected, ending="exit")
            against = Trial(against.case, recording, trial.standard)
        rebased.append((against, marks))
    return unexplained(spec, inquiry.program, rebased) + format_findings(spec, inquiry.program, alike)


def _rebased(inquiry: Inquiry, suspects: Suspects, trial: Trial, follow: bool) -> tuple[Trial, tuple[Mark, ...]]:
    run = inquiry.replay(suspects, trial, follow)
    return Trial(replace(trial.case, expected=run.transcript), trial.recording, trial.standard), run.marks
