"""Prices findings by the spec's deductions. A mistake that stands in several programs is charged once."""

from collections.abc import Mapping
from dataclasses import replace

from grader.explain.finding import Finding
from grader.spec.values import Spec

DEFAULT_DEDUCTIONS = {"wrong": 25, "skew": 50, "contract": 20, "memory": 20, "format": 10}
"""Percent of a program's points. A topic without a row costs what `wrong` does."""
_HARDLY_WORKS = 0.8
"""A program of which this much is lost pays in full, even if another has the same mistake."""


def price(spec: Spec, findings: Mapping[str, tuple[Finding, ...]]) -> dict[str, tuple[Finding, ...]]:
    deductions = {**DEFAULT_DEDUCTIONS, **spec.deductions}
    charged: dict[str, str] = {}
    priced = {}
    # The dearest program goes first, so that a copied mistake costs what it would cost there alone.
    for program in sorted(spec.programs, key=lambda each: -each.points):
        left, rows = program.points, []
        for finding in findings[program.name]:
            fraction = deductions.get(finding.topic, deductions["wrong"]) / 100 if finding.topic else 0
            where = charged.setdefault(finding.same_as, program.name) if finding.same_as and fraction else program.name
            lost = max(fraction, finding.share)
            if where != program.name and finding.share < _HARDLY_WORKS:
                lost, finding = lost - fraction, replace(finding, charged_in=where)
            cost = round(min(left, program.points * lost), 2)
            if cost < left:
                cost = min(left, round(cost, 1))
            left -= cost
            rows.append(replace(finding, cost=cost))
        priced[program.name] = tuple(rows)
    return priced
