"""Neither a kit nor a repair shows what only a hidden case knows."""

import html
import json
import zipfile

import pytest
from helpers import grade, write

DAYS = """#include <stdio.h>
int main(void) {
    int m, d = 31;
    printf("Month: ");
    scanf("%d", &m);
    if (m == 4 || m == 6 || m == 9 || m == 11) d = 30;
    if (m == 2) d = 28;
    if (m < 1 || m > 12) puts("No such month");
    else printf("%d days\\n", d);
    return 0;
}
"""
SPEC = """model: model
programs:
  days:
    points: 100
    cases: [{input: [1]}, {input: [4]}, {input: [7]}, {input: [2], hidden: true}, {input: [13], hidden: true}]
"""
IN_FEBRUARY, IN_APRIL = ("d = 28", "d = 29"), ("m == 4 ||", "m == 4 &&")


def test_a_kit_holds_no_run_that_goes_where_only_hidden_cases_do(tmp_path):
    write(tmp_path, {"s.yaml": SPEC, "model/days.c": DAYS})
    assert grade("kit", "--spec", "s.yaml", "--out", "k.pyz", cwd=tmp_path).returncode == 0
    packed = zipfile.ZipFile(tmp_path / "k.pyz").read("spec.json").decode()
    (program,) = json.loads(packed)["programs"]
    assert program["samples"] and "No such month" not in packed and "28 days" not in packed


@pytest.mark.parametrize(
    ("slips", "show", "is_shown"),
    [
        ([IN_FEBRUARY], "nothing", False),
        ([IN_FEBRUARY], "input", False),
        ([IN_FEBRUARY], "everything", True),
        ([IN_FEBRUARY, IN_APRIL], "nothing", False),
        ([IN_APRIL], "nothing", True),
    ],
)
def test_an_edit_is_shown_only_if_public_cases_need_all_of_it(tmp_path, slips, show, is_shown):
    source = DAYS
    for old, new in slips:
        source = source.replace(old, new)
    files = {"s.yaml": f"hidden: {{show: {show}}}\n{SPEC}", "model/days.c": DAYS, "class/a/days.c": source}
    assert grade("./class", "--spec", "s.yaml", cwd=write(tmp_path, files | {"class/b/days.c": DAYS})).returncode == 0
    assert "+ if (m == " in (tmp_path / "reports/details/a.json").read_text()
    assert ("+ if (m == " in html.unescape((tmp_path / "reports/students/a.html").read_text())) == is_shown
