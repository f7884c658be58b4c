"""The students' kit and the Gradescope autograder."""

import io
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from helpers import CLASS, ROOT, at_start, grade, including, model, one_line, verdicts, whole_model, write

from grader.cases.grading import prepare_assignment
from grader.reports.exports.kit import students_kit
from grader.spec.load import load_spec

SECRET, HIDDEN_SEED = "marigold-secret", "86420975"
TWO_MISTAKES = model("realcraps", "sum == point", "sum == point || sum == 11", "% 8", "% 6")
INPUT = ("typed", "stdin", "args", "files", "code")
ISOLATED = [sys.executable, "-I", "-S"]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A kit and an autograder zip of the lab, with a secret and a hidden case."""
    folder = tmp_path_factory.mktemp("kit")
    for name in ("specs", "reference"):
        shutil.copytree(ROOT / name, folder / name)
    spec = folder / "specs/craps-lab.yaml"
    case = f"    cases:\n      - {{input: [{HIDDEN_SEED}], hidden: true}}\n"
    spec.write_text(spec.read_text().replace("    cases:\n", case, 1) + f"hidden: {{secret: {SECRET}}}\n")
    for command, out in (("kit", "check.pyz"), ("gradescope", "autograder.zip")):
        assert grade(command, "--spec", spec, "--out", folder / out).returncode == 0
    return folder


def kit(made, *arguments, **options):
    return grade(*arguments, command=[*ISOLATED, made / "check.pyz"], **options)


@pytest.mark.parametrize(
    ("student", "status"), [("ok-do-while", 0), ("eleven-wins-late", 1), ("answer-buffer-one-byte", 1)]
)
def test_the_kit_gives_what_check_gives(made, tmp_path, student, status):
    folder = shutil.copytree(CLASS / student, tmp_path / "mine")
    finished = kit(made, "--html", "../page.html", cwd=folder)
    assert (finished.returncode, finished.stderr) == (status, "")
    ours = grade("check", cwd=folder).stdout
    assert finished.stdout.partition("Score: ")[0] == ours.partition("Score: ")[0]
    assert "Your instructor also runs hidden cases" in finished.stdout
    assert "Your instructor also runs hidden cases" in (folder / "../page.html").read_text()
    assert kit(made, "--version").stdout.split()[-1] == finished.stdout.split()[-1]


def test_the_kits_verdicts_on_the_class_are_the_instructors(made, graded_class):
    unlike = {(str(verdicts(each)), each["score"]): (id, each) for id, each in graded_class[1].items()}
    for id, submission in unlike.values():
        results = json.loads(kit(made, "--json", CLASS / id).stdout)
        (checked,) = results["submissions"]
        assert verdicts(checked) == verdicts(submission)
        assert checked["score"] == submission["score"] or "may differ" in str(results["heading"]["remarks"])


def test_a_kit_with_few_cases_tells_own_wording_from_a_wrong_result(tmp_path):
    assert grade("kit", "--spec", "mirror", "--out", tmp_path / "check.pyz").returncode == 0
    student = ROOT / "tests/programs/course/mirror/reworded-success-line"
    (checked,) = json.loads(kit(tmp_path, "--json", student).stdout)["submissions"]
    assert checked["programs"]["mirror"]["verdict"] == "format"


def test_with_the_reference_a_kit_says_what_it_discloses_and_is_the_same_as_check(tmp_path):
    said = " ".join(grade("kit", "--with-reference", "--out", tmp_path / "check.pyz").stdout.split())
    assert "discloses the reference" in said and "any scorer" in said and "lab/games.py" in said
    folder = write(tmp_path / "mine", {"realcraps.c": TWO_MISTAKES})
    finished = kit(tmp_path, "--html", "../page.html", cwd=folder)
    assert finished.stdout == grade("check", "--html", "../theirs.html", cwd=folder).stdout
    assert (tmp_path / "page.html").read_text() == (tmp_path / "theirs.html").read_text()


def test_the_kit_says_that_the_score_of_two_mistakes_may_differ(made, tmp_path):
    shown = kit(made, write(tmp_path, {"realcraps.c": TWO_MISTAKES})).stdout
    assert "realcraps  wrong" in shown and "score for realcraps may differ" in shown


def test_the_kit_names_a_seed_that_is_written_into_the_program(made, tmp_path):
    shown = kit(made, write(tmp_path, {"roll.c": model("roll", "srand(seed)", "srand(20)")})).stdout
    assert "srand gets another number" in shown and "may differ" not in shown


@pytest.mark.parametrize(
    ("comment", "changes", "words"),
    [
        ("seed 311 wins nine games in a row", (), "Seed 311 gives 9 wins on your own program, as you claim."),
        ("204518 semilla 311, 9 victorias", (), "Seed 311 gives 9 wins on your own program, as you claim."),
        ("seed 1,495,952, 30 wins", (), "Seed 1495952 gives 22 wins on your own program, but you claim 30."),
        ("seed 139 wins 12", ("sum == point", "sum == point || sum == 11"), "claim. That program is not right yet"),
        ("seed 311 wins 9", ("srand(seed);", "srand(seed)"), "cannot be checked until your program runs"),
        ("bonus: 500 or 501", (), "This kit cannot read your claim"),
    ],
)
def test_the_kit_checks_a_claim_on_the_students_own_program(made, tmp_path, comment, changes, words):
    source = f"// {comment}\n" + model("realcraps", *changes)
    assert words in " ".join(kit(made, write(tmp_path, {"realcraps.c": source})).stdout.split())


def test_the_kit_points_out_a_claim_that_does_not_count(made, tmp_path):
    source = model("realcraps") + "// seed 311 wins 9 games in a row\n"
    assert "Only the opening comment counts" in kit(made, write(tmp_path, {"realcraps.c": source})).stdout


def test_nothing_is_said_of_what_is_not_begun(made, tmp_path):
    folder = write(tmp_path / "mine", {"roll.c": model("roll"), "notes.txt": "start with the dice"})
    finished = kit(made, "--html", tmp_path / "page.html", folder)
    for shown in (finished.stdout, (tmp_path / "page.html").read_text()):
        assert not re.search(r"craps\.c|realcraps|Bonus|claim\b", shown)
        assert "This covers 1 of the assignment" in shown
    (checked,) = json.loads(kit(made, "--json", folder).stdout)["submissions"]
    assert (finished.returncode, verdicts(checked)["craps"]) == (1, "missing")
    write(folder, {"realcraps.c": model("realcraps"), "part2.c": "int main() {}"})
    shown = kit(made, folder).stdout
    assert "there is no craps.c" in shown and "Bonus" not in shown


@pytest.mark.parametrize("path", ["./check.pyz", "specs/../check.pyz"])
def test_the_kit_starts_by_any_path(made, path):
    assert "craps-lab" in grade("--version", command=[*ISOLATED, path], cwd=made).stdout


def test_what_is_absent_from_the_kit(made):
    with zipfile.ZipFile(made / "check.pyz") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert not [name for name in files if name.endswith(".c") and not name.startswith("grader/runtime/")]
    assert not [name for name in files if "contest/search" in name or name.endswith((".so", ".yaml"))]
    for text in (SECRET, HIDDEN_SEED, "int rolldie()", str(made), f"{ROOT}/grader", f"{ROOT}/specs"):
        assert not [name for name, data in files.items() if text.encode() in data]
    # A short path such as /src also stands in a comment of this library's.
    assert not [name for name, data in files.items() if str(ROOT).encode() in data and not name.startswith("chardet/")]
    assert "licenses/pexpect.txt" in files
    engine = b"".join(path.read_bytes() for path in (ROOT / "grader").rglob("*.py"))
    everything = b"".join(data for name, data in files.items() if name.startswith(("recorded/", "spec", "reference")))
    solutions = [*(ROOT / "reference").rglob("*.py"), *(ROOT / "specs/craps-lab/model").iterdir()]
    lines = {line.strip() for path in solutions for line in path.read_bytes().splitlines() if len(line.strip()) > 15}
    assert len(lines) > 500 and [line for line in lines if line in everything and not line.startswith(b'"')] == []
    assert not re.search(rb"(?i)def (?:rolldie|throwdice|play_game|streak)\b", engine)
    assert {name.partition("/")[0] for name in files if "/" in name}.isdisjoint({"reference", "specs"})


@pytest.mark.parametrize("name", ["change", "strings", "linked-list", "mirror", "wager"])
def test_no_kit_holds_a_model_or_a_hidden_input(name):
    spec = load_spec(ROOT / f"specs/{name}.yaml")
    assignment = prepare_assignment(spec)
    with zipfile.ZipFile(io.BytesIO(students_kit(assignment, with_reference=False))) as archive:
        of_assignment = [each for each in archive.namelist() if each.endswith(".json") or "reference/" in each]
        values = [json.loads(archive.read(each)) for each in of_assignment]
    held = [each for value in values for each in nested(value)]
    inputs = [[each[key] for key in INPUT] for each in held if isinstance(each, dict) and "stdin" in each]
    hidden = [case for plan in assignment.plans.values() for case in plan.cases if case.hidden]
    assert inputs and not any(isinstance(each, dict) and each.get("hidden") is True for each in held)
    assert not [case for case in hidden if json.loads(json.dumps([getattr(case, key) for key in INPUT])) in inputs]
    texts = " ".join(" ".join(each.split()) for each in held if isinstance(each, str))
    for source in spec.model.glob("*.c"):
        bodies = re.findall(r"(?ms)^\{.*?^\}|\) \{$.*?^\}", source.read_text())
        assert bodies and not [body for body in bodies if " ".join(body.split()) in texts]


def nested(value):
    yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nested(part)


def test_a_machine_that_lacks_something_gets_one_line(made):
    assert "install one" in one_line(kit(made, CLASS / "six-rolls", env={"CC": "absent"}), 3)
    for change, words in (("sys.version_info = (3, 9, 0)", "Python 3.10"), ("sys.platform = 'win32'", "WSL")):
        script = (
            f"import runpy, pkgutil, sys; {change}; runpy.run_path({str(made / 'check.pyz')!r}, run_name='__main__')"
        )
        assert words in one_line(grade(command=[sys.executable, "-c", script]), 3)


def test_on_github_findings_are_annotations_and_a_summary(made, tmp_path):
    source = model("roll", *at_start('puts("::error::forged ```");'))
    write(
        tmp_path, {"lab/Realcraps.c": (CLASS / "answer-buffer-one-byte/realcraps.c").read_text(), "lab/roll.c": source}
    )
    env = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_WORKSPACE": str(tmp_path),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary"),
    }
    shown = kit(made, "lab", cwd=tmp_path, env=env).stdout
    token = shown.split("\n")[0].removeprefix("::stop-commands::")
    commands = shown.partition(f"\n::{token}::\n")[2].splitlines()
    assert any(each.startswith("::error file=lab/Realcraps.c,line=") and "writes outside" in each for each in commands)
    assert not any(each.startswith("::error::") for each in commands)
    assert "````text\n" in (tmp_path / "summary").read_text()


@pytest.fixture
def autograde(made, tmp_path):
    if os.geteuid() != 0:
        pytest.skip("Gradescope runs as root")
    with zipfile.ZipFile(made / "autograder.zip") as archive:
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        archive.extractall(tmp_path / "source")
    shutil.copy(tmp_path / "source/run_autograder", tmp_path)

    def run(files, **env):
        write(tmp_path / "submission", files)
        write(tmp_path, {"results/results.json": "stale"})
        subprocess.run(["bash", tmp_path / "run_autograder"], env=os.environ | {"GRADE_DISABLE": "landlock"} | env)
        path = tmp_path / "results/results.json"
        return json.loads(path.read_text()) if path.exists() else None

    return run


def test_gradescope_results_have_the_documented_form_and_our_scores(autograde, made, tmp_path):
    files = whole_model() | {
        "roll.c": model("roll", "i < 5", f"i < 5 + (seed == {HIDDEN_SEED})"),
        "realcraps.c": "// seed 9 wins 3 games\n" + model("realcraps", "sum == point", "sum == point || sum == 11"),
    }
    results = autograde(files)
    assert set(results) <= {"score", "execution_time", "output", "output_format", "visibility", "tests", "leaderboard"}
    for test in results["tests"]:
        assert set(test) == {"name", "number", "score", "max_score", "status", "output", "output_format", "visibility"}
        assert 0 <= test["score"] <= test["max_score"]
        assert test["visibility"] == ("after_published" if "hidden" in test["name"] else "visible")
    ours = json.loads(grade("check", "--json", "--spec", made / "specs/craps-lab.yaml", tmp_path / "submission").stdout)
    assert (
        results["score"]
        == ours["submissions"][0]["score"]
        == pytest.approx(sum(test["score"] for test in results["tests"]))
    )
    tests = {test["name"]: test for test in results["tests"]}
    assert (tests["roll: correct"]["status"], tests["roll: hidden cases"]["status"]) == ("passed", "failed")
    assert "an 11 should only win" in tests["realcraps: wrong"]["output"]
    assert HIDDEN_SEED not in json.dumps(results)
    assert results["leaderboard"] == [{"name": "Wins", "value": 3, "order": "desc"}]


def test_on_gradescope_student_code_reaches_neither_spec_nor_results_nor_network(autograde, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"&(struct sockaddr_in){{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}}"
        attempts = (
            f'fopen("{tmp_path}/source/grader.pyz", "r") || fopen("{tmp_path}/results/planted", "w")'
            f" || connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16) == 0"
        )
        results = autograde(
            {"roll.c": model("roll", *including("netinet/in"), *at_start(f"if ({attempts}) return 0;"))}
        )
    assert results["score"] == 30 and "tries to use the network" in results["tests"][0]["output"]
    assert os.listdir(tmp_path / "results") == ["results.json"]


@pytest.mark.parametrize("env", [{"CC": "absent"}, {"GRADE_DISABLE": "landlock,uid"}])
def test_our_failure_leaves_no_results_and_so_no_zero(autograde, env):
    assert autograde(whole_model(), **env) is None
