"""Grades a small assignment's class, and holds it against the `expect.json` beside it."""

import html
import json

from helpers import grade, results_in

from grader.score.outcomes import VERDICTS


def assignments_in(folder):
    return sorted(path.parent for path in folder.rglob("expect.json"))


def graded(folder, out):
    spec = ["--spec", folder / "spec.yaml"] * (folder / "spec.yaml").exists()
    finished = grade("run", folder / "class", *spec, "--out", out)
    assert finished.returncode == 0, finished.stderr
    return results_in(out)


def misses(folder, out):
    """For each submission that departs from what is expected, the keys that it misses."""
    results = graded(folder, out)
    expected = json.loads((folder / "expect.json").read_text())
    missed = {name: _missed(each, results[name], out) for name, each in expected.items()}
    return {name: keys for name, keys in missed.items() if keys}


def _missed(expected, got, out):
    programs = sorted(got["programs"].values(), key=lambda program: VERDICTS.index(program["verdict"]))
    findings = [finding for program in programs for finding in program["findings"]]
    page = html.unescape((out / "students" / f"{got['file']}.html").read_text())
    low, high = expected.get("score", (0, 100))
    is_asked = expected.get("or_look") and got["look"]
    holds = {
        "verdict": is_asked or programs[0]["verdict"] in expected["verdict"],
        "score": is_asked or low <= got["score"] <= high,
        "lines": is_asked or "lines" not in expected or (findings and findings[0]["line"] in expected["lines"]),
        "look": expected.get("look") in (None, bool(got["look"])),
        "charges": sum(finding["cost"] > 0 for finding in findings) <= expected.get("charges", len(findings)),
        "never": expected.get("never", "\0") not in page,
    }
    return [key for key, held in holds.items() if not held]
