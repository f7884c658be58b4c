"""The three assignments for the second half of a course, on submissions that were written without sight of them."""

import json

import pytest
from helpers import PROGRAMS, grade, results_in

COURSE = PROGRAMS / "course"
ASSIGNMENTS = ("strings", "linked-list", "mirror")


def labels_of(assignment):
    return json.loads((COURSE / f"{assignment}-labels.json").read_text())


@pytest.fixture(scope="module", params=ASSIGNMENTS)
def graded(request, tmp_path_factory):
    out = tmp_path_factory.mktemp(request.param) / "out"
    assert grade(COURSE / request.param, "--spec", request.param, "--out", out).returncode == 0
    programs = {id: next(iter(each["programs"].values())) for id, each in results_in(out).items()}
    return labels_of(request.param), programs


def test_verdicts_leaks_and_findings_are_as_labelled(graded):
    labels, programs = graded
    assert {id: each["verdict"] for id, each in programs.items()} == {
        id: each["verdict"] for id, each in labels.items()
    }
    for id, program in programs.items():
        found = {finding["id"] for finding in program["findings"]}
        if program["verdict"] != "wrong" or "leak" in found:  # a repair may mend the leak with the fault
            assert ("leak" in found) == labels[id]["leaks"], id
        if program["verdict"] == "correct":
            assert found <= {"leak", "makefile", "warning"} and program["score"] == 100, id
        if program["verdict"] == "no-build":
            assert not any(each.endswith("-missing") for each in found), id
