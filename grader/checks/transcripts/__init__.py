"""The check of what a program prints, writes and reads, and of how it ends.

`cases.py` gives the outcomes. `diagnose.py` finds the causes: known mistakes first (`mistakes.py`, `inquiry.py`),
then what is left (`failures.py`, `symptoms.py`), and last the form of the output (`form.py`).
"""

from grader.checks.check import Check
from grader.checks.transcripts import words  # noqa: F401 (it registers them)
from grader.checks.transcripts.cases import gather, judge
from grader.checks.transcripts.diagnose import diagnose

CHECK = Check(30, gather, judge, diagnose, needs_build=False)
