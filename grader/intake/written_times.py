"""Times as Brightspace's downloads and Moodle's worksheets write them, in the instructor's language and region."""

import re
from datetime import datetime

from grader.intake.names import squashed

_MONTHS = (
    "jan|ene|gen", "feb|fev", "mar|maa|mrt", "apr|abr|avr", "ma[yig]|mei", "jun|juin|giu",
    "jul|juil|lug", "aug|ago|aou", "se[pt]", "o[ckut]t", "nov", "de[cz]|dic",
)  # fmt: skip
"""How each month begins in English, Spanish, French, German, Portuguese, Italian and Dutch."""

_CLOCK = re.compile(r"(?i)(?P<hour>\d{1,2})(?:[_:.h]| h )?(?P<minute>\d\d)\s?(?:(?P<half>[ap])\.? ?m\.?)?$")


def read_time(text: str) -> datetime | None:
    """The time in `Dec 5, 2026 926 PM` or `05 December 2026 2126`. None if it cannot be told, as in `05-12-2026`."""
    clock = _CLOCK.search(text)
    if clock is None:
        return None
    date = _date(text[: clock.start()])
    if date is None:
        return None
    hour = int(clock["hour"])
    if clock["half"]:
        hour %= 12
        if clock["half"].lower() == "p":
            hour += 12
    try:
        return datetime(*date, hour, int(clock["minute"]))
    except ValueError:
        return None


def _date(text: str) -> tuple[int, int, int] | None:
    """The year, the month and the day, if the month is a word or the year comes first."""
    numbers = [int(each) for each in re.findall(r"\d{1,4}", text)]
    words = [squashed(word) for word in re.findall(r"[^\W\d_]+", text)]
    months = [number for word in words for number, start in enumerate(_MONTHS, 1) if re.match(start, word)]
    if months and len(numbers) == 2:
        return max(numbers), months[-1], min(numbers)  # a day of the week may come first, and look like a month
    begins_with_year = len(numbers) == 3 and numbers[0] > 31
    if begins_with_year:
        return numbers[0], numbers[1], numbers[2]
    return None
