"""The manual against the product. The tutorial and the page on references are run in test_authoring.py."""

import re
import shlex
import shutil
import sys
import textwrap

import pytest
from downloads import GRADEBOOKS, LAYOUTS, zipped
from helpers import ROOT, grade, results_in, whole_model, write

from grader.cli.main import COMMANDS
from grader.spec import keys
from grader.spec.shapes import Record

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")]


def blocks(page, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", (ROOT / page).read_text())


def test_the_commands_for_instructors_and_students_run(tmp_path):
    book = GRADEBOOKS["canvas"][1].format("", "", "").replace("Craps (", "Craps lab (")
    write(tmp_path, {"download.zip": zipped(LAYOUTS["canvas"][1]), "gradebook.csv": book})
    write(tmp_path, {"change.c": (ROOT / "specs/change/model/change.c").read_text()} | whole_model())
    write(tmp_path, {"reports/overrides.yaml": blocks("docs/instructors.md", "yaml")[0]})
    write(tmp_path, {"from-bob.csv": blocks("docs/marking.md", "csv")[0]})
    pages = ("README.md", "docs/instructors.md", "docs/students.md", "docs/marking.md")
    commands = [
        shlex.split(line, comments=True)
        for page in pages
        for block in blocks(page, "sh")
        for line in block.splitlines()
    ]
    commands = [words for words in commands if words and words[0] != "make" and words[1] != "review"]
    assert len(commands) > 10
    for first, *rest in commands:
        finished = grade(*rest, cwd=tmp_path, **({"command": [sys.executable]} if first == "python3" else {}))
        assert finished.returncode == 0, (rest, finished.stderr)
    assert results_in(tmp_path / "reports")["4101"]["score"] == 95


@pytest.mark.parametrize("command", [*COMMANDS, "streak", "search"])
def test_every_option_is_listed(command):
    row = next(
        line
        for line in (ROOT / "docs/commands.md").read_text().splitlines()
        if re.match(rf"\|.*`grade {command}\b", line)
    )
    usage = grade(command, "--help").stdout.partition("\n\n")[0]
    assert set(re.findall(r"--[a-z-]+", row)) == set(re.findall(r"--[a-z-]+", usage))


def test_every_spec_key_is_listed():
    page = (ROOT / "docs/specs.md").read_text().replace("**", "")
    for record in (each for each in vars(keys).values() if isinstance(each, Record)):
        assert all(f"| `{name}` | {key.about} |" in page for name, key in record.keys.items())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_a_check_that_is_added_as_the_page_says_works_in_the_kit_too(tmp_path):
    key, unit = map(textwrap.dedent, blocks("docs/internals.md", "python"))
    for folder in ("grader", "specs", "reference"):
        shutil.copytree(ROOT / folder, tmp_path / folder)  # found first, from the working folder
    table = (ROOT / "grader/spec/keys.py").read_text().replace("PROGRAM = Record({\n", f"PROGRAM = Record({{\n{key}")
    files = {
        "grader/spec/keys.py": table,
        "grader/checks/line_length.py": unit,
        "s.yaml": "deductions: {format: 30}\n"
        "programs: {p: {points: 10, longest_line: 3, cases: [{transcript: hello}]}}",
        "p.c": '#include <stdio.h>\nint main() { puts("hello"); }',
    }
    said = grade("check", "p.c", "--spec", "s.yaml", cwd=write(tmp_path, files)).stdout
    assert "more than 3 characters  (-3)" in said
    assert grade("validate", "s.yaml", cwd=tmp_path).returncode == 0
    grade("kit", "--spec", "s.yaml", "--out", "kit.pyz", cwd=tmp_path)
    assert grade("p.c", command=[sys.executable, "-I", "kit.pyz"], cwd=tmp_path).stdout == said


def test_the_submission_that_the_page_follows_is_graded_as_it_says():
    said = grade("check", ROOT / "submissions/two-mistakes/craps.c").stdout
    assert "a 12 should lose, but the player rolls again  (-12)" in said and " of 14 cases right" in said


def test_the_readme_shows_what_its_example_prints():
    command, *shown = blocks("README.md", "console")[0].splitlines()
    printed = grade(*shlex.split(command)[2:], cwd=ROOT).stdout
    assert len(shown) > 5 and printed.splitlines()[: len(shown)] == shown
