"""How long a marker waits at the desk of a class of 1,000, whose tables already have three rows for each student."""

import re
import shutil
import statistics
import subprocess
import sys
import urllib.parse
import urllib.request
from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, PROGRAMS, run, seconds, workspace

_STUDENTS = 1000
_MOST_SECONDS = 0.2
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def make_graded_class(folder: Path) -> Path:
    members = sorted((PROGRAMS / "class").iterdir())
    for number in range(_STUDENTS):
        shutil.copytree(members[number % len(members)], folder / "class" / f"s{number:04}")
    (folder / "reports" / "adjustments").mkdir(parents=True)
    for marker, rows in (("ann", ("-2,,names", "-1,A remark of some length,")), ("bob", ("-2,,layout",))):
        lines = (f"s{number:04},{row}\n" for number in range(_STUDENTS) for row in rows)
        (folder / "reports" / "adjustments" / f"{marker}.csv").write_text("id,points,reason,item\n" + "".join(lines))
    run(GRADE, folder / "class", "--out", folder / "reports")
    return folder / "reports"


def ask(address: str, form: dict[str, str] | None = None) -> None:
    """A form's answer is the next page, which is read too."""
    with _OPENER.open(address, None if form is None else urllib.parse.urlencode(form).encode()) as answer:
        answer.read()


def main() -> int:
    with workspace() as folder:
        command = [GRADE, "review", str(make_graded_class(folder)), "--marker", "ann", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk:
            try:
                assert desk.stdout is not None
                address = re.findall(r"http://\S+", desk.stdout.readline())[0]
                pages = [f"{address}mark-s{number:04}?show=all" for number in range(100, 135)]
                shown = [seconds(partial(ask, page)) for page in pages]
                saved = [seconds(partial(ask, page, {"looked": ""})) for page in pages]
            finally:
                desk.kill()
    for what, times in (("Showing a student", shown), ("Saving, and showing the next", saved)):
        print(f"{what}: {1000 * statistics.median(times):.0f} ms at the median, {1000 * max(times):.0f} ms at worst")
    print(f"Saving takes {statistics.median(saved) / statistics.median(shown):.1f} times as long as showing alone.")
    return int(statistics.median(saved) > _MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
