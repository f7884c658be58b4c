"""A term in random order: assignments, decisions, resubmissions, regrades, moves and time zones.

The test keeps its own books, and after each step holds every output folder against them.
"""

import math
import shutil
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest
from helpers import grade, results_in, write
from marking import ask, desk

STUDENTS = ("ann", "bob", "cyd", "dee")
TEAM = ("cyd", "dee")
ZONES = ("UTC", "America/New_York", "Asia/Kolkata", "Pacific/Auckland")
DUE = datetime(2026, 3, 7, 23, 59)  # the clocks of New York go forward that night
SPEC = """late: {due: 2026-03-07 23:59, per_day: 5}
rubric: {names: {points: -3, reason: Names.}}
programs: {p: {points: 100, cases: [{transcript: hi}]}}
"""
STEPS = 36


@dataclass
class Lab:
    """One assignment, and all that has been said about it."""

    name: str
    spec: Path
    out: Path
    download: Path
    zone: str = ""
    handed_in: dict = field(default_factory=dict)
    """For each author, the version of their work and when it came."""
    first_came: dict = field(default_factory=dict)
    """For each author and version that has been graded."""
    points: dict = field(default_factory=lambda: dict.fromkeys(STUDENTS, 0))
    reasons: dict = field(default_factory=lambda: {id: set() for id in STUDENTS})
    extra_days: dict = field(default_factory=lambda: dict.fromkeys(STUDENTS, 0))
    overrides: dict = field(default_factory=dict)

    def score(self, id):
        if id in self.overrides:
            return self.overrides[id]
        author = TEAM[0] if id in TEAM else id
        came = self.first_came[author, self.handed_in[author][0]].astimezone(ZoneInfo(self.zone)).replace(tzinfo=None)
        days = max(0, math.ceil((came - DUE) / timedelta(days=1)) - self.extra_days[id])
        return 100 + self.points[id] - 5 * days


