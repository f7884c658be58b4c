"""Grades labelled sets of small assignments, and counts how the judge does before anyone looks.

Name folders of assignments. The default is the blind sets in tests/programs/.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.common import GRADE, PROGRAMS, run, submissions_in, workspace

_FAIR_SCORE = 85


def tally_of(name: str, label: str, graded: dict[str, Any]) -> Counter[str]:
    """What one submission adds. It is printed if it is not as labelled."""
    (program,) = graded["programs"].values()
    is_right, is_asked = label != "wrong", bool(graded["look"])
    has_its_mark = program["verdict"] == label and (not is_right or graded["score"] >= _FAIR_SCORE)
    if not has_its_mark:
        print(f"{name}: {label}, and came {program['verdict']} {graded['score']}{'' if is_asked else ', UNASKED'}")
    return Counter({
        "right": is_right,
        "right, with their mark": is_right and has_its_mark,
        "wrong": not is_right,
        "wrong, with their verdict": not is_right and has_its_mark,
        "asked": is_asked,
        "not as labelled, with nobody asked": not (has_its_mark or is_asked),
    })  # fmt: skip


def main() -> None:
    for top in [Path(each) for each in sys.argv[1:]] or sorted(PROGRAMS.glob("blind-*")):
        tally: Counter[str] = Counter()
        with workspace() as folder:
            for spec in sorted(top.glob("*/spec.yaml")):
                out, labels = folder / spec.parent.name, json.loads(spec.with_name("expect.json").read_text())
                run(GRADE, spec.with_name("class"), "--spec", spec, "--out", out)
                for each in submissions_in(out):
                    tally.update(tally_of(f"{out.name}/{each['id']}", labels[each["id"]]["verdict"][0], each))
        print(f"{top.name}: " + "; ".join(f"{key}: {int(count)}" for key, count in tally.items()))


if __name__ == "__main__":
    main()
