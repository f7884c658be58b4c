"""A student's findings as things to do: one step for a mistake, however many programs it stands in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from grader.marks.finding import Finding
from grader.marks.stored import Detail

_STAGES = {"error": 0, "format": 2, "missing": 3}
_STAGE_OF_FAULTS = 1
_LEADS = ("warning", "maybe-unset-variable")


@dataclass(frozen=True)
class Step:
    finding: Finding
    programs: tuple[str, ...]
    files: tuple[str, ...]
    cost: float
    payers: Mapping[str, str]
    """For each program whose share of it is charged in another, that other."""
    leads: tuple["Step", ...] = ()
    """The warnings about its program, if its cause is not known. One of them may be that."""
    is_a_lead: bool = False

    @property
    def place(self) -> str:
        first = f"{self.finding.file}:{self.finding.line}" if self.finding.line else self.files[0]
        return ", ".join((first, *self.files[1:]))


@dataclass(frozen=True)
class Steps:
    fixes: tuple[Step, ...]
    notes: tuple[Step, ...]

    def numbers_for(self, program: str) -> list[tuple[int, str | None]]:
        """Those of its fixes, each with the other program in which it is charged."""
        numbered = enumerate(self.fixes, 1)
        return [(number, step.payers.get(program)) for number, step in numbered if program in step.programs]


def steps_of(detail: Detail) -> Steps:
    """The steps in the order of the programs, since each builds on the one before. Those not begun come last."""
    found = [(name, finding) for name, program in detail.programs.items() for finding in program.findings]
    found.sort(key=lambda row: _STAGES.get(row[1].verdict, _STAGE_OF_FAULTS))
    groups: dict[object, list[tuple[str, Finding]]] = {}
    for name, finding in found:
        is_general_note = finding.verdict == "correct" and not finding.line and not finding.bars
        alike = finding.message if is_general_note else finding.same_as
        groups.setdefault(alike or (name, finding), []).append((name, finding))
    steps = [_step(detail, group) for group in groups.values()]
    notes = [step for step in steps if step.finding.verdict == "correct"]
    fixes = []
    for step in (each for each in steps if each.finding.verdict != "correct"):
        leads = [note for note in notes if _may_account_for(note, step)]
        notes = [note for note in notes if note not in leads]
        fixes.append(replace(step, leads=tuple(replace(lead, is_a_lead=True) for lead in leads)))
    return Steps(tuple(fixes), tuple(notes))


def _may_account_for(note: Step, fix: Step) -> bool:
    is_open = fix.finding.is_unexplained and fix.finding.verdict == "wrong"
    return is_open and note.finding.id in _LEADS and not set(note.programs).isdisjoint(fix.programs)


def _step(detail: Detail, group: list[tuple[str, Finding]]) -> Step:
    programs = tuple(dict.fromkeys(name for name, _ in group))
    files = tuple(next((each.name for each in detail.programs[name].sources), name) for name in programs)
    cost = sum(finding.cost for _, finding in group)
    payers = {name: each.charged_in for name, each in group if each.charged_in and each.charged_in != name}
    return Step(group[0][1], programs, files, cost, payers)
