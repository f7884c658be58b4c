"""A student's program as a script, so that a check can be taken from gathering to a mark without a compiler."""

import signal
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace

from grader.files import Files
from grader.judge.compare import Standard, Trial
from grader.lab.live import Live
from grader.lab.loading import Loaded
from grader.lang.compiler import Toolchain
from grader.run.compile import Build
from grader.run.recording import Recording, Tally
from grader.run.symbols import Span
from grader.score.charges import Scored, charge, score_of
from grader.score.outcomes import Cause, Outcome, gravest
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Limits, Meaning, Program
from grader.words import Setting, words_for

PROGRAM = Program("lab", 100, ("lab.c",), (), (), (), False, False, Meaning(), (), (), ())
SPEC = SimpleNamespace(limits=Limits(), format="lenient")
NO_REFERENCE = Loaded(Path("lab.yaml"), (), "", {}, {}, {}, None, None)
BUILT = Build("plain", Path("lab.so"), {}, ())


def case(typed: str, hidden: bool = False) -> Case:
    """A case in which the program must print `ok`."""
    return Case(typed, stdin=typed, expected=Transcript(("ok\n",)), hidden=hidden)


def ran(printed: str = "ok\n", ending: str = "exit", report: str = "", **tally) -> Recording:
    status = signal.SIGSEGV if ending == "crash" else 0
    return Recording(Transcript((printed,)), ending, status, Tally(**tally), report)


def trials(*recordings: Recording) -> tuple[Trial, ...]:
    """These runs, in the cases `1`, `2` and so on."""
    standard = Standard(Meaning(), strict=False)
    return tuple(Trial(case(str(number)), each, standard) for number, each in enumerate(recordings, 1))


def defining(*functions: str) -> Build:
    return replace(BUILT, functions=dict.fromkeys(functions, Span(start=0, end=100, exported=True)))


@dataclass(frozen=True)
class ScriptedSubject:
    """Stands in for `Subject`."""

    program: Program = PROGRAM
    sources: Files = ()
    script: Callable[..., Recording] | None = None
    """Gives the recording for a case, the calls that are asked for, and the seconds that are allowed."""
    plain: Build = BUILT
    reference: Loaded = NO_REFERENCE
    compiler_flags: tuple[str, ...] = ("-ftrivial-auto-var-init=zero",)
    cases: tuple[Case, ...] = ()
    job = None

    @property
    def assignment(self):
        return SimpleNamespace(spec=SPEC, lab=Live(self.reference))

    @property
    def plan(self):
        return SimpleNamespace(cases=self.cases)

    @property
    def builder(self):
        return SimpleNamespace(toolchain=Toolchain(None, Path(), self.compiler_flags, (), None, (), False, ()))

    @property
    def standard(self):
        return Standard(self.program.meaning, strict=False)

    def record(self, built, case, time_share=1, calls=None):
        assert built.module is not None, "only what was built can be run"
        return self.script(case, calls, SPEC.limits.cpu_seconds * time_share)


@dataclass(frozen=True)
class Marked:
    """One program that is worth 100 points."""

    outcomes: Sequence[Outcome]
    causes: Sequence[Cause]

    @property
    def mark(self):
        """Its verdict and its score, with the default deductions."""
        return gravest(cause.verdict for cause in self.causes), scores(self)[0]

    @property
    def statuses(self):
        return [outcome.status for outcome in self.outcomes]


def scores(*marked: Marked) -> list[float | None]:
    """The scores of these programs, as parts of one submission."""
    programs = [Scored(str(at), 100, each.outcomes, each.causes) for at, each in enumerate(marked)]
    charges = charge(programs, {})
    return [score_of(program, charges[program.name]) for program in programs]


NOTHING_YET = Marked((), ())


def through(check, subject: ScriptedSubject, runs, earlier: Marked = NOTHING_YET) -> Marked:
    """What is known once this check has had its turn."""
    gathered = check.gather(subject, runs)
    causes = check.diagnose(gathered, earlier.causes)
    require_words([cause for cause in causes if cause not in earlier.causes], subject)
    return Marked([*earlier.outcomes, *check.judge(gathered)], causes)


def require_words(causes: Sequence[Cause], subject: ScriptedSubject) -> None:
    """A cause that cannot be put into words would leave the student without a mark."""
    for cause in causes:
        assert words_for(cause.evidence, Setting(SPEC, subject.program, subject.sources)).message
