import json
import shutil

import jsonschema
import pytest
import yaml
from helpers import ROOT, grade, write
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.cases.assignment import plan_assignment
from grader.cli.authoring.validate import case_fault
from grader.errors import SpecError
from grader.marks.totals import final_score
from grader.spec.keys import json_schema
from grader.spec.load import bundled_specs, load_spec
from grader.spec.transcript import Transcript, parse_transcript, write_transcript

SPECS = {name: load_spec(name) for name in bundled_specs()}
WRITTEN_CASES = [
    pytest.param(name, program, case, id=f"{name}-{program.name}-{case.name}")
    for name, spec in SPECS.items()
    for program in spec.programs
    for case in program.cases
    if spec.reference
]
SMALL = "programs:\n  hello:\n    points: 5\n    cases:\n      - transcript: hi\n"


@pytest.mark.parametrize(("name", "program", "case"), WRITTEN_CASES)
def test_the_reference_gives_the_case(name, program, case, lab):
    from grader.cache import open_cache

    assignment = plan_assignment(SPECS[name], open_cache())
    planned = next(each for each in assignment.plans[program.name].cases if each.given == case.given)
    assert case_fault(assignment, program, planned) is None


def test_the_lab_has_the_handouts_seven_transcripts():
    written = [case.expected for program in SPECS["craps-lab"].programs for case in program.cases if case.expected]
    assert len(written) == 7
    assert sum(each.screen.count("Player rolled") for each in written) == 47


@pytest.fixture
def own_lab(tmp_path):
    for folder in ("specs", "reference"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path / "specs" / "craps-lab.yaml"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("5 + 3 = 8 roll again", "5 + 3 = 9 roll again"),
        ("seed: 9, count: 3", "seed: 9, count: 4"),
        ("returns: 6", "returns: 5"),
    ],
)
def test_validate_names_the_line_of_a_changed_digit(own_lab, old, new):
    text = own_lab.read_text()
    own_lab.write_text(text.replace(old, new, 1))
    finished = grade("validate", own_lab)
    assert finished.returncode == 1
    assert f"{own_lab}:{text[: text.index(old)].count(chr(10)) + 1}:" in finished.stdout


def test_validate_fails_when_a_rule_is_out_of_reach(own_lab):
    coverage = own_lab.parent.parent / "reference" / "lab" / "coverage.py"
    coverage.write_text(coverage.read_text().replace("(130, 4)", "(60, 1)"))
    finished = grade("validate", own_lab)
    assert finished.returncode == 1
    assert "do not reach the rule `game 130`" in finished.stdout
    assert "do not reveal the known mistake `stops-after-100-games`" in finished.stdout


