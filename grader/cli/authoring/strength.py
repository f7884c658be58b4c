"""Grades a spec's cases: which lines of the model they leave unreached, and which small mutants of it they pass."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from grader.cases.excerpts import described
from grader.cases.exploring import Explored, Explorer
from grader.cases.grading import Grading
from grader.cases.model_sources import model_sources
from grader.cases.solution import Model, marked_like
from grader.checks.subject import Subject
from grader.cli.authoring.further_inputs import further_inputs
from grader.cli.authoring.mutants import mutants_of
from grader.cli.authoring.requirement import Requirement
from grader.cli.steps.program import examine_program
from grader.files import Files, Place
from grader.lang.scanning import line_text
from grader.repair.edits import Edit
from grader.run.blocks import Block, blocks_in
from grader.run.jobs import open_job
from grader.run.machine import Bench, open_bench
from grader.run.recording import Trace
from grader.spec.values import Case, Program
from grader.text import counted, shorten
from grader.workers import run_tasks, usable_cores

_MOST_MUTANTS = 60
_MOST_LISTED = 10
_MOST_STEPS = 200_000_000
_TIME_SHARE = 0.05
_FAILED_ALLOCATION = re.compile(
    r"(\w+)\s*=[^;]*alloc\s*\([^;]*;\s*if\s*\(\s*(?:!\s*\1|\1\s*==\s*NULL)\s*\)\s*(?:\{[^}]*\}?|[^;]*;)\s*\Z"
)


@dataclass(frozen=True)
class _Study:
    """What is known of one program's model."""

    grading: Grading
    program: Program
    sources: Files
    cases: Sequence[Case]
    blocks: dict[int, Block]
    entered: frozenset[int]
    """The blocks that some case enters."""
    further: Sequence[Explored]

    def lines_of(self, addresses: frozenset[int]) -> set[Place]:
        own = dict(self.sources)
        return {line for at in addresses if at in self.blocks for line in self.blocks[at].lines if line[0] in own}

    @property
    def unreached(self) -> set[Place]:
        return self.lines_of(frozenset(self.blocks)) - self.lines_of(self.entered)

    def quoted(self, place: Place) -> str:
        return f"{place[0]}:{place[1]}: {shorten(line_text(self.sources, *place).strip(), 70)}"


def strength(grading: Grading, program: Program) -> Iterator[Requirement]:
    spec = grading.assignment.spec
    sources, cases = model_sources(spec, program), grading.assignment.plans[program.name].cases
    with open_bench(grading.machine) as bench, open_job(grading.machine, program, sources) as job:
        model = Model(bench, job, program, spec.limits)
        entered = frozenset().union(*(_entered(model.record_traced(case, _MOST_STEPS).tally.trace) for case in cases))
        blocks = blocks_in(grading.machine.builder, job, model.traced)
        further = further_inputs(Explorer(model), program, cases)
    study = _Study(grading, program, sources, cases, blocks, entered, further)
    yield _lines_reached(study)
    yield _mutants_caught(study)


def _entered(trace: Trace) -> frozenset[int]:
    return frozenset(edge.end for edge in trace.edges)


def _lines_reached(study: _Study) -> Requirement:
    name = study.program.name
    every_line = study.lines_of(frozenset(study.blocks))
    if not every_line or not study.entered:
        need = "That needs objdump, and a compiler that takes -fsanitize-coverage."
        return Requirement(f"{name}: the lines that the cases reach are not known", advice=(need,))
    unreached = study.unreached
    missed: dict[Place, int] = {}
    for address, block in study.blocks.items():
        if address not in study.entered and not _is_for_lack_of_memory(block, study.sources):
            lines = (block.lines & unreached) | (block.lines_with_calls & every_line)
            missed.update({line: address for line in lines if _has_code(line, study.sources)})
    advice = []
    for line, address in sorted(missed.items()):
        reaching = next((each for each in study.further if address in _entered(each.trace)), None)
        extent = "No case reaches it" if line in unreached else "No case reaches all of it"
        advice.append(f"{study.quoted(line)}\n  {extent}" + (f". Try {described(reaching.case)}" if reaching else "."))
    reached = f"{len(every_line) - len(missed)} of the model's {counted(len(every_line), 'line')}"
    return Requirement(f"{name}: the cases reach {reached}", advice=_first(advice))