class Term:
    def __init__(self, root, seed):
        self.root, self.random, self.count = root, Random(seed), 0
        self.labs = []
        for name in ("lab1", "lab2", "lab3"):
            lab = Lab(name, root / f"{name}.yaml", root / f"{name}-reports", root / f"{name}-class")
            lab.spec.write_text(SPEC)
            for author in STUDENTS[:3]:
                self.hand_in(lab, author, 0, DUE.replace(tzinfo=timezone.utc) - timedelta(hours=20))
            self.regrade(lab)
            self.labs.append(lab)

    def fresh(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def run(self, *arguments, zone=None, status=0):
        finished = grade(*arguments, "--jobs", 1, cwd=self.root, env={"TZ": zone or self.random.choice(ZONES)})
        assert finished.returncode == status, finished.stderr

    def hand_in(self, lab, author, version, time):
        lab.handed_in[author] = version, time
        entries = []
        for number, (id, (own, came)) in enumerate(lab.handed_in.items()):
            source = f'// {own}\n#include <stdio.h>\nint main() {{ puts("hi"); }}'
            write(lab.download, {f"submission_{number}/p.c": source})
            submitters = "".join(f"  - :sid: {each}\n" for each in (TEAM if id in TEAM else [id]))
            entries.append(f"submission_{number}:\n  :submitters:\n{submitters}  :created_at: {came:%F %T} Z\n")
        write(lab.download, {"submission_metadata.yml": "".join(entries)})

    def apply(self, lab, *options):
        if self.random.random() < 0.5:
            self.run("report", lab.out, *options)
        else:
            self.regrade(lab, *options)

    def note(self, lab, ids):
        """Gives the points and the reason of a new decision."""
        points, reason = self.random.choice([-2, -1, 1, 2]), self.fresh(f"Of {lab.name}, no. ")
        for id in ids:
            lab.points[id] += points
            lab.reasons[id].add(reason)
        return points, reason

    # The steps

    def regrade(self, lab, *options):
        zone = self.random.choice(ZONES)
        lab.zone = lab.zone or zone
        for author, (version, time) in lab.handed_in.items():
            lab.first_came.setdefault((author, version), time)
        self.run(lab.download, "--spec", lab.spec, "--out", lab.out, *options, zone=zone)

    def resubmit(self, lab):
        author = self.random.choice(STUDENTS[:3])
        time = lab.handed_in[author][1] + timedelta(minutes=self.random.randrange(1, 36 * 60))
        self.hand_in(lab, author, self.random.randrange(3), time)
        self.regrade(lab)

    def mail_a_table(self, lab):
        """Markers give their files the same names, and the instructor tidies up."""
        id = self.random.choice(STUDENTS)
        path = self.root / self.fresh("mail") / "marks.csv"
        write(self.root, {path: 'id,points,reason\n{},{},"{}"\n'.format(id, *self.note(lab, [id]))})
        self.apply(lab, "--adjust", path)
        if self.random.random() < 0.5:
            path.unlink()

    def override(self, lab):
        id, score = self.random.choice(STUDENTS), self.random.choice([None, 50, 60])
        if id not in lab.overrides:
            lab.overrides[id] = score
            path = self.root / self.fresh("overrides")
            path.write_text(f"students: {{{id}: {{{'excused: true' if score is None else f'score: {score}'}}}}}")
            self.apply(lab, "--overrides", path)

    def extend(self, lab):
        id = self.random.choice(STUDENTS)
        lab.extra_days[id] += 1
        rows = "".join(f"{each},,,extension,{days} days\n" for each, days in lab.extra_days.items() if days)
        write(lab.out, {"adjustments.csv": f"id,points,reason,item,value\n{rows}"})
        self.apply(lab)

    def mark_at_the_desk(self, lab):
        id = self.random.choice(STUDENTS)
        points, reason = self.note(lab, TEAM if id in TEAM else [id])
        with desk(self.root, str(lab.out), "--marker", self.random.choice(["ta", "tb"])) as process:
            assert ask(f"{process.address}mark-{id}", {"points": points, "reason": reason})[0] == 200
        self.apply(lab)

    def move_the_folder(self, lab):
        place = self.root / self.fresh("archive") / "reports"
        place.parent.mkdir()
        lab.out = shutil.move(lab.out, place)
        self.apply(lab)

    def swap_two_folders(self, lab):
        other, aside = self.random.choice([each for each in self.labs if each is not lab]), self.root / "aside"
        for source, target in ((lab.out, aside), (other.out, lab.out), (aside, other.out)):
            shutil.move(source, target)
        lab.out, other.out = other.out, lab.out
        self.apply(lab)
        self.apply(other)

    def move_or_edit_the_spec(self, lab):
        if self.random.random() < 0.5:
            place = self.root / self.fresh("specs") / lab.spec.name
            place.parent.mkdir()
            lab.spec = shutil.move(lab.spec, place)
        else:
            lab.spec.write_text(f"{SPEC}title: {self.fresh('Title ')}\n")
        self.regrade(lab)

    def grade_into_the_wrong_folder(self, lab):
        other = self.random.choice([each for each in self.labs if each is not lab])
        if other.overrides or any(other.reasons.values()) or any(other.extra_days.values()):
            self.run(lab.download, "--spec", lab.spec, "--out", other.out, status=2)


@pytest.mark.parametrize("seed", range(3))
def test_no_decision_is_lost_or_reaches_another_student_or_assignment(tmp_path, seed):
    term = Term(tmp_path, seed)
    steps = [term.regrade, term.resubmit, term.resubmit, term.mail_a_table, term.mail_a_table, term.override]
    steps += [term.extend, term.mark_at_the_desk, term.move_the_folder, term.swap_two_folders]
    steps += [term.move_or_edit_the_spec, term.grade_into_the_wrong_folder]
    for number, step in enumerate(term.random.sample(steps * (STEPS // len(steps)), STEPS)):
        step(term.random.choice(term.labs))
        for lab in term.labs:
            for id, student in results_in(lab.out).items():
                reasons = {each["reason"] for each in student["adjustments"] if not each["item"]}
                assert (student["score"], reasons) == (lab.score(id), lab.reasons[id]), (number, step.__name__, id)