def test_the_labs_spec_is_valid():
    """`.ci/run` validates all that are bundled."""
    finished = grade("validate", "craps-lab", "--quiet")
    assert finished.returncode == 0, finished.stdout
    assert "12 cases reach 102 of 102 rules" in finished.stdout and "point 4 meets 11" not in finished.stdout


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (SMALL.replace("points", "pionts"), 3, "did you mean `points`?"),
        (SMALL + "    points: 6\n", 6, "repeated key `points`"),
        (SMALL.replace("5", "five"), 3, "must be a number"),
        (SMALL.replace("5", "2,5"), 3, "2.5"),
        (SMALL.replace("    points", "\tpoints"), 3, "no tabs"),
        (SMALL.replace("    points: 5\n", ""), 2, "lacks the key `points`"),
        (SMALL.replace("transcript: hi", "input: [1]"), 5, "no `transcript`"),
        (SMALL.replace("hi\n", f"'[[{'x' * 4096}]]'\n"), 5, "a terminal cuts it"),
        (SMALL + "format: strikt\n", 6, "did you mean `strict`?"),
        (SMALL + "version: 2\n", 6, "`version` must be"),
        (SMALL + "reference: nowhere.py\n", 6, "does not exist"),
        (SMALL + "    flags: [-o/tmp/x]\n", 6, "one compiler flag"),
        (SMALL + "    requires: [area]\n", 6, "not under the spec's `functions`"),
        (SMALL + "title: " + "[" * 30 + "]" * 30, 6, "nested more than"),
        (SMALL + "title: &a [*a]\n", 6, "aliases counted"),
        ("", 1, "must be a set of keys"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_bad_spec_gets_its_file_line_and_a_suggestion(tmp_path, text, line, words):
    path = write(tmp_path, {"bad.yaml": text}) / "bad.yaml"
    with pytest.raises(SpecError) as raised:
        load_spec(str(path))
    assert str(raised.value).startswith(f"{path}:{line}: ")
    assert words in str(raised.value)


def test_a_huge_spec_and_an_alias_bomb_are_refused(tmp_path):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    write(tmp_path, {"huge.yaml": SMALL + "#" * 2_000_001, "bomb.yaml": bomb})
    for name, words in (("huge", "at most 2,000 kB"), ("bomb", "aliases counted")):
        with pytest.raises(SpecError, match=words):
            load_spec(str(tmp_path / f"{name}.yaml"))


def test_input_is_the_text_as_typed(tmp_path):
    text = "reference: r.py\n" + SMALL.replace("transcript: hi", "input: [no, 010, 1.10, 12:30, ~, 0x1F]")
    write(tmp_path, {"s.yaml": text, "r.py": ""})
    assert load_spec(str(tmp_path / "s.yaml")).programs[0].cases[0].typed == ("no", "010", "1.10", "12:30", "~", "0x1F")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_spec_is_read_however_it_was_saved(tmp_path, encoding):
    text = f"title: Café\n{SMALL}"
    write(tmp_path, {"a/s.yaml": text, "b/s.yaml": text.replace("\n", "\r\n").encode(encoding)})
    assert repr(load_spec(str(tmp_path / "a/s.yaml"))) == repr(load_spec(str(tmp_path / "b/s.yaml")))


def test_a_fault_in_a_reference_points_at_its_line(tmp_path):
    reference = "from grader.api import Reference\nr = Reference()\n@r.program()\ndef hello(run):\n    1 / 0\n"
    write(tmp_path, {"s.yaml": f"reference: r.py\n{SMALL}", "r.py": reference})
    finished = grade("validate", tmp_path / "s.yaml")
    assert finished.returncode == 2
    assert "r.py:5: the reference failed in `hello`" in finished.stderr


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.tuples(st.text("ab[] \n").filter(lambda text: not text.endswith("[")), st.text("ab] ")), max_size=3),
    st.text("ab[]\n"),
)
def test_the_notation_round_trips(turns, last):
    transcript = Transcript((*(printed for printed, _ in turns), last), tuple(typed for _, typed in turns))
    assert parse_transcript(write_transcript(transcript)) == transcript


def test_the_published_schema_is_the_loaders():
    assert json.loads((ROOT / "docs" / "spec.schema.json").read_text()) == json_schema(), "run: grade schema"
    for path in bundled_specs().values():
        jsonschema.validate(yaml.safe_load(path.read_text()), json_schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(SMALL.replace("points", "pionts")), json_schema())


def test_a_folder_of_cases_is_read_as_people_leave_it(tmp_path):
    names = ("1.in", "1.out", "2.IN", "2.OUT", "3.in.txt", "3.out.txt", "Hidden/4.in", "Hidden/4.out")
    names += ("more/hidden/5.in", "more/hidden/5.ans", "._1.in", "._1.out", ".ipynb_checkpoints/1.in", "1.in~")
    write(tmp_path, {f"t/{name}": "x\n" for name in names} | {"s.yaml": "programs: {p: {points: 1, cases_from: t}}"})
    cases = load_spec(str(tmp_path / "s.yaml")).programs[0].cases
    assert {case.name: case.hidden for case in cases} == {
        "1": False,
        "2": False,
        "3": False,
        "Hidden/4": True,
        "more/hidden/5": True,
    }


@pytest.mark.parametrize("printed", ["x\\n", "x\\n\\n"])
def test_a_blank_last_line_of_an_expected_output_costs_nothing(mark, tmp_path, printed):
    write(tmp_path, {"t/1.in": "", "t/1.out": "x\n\n", "s.yaml": "programs: {p: {points: 1, cases_from: t}}"})
    assert (
        final_score(mark({"p.c": f'#include <stdio.h>\nint main() {{ printf("{printed}"); }}'}, tmp_path / "s.yaml"))
        == 1
    )
