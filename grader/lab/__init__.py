"""The lab's extras: a Python reference, its known mistakes, and the contest for the best seed.

The rest of the engine imports only from here. `Lab` says what it may ask while it grades. `Live` answers by running the
reference, and `Recorded`, in a students' kit, from a record of what that does.
"""

from grader.lab.bonus import NO_CLAIM, BonusResult, BriefBonus
from grader.lab.interface import ContestEntry, Lab, Play
from grader.lab.live import Live, open_lab
from grader.lab.loading import import_file
from grader.lab.recorded import Index, Recorded, index_of, recorded_runs
from grader.lab.replay import Replay, Values

__all__ = [
    "NO_CLAIM", "BonusResult", "BriefBonus", "ContestEntry", "Index", "Lab", "Live", "Play", "Recorded", "Replay",
    "Values", "import_file", "index_of", "open_lab", "recorded_runs",
]  # fmt: skip
