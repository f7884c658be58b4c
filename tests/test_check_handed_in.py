"""What the files that were handed in do to a mark, before anything is built."""

import pytest
from scripted import Marked, ScriptedSubject, require_words

from grader.checks import handed_in
from grader.intake.sources import Pick
from grader.intake.values import File, LeftOut
from grader.lang.languages import C

SOURCE = File("lab.c", "int main(void) {}")


def examined(*picks, spare=()):
    causes = [cause for pick in picks for cause in handed_in.diagnose(pick, spare, (C,))]
    require_words(causes, ScriptedSubject())
    return Marked(handed_in.judge(picks), causes)


def left_out(path, kind):
    return File(path, None, left_out=LeftOut("it was not read", kind))


@pytest.mark.parametrize(
    "pick",
    [
        Pick("lab.c", SOURCE),
        Pick("lab.c", File("lab.c", "")),
        Pick("lab.c", File("Lab (1).c", SOURCE.text)),
        Pick("lab.c", SOURCE, rivals=("old/lab.c",)),
        Pick("lab.c", SOURCE, from_earlier_attempt=True),
    ],
)
def test_a_source_that_was_found_costs_nothing_however_it_was_found(pick):
    marked = examined(pick)
    assert (marked.mark, marked.statuses) == (("correct", 100), ["passed"])


@pytest.mark.parametrize(
    "spare",
    [
        [],
        [File("notes.txt", "Sorry")],
        [left_out("lab.docx", "unusable")],
        [left_out("lab.c~", "backup")],
        [left_out("work.rar", "closed")],
        [left_out("a.out", "program")],
    ],
)
def test_a_missing_source_earns_nothing_whatever_came_in_its_place(spare):
    marked = examined(Pick("lab.c", None), spare=spare)
    assert (marked.mark, marked.statuses) == (("missing", 0), ["failed"])


def test_a_program_that_lacks_one_of_its_sources_earns_nothing():
    assert examined(Pick("lab.c", SOURCE), Pick("dice.c", None)).mark == ("missing", 0)


@pytest.mark.parametrize(
    ("file", "verdict"),
    [
        (File("lab.c", None), "missing"),
        (left_out("lab.c", "unusable"), "missing"),
        (left_out("lab.c", "too-large"), "no-build"),
    ],
)
def test_a_source_that_cannot_be_used_earns_nothing(file, verdict):
    marked = examined(Pick("lab.c", file))
    assert (marked.mark, marked.statuses) == ((verdict, 0), ["failed"])


@pytest.mark.parametrize("file", [None, File("lab.c", None)])
def test_no_source_takes_all_of_a_program_however_much_it_is_worth(file):
    assert [cause.least_share for cause in examined(Pick("lab.c", file)).causes] == [1]


def test_a_source_that_we_could_not_read_gets_no_score_and_no_charge():
    marked = examined(Pick("lab.c", left_out("lab.c", "unreadable")))
    assert marked.mark == ("error", None)
    assert [cause.least_share for cause in marked.causes] == [0]


def test_a_source_is_not_missing_while_it_may_be_in_a_folder_that_we_could_not_read():
    spare = [File("notes.txt", "See src"), left_out("src", "unreadable")]
    assert examined(Pick("lab.c", None), spare=spare).mark == ("error", None)


def test_an_unreadable_folder_does_not_matter_once_the_source_is_found():
    assert examined(Pick("lab.c", SOURCE), spare=[left_out("src", "unreadable")]).mark == ("correct", 100)
