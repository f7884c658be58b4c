"""The pages in real Chromium."""

import re
import shlex
import shutil
import subprocess
from dataclasses import replace

import pytest
from helpers import ROOT, at_end, faults_of_access, grade, model, write

from grader.marks.folder import Folder
from grader.marks.stored import BriefFinding, BriefProgram
from grader.reports.mistakes import common_mistakes
from grader.reports.pages import class_page, student_page
from grader.reports.steps import steps_of

MARKUP = "<img src=x onerror=alert(1)>"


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
    absent, *scores = column(page, 3)
    scores = list(map(float, scores))
    assert absent == "–"
    assert scores == sorted(scores) and len(scores) == 10
    page.get_by_role("button", name="Score").click()
    assert list(map(float, column(page, 3)[:-1])) == scores[::-1]
    page.select_option("[name=section]", "Lab B")
    assert set(column(page, 2)) == {"Lab B"}
    page.select_option("[name=verdict]", "no-build")
    assert column(page, 1) == ["Sample 1 does-not-compile"]
    page.select_option("[name=section]", "")
    page.select_option("[name=verdict]", "")
    page.fill("[name=student]", "TINY")
    assert page.inner_text("output") == "1 of 11 shown"


def test_links_lead_to_the_page_the_fix_and_the_line(page, out):
    page.goto((out / "index.html").as_uri())
    page.locator("#students tr", has_text="tiny-buffer").get_by_role("link").click()
    page.get_by_role("link", name="fix 1").click()
    assert "writes outside answer" in page.inner_text(":target")
    page.locator(":target a").click()
    assert 'scanf("%s", answer);' in page.inner_text(":target")


def test_markup_stays_text(page, out):
    for name, times in (("index.html", 2), ("students/odd.html", 5)):
        page.goto((out / name).as_uri())
        assert page.locator("img").count() == 0
        assert page.inner_text("body").count(MARKUP) >= times


