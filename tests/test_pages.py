"""The pages in real Chromium."""

import os
import shutil
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from helpers import ROOT, at_end, grade, model, write
from playwright.sync_api import sync_playwright

from grader.reports.pages import class_page
from grader.results.folder import Folder

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium")) or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    page, troubles = browser.new_page(), []
    page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: (troubles.append(dialog), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith("file:") or troubles.append(request.url))
    yield page
    page.close()
    assert not troubles


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    names = [path.name for path in sorted(shutil.copytree(ROOT / "submissions", folder / "class").iterdir())]
    roster = "id,name,section\n" + "".join(f"{name},Sample {at},Lab {'AB'[at % 2]}\n" for at, name in enumerate(names))
    source = f"// </pre>{MARKUP}\n" + model("roll", *at_end(f'puts("</pre>{MARKUP}");'))
    write(
        folder, {"class/odd/roll.c": source, "roster.csv": f"{roster}odd,{MARKUP},</select>\nx,Absent Sample,Lab A\n"}
    )
    write(folder, {"reports/overrides.yaml": f"students: {{odd: {{score: 5, comment: '{MARKUP}'}}}}"})
    assert grade("./class", "--roster", "roster.csv", cwd=folder).returncode == 0
    return folder / "reports"


def column(page, number):
    return page.locator(f"#students tbody tr:visible > :nth-child({number})").all_inner_texts()


def test_the_table_sorts_and_filters(page, out):
    page.goto((out / "index.html").as_uri())
    page.get_by_role("button", name="Score").click()
    scores = list(map(float, column(page, 3)))
    assert scores == sorted(scores) and len(scores) == 10
    page.get_by_role("button", name="Score").click()
    assert list(map(float, column(page, 3))) == scores[::-1]
    page.select_option("[name=section]", "Lab B")
    assert set(column(page, 2)) == {"Lab B"}
    page.select_option("[name=verdict]", "no-build")
    assert column(page, 1) == ["Sample 1 does-not-compile"]
    page.select_option("[name=section]", "")
    page.select_option("[name=verdict]", "")
    page.fill("[name=student]", "TINY")
    assert page.inner_text("output") == "1 of 10 shown"


def test_links_lead_to_the_page_the_fix_and_the_line(page, out):
    page.goto((out / "index.html").as_uri())
    page.locator("#students tr", has_text="tiny-buffer").get_by_role("link").click()
    page.get_by_role("link", name="fix 1").click()
    assert "writes outside answer" in page.inner_text(":target")
    page.locator(":target a").click()
    assert 'scanf("%s", answer);' in page.inner_text(":target")


def test_markup_stays_text(page, out):
    for name, times in (("index.html", 1), ("students/odd.html", 5)):
        page.goto((out / name).as_uri())
        assert page.locator("img").count() == 0
        assert page.inner_text("body").count(MARKUP) >= times


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360)])
@pytest.mark.parametrize("name", ["index", "students/two-mistakes", "students/tiny-buffer", "students/odd"])
def test_a_page_is_accessible_and_fits(page, out, name, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto((out / f"{name}.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    violations = Axe().run(page).response["violations"]
    assert [
        (each["id"], each["nodes"][0]["html"]) for each in violations if each["impact"] in ("serious", "critical")
    ] == []


def test_the_leaderboard_ranks_by_actual_wins_with_ties_and_equal_seeds(page, out, tmp_path):
    results = Folder(out).read_results()
    best = next(each for each in results.submissions if each.id == "all-correct")
    twin = replace(
        best,
        id="twin",
        name="Twin Sample",
        section="Lab B",
        bonus=replace(best.bonus, claimed=99, status="overclaimed"),
    )
    write(tmp_path, {"index.html": class_page(replace(results, submissions=(*results.submissions, twin)))})
    page.goto((tmp_path / "index.html").as_uri())
    first, second, third, *_ = (" ".join(row.split()) for row in page.locator(".board tbody tr").all_inner_texts())
    assert first == "1 (tie) Sample 0 Lab A 18046 16 verified same seed as 1 other"
    assert second == "1 (tie) Twin Sample Lab B 18046 16 overclaimed said 99 same seed as 1 other"
    assert third.startswith("3 ")
    assert "Twin Sample" in page.get_by_role("group", name="Lab B").locator("tbody tr").first.inner_text()


def test_a_thousand_students_fit_one_page(page, out, tmp_path):
    results = Folder(out).read_results()
    many = tuple(replace(results.submissions[n % 10], id=f"s{n}", name=f"Sample {n}") for n in range(1000))
    write(tmp_path, {"index.html": class_page(replace(results, submissions=many))})
    assert (tmp_path / "index.html").stat().st_size < 1_500_000
    page.goto((tmp_path / "index.html").as_uri())
    page.fill("[name=student]", "sample 999")
    assert column(page, 1) == ["Sample 999 s999"]
