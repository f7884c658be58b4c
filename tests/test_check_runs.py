"""Which build is judged, which cases are run on it, and what the sanitizers get to see.

The program under test reads numbers up to a 0, and prints the total after each.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from scripted import PROGRAM

from grader.checks.runs import run_program
from grader.judge.compare import Standard, Trial
from grader.judge.ways import Judge
from grader.lang.diagnostics import Diagnostic
from grader.run.compile import Build
from grader.run.recording import Recording, Tally
from grader.spec.plan import Plan, Unfit
from grader.spec.transcript import Transcript
from grader.spec.values import Case, Distribution, Limits, Meaning


def adding(*numbers, **of_case):
    totals = [f"Total {sum(numbers[:count])}\nNext? " for count in range(1, len(numbers) + 1)]
    typed = (*map(str, numbers), "0")
    return Case("example", typed=typed, expected=Transcript(("First? ", *totals, "Bye\n"), typed), **of_case)


CASES = sorted((adding(number) for number in range(1, 61)), key=lambda case: case.clock_seconds)
"""In the order in which the plain build is run on them."""


@dataclass(frozen=True)
class Does:
    """What a build does in one case."""

    ending: str = "exit"
    needs: float = 0.001
    """Of the spec's time limit."""
    misprints: tuple[str, str] = ("", "")
    banner: str = ""
    reads_unset: bool = False


RIGHT = Does()
WRONG = Does(misprints=("Total ", "Total -"))
SPINS = Does("spin")
ALARM = Does("alarm")


class Scripted:
    """Stands in for a Subject. Each build does as its list says in the cases and then the probes, or else `usually`."""

    is_a_copy = False
    sources = ()
    standard = Standard(Meaning("words"), strict=False)
    assignment = SimpleNamespace(spec=SimpleNamespace(limits=Limits(cpu_seconds=1)))

    def __init__(self, cases=CASES[:3], *, probes=(), plain=(), checked=(), usually=RIGHT, warnings=(), broken=()):
        self.plan = Plan(tuple(cases), tuple(probes))
        self.judge = Judge(self.standard, self.plan.worded)
        self.program = replace(PROGRAM, meaning=Meaning("words"))
        self.expectations = self
        self._scripts = {"plain": plain, "checked": checked, "checked-with-libraries": ()}
        self._usually = usually
        self._diagnostics = tuple(Diagnostic("warning", "", flag=flag) for flag in warnings)
        self._broken = broken
        self.plain = self.build("plain")

    def build(self, kind):
        return Build(kind, None if kind in self._broken else Path(kind), {}, self._diagnostics)

    def expect(self, case):
        *numbers, last = map(int, case.typed)
        return adding(*numbers) if last == 0 else Unfit("it needs a 0 at the end")

    def try_case(self, built, case, time_share=1):
        assert built.module, "what did not build cannot be run"
        script = dict(zip((*self.plan.cases, *self.plan.probes), self._scripts[built.kind], strict=False))
        does = script.get(case, self._usually)
        first, *others = (turn.replace(*does.misprints) for turn in case.expected.printed)
        transcript = Transcript((does.banner + first, *others), case.expected.typed)
        ending = does.ending if does.needs <= time_share else "spin"
        tally = Tally(unset_reads=((1, True),) if does.reads_unset else ())
        return Trial(
            case, Recording(transcript, ending, tally=tally, cpu_seconds=min(does.needs, time_share)), self.standard
        )


def run(*cases, **script):
    return run_program(Scripted(*cases, **script))


def matches(trials):
    return [trial.match for trial in trials]


def endings(trials):
    return [trial.recording.ending for trial in trials]


def cases_of(trials):
    return [trial.case for trial in trials]


# Which build is judged


@pytest.mark.parametrize("warnings", [(), ("-Wunused-variable", "-Wcomment")])
def test_a_clean_program_is_judged_on_its_checked_build(warnings):
    runs = run(probes=CASES[3:5], warnings=warnings)
    assert (runs.is_built, runs.judged.kind, runs.checked.kind) == (True, "checked", "checked")
    assert cases_of(runs.trials) == cases_of(runs.on_checked) == CASES[:3]


@pytest.mark.parametrize(
    "doubt",
    [
        {"warnings": ("-Wunused-variable", "-Wreturn-type")},
        {"checked": [RIGHT, WRONG]},
        {"checked": [RIGHT, ALARM]},
        {"checked": [RIGHT, Does(reads_unset=True)]},
        {"broken": ("checked",)},
    ],
)
def test_at_any_doubt_the_plain_build_is_what_counts(doubt):
    runs = run(plain=[RIGHT, RIGHT, WRONG], **doubt)
    assert (runs.judged.kind, matches(runs.cases)) == ("plain", ["same", "same", "wrong"])


