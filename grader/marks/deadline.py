"""Fixes the time zone of a deadline. It is the one place that asks for the zone of this machine."""

import os
from collections.abc import Sequence
from dataclasses import replace

from grader.errors import InputError
from grader.marks.late import lateness_of
from grader.marks.stored import Detail
from grader.spec.times import EXAMPLE, moment_of, zone_named, zone_of
from grader.spec.values import LatePolicy

_OFFSETS = [f"{hours:+03}:00" for hours in sorted(range(-12, 15), key=abs)] + ["+05:30", "+09:30", "-03:30"]

NO_DUE = "none"
"""As `--due`, it forgets an earlier one."""


def policy_in_force(of_spec: LatePolicy | None, given_due: str, earlier_zone: str = "") -> LatePolicy | None:
    """The spec's policy, with any deadline from the command line, and with its zone.

    That is the zone written after the deadline, or else the one that it had before, or else this machine's.
    """
    policy = replace(of_spec or LatePolicy(), due=given_due) if given_due else of_spec
    if policy is None:
        return None
    written = (zone_of(moment) for due in (policy.due, of_spec.due if of_spec else "") if (moment := moment_of(due)))
    return replace(policy, zone=next(filter(None, written), "") or earlier_zone or _zone_of_machine())


def zone_that_fits(details: Sequence[Detail]) -> str:
    """For results that name no zone: one in which every submission is as late as they say."""

    def fits(detail: Detail, zone: str) -> bool:
        assert detail.heading.late is not None
        heading = replace(detail.heading, late=replace(detail.heading.late, zone=zone))
        then, now = detail.lateness, lateness_of(replace(detail, heading=heading))
        return not (then and now) or then.days == now.days

    zones = [_zone_of_machine(), *_OFFSETS]
    return next((zone for zone in zones if all(fits(detail, zone) for detail in details)), zones[0])


def _zone_of_machine() -> str:
    import tzlocal  # not in the kit

    variable = os.environ.get("TZ", "")
    try:
        name = variable if zone_named(variable) else tzlocal.get_localzone_name() or "UTC"
    except KeyError:
        name = ""
    if zone_named(name) is None:
        raise InputError("this computer's time zone has no name", f"write one after the deadline, as in {EXAMPLE}")
    return name
