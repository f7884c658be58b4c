"""From one student's files to their detail: the sources found, the programs graded, the findings priced."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grader.api import Claim
from grader.cache import code_digest, digest
from grader.explain.bonus import find_claim, settle_claim
from grader.explain.finding import Finding, verdict_of
from grader.explain.handed_in import explain_pick, why_left_out
from grader.intake.includes import included_files
from grader.intake.sources import Pick, pick_sources
from grader.intake.values import Submission
from grader.pipeline.grading import Grading
from grader.pipeline.machine import Abilities, Bench
from grader.pipeline.program import Examined, grade_program
from grader.plan.assignment import Assignment, version_of
from grader.results.stored import FORMAT, Detail, Heading, Override, ProgramResult, Source
from grader.sandbox.levels import DESCRIPTIONS
from grader.score.rubric import price
from grader.spec.values import Files, Program, Spec
from grader.text import visible

_MOST_SHOWN_CHARACTERS = 40_000
_MOST_LISTED_FILES = 40


@dataclass(frozen=True)
class Work:
    """One program of a submission, ready to be graded unless a source is lacking."""

    program: Program
    picks: tuple[Pick, ...]
    sources: Files
    paths: dict[str, str]
    """Where each source stands among the files that were handed in."""
    findings: tuple[Finding, ...]

    @property
    def is_whole(self) -> bool:
        return verdict_of(self.findings) == "correct"


def heading_of(grading: Grading) -> Heading:
    spec, reference, machine = grading.assignment.spec, grading.assignment.reference, grading.machine
    return Heading(
        title=spec.title,
        spec_version=version_of(spec, reference),
        compiler=machine.builder.toolchain.compiler.version,
        sandbox=DESCRIPTIONS[machine.sandbox.level],
        remarks=_remarks(machine.abilities),
        hidden_show=spec.hidden.show,
        bonus_unit=reference.contest.unit if spec.bonus and reference.contest else None,
        bonus_points=spec.bonus.points if spec.bonus else 0,
        made_by=code_digest()[:12],
    )


def _remarks(abilities: Abilities) -> tuple[str, ...]:
    """What every page says of the checks that this machine lacks."""
    remarks = []
    if not abilities.sanitizers:
        remarks.append("No sanitizer library works here, so most memory errors were not looked for.")
    elif not abilities.places_memory_errors:
        remarks.append("Most memory errors are found here without their line, since addr2line is missing or too old.")
    if not abilities.finds_unset_reads:
        remarks.append(
            "This compiler cannot show variables that are read before they are set. A program that has one may pass"
            " here, or fail for no reason that is named, and get another mark with gcc 12 or later."
        )
    if not abilities.works_arguments_from_right:
        remarks.append(
            "Where C leaves a choice open, this compiler chooses otherwise than gcc on x86-64. A program that depends"
            " on the order of a call's arguments, or on the value of a function that ends without `return`, may get"
            " another mark there."
        )
    if not abilities.has_glibc_rand:
        remarks.append(
            "This machine's own rand() is not the one of the examples (glibc's). Grading uses glibc's, so the "
            "program prints other numbers when you run it by hand, even if it is right."
        )
    return tuple(remarks)


def find_work(spec: Spec, submission: Submission) -> list[Work]:
    picks, work = pick_sources(spec, submission.files), []
    used = {pick.file.name for pick in picks.values() if pick.file}
    spare = [file for file in submission.files if file.name not in used]
    for program in spec.programs:
        own = tuple(picks[source] for source in program.sources)
        chosen = [pick.file for pick in own if pick.file]
        sources = [(pick.source, pick.file.text or "") for pick in own if pick.file and pick.file.text is not None]
        included = included_files(program, chosen, submission.files)
        sources += [(each.name, each.file.text or "") for each in included]
        paths = {pick.source: pick.file.path for pick in own if pick.file}
        paths |= {each.name: each.file.path for each in included}
        findings = tuple(finding for pick in own for finding in explain_pick(pick, spare))
        work.append(Work(program, own, tuple(sources), paths, findings))
    return work


def examine_work(grading: Grading, bench: Bench, work: Work) -> Examined:
    return grade_program(grading, bench, work.program, work.sources) if work.is_whole else Examined(())


def detail_of(
    assignment: Assignment, heading: Heading, submission: Submission, work: Sequence[Work], examined: Sequence[Examined]
) -> Detail:
    spec, pairs = assignment.spec, list(zip(work, examined, strict=True))
    priced = price(spec, {each.program.name: seen.findings + each.findings for each, seen in pairs})
    picked = {pick.file for each in work for pick in each.picks}
    included = {each.paths[name] for each in work for name, _ in each.sources if name not in each.program.sources}
    others = [file for file in submission.files if not (file in picked or file.path in included or file.is_litter)]
    bonus = None
    for each, seen in (pair for pair in pairs if spec.bonus and pair[0].program.name == spec.bonus.program):
        own = each.picks[0].file
        texts = tuple(
            (file.path, file.text) for file in submission.files if file.text and file.name != (own and own.name)
        )
        bonus = find_claim(
            assignment, each.sources[0] if each.sources else None, texts[:_MOST_LISTED_FILES], seen.own_count
        )
    left_out = [why_left_out(file) for file in others if file.left_out]
    return Detail(
        format=FORMAT,
        heading=heading,
        person=submission.person,
        fingerprint=digest([each.sources for each in work])[:8],
        programs={each.program.name: _result(each, seen, priced[each.program.name]) for each, seen in pairs},
        bonus=bonus,
        late=submission.late,
        handed_in=submission.handed_in.isoformat(" ", "minutes") if submission.handed_in else None,
        return_as=submission.return_as,
        other_files=_some(list(dict.fromkeys(file.path for file in others)), _MOST_LISTED_FILES),
        look=(*submission.look, *_some(left_out, 5), *_only_litter(submission)),
        attachments=submission.attachments,
    )


def with_override(detail: Detail, override: Override | None, assignment: Assignment | None) -> Detail:
    corrected = None
    if override and override.claim_seed is not None and assignment and detail.bonus:
        corrected = settle_claim(assignment, Claim(override.claim_seed, override.claim_count))
    if override and not override.made_for:
        override = replace(override, made_for=detail.fingerprint)
    if override and override.made_for_score is None:
        override = replace(override, made_for_score=detail.auto_score)
    return replace(detail, override=override, corrected_bonus=corrected)


def _only_litter(submission: Submission) -> list[str]:
    is_all_litter = all(file.is_litter for file in submission.files)
    return [why_left_out(file) for file in submission.files[:3]] if is_all_litter else []


def _some(items: list[str], most: int) -> tuple[str, ...]:
    return (*items[:most], f"… and {len(items) - most:,} more") if len(items) > most else tuple(items)


def _result(work: Work, seen: Examined, findings: tuple[Finding, ...]) -> ProgramResult:
    verdict, points = verdict_of(findings), work.program.points
    return ProgramResult(
        verdict=verdict,
        score=None if verdict == "error" else round(max(0, points - sum(each.cost for each in findings)), 2),
        max_score=points,
        findings=findings,
        cases=len(seen.passed),
        cases_passed=sum(passed for _, passed in seen.passed),
        hidden_cases=sum(hidden for hidden, _ in seen.passed),
        hidden_passed=sum(hidden and passed for hidden, passed in seen.passed),
        sources=tuple(Source(name, _shown(text), work.paths[name]) for name, text in work.sources),
    )


def _shown(text: str) -> str:
    cut = "\n/* … the rest is not shown */" if len(text) > _MOST_SHOWN_CHARACTERS else ""
    return "\n".join(visible(line, keep="\t") for line in text[:_MOST_SHOWN_CHARACTERS].split("\n")) + cut