def test_a_program_that_does_not_build_is_not_run():
    runs = run(broken=("plain", "checked"))
    assert (runs.is_built, runs.trials, runs.on_checked) == (False, (), ())


def test_a_program_without_cases_is_judged_on_its_plain_build():
    assert run([]).judged.kind == "plain"


@pytest.mark.parametrize("trouble", [{"broken": ("checked",)}, {"checked": [RIGHT, Does("unloadable")]}])
def test_a_checked_build_that_cannot_start_is_made_again_with_libraries(trouble):
    runs = run(**trouble)
    assert (runs.checked.kind, endings(runs.on_checked)) == ("checked-with-libraries", ["exit"] * 3)


def test_a_program_that_builds_only_without_sanitizers_is_still_judged():
    runs = run(broken=("checked", "checked-with-libraries"))
    assert (matches(runs.cases), runs.on_checked) == (["same"] * 3, ())


@pytest.mark.parametrize("warnings", [(), ("-Wreturn-type",)])
def test_a_banner_is_only_a_matter_of_form_on_either_build(warnings):
    runs = run(probes=CASES[3:5], usually=Does(banner="Welcome to my till\n"), warnings=warnings)
    assert (matches(runs.cases), runs.probes) == (["format"] * 3, ())


def test_a_banner_fails_no_probe():
    banner = Does(banner="Welcome to my till\n")
    plain = [replace(WRONG, banner=banner.banner)]
    runs = run(CASES[:2], probes=CASES[2:3], plain=plain, checked=plain, usually=banner)
    assert (matches(runs.cases), matches(runs.probes)) == (["wrong", "format"], ["format"])


# Time


@pytest.mark.parametrize(("needs", "match"), [(1, "same"), (1.01, "wrong")])
def test_a_slow_program_gets_the_whole_limit_and_no_more(needs, match):
    assert matches(run(CASES[:1], usually=Does(needs=needs)).cases) == [match]


@pytest.mark.parametrize(
    ("runaways", "needs", "ending"),
    [(1, 0.1, "exit"), (1, 0.11, "spin"), (2, 0.1, "exit"), (3, 0.02, "exit"), (3, 0.03, "spin"), (4, 0.03, "spin")],
)
def test_cases_get_less_time_after_runaways(runaways, needs, ending):
    script = [*[SPINS] * runaways, Does(needs=needs)]
    assert endings(run(CASES[: runaways + 1], plain=script, checked=script).cases)[-1] == ending


def test_a_large_case_keeps_its_time_after_runaways():
    large = replace(CASES[0], name="large", stdin="1 " * 500_000)
    cases = sorted([*CASES[:9], large], key=lambda case: case.clock_seconds)
    assert cases[0] != large
    script = [Does(needs=0.4) if case == large else SPINS for case in cases]
    assert endings(run(cases, plain=script, checked=script).cases).count("exit") == 1


def test_a_crash_takes_no_time_from_later_cases():
    script = [Does("crash"), Does(needs=1), Does(needs=1)]
    assert endings(run(plain=script, checked=script).cases) == ["crash", "exit", "exit"]


@pytest.mark.parametrize(
    ("script", "cases_run"),
    [
        pytest.param([SPINS] * 19, 60, id="nineteen"),
        pytest.param([SPINS] * 20, 20, id="twenty"),
        pytest.param([RIGHT, *[SPINS] * 20], 21, id="twenty after a case that ends"),
        pytest.param([*[SPINS] * 19, RIGHT] * 3, 60, id="never twenty in a row"),
    ],
)
def test_cases_are_left_out_only_after_twenty_runaways_in_a_row(script, cases_run):
    assert len(run(CASES, plain=script, checked=script).cases) == cases_run


def test_the_order_of_the_specs_cases_does_not_decide_which_are_run():
    runaways, others = CASES[::2], CASES[1::2]
    runs = run([*runaways, *others], plain=[SPINS] * 30, checked=[SPINS])
    assert cases_of(runs.cases) == [*runaways, *others]
    assert endings(runs.cases) == ["spin"] * 30 + ["exit"] * 30


# Probes


def test_a_program_that_fails_is_run_on_the_probes():
    runs = run(CASES[:2], probes=CASES[2:4], plain=[WRONG, RIGHT, RIGHT, WRONG], checked=[WRONG])
    assert (cases_of(runs.cases), cases_of(runs.probes)) == (CASES[:2], CASES[2:4])
    assert matches(runs.trials) == ["wrong", "same", "same", "wrong"]


