"""Which confinement this machine allows.

Student code meets two profiles. The compiler, started by runtime/launcher.c, may start processes, read
the toolchain and write its build folder. The program, forked by runtime/host.c, runs under a seccomp
allow-list that opens no file at all. Under either profile, files are fenced off by Landlock, or, for
root without Landlock, by a spare uid.
"""

import os
import pwd
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.errors import GraderError

Level = Literal["landlock", "uid", "none"]

DESCRIPTIONS: dict[Level, str] = {
    "landlock": "Landlock, seccomp and rlimits",
    "uid": "a spare uid, seccomp and rlimits",
    "none": "none",
}


@dataclass(frozen=True)
class Sandbox:
    """The confinement in use, and the spare uid that code runs as at the level `uid`."""

    level: Level
    uid: int
    features: frozenset[str]
    """Which of `seccomp`, `landlock` and `uid` work here."""


def disabled_features() -> frozenset[str]:
    """What GRADE_DISABLE says to treat as absent, to try out a poorer machine."""
    return frozenset(os.environ.get("GRADE_DISABLE", "").replace(",", " ").split())


def probe_sandbox(launcher: Path, wanted: bool) -> Sandbox:
    """Has the launcher try each means of confinement, and returns the best level, or `none` if none is wanted."""
    uid = _spare_uid()
    probe = subprocess.run([launcher, "probe", str(uid)], capture_output=True, text=True, check=False)
    if probe.returncode:
        raise GraderError(f"could not probe the sandbox (status {probe.returncode}); `grade doctor` may say why")
    features = frozenset(probe.stdout.split()) - disabled_features()
    return Sandbox(_best_level(features) if wanted else "none", uid, features)


def _best_level(features: frozenset[str]) -> Level:
    if {"seccomp", "landlock"} <= features:
        return "landlock"
    if {"seccomp", "uid"} <= features:
        return "uid"
    return "none"


def _spare_uid() -> int:
    """A uid that no user has. It is below 65536, which is all that many containers map."""
    for uid in range(61_184, 65_000):
        try:
            pwd.getpwuid(uid)
        except KeyError:
            return uid
    raise GraderError("there is no spare uid")
