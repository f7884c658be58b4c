"""Reads what a spec says about marks that follow the automatic ones: the rubric, and late work."""

from grader.spec.shapes import Fields
from grader.spec.times import EXAMPLE, moment_of, span_of, written
from grader.spec.values import LatePolicy, RubricItem

RESERVED_ITEMS = ("claim", "extension", "late", "looked")
"""A table of adjustments has a meaning of its own for these."""


def read_rubric(top: Fields) -> tuple[RubricItem, ...]:
    items = top.get("rubric", {})
    taken = set(RESERVED_ITEMS)
    for name in items:
        if name.lower() in taken:
            raise items.at(name).fault(f"a rubric item cannot be called `{name}`: that name is taken", "choose another")
        taken.add(name.lower())
    return tuple(RubricItem(name.lower(), item["points"], item["reason"].strip()) for name, item in items.items())


def read_late_policy(top: Fields) -> LatePolicy | None:
    if "late" not in top:
        return None
    fields = top["late"]
    due = moment_of(fields["due"]) if "due" in fields else None
    if "due" in fields and due is None:
        raise fields.at("due").fault(
            f"`{fields['due']}` is no time", f"write it as {EXAMPLE}, with or without the zone"
        )
    grace = span_of(fields.get("grace", "0 minutes"))
    assert grace is not None
    return LatePolicy(
        due=written(due) if due else "",
        grace_minutes=grace.total_seconds() / 60,
        percent_per_day=fields["per_day"],
        most_percent=fields.get("cap", 100),
    )
