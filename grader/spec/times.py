"""Moments, spans and time zones, as an instructor writes them."""

import io
import re
import struct
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

SPAN = r"(\d{1,5}(?:\.\d{1,3})?) ?(minutes?|mins?|hours?|h|days?|d|weeks?)"
EXAMPLE = "2026-03-02 23:59 America/New_York"
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_WITH_ZONE = re.compile(r"(?P<moment>.*\d) (?P<zone>UTC|[A-Za-z]+/[\w/+-]+)")
_EMPTY_ZONE_FILE = 2 * (b"TZif2" + bytes(15) + struct.pack(">6l", 0, 0, 0, 0, 1, 1) + bytes(7))
"""A zone's file with no history (RFC 8536). The rule that follows it then holds for all time."""


def moment_of(text: str) -> datetime | None:
    """A date alone means its end, and a minute its last second. A zone may follow. None if the text is no moment."""
    text = text.strip()
    if named := _WITH_ZONE.fullmatch(text):
        moment, zone = moment_of(named["moment"]), zone_named(named["zone"])
        return moment.replace(tzinfo=zone) if moment and zone and not moment.tzinfo else None
    text = re.sub(r"(?<=[ T])(?=\d:)", "0", text).replace("Z", "+00:00")  # Python 3.10 needs both
    text = re.sub(r"(?<=:\d\d)\.\d+", "", text)
    try:
        moment = datetime.fromisoformat(text if ":" in text else f"{text} 23:59")
    except ValueError:
        return None
    return moment if moment.second else moment.replace(second=59)


def span_of(text: str) -> timedelta | None:
    """Such as `15 minutes` or `2 days`. None if the text is none."""
    found = re.fullmatch(SPAN, text.strip().lower())
    return timedelta(**{_UNITS[found[2][0]]: float(found[1])}) if found else None


def zone_named(name: str) -> tzinfo | None:
    """The zone of an offset such as `-05:00`, a name such as `Europe/Oslo`, or a rule as the variable TZ holds one."""
    try:
        if name == "UTC":
            return timezone.utc
        if name.startswith(("+", "-")):
            return datetime.strptime(name, "%z").tzinfo
        is_rule = bool(re.search(r"\d", name)) and not re.match(r"[A-Za-z]+/", name)
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError):
            return ZoneInfo.from_file(io.BytesIO(_EMPTY_ZONE_FILE + f"\n{name}\n".encode())) if is_rule else None
    except (ValueError, OSError):
        return None


def zone_of(moment: datetime) -> str:
    """The name or the offset of the moment's zone, or nothing if it has none."""
    if isinstance(moment.tzinfo, ZoneInfo):
        return moment.tzinfo.key
    return moment.isoformat(timespec="seconds")[len("2026-03-02T23:59:59") :]


def written(moment: datetime) -> str:
    """The text from which `moment_of` gives this moment."""
    if isinstance(moment.tzinfo, ZoneInfo):
        return f"{moment.replace(tzinfo=None)} {moment.tzinfo.key}"
    return moment.isoformat(" ")


def on_the_clock(moment: datetime, zone: str) -> datetime:
    """The minute that clocks in this zone show at the moment. A moment that has no zone is taken to be in this one."""
    is_near = datetime.min.year < moment.year < datetime.max.year  # or moving it could leave the calendar
    if moment.tzinfo and is_near:
        moment = moment.astimezone(zone_named(zone) or timezone.utc)
    return moment.replace(tzinfo=None, second=0, microsecond=0)


def in_order(moment: datetime | None) -> datetime:
    """A key that sorts the moments of one download, with an unknown one first."""
    if moment is None:
        return datetime.min
    return moment.astimezone(timezone.utc).replace(tzinfo=None) if moment.tzinfo else moment
