"""The one place at which the engine meets its extensions. `results/extension.py` says what one can do."""

from grader.contest.extension import ContestExtension
from grader.results.extension import Extension

EXTENSIONS: tuple[Extension, ...] = (ContestExtension(),)
