"""The check for memory errors and for variables that are read before they are set."""

from grader.checks.check import Check
from grader.checks.memory import words  # noqa: F401 (it registers them)
from grader.checks.memory.diagnose import diagnose, judge
from grader.checks.memory.gather import gather

CHECK = Check(20, gather, judge, diagnose)
