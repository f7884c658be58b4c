"""From a student's examined programs to their detail: causes get their charges, and become findings."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import accumulate, pairwise
from pathlib import PurePosixPath

from grader.cache import digest
from grader.cases.assignment import Assignment
from grader.checks.examine import Examination
from grader.checks.handed_in import why_left_out
from grader.checks.transcripts.weights import has_points
from grader.cli.steps.program import Examined
from grader.cli.steps.work import Work, as_examined
from grader.intake.collect import may_hold_a_source
from grader.intake.values import File, Submission
from grader.lab import ContestEntry
from grader.lang.flags import Unset, command_by_hand
from grader.lang.languages import language_of
from grader.lang.linking import flags_by_hand
from grader.lang.suffixes import is_unit
from grader.marks.finding import LOW_MARK, NEARLY_RIGHT, finding_of
from grader.marks.stored import FORMAT, CaseResult, Detail, Heading, ProgramResult, Source
from grader.marks.summary import summarise
from grader.marks.wordings import with_answers
from grader.score.charges import Charge, Scored, charge, cost_of_a_wrong_wording, gain_with, score_of
from grader.score.outcomes import Cause, Outcome
from grader.score.prices import with_build_as_a_slip
from grader.spec.plan import Plan
from grader.spec.times import in_order
from grader.text import visible
from grader.words import Words

_MOST_SHOWN_CHARACTERS = 40_000
_MOST_LISTED_FILES = 40
_MOST_LEFT_OUT = 5
_MOST_OTHER_SOURCES = 4


def detail_of(
    assignment: Assignment, heading: Heading, submission: Submission, work: Sequence[Work], examined: Sequence[Examined]
) -> Detail:
    pairs = zip(work, examined, strict=True)
    work = [as_examined(each, seen) for each, seen in pairs]
    others = _other_files(submission, work)
    left_out = [why_left_out(file) for file in others if file.left_out and may_hold_a_source(file)]
    if all(file.is_litter for file in submission.files):
        left_out = [why_left_out(file) for file in submission.files]
    detail = Detail(
        format=FORMAT,
        heading=heading,
        person=submission.person,
        fingerprint=digest([each.sources for each in work])[:8],
        programs=_results(assignment, work, examined),
        late=submission.late,
        handed_in=_to_the_minute(submission.handed_in),
        own_due=_to_the_minute(submission.own_due),
        sources_handed_in=_earlier_time_of_sources(submission, work),
        return_as=submission.return_as,
        other_files=_some(list(dict.fromkeys(file.path for file in others)), _MOST_LISTED_FILES),
        look=(*submission.look, *_some(left_out, _MOST_LEFT_OUT)),
        attachments=submission.attachments,
    )
    for each, seen in zip(work, examined, strict=True):
        if assignment.spec.bonus and assignment.spec.bonus.program == each.program.name:
            entry = _entry(each, seen, submission, detail.programs[each.program.name])
            detail = replace(detail, bonus=assignment.lab.find_claim(entry))
    return with_answers(replace(detail, other_sources=_named_among(others, detail)), assignment.spec.answers)


def _earlier_time_of_sources(submission: Submission, work: Sequence[Work]) -> str | None:
    """A later attempt makes no work late if all that is graded of it had been handed in before."""
    first_came: dict[str | None, datetime | None] = {}
    for file in sorted(submission.files, key=lambda file: in_order(file.attempt)):
        first_came.setdefault(file.text, file.attempt)
    times = (first_came.get(text) for each in work for _, text in each.sources)
    latest = max(times, key=in_order, default=None)
    return _to_the_minute(latest) if latest != submission.handed_in else None


def _to_the_minute(moment: datetime | None) -> str | None:
    return moment.isoformat(" ", "minutes") if moment else None


def _named_among(others: Sequence[File], detail: Detail) -> tuple[Source, ...]:
    """The files that a person is sent to look at, though they were not graded."""
    reasons = " ".join(summarise(detail).look)
    named = [file for file in others if file.text and visible(file.path) in reasons]
    return tuple(Source(visible(file.path), _shown(file.text or "")) for file in named[:_MOST_OTHER_SOURCES])


def _results(assignment: Assignment, work: Sequence[Work], examined: Sequence[Examined]) -> dict[str, ProgramResult]:
    """The programs are priced together, since a mistake may stand in several."""
    whole = [seen.examination + each.handed_in for each, seen in zip(work, examined, strict=True)]
    scored = [
        Scored(each.program.name, each.program.points, examination.outcomes, examination.causes)
        for each, examination in zip(work, whole, strict=True)
    ]
    deductions = assignment.spec.deductions
    charges = charge(scored, deductions)
    results = {}
    for each, seen, examination, program in zip(work, examined, whole, scored, strict=True):
        result = _result(each, examination, program, charges[program.name], assignment)
        findings = tuple(
            replace(one, further_cost=cost_of_a_wrong_wording(program, at, scored, deductions)) if one.phrases else one
            for at, one in enumerate(result.findings)
        )
        accepted = (
            (seen.if_accepted + each.handed_in).causes if seen.if_accepted else with_build_as_a_slip(program.causes)
        )
        gain = gain_with(accepted, program, scored, charges, deductions)
        result = replace(result, findings=findings, repair_gain=gain, failed_samples=seen.failed_samples)
        results[program.name] = _with_look(result, examination.causes)
    return results


def _with_look(result: ProgramResult, causes: Sequence[Cause]) -> ProgramResult:
    """No low mark goes unseen, and nor does a repair that only a marker can accept."""
    at = next((at for at, cause in enumerate(causes) if cause.lacks_a_repair), None)
    if at is None or result.verdict != "wrong" or result.score is None:
        return result
    finding = result.findings[at]
    if result.repair_gain:
        look = f"{NEARLY_RIGHT}: {finding.message}"
    elif result.score < result.max_score / 2:
        look = f"{LOW_MARK}: {finding.message}"
    else:
        return result
    asked = replace(finding, look=finding.look or look)
    return replace(result, findings=(*result.findings[:at], asked, *result.findings[at + 1 :]))


def _result(
    work: Work, examination: Examination, scored: Scored, charges: Sequence[Charge], assignment: Assignment
) -> ProgramResult:
    plan = assignment.plans[work.program.name]
    cases = [outcome for outcome in examination.outcomes if outcome.case is not None]
    passed = [case for case in cases if case.status == "passed"]
    told = zip(examination.causes, examination.words, strict=True)
    commands = [_command_for(cause, words, work, assignment.spec.compiler) for cause, words in told]
    return ProgramResult(
        verdict=examination.verdict,
        score=score_of(scored, charges),
        max_score=scored.points,
        findings=tuple(map(finding_of, examination.causes, charges, examination.words, commands)),
        cases=len(cases),
        cases_passed=len(passed),
        hidden_cases=sum(case.hidden for case in cases),
        hidden_passed=sum(case.hidden for case in passed),
        failed_cases=tuple(sorted(each.case for each in cases if each.case is not None and each.status == "failed")),
        sources=tuple(Source(name, _shown(text), work.paths[name]) for name, text in work.sources),
        case_results=_case_results(cases, plan, scored.points) if has_points(work.program) else (),
    )


def _command_for(cause: Cause, words: Words, work: Work, compiler: str) -> str:
    """The one with which a student compiles the program. A memory error may show nothing without our checks."""
    program = work.program
    names = [name for name, _ in (*work.sources, *program.supplied)]
    units = [_own_name(name, work) for name in names if is_unit(name)]
    needs_checks = cause.verdict == "memory" or "memory" in cause.topics or cause.id in ("leak", "crash")
    flags = (*program.flags, *flags_by_hand(program.supplied, work.sources))
    unset = _showing_unset(cause, words)
    command = command_by_hand(compiler, language_of(names), program.name, units, flags, needs_checks, unset)
    return visible(shlex.join(command)) if units else ""


def _showing_unset(cause: Cause, words: Words) -> Unset:
    """A failed case was run on the plain build, which has zeros. With the pattern it may well pass."""
    if "unset" not in cause.id:
        return ""
    if not words.replay:
        return "named"
    return "zero" if cause.verdict == "wrong" else "pattern"


def _own_name(source: str, work: Work) -> str:
    """What the student calls a source. A number after the right name was added by the course system."""
    name = PurePosixPath(work.paths.get(source, source)).name
    if re.sub(r"-\d(?=\.\w+$)", "", name) == source:
        return source
    return f"./{name}" if name.startswith("-") else name


def _case_results(outcomes: Sequence[Outcome], plan: Plan, points: float) -> tuple[CaseResult, ...]:
    """In the spec's order, with the hidden ones last. The shares are rounded so that they add up."""
    cases = [(plan.cases[each.case], each) for each in outcomes if each.case is not None]
    cases.sort(key=lambda pair: (pair[0].hidden, pair[0].line, pair[1].case))
    total = sum(outcome.weight for _, outcome in cases)
    if not total:
        return ()
    ends = [round(points * weight / total, 2) for weight in accumulate((each.weight for _, each in cases), initial=0.0)]
    return tuple(
        CaseResult(visible(case.name), outcome.status == "passed", round(end - start, 2), case.hidden)
        for (case, outcome), (start, end) in zip(cases, pairwise(ends), strict=True)
    )


