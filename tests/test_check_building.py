"""A failed build earns nothing and a warning costs nothing, whatever the compiler says and the source holds."""

from dataclasses import replace

import pytest
from scripted import BUILT, ScriptedSubject, through

from grader.checks.building import CHECK
from grader.checks.runs import Runs
from grader.lang.diagnostics import Diagnostic

SOURCE = "int main(void) {\n    return total()\n}"
WARNING = Diagnostic("warning", "control reaches end of non-void function", "lab.c", 3)


def examined(built, source=SOURCE):
    return through(CHECK, ScriptedSubject(sources=(("lab.c", source),)), Runs(built, built))


def failing(*diagnostics):
    return replace(BUILT, module=None, diagnostics=diagnostics)


@pytest.mark.parametrize("warnings", [(), (WARNING,), (Diagnostic("warning", "unused variable 'n'"), WARNING)])
def test_warnings_cost_nothing(warnings):
    marked = examined(replace(BUILT, diagnostics=warnings))
    assert (marked.mark, marked.statuses) == (("correct", 100), ["passed"])


@pytest.mark.parametrize(
    "error",
    [
        Diagnostic("error", "expected ';' before '}' token", "lab.c", 2),
        Diagnostic("error", "undefined reference to 'total'"),
        Diagnostic("error", "something that we have no words for", "lab.c", 1),
        Diagnostic("error", "in a file, but on no line", "lab.c"),
        Diagnostic("error", "on a line of a supplied file", "supplied.h", 40),
    ],
)
def test_any_error_leaves_nothing(error):
    marked = examined(failing(error))
    assert (marked.mark, marked.statuses) == (("no-build", 0), ["failed"])


def test_a_failed_build_takes_all_of_a_program_however_much_it_is_worth():
    (cause,) = examined(failing(WARNING, Diagnostic("error", "expected ';'"))).causes
    assert [loss.part for loss in cause.losses] == [1]


@pytest.mark.parametrize(
    ("source", "id"),
    [
        ("{\\rtf1 int main", "not-c-source"),
        ("i\0n\0t\0 \0", "not-c-source"),
        ("puts(“hi”);", "curly-quotes"),
        ("int\u00a0n;", "pasted-character"),
        ("// count \\\nint n;", "comment-runs-on"),
        ("int n;\n// the end \\", "compile-error"),
        ("int n;\n// the end \\\n", "compile-error"),
        ("", "compile-error"),
    ],
)
def test_a_source_that_is_not_what_it_seems_gets_a_zero_and_does_not_stop_the_grader(source, id):
    marked = examined(failing(Diagnostic("error", "rejected", "lab.c", 9)), source)
    assert marked.mark == ("no-build", 0)
    assert [cause.id for cause in marked.causes] == [id]
