"""How often a faulty program gets a repair and its true line, and what that costs. Its arguments choose sets."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.common import PROGRAMS, workspace
from benchmarks.faulty import Faulty, Measured, measure_all
from grader.text import decode

SLIPS = Path(__file__).with_name("slips")


def slips() -> Iterator[Faulty]:
    for name, label in json.loads((SLIPS / "labels.json").read_text()).items():
        task, fault = name.split("/")
        text = (SLIPS / task / "class" / fault / f"{task}.c").read_text()
        yield Faulty(name, str(SLIPS / task / "spec.yaml"), task, text, tuple(label["lines"]))


def lab_faults() -> Iterator[Faulty]:
    for name, label in json.loads((PROGRAMS / "lab-faults-labels.json").read_text()).items():
        for program, labelled in label["programs"].items():
            if labelled["lines"] and labelled["verdict"] != "correct":
                text = decode((PROGRAMS / "lab-faults" / name / f"{program}.c").read_bytes())
                yield Faulty(f"{name}/{program}", "craps-lab", program, text, tuple(labelled["lines"]))


SETS: dict[str, Callable[[], Iterator[Faulty]]] = {"slips": slips, "lab-faults": lab_faults}


def report(measured: Sequence[Measured]) -> None:
    charged = [each for each in measured if each.loses_marks]
    wrong = [each for each in measured if each.result.verdict == "wrong"]
    labelled = [each for each in charged if each.faulty.lines]
    edited = [each for each in charged if each.once_edited]
    for each in labelled:
        if not each.is_on_its_line:
            print(f"  elsewhere: {each.faulty.name}: line {each.first.line}: {each.first.message}")
    for each in edited:
        if each.edit_does_harm:
            print(f"  HARM: {each.faulty.name}: {each.first.message}")
    print(f"  {len(measured)} programs, of which {len(charged)} lose marks")
    print(f"  `wrong`, and repaired: {_share([each.once_edited is not None for each in wrong])}")
    print(f"  first finding on a faulty line: {_share([each.is_on_its_line for each in labelled])}")
    print(f"  following its edit lowers the score: {_share([each.edit_does_harm for each in edited])}")
    times = [each.times_gcc for each in charged if each.result.verdict != "no-build"]
    print(f"  processor time against bare gcc: median {median(times):.1f}, worst {max(times):.0f} times")


def _share(answers: Sequence[bool]) -> str:
    return f"{sum(answers)} of {len(answers)} ({sum(answers) / max(len(answers), 1):.0%})"


def main(names: Sequence[str]) -> int:
    if not set(names) <= set(SETS):
        sys.exit(f"the sets are {', '.join(SETS)}")
    does_harm = False
    with workspace():
        for name in names or SETS:
            print(name)
            measured = measure_all(list(SETS[name]()))
            report(measured)
            does_harm |= any(each.edit_does_harm for each in measured)
    return int(does_harm)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