def _entry(work: Work, examined: Examined, submission: Submission, result: ProgramResult) -> ContestEntry:
    own = work.picks[0].file
    others = [(file.path, file.text) for file in submission.files if file.text and not (own and file.name == own.name)]
    source = work.sources[0] if work.sources else None
    is_right = result.cases_passed == result.cases
    return ContestEntry(work.program, source, tuple(others[:_MOST_LISTED_FILES]), examined.own_scores, is_right)


def _other_files(submission: Submission, work: Sequence[Work]) -> list[File]:
    """The files that were handed in and not built, apart from litter."""
    picked = {pick.file for each in work for pick in each.picks}
    included = {each.paths[name] for each in work for name, _ in each.sources if name not in each.program.sources}
    return [file for file in submission.files if not (file in picked or file.path in included or file.is_litter)]


def _some(items: Sequence[str], most: int) -> tuple[str, ...]:
    if len(items) <= most:
        return tuple(items)
    return (*items[:most], f"… and {len(items) - most:,} more")


def _shown(text: str) -> str:
    lines = [visible(line, keep="\t") for line in text[:_MOST_SHOWN_CHARACTERS].split("\n")]
    if len(text) > _MOST_SHOWN_CHARACTERS:
        lines.append("/* … the rest is not shown */")
    return "\n".join(lines)
