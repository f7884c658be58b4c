"""The check that a program builds. It names the first error's cause, or notes the warnings that matter."""

from grader.checks.building import words  # noqa: F401 (it registers them)
from grader.checks.building.diagnose import diagnose, gather, judge
from grader.checks.check import Check

CHECK = Check(10, gather, judge, diagnose, needs_build=False)