@pytest.mark.parametrize(
    ("script", "probed"),
    [
        ([SPINS, SPINS, SPINS], []),
        ([SPINS, SPINS, RIGHT, RIGHT, SPINS], ["exit", "spin"]),
        ([SPINS, SPINS, RIGHT, SPINS], ["spin"]),
        ([WRONG, RIGHT, RIGHT, SPINS, SPINS], ["spin", "spin", "exit"]),
    ],
)
def test_no_probe_is_run_after_three_runaways(script, probed):
    assert endings(run(probes=CASES[3:6], plain=script, checked=script).probes) == probed


@pytest.mark.parametrize(
    ("case", "misprinted", "shorter"),
    [
        pytest.param(adding(1, 2, 4, 8), "Total 3", [("1", "2", "0"), ("1", "2", "4", "0")], id="early"),
        pytest.param(adding(1, 2, 4), "Total 3", [("1", "2", "0")], id="one line before the last"),
        pytest.param(adding(1, 2), "Total 3", [], id="at the last line"),
        pytest.param(adding(1), "First? ", [("0",)], id="before any input"),
        pytest.param(replace(adding(1, 2, 4), typed=("1", "2", "4", "9")), "Total 3", [], id="the reference refuses"),
        pytest.param(adding(1, 2, 4, writes=(("log", ""),)), "Total 3", [], id="a file is asked for"),
    ],
)
def test_a_failed_case_is_tried_again_without_the_input_after_the_fault(case, misprinted, shorter):
    runs = run([case], usually=Does(misprints=(misprinted, "Total 99\nNext? ")))
    assert [trial.case.typed for trial in runs.probes] == shorter


def test_the_case_that_is_shortened_is_the_shortest_that_failed():
    runs = run([adding(5), adding(2, 1, 4, 8), adding(1, 2, 4)], usually=Does(misprints=("Total 3", "Total 99")))
    assert [trial.case.typed for trial in runs.probes] == [("1", "2", "0")]


def test_a_failed_case_without_typed_input_is_not_shortened():
    case = Case("example", stdin="1\n0\n", expected=Transcript(("Total 1\n",)))
    runs = run([case], usually=WRONG)
    assert (matches(runs.cases), runs.probes) == (["wrong"], ())


# What the sanitizers see


def test_the_sanitizers_see_each_case_once_though_one_raised_an_alarm():
    runs = run(checked=[RIGHT, ALARM, RIGHT])
    assert (runs.checked.kind, cases_of(runs.on_checked)) == ("checked", CASES[:3])
    assert endings(runs.on_checked) == ["exit", "alarm", "exit"]


def test_an_alarm_counts_though_the_plain_build_runs_away_in_that_case():
    assert endings(run(CASES[:1], plain=[SPINS], checked=[ALARM]).on_checked) == ["alarm"]


def test_the_sanitizers_are_spared_the_cases_that_ran_away():
    script = [RIGHT, SPINS, RIGHT]
    assert cases_of(run(plain=script, checked=script).on_checked) == [CASES[0], CASES[2]]


@pytest.mark.parametrize(("ending", "seen"), [("alarm", 4), ("crash", 4), ("waiting", 6)])
def test_the_sanitizers_stop_after_four_failures(ending, seen):
    assert len(run(CASES[:7], checked=[RIGHT, *[Does(ending)] * 6]).on_checked) == 1 + seen


@pytest.mark.parametrize(("needs", "ending"), [(4, "alarm"), (4.1, "spin")])
def test_the_sanitizers_get_four_times_the_limit_to_find_an_error(needs, ending):
    assert endings(run(CASES[:1], checked=[Does("alarm", needs=needs)]).on_checked) == [ending]


def test_an_alarm_takes_no_time_from_the_sanitizers():
    assert endings(run(CASES[:2], checked=[ALARM, Does("alarm", needs=4)]).on_checked) == ["alarm", "alarm"]


@pytest.mark.parametrize("doubt", [SPINS, Does(reads_unset=True)])
@pytest.mark.parametrize(("needs", "ending"), [(0.5, "alarm"), (0.6, "spin")])
def test_the_sanitizers_get_half_the_limit_once_garbage_may_make_a_loop_endless(doubt, needs, ending):
    runs = run(checked=[ALARM, doubt, Does("alarm", needs=needs)])
    assert endings(runs.on_checked)[-1] == ending


@pytest.mark.parametrize(("broken", "samples"), [((), 1), (("checked", "checked-with-libraries"), 0), (("plain",), 0)])
def test_the_sanitizers_see_one_run_of_a_fairness_check(broken, samples):
    subject = Scripted([], broken=broken)
    subject.program = replace(
        subject.program, distributions=(Distribution("die", "roll.value", ("6", "0"), 100, 1, ()),)
    )
    assert [trial.case.typed for trial in run_program(subject).on_checked] == [("6", "0")] * samples


def test_a_flood_that_the_clock_stops_first_is_still_a_flood():
    assert endings(run(usually=Does("flood", needs=2)).cases) == ["flood"] * 3
