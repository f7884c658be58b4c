"""`grade similar`, on a class with planted copies."""

import json
import re
import shutil

import pytest
from disguise import disguised
from helpers import PROGRAMS, faults_of_access, grade, snapshot, whole_model, write
from marking import ask, desk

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
    changed = {name.name for name, data in snapshot(folder / "reports").items() if before.get(name) != data}
    assert changed <= {"similar.html", "index.html", "manifest.json"}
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


def test_a_ring_is_one_group_however_much_of_the_class_it_is(folder, tmp_path):
    source = (folder / "class" / COPIED[0] / "mirror.c").read_text()
    write(tmp_path, {f"class/{id}/mirror.c": disguised(source, MEMBERS, seed) for seed, id in enumerate("abcdef")})
    assert grade("./class", "--spec", "mirror", cwd=tmp_path).returncode == 0
    assert "100%  a group of 6: a, b, c, d, e, f\n" in grade("similar", cwd=tmp_path).stdout

    shutil.copytree(PROGRAMS / "course/mirror", tmp_path / "class", dirs_exist_ok=True)
    assert grade("./class", "--spec", "mirror", cwd=tmp_path).returncode == 0
    listed = re.findall(r"%  (.*)", grade("similar", cwd=tmp_path).stdout)
    assert listed[0] == f"a group of 7: a, b, c, d, e, f, {COPIED[0]}" and not re.search(r"\b[b-f]  ", str(listed))


@pytest.mark.parametrize("earlier", ["reports", "class"])
def test_a_class_is_held_against_an_earlier_term_whose_own_pairs_are_left_out(folder, tmp_path, earlier):
    shutil.copytree(folder / earlier, tmp_path / "spring")
    source = (folder / "class" / COPIED[1] / "mirror.c").read_text()
    write(tmp_path, {"class/new/mirror.c": disguised(source, MEMBERS, 77), "class/other/mirror.c": "int main() {}"})
    assert grade("./class", "--spec", "mirror", cwd=tmp_path).returncode == 0
    listed = re.findall(r"%  (.*)", grade("similar", "--earlier", "spring", cwd=tmp_path).stdout)
    assert listed[0] == f"a group of 3: new, {COPIED[1]} (spring), zz-{COPIED[1]} (spring)"
    assert all("new" in each for each in listed)


def test_files_stand_beside_their_namesakes_and_both_desk_and_class_page_lead_here(page, tmp_path):
    files = whole_model()
    write(tmp_path, {f"class/{id}/{name}": text for id in ("a", "b") for name, text in files.items()})
    (tmp_path / "class/a/roll.c").unlink()
    assert grade("./class", cwd=tmp_path).returncode == 0
    assert "similar.html" not in (tmp_path / "reports/index.html").read_text()
    assert grade("similar", cwd=tmp_path).returncode == 0
    page.goto((tmp_path / "reports/index.html").as_uri())
    page.click("text=Similar work")
    rows = [row.locator("h4").all_inner_texts() for row in page.locator(".sides").all()]
    assert rows == [["a: craps.c", "b: craps.c"], ["a: realcraps.c", "b: realcraps.c"], ["b: roll.c"]]
    assert "A shaded line has code that the other side has too" in page.inner_text("main")
    assert "kept as" not in grade("./class", cwd=tmp_path).stdout
    with desk(tmp_path) as process:
        assert 'href="reports/similar.html"' in ask(process.address)[1]
        assert "b: roll.c" in ask(f"{process.address}reports/similar.html")[1].replace("</bdi>", "")
