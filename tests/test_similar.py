"""`grade similar`, on a class with planted copies."""

import json
import re
import shutil

import pytest
from disguise import disguised
from helpers import PROGRAMS, faults_of_access, grade, snapshot, whole_model, write

COPIED = ("high-byte-times-255", "global-array-and-exit", "signed-char-brightest", "row-pointers-goto-cleanup")
COPIED += ("odd-width-loses-middle",)
MEMBERS = ("st_size",)


def pairs_in(said):
    return [tuple(sorted(pair)) for pair in re.findall(r"%  (\S+)  and  (\S+)", said)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("similar")
    shutil.copytree(PROGRAMS / "course/mirror", folder / "class")
    for seed, name in enumerate(COPIED):
        source = disguised((folder / "class" / name / "mirror.c").read_text(), MEMBERS, seed)
        write(folder, {f"class/zz-{name}/mirror.c": source})
    assert grade("./class", "--spec", "mirror", cwd=folder).returncode == 0
    return folder


def test_five_disguised_copies_are_the_top_five_and_nothing_else_changes(folder):
    before = snapshot(folder / "reports")
    said = grade("similar", cwd=folder).stdout
    assert set(pairs_in(said)[:5]) == {(name, f"zz-{name}") for name in COPIED}
    assert re.search(r"zz-odd-width-loses-middle\n +the same fault, which 2 of 25 have: a comparison is off", said)
    assert {name: data for name, data in snapshot(folder / "reports").items() if name.name != "similar.html"} == {
        name: data for name, data in before.items() if name.name != "similar.html"
    }
    assert grade("similar", cwd=folder).stdout == said


def test_code_that_was_handed_out_is_left_out(folder):
    said = grade("similar", "--starter", f"class/{COPIED[0]}/mirror.c", "--top", 30, cwd=folder).stdout
    assert len(pairs_in(said)) >= 4 and COPIED[0] not in said


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_marks_the_shared_lines(page, folder, scheme):
    assert grade("similar", "--top", 2, cwd=folder).returncode == 0
    page.emulate_media(color_scheme=scheme)
    page.goto((folder / "reports/similar.html").as_uri())
    assert any("fopen" in line for line in page.locator(".flagged:visible").all_inner_texts())
    assert faults_of_access(page) == []


def test_the_same_bonus_seed_is_shown_and_members_of_a_group_are_no_pair(tmp_path):
    files = whole_model()
    files["realcraps.c"] = "// seed 9 wins 3 games\n" + files["realcraps.c"]
    write(tmp_path, {f"class/{id}/{name}": text for id in ("a", "b") for name, text in files.items()})
    assert grade("./class", cwd=tmp_path).returncode == 0
    assert "the same bonus seed, 9" in grade("similar", cwd=tmp_path).stdout
    results = json.loads((tmp_path / "reports/results.json").read_text())
    results["submissions"] = [each | {"group": "Team 1"} for each in results["submissions"]]
    write(tmp_path, {"reports/results.json": json.dumps(results)})
    assert "No two submissions are alike." in grade("similar", cwd=tmp_path).stdout


def test_without_the_extra_it_says_what_to_install(folder, tmp_path):
    write(tmp_path, {"copydetect.py": "raise ImportError"})
    finished = grade("similar", cwd=folder, env={"PYTHONPATH": str(tmp_path)})
    assert finished.returncode == 2 and "pip install copydetect" in finished.stderr