def _has_code(place: Place, sources: Files) -> bool:
    return bool(line_text(sources, *place).strip(" \t{}"))


def _is_for_lack_of_memory(block: Block, sources: Files) -> bool:
    """Whether it is what the model does when malloc fails, which no case can bring about."""
    file, line = min(block.lines, default=("", 0))
    before = "\n".join(line_text(sources, file, number) for number in range(max(1, line - 4), line + 1))
    return _FAILED_ALLOCATION.search(before) is not None


def _mutants_caught(study: _Study) -> Requirement:
    """One on a line that is not reached would tell nothing new."""
    unreached = study.unreached
    every = (mutant for name, text in study.sources for mutant in mutants_of(name, text))
    mutants = [each for each in every if (each.file, each.line) not in unreached]
    # The comparisons come first, since cases most often miss the edge of one.
    Random(0).shuffle(mutants)
    mutants.sort(key=lambda each: each.old not in ("<", "<=", ">", ">="))
    mutants = sorted(mutants[:_MOST_MUTANTS], key=lambda each: (each.file, each.changes))
    fates = run_tasks(mutants, partial(_fate, study), partial(open_bench, study.grading.machine), usable_cores())
    # Code cannot be varied, so no further input may have come to the line of a mutant that only code reaches.
    tried = study.lines_of(frozenset().union(*(_entered(each.trace) for each in study.further)))
    caught, alike, advice = fates.count("caught"), 0, []
    for mutant, fate in zip(mutants, fates, strict=True):
        place = (mutant.file, mutant.line)
        change = f"With `{mutant.new}` for `{mutant.old}`" if mutant.new else f"Without `{shorten(mutant.old, 40)}`"
        if isinstance(fate, Case):
            advice.append(f"{study.quoted(place)}\n  {change} it passes. Try {described(fate)}")
        elif fate == "alike" and study.program.has_code and place not in tried:
            advice.append(f"{study.quoted(place)}\n  {change} it passes. If that can change a result, add a case.")
        else:
            alike += fate == "alike"
    mutants_that_differ = counted(caught + len(advice), "small mutant")
    what = f"{study.program.name}: the cases catch {caught} of {mutants_that_differ} of the model"
    shown = (f"On every input that was tried, {alike} more behave as the model does.",) if alike else ()
    return Requirement(what, shown=shown, advice=_first(advice))


def _fate(study: _Study, bench: Bench, mutant: Edit) -> str | Case:
    """`no-build`, `caught`, `alike`, or else an input that would catch it."""
    sources = mutant.applied_to(study.sources)
    with open_job(study.grading.machine, study.program, sources) as job:
        subject = Subject(bench, study.grading.assignment, study.program, sources, job)
        if subject.plain.module is None:
            return "no-build"

        def differs(case: Case) -> bool:
            return subject.try_case(subject.plain, case, _TIME_SHARE).match != "same"

        if any(map(differs, study.cases)):
            return "caught"
        candidates = (marked_like(study.cases, each.case) for each in study.further)
        catching = next(filter(differs, candidates), None)
    # The sanitizers and the other checks have their say too.
    if (
        examine_program(replace(study.grading, locates_faults=False), bench, study.program, sources).examination.verdict
        != "correct"
    ):
        return "caught"
    return catching or "alike"


def _first(advice: Sequence[str]) -> tuple[str, ...]:
    more = [f"… and {len(advice) - _MOST_LISTED} more"] if len(advice) > _MOST_LISTED else []
    return (*advice[:_MOST_LISTED], *more)
