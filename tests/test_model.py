"""What the model supplies: samples, and the rest of a case that gives only its input."""

import io
import json
import sys
import zipfile

import pytest
from helpers import grade, ids, write

from grader.cases.supply import plan_with_model
from grader.errors import SpecError
from grader.spec.load import load_spec

PARITY = 'int n; printf("N? "); scanf("%d", &n); puts(n % 2 ? "odd" : "even");'
SUM = 'int n, x, s = 0; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", &x), s += x; printf("%d %d", n, s);'
MENU = """int c, x, s = 0;
while (printf("> "), scanf("%d", &c), c != 9) { if (c != 1) return 1; scanf("%d", &x); printf("Now %d\\n", s += x); }"""
SAVES = 'if (argc < 2) return 2; fprintf(fopen("out.txt", "w"), "%d\\n", 2 * atoi(argv[1]));'


def source(body):
    return f"#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {{ {body} }}"


@pytest.fixture
def planned(bench, tmp_path):
    def plan(body, cases, **keys):
        spec = {"model": "model", "programs": {"p": {"points": 10, "cases": cases} | keys}}
        write(tmp_path, {"s.yaml": json.dumps(spec), "model/p.c": source(body)})
        return plan_with_model(load_spec(str(tmp_path / "s.yaml")), None, lambda: bench.machine).plans["p"]

    return plan


def screens(cases):
    return [case.expected.screen for case in cases]


def test_each_branch_is_sampled_whatever_the_order_of_the_cases(planned):
    cases = [{"transcript": "N? [[4]]\neven\n"}, {"input": ["17"]}, {"input": ["5"], "hidden": True}]
    samples = planned(PARITY, cases).samples
    assert samples == planned(PARITY, cases[::-1]).samples
    assert len({case.typed for case in samples} - {("4",), ("17",), ("5",)}) == len(samples) <= 24
    assert all(sum(word in screen for screen in screens(samples)) >= 3 for word in ("odd", "even"))


def test_a_count_stays_with_its_list(planned):
    lists = [case.stdin.split() for case in planned(SUM, [{"stdin": "3\n10 -20 35\n"}]).samples]
    assert all(int(count) == len(items) for count, *items in lists)
    assert len({len(each) for each in lists}) > 1


def test_a_number_that_only_looks_like_a_count(planned):
    body = 'int a, b, c; scanf("%d%d%d", &a, &b, &c); puts(a == b && b == c ? "equal" : "unequal");'
    samples = planned(body, [{"stdin": "2 2 2"}, {"stdin": "3 4 5"}]).samples
    assert screens(samples).count("equal\n") >= 3
    assert all(len(case.stdin.split()) == 3 for case in samples)


def test_a_list_that_is_read_to_its_end_changes_its_length(planned):
    body = 'int x, n = 0; while (scanf("%d", &x) == 1) n++; printf("%d", n);'
    assert len(set(screens(planned(body, [{"stdin": "70 85 93\n"}]).samples))) > 1


def test_menu_choices_are_kept(planned):
    samples = planned(MENU, [{"input": ["1", "20", "1", "35", "9"]}]).samples
    assert sum(case.typed[::2] == ("1", "1", "9") and not {"20", "35"} & set(case.typed) for case in samples) >= 3


def test_words_keep_their_capitals_and_letters_stay(planned):
    body = 'char a[99], b[99], c; scanf("%s %s %c", a, b, &c); printf("%s, %s%c", b, a, c);'
    samples = planned(body, [{"args": ["-v"], "stdin": "Ada BYRON y"}]).samples
    assert len(samples) > 10 and all(case.args == ("-v",) and case.stdin.endswith("y") for case in samples)
    assert sum(case.stdin.split()[0].istitle() and case.stdin.split()[1].isupper() for case in samples) > 10


def test_no_sample_sets_off_a_sanitizer(planned):
    samples = planned('int a[9], n; scanf("%d", &n); a[n] = n; printf("%d", a[n]);', [{"input": ["7"]}]).samples
    assert samples and all(int(case.typed[0]) < 9 for case in samples)


@pytest.mark.parametrize(("body", "keys"), [("oops", {}), (PARITY, {"meaning": "words"}), (PARITY + 'puts("!");', {})])
def test_no_samples_from_a_broken_or_other_model_or_for_another_meaning(planned, body, keys):
    assert planned(body, [{"transcript": "N? [[4]]\neven\n"}], **keys).samples == ()


def test_statuses_and_written_files_are_supplied(planned, mark, tmp_path):
    plan = planned(SAVES, [{"args": []}, {"args": ["21"]}])
    assert {(case.exit_status, case.writes) for case in plan.cases} == {(2, ()), (0, (("out.txt", "42\n"),))}
    assert plan.samples and all(case.writes and case.exit_status == 0 for case in plan.samples)
    assert ids(mark({"p.c": source(SAVES)}, tmp_path / "s.yaml").programs["p"]) == []


def test_a_folder_of_inputs_alone(planned, tmp_path):
    write(tmp_path, {"t/1.in": "2 3 4"})
    (case,) = planned(SUM, [], cases_from="t").cases
    assert (case.expected.screen, case.exit_status) == ("2 7", None)


@pytest.mark.parametrize(
    ("body", "keys", "words"),
    [
        ("oops", {}, "the model does not build"),
        (PARITY + PARITY.removeprefix("int n;"), {}, "s.yaml:1: on case 1, the model still waits"),
        ('fopen("data.txt", "r");', {}, "reads the file data.txt"),
        (PARITY, {"sources": ["other.c"]}, "there is no other.c"),
    ],
)
def test_a_model_that_cannot_supply_a_case_says_why(planned, body, keys, words):
    with pytest.raises(SpecError, match=words):
        planned(body, [{"input": ["1"]}], **keys)


def test_the_kit_and_the_autograder_carry_what_was_supplied(planned, tmp_path):
    plan = planned(PARITY, [{"input": ["4"]}, {"input": ["7"]}, {"input": ["31337"], "hidden": True}])
    write(tmp_path, {"work/p.c": source(PARITY)})
    grade("kit", "--spec", "s.yaml", "--out", "kit.pyz", cwd=tmp_path)
    grade("gradescope", "--spec", "s.yaml", "--out", "auto.zip", cwd=tmp_path)
    public = zipfile.ZipFile(tmp_path / "kit.pyz").read("spec.json")
    whole = zipfile.ZipFile(io.BytesIO(zipfile.ZipFile(tmp_path / "auto.zip").read("grader.pyz"))).read("spec.json")
    assert b"31337" not in public and b"31337" in whole
    assert all(len(json.loads(each)["programs"][0]["samples"]) == len(plan.samples) for each in (public, whole))
    by_kit = grade("work", "--json", command=[sys.executable, "-I", "kit.pyz"], cwd=tmp_path)
    by_us = grade("check", "work", "--json", "--spec", "s.yaml", cwd=tmp_path)
    assert by_kit.returncode == by_us.returncode == 0
    assert json.loads(by_kit.stdout)["heading"]["spec_version"] == json.loads(by_us.stdout)["heading"]["spec_version"]