@pytest.mark.parametrize(("scheme", "width"), [("light", 1200), ("dark", 360), ("light", 390)])
@pytest.mark.parametrize("name", ["index", "students/two-mistakes", "students/tiny-buffer", "students/odd"])
def test_a_page_is_accessible_and_fits(page, out, name, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto((out / f"{name}.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert faults_of_access(page) == []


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


def test_back_keeps_the_filter_and_the_order(page, out):
    page.goto((out / "index.html").as_uri())
    page.select_option("[name=section]", "Lab B")
    for _ in range(2):
        page.get_by_role("button", name="Score").click()
    page.get_by_role("link", name="All marks").click()
    shown = column(page, 1)
    page.locator("#students tbody a:visible").first.click()
    page.go_back()
    assert column(page, 1) == shown and len(shown) == 4 and page.input_value("[name=section]") == "Lab B"


def test_back_keeps_what_is_unfolded_and_the_place(page, out):
    page.goto((out / "index.html").as_uri())
    page.locator(".mistakes .more > summary").click()
    link = page.locator(".mistakes .more a").last
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    link.click()
    page.go_back()
    assert link.is_visible() and page.evaluate("scrollY") == top > 0


def test_the_page_asks_what_to_decide_what_to_teach_and_who_struggles(page, out):
    page.goto((out / "index.html").as_uri())
    questions = ["What must I decide?", "What should I teach again?", "Who is struggling?"]
    assert page.locator("h2").all_inner_texts()[:3] == questions
    assert page.locator(".struggling li").first.inner_text().startswith(f"5\n{MARKUP}")


def test_one_mistake_is_one_row_whatever_its_names_and_however_it_was_found(out):
    student = Folder(out).read_results().submissions[0]
    messages = [
        "`sum` is read before it has a value",
        "a variable has no initial value",
        "once it builds, `n` is read before it has a value, and its output differs",
        "it writes outside `word`, which has room for only 1 byte",
        "index 5 is outside `rolls`",
        "`x` is used but never declared",
        "`y` is used but never declared",
    ]
    programs = (BriefProgram("wrong", 0, 1, (BriefFinding("any", each, "wrong", 1),)) for each in messages)
    students = [replace(student, id=str(at), programs={"p": each}) for at, each in enumerate(programs)]
    assert [len(each.students) for each in common_mistakes(students)] == [3, 2, 2]


def test_folded_parts_are_printed(page, out):
    page.goto((out / "students/all-correct.html").as_uri())
    folded = page.locator("details:not([open])")
    count = folded.count()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert folded.count() == 0 < count
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert folded.count() == count


def test_the_leaderboard_is_whole_on_a_phone(page, out):
    page.set_viewport_size({"width": 360, "height": 800})
    page.goto((out / "index.html").as_uri())
    assert set(page.locator(".board").evaluate_all("all => all.map(each => each.scrollWidth - each.clientWidth)")) == {
        0
    }


def test_every_finding_says_how_to_see_it_again(graded_class, out):
    pages = [path.read_text() for folder in (graded_class[0], out) for path in folder.glob("students/*.html")]
    cards = [card for text in pages for card in re.findall(r"(?s)<article.*?</article>", text)]
    assert len(cards) > 20 and all("See it yourself" in card for card in cards)


def test_the_command_beside_a_warning_shows_it(mark, tmp_path):
    source = model("roll", *at_end("if (seed = 3) seed++;"))
    (finding,) = mark({"roll.c": source}).programs["roll"].findings
    said = subprocess.run(shlex.split(finding.command), cwd=write(tmp_path, {"roll.c": source}), capture_output=True)
    assert finding.is_shown_by_compiler and f"roll.c:{finding.line}:" in said.stderr.decode()


def test_a_sections_view_is_that_of_a_class_of_its_own(page, out, tmp_path):
    results = Folder(out).read_results()
    own = tuple(each for each in results.submissions if each.section == "Lab A")
    write(tmp_path, {"index.html": class_page(replace(results, submissions=own, notices=()))})
    page.goto((tmp_path / "index.html").as_uri())
    alone = page.inner_text("#view")
    page.goto((out / "index.html").as_uri())
    assert "does not compile" in page.inner_text("#view")
    page.select_option("[name=section]", "Lab A")
    assert page.inner_text("#view") == f"Section Lab A only\n\n{alone}"
    assert "Absent Sample x" in column(page, 1) and "Absent Sample" in page.inner_text(".struggling")
    page.emulate_media(media="print")
    assert "Filtered by section “Lab A”" in page.inner_text("main")
    assert page.locator("#students th button:visible").count() == 0 and "Score" in page.inner_text("#students thead")


def test_names_verdicts_and_false_claims_can_be_found(page, out, tmp_path):
    results = Folder(out).read_results()
    first, second, third, *others = results.submissions
    others.append(replace(third, name="Ada O'Neil"))
    named = (replace(first, name="Ivo Birch"), replace(second, name="Ivo Birch"), *others)
    page.goto(
        (write(tmp_path, {"index.html": class_page(replace(results, submissions=named))}) / "index.html").as_uri()
    )
    assert "Ivo Birch (does-not-compile)" in page.inner_text(".look")
    page.fill("[name=student]", "O’Neil")
    assert column(page, 1) == [f"Ada O'Neil {third.id}"]
    page.fill("[name=student]", "Birch, Ivo")
    assert column(page, 1) == ["Ivo Birch (all-correct)", "Ivo Birch (does-not-compile)"]
    page.fill("[name=student]", "")
    page.select_option("[name=verdict]", "correct")
    assert column(page, 1) == ["Ivo Birch (all-correct)"]
    page.select_option("[name=verdict]", "")
    page.select_option("[name=tag]", "false claim")
    count = sum(each.bonus.status == "overclaimed" for each in named)
    assert len(column(page, 1)) == count > 0
    assert page.get_by_role("group", name=f"False claims ({count})").locator("tbody tr:visible").count() == count


def test_the_class_pages_advice_works_in_its_folder(out, tmp_path):
    assert grade("report", cwd=shutil.copytree(out, tmp_path / "copy")).returncode == 0


def test_see_it_yourself_shows_the_memory_error(out, tmp_path):
    finding = next(each for each in findings_of(out, "tiny-buffer") if each.verdict == "memory")
    folder = shutil.copytree(ROOT / "submissions/tiny-buffer", tmp_path / "own")
    subprocess.run(shlex.split(finding.command), cwd=folder, check=True)
    program, typed = re.fullmatch(r"run (\S+) and type (.*)", finding.replay).groups()
    finished = subprocess.run([program], input=typed.replace(", ", "\n"), cwd=folder, capture_output=True, text=True)
    assert "stack-buffer-overflow" in finished.stderr
    assert "See it yourself:</b> <code>gcc" in (out / "students/does-not-compile.html").read_text()


def findings_of(out, id):
    folder = Folder(out)
    detail = folder.read_detail(next(each for each in folder.read_results().submissions if each.id == id))
    return [finding for program in detail.programs.values() for finding in program.findings]


def test_a_file_that_a_reason_to_look_names_is_on_the_page(mark):
    assert "int forgotten" in student_page(mark({"lab six.c": "int forgotten;", "roll.c": model("roll")})).replace(
        '<span class="k">int</span>', "int"
    )


def test_a_verdict_that_no_case_explains_is_explained(mark):
    detail = mark({"roll.c": model("roll", *at_end("char one[1]; one[seed % 1 + 1] = 0;"))})
    assert "but it fails another check" in student_page(detail)


def test_a_warning_stands_beside_a_failure_that_nothing_explains(mark):
    source = model("roll", "i < 5", "i < seed % 7", *at_end("if (seed = 3) seed++;"))
    fixes = steps_of(mark({"roll.c": source}, repairs=False)).fixes
    assert [lead.finding.id for lead in fixes[0].leads] == ["warning"]
