"""A small assignment with a rubric and a late policy, an invented class for it, and a desk on that class."""

import contextlib
import csv
import re
import signal
import subprocess
import urllib.error
import urllib.parse
import urllib.request

from helpers import GRADE, grade, write

MARKUP = "<img src=x onerror=alert(1)>"
SPEC = """
name: parity
title: Odd or even
model: model
late: {due: 2026-03-02 23:59, grace: 15 minutes, per_day: 10, cap: 30}
rubric:
  names: {points: -3, reason: Names do not say what they hold.}
  layout: {points: -2, reason: The indentation does not follow the braces.}
  tidy: {points: 1.5, reason: Very tidy.}
programs:
  parity:
    points: 100
    cases: [{input: [4]}, {input: [7]}, {input: [10]}, {input: [13]}, {input: [0]}, {input: [91]}]
"""
RIGHT = """#include <stdio.h>

int main(void) {
    int n;
    printf("Number: ");
    scanf("%d", &n);
    printf("%d is %s\\n", n, n % 2 == 0 ? "even" : "odd");
    return 0;
}
"""
SOURCES = {
    "right": RIGHT,
    "unbuilt": RIGHT.replace("int n;", "int n"),
    "own words": RIGHT.replace('"even" : "odd"', '"gerade" : "krumm"'),
    "slip": RIGHT.replace("== 0", "!= 0"),
    "markup": f"// </pre>{MARKUP}\n" + RIGHT.replace("return", f'puts("</pre>{MARKUP}");\n    return'),
}
IN_TIME = "2026-03-02-21-14-07"
RUN = ("./class", "--spec", "parity.yaml", "--roster", "roster.csv")


def upload(id, source="right", time=IN_TIME):
    """As Blackboard names it."""
    return {f"class/Lab_1_{id}_attempt_{time}_parity.c": SOURCES[source]}


def course(folder, students, names=None, graded=True):
    """`students` has the arguments of `upload` for each id."""
    files = {"parity.yaml": SPEC, "model/parity.c": RIGHT}
    for id, how in students.items():
        files |= upload(id, *how)
    rows = (f"{id},{(names or {}).get(id, f'Sample {id}')},Lab {'AB'[at % 2]},\n" for at, id in enumerate(students))
    write(folder, files | {"roster.csv": "id,name,section,grade\n" + "".join(rows)})
    if graded:
        finished = grade(*RUN, cwd=folder)
        assert finished.returncode == 0, finished.stderr
    return folder


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@contextlib.contextmanager
def desk(folder, *options):
    """Gives the process, with the address that it has printed."""
    command = [*GRADE, "review", *(options or ("--marker", "ann"))]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True, preexec_fn=_with_ctrl_c) as process:
        try:
            process.address = re.search(r"http://\S+", process.stdout.readline())[0]
            yield process
        finally:
            process.kill()


def _with_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def ask(address, form=None, **headers):
    """The status and the text of the answer."""
    data = None if form is None else urllib.parse.urlencode(form).encode()
    request = urllib.request.Request(address, data, {name.replace("_", "-"): value for name, value in headers.items()})
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()
