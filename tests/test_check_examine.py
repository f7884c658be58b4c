"""One program through all the checks: which of them take part, and how their causes add up."""

import importlib
from dataclasses import replace

import pytest
from scripted import BUILT, PROGRAM, Marked, ScriptedSubject, case, defining, ran, trials

from grader.checks.examine import Examination, all_checks, diagnose
from grader.checks.runs import Runs
from grader.evidence import Evidence
from grader.lang.diagnostics import Diagnostic
from grader.spec.values import Call, Function
from grader.words import words_for

REQUIRES_CUBE = replace(PROGRAM, functions=(Function("cube", "", (Call((2,), (), 8),)),))
NOT_BUILT = replace(BUILT, module=None, diagnostics=(Diagnostic("error", "expected ';'"),))


@pytest.fixture(autouse=True)
def analyser_finds_nothing(monkeypatch):
    gathering = importlib.import_module("grader.checks.memory.gather")
    monkeypatch.setattr(gathering, "find_unset_reads", lambda builder, job, built: ())


def examined(built, *recordings, cube_of_two=8):
    """A program with four cases, which has these runs on both builds."""
    cases = tuple(map(case, "1234"))
    subject = ScriptedSubject(REQUIRES_CUBE, script=lambda *asked: ran(returned=(cube_of_two,)), cases=cases)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("grader.checks.functions.signatures_of", lambda *question: {})
        runs = Runs(built, built, trials(*recordings), on_checked=trials(*recordings))
        return diagnose(subject, runs).in_words(subject)


def printed(*outputs):
    return [ran(output, entered=(1,)) for output in outputs]


def mark(examination):
    return examination.verdict, Marked(examination.outcomes, examination.causes).mark[1]


def test_a_program_without_a_fault_passes_every_check():
    examination = examined(defining("cube"), *printed(*["ok\n"] * 4))
    assert mark(examination) == ("correct", 100)
    assert {each.check for each in examination.outcomes} == {"building", "memory", "transcripts", "functions"}
    assert {each.status for each in examination.outcomes} == {"passed"}


def test_a_program_that_does_not_build_is_blamed_for_nothing_else():
    examination = examined(NOT_BUILT)
    assert mark(examination) == ("no-build", 0)
    assert [cause.verdict for cause in examination.causes] == ["no-build"]
    assert [each.status for each in examination.outcomes if each.case is not None] == ["not run"] * 4


def test_a_broken_function_and_the_case_that_it_spoils_cost_once():
    examination = examined(defining("cube"), *printed("ok\n", "ok\n", "ok\n", "6\n"), cube_of_two=6)
    assert mark(examination) == ("wrong", 75)
    assert [cause.verdict for cause in examination.causes] == ["wrong", "contract"]


def test_joining_examinations_keeps_the_faults_of_each():
    without_cube = examined(BUILT, *printed(*["ok\n"] * 4))
    assert mark(Examination() + without_cube) == mark(without_cube + Examination()) == ("contract", 80)


def test_every_kind_of_evidence_has_its_words():
    all_checks()
    importlib.import_module("grader.repair.unbuilt")
    kinds = {kind for kind in Evidence.__subclasses__() if kind.__module__.startswith("grader.")}
    assert len(kinds) > 40 and kinds <= words_for.registry.keys()
