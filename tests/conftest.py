import gc
import os
import shutil
from dataclasses import replace

import pytest
from helpers import CLASS, grade, model, results_in

from grader.cache import open_cache
from grader.cases.assignment import Assignment, plan_assignment
from grader.cases.grading import Grading
from grader.cases.supply import plan_with_model
from grader.cli.steps.heading import heading_of
from grader.cli.steps.submission import detail_of
from grader.cli.steps.work import examine_work, find_work
from grader.intake.values import File, Person, Submission
from grader.lang.languages import LANGUAGES
from grader.run.machine import Wishes, open_bench, probe_machine
from grader.run.scratch import run_scratch
from grader.spec.load import load_spec
from grader.text import decode
from grader.workers import give_way, usable_cores


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since the tests in the browser mostly wait."""
    return usable_cores() + 1


def pytest_collection_finish():
    """As `grade` does after its imports, since many tests grade in this process."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session", autouse=True)
def own_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        of_this_run = tmp_path_factory.getbasetemp()
        shared = of_this_run.parent if "PYTEST_XDIST_WORKER" in os.environ else of_this_run
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        for name in (
            "GITHUB_ACTIONS",
            "GITHUB_STEP_SUMMARY",
            "GRADE_SECRET",
            "GRADE_DISABLE",
            "GRADE_DEBUG",
            "PYTHONDONTWRITEBYTECODE",
        ):
            patch.delenv(name, raising=False)
        give_way()
        yield


@pytest.fixture(scope="session")
def bench(own_environment):
    wishes = Wishes(languages=tuple(LANGUAGES.values()))
    with run_scratch() as scratch, open_bench(probe_machine(open_cache(), scratch, wishes=wishes)) as opened:
        yield opened


@pytest.fixture(scope="session")
def lab(own_environment):
    return plan_assignment(load_spec("craps-lab"), open_cache())


@pytest.fixture(scope="session")
def mark(bench, lab):
    """Grades files, given by name, in this process, and gives the submission's detail.

    Without `repairs`, it is what a program gets when no repair is found, less the line where its fault shows.
    """

    def run(files, spec=None, repairs=True, **changes):
        assignment = spec or lab
        if not isinstance(assignment, Assignment):
            assignment = plan_with_model(load_spec(str(spec)), open_cache(), lambda: bench.machine)
        if changes:
            assignment = plan_with_model(replace(assignment.spec, **changes), open_cache(), lambda: bench.machine)
        texts = {name: decode(text) if isinstance(text, bytes) else text for name, text in files.items()}
        submission = Submission(Person("student"), tuple(File(name, text) for name, text in texts.items()))
        grading = Grading(assignment, bench.machine, None, locates_faults=repairs)
        work = find_work(assignment.spec, submission)
        examined = [examine_work(grading, bench, each) for each in work]
        return detail_of(assignment, heading_of(grading), submission, work, examined)

    return run


@pytest.fixture(scope="session")
def edited(mark):
    """Grades one program of the model solution with pairs of old and new text, and gives its result."""
    return lambda program, *edits, **changes: mark({f"{program}.c": model(program, *edits)}, **changes).programs[
        program
    ]


@pytest.fixture(scope="session")
def graded_class(tmp_path_factory, own_environment):
    out = tmp_path_factory.mktemp("class") / "out"
    assert grade(CLASS, "--out", out).returncode == 0
    return out, results_in(out)


@pytest.fixture
def small_class(tmp_path):
    for name in ("ok-do-while", "eleven-wins-late"):
        shutil.copytree(CLASS / name, tmp_path / "class" / name)
    return tmp_path / "class"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium")) or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    page, troubles = browser.new_page(), []
    page.on(
        "console",
        lambda message: message.type == "error" and "status of 4" not in message.text and troubles.append(message.text),
    )
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: (troubles.append(dialog), dialog.dismiss()))
    page.on(
        "request",
        lambda request: request.url.startswith(("file:", "http://127.0.0.1:")) or troubles.append(request.url),
    )
    yield page
    page.close()
    assert not troubles
