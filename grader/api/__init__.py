"""What a reference is written against. docs/references.md describes it."""

from grader.api.answer import Answer
from grader.api.contest import Claim, Contest
from grader.api.reference import Reference
from grader.api.run import Run

__all__ = ["Answer", "Claim", "Contest", "Reference", "Run"]
