"""The students' kit and the Gradescope autograder."""

import json
import os
import shutil
import socket
import subprocess
import sys
import zipfile

import pytest
from helpers import CLASS, ROOT, at_start, grade, including, model, one_line, verdicts, whole_model, write

SECRET, HIDDEN_SEED = "marigold-secret", "86420975"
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
    assert finished.stdout == grade("check", "--html", "../theirs.html", cwd=folder).stdout
    assert (folder / "../page.html").read_text() == (folder / "../theirs.html").read_text()
    assert kit(made, "--version").stdout.split()[-1] == finished.stdout.split()[-1]


def test_the_kits_verdicts_on_the_class_are_the_instructors(made, graded_class):
    unlike = {(str(verdicts(each)), each["score"]): (id, each) for id, each in graded_class[1].items()}
    for id, submission in unlike.values():
        (checked,) = json.loads(kit(made, "--json", CLASS / id).stdout)["submissions"]
        assert (verdicts(checked), checked["score"]) == (verdicts(submission), submission["score"])


@pytest.mark.parametrize("path", ["./check.pyz", "specs/../check.pyz"])
def test_the_kit_starts_by_any_path(made, path):
    assert "craps-lab" in grade("--version", command=[*ISOLATED, path], cwd=made).stdout


def test_what_is_absent_from_the_kit(made):
    with zipfile.ZipFile(made / "check.pyz") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert not [name for name in files if name.endswith(".c") and not name.startswith("grader/runtime/")]
    assert not [name for name in files if "contest/search" in name or name.endswith((".so", ".yaml"))]
    for text in (SECRET, HIDDEN_SEED, "int rolldie()", str(made), str(ROOT)):
        assert not [name for name, data in files.items() if text.encode() in data]
    assert "licenses/pexpect.txt" in files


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
