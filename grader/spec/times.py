"""Moments and spans of time, as an instructor writes them."""

import re
from datetime import datetime, timedelta

SPAN = r"(\d{1,5}(?:\.\d{1,3})?) ?(minutes?|mins?|hours?|h|days?|d|weeks?)"
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def moment_of(text: str) -> datetime | None:
    """A date alone means its end, and a minute its last second. None if the text is neither."""
    text = re.sub(r"(?<=[ T])(?=\d:)", "0", text.strip()).replace("Z", "+00:00")  # Python 3.10 needs both
    try:
        moment = datetime.fromisoformat(text if ":" in text else f"{text} 23:59")
    except ValueError:
        return None
    return moment if moment.second else moment.replace(second=59)


def span_of(text: str) -> timedelta | None:
    """Such as `15 minutes` or `2 days`. None if the text is none."""
    found = re.fullmatch(SPAN, text.strip().lower())
    return timedelta(**{_UNITS[found[2][0]]: float(found[1])}) if found else None
