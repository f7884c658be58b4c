"""Real programs on assignments that have only a model and a few cases, under the default meaning."""

import json

import pytest
from helpers import PROGRAMS

from grader.cases.supply import plan_with_model
from grader.spec.load import load_spec

ASSIGNMENTS = sorted((PROGRAMS / "meaning").iterdir())


@pytest.mark.parametrize("folder", ASSIGNMENTS, ids=lambda folder: folder.name)
def test_each_submission_gets_its_labelled_verdict(folder, mark, bench):
    assignment = plan_with_model(load_spec(str(folder / "spec.yaml")), None, lambda: bench.machine)
    labels = json.loads((folder / "expect.json").read_text())
    verdicts = {each.name: marked(mark, assignment, each).verdict for each in (folder / "class").iterdir()}
    assert verdicts.keys() == labels.keys()
    assert {id: verdict for id, verdict in verdicts.items() if verdict not in labels[id]} == {}


def marked(mark, spec, folder):
    files = {path.name: path.read_bytes() for path in folder.glob("*.[ch]")}
    (result,) = mark(files, spec, repairs=False).programs.values()
    return result


def without_a_model(mark, name):
    folder = PROGRAMS / "causes" / name
    return marked(mark, folder / "spec.yaml", folder)


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("leading-zeros-are-format", "wrong"),
        ("piped-prompt-scores-zero", "format"),
        ("result-in-a-prompt", "wrong"),
        ("word-result-in-a-prompt", "wrong"),
    ],
)
def test_a_few_cases_and_no_model_are_enough_for_plain_verdicts(mark, name, verdict):
    assert without_a_model(mark, name).verdict == verdict


def test_a_constant_earns_little_however_many_cases_it_passes(mark):
    result = without_a_model(mark, "constant-scores-75")
    assert (result.cases_passed, result.score, result.findings[0].look[:41]) == (
        4,
        10,
        "its output is the same whatever the input",
    )


def test_where_a_person_must_look_the_results_are_not_said_to_be_right(mark):
    folder = PROGRAMS / "meaning" / "leap"
    (finding,) = marked(mark, folder / "spec.yaml", folder / "class" / "different-reask").findings
    assert finding.look == "it says “Invalid year” for “The year must be positive”"
    assert "A person will look" in finding.hint


def test_the_error_of_a_float_is_named(mark):
    folder = PROGRAMS / "meaning" / "float-or-double"
    (finding,) = marked(mark, folder / "spec.yaml", folder / "class" / "uses-float").findings
    assert (finding.verdict, "`float`" in finding.message) == ("format", True)


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("leading-zeros-are-format", "wrong"),
        ("piped-prompt-scores-zero", "format"),
        ("word-result-in-a-prompt", "wrong"),
    ],
)
def test_the_same_verdicts_with_words(mark, tmp_path, name, verdict):
    folder = PROGRAMS / "causes" / name
    (tmp_path / "spec.yaml").write_text((folder / "spec.yaml").read_text() + "meaning: words\n")
    assert marked(mark, tmp_path / "spec.yaml", folder).verdict == verdict
