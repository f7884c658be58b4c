"""Tidies a comment for the claim reader: numbers as digits, other numbers blanked, and sentences apart."""

import re
import unicodedata

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_BIG = r"-?(?<!\d)\d+(?: ?(?:k|m|million|billion)\b)?"
_NOT_CLAIMED = re.compile(
    "|".join(
        (
            r"\b\d{1,4}([/.-])\d{1,2}\1\d{1,4}\b",
            r"\b\d{1,2}/\d{1,4}\b",
            r"\b\d{1,2}:\d\d(?::\d\d)?\b",
            rf"\b\d{{1,2}}(?:st|nd|rd|th)? ?{_MONTH},? ?(?:\d{{4}}\b|\d\d\b(?! ?(?:win|game)))?",
            rf"\b{_MONTH} \d{{1,4}}(?:st|nd|rd|th)?\b(?:,? \d{{4}}\b)?",
            r"\b(?:fall|spring|summer|winter|autumn|copyright|ay) ?\d+",
            r"(?<!\S)\S+@\S+",
            r"\b(?:lab|section|sec|sect|part|problem|question|exercise|assignment|homework|hw|week|period|group|room"
            r"|version|step|student|alpha|id|sid|cs|ic|si|cse|comp|course|class|company|due|date)\b"
            r"(?:[ .#:=-]|number|num|no|id|code)*\d+[a-z]?\b",
            r"\b(?!seed|win|game|streak|x\d)[a-z]+\d+\w*",
            rf"\bbetween {_BIG} and {_BIG}",
            rf"(?:(?<=seeds )|(?<=from )|(?<=range )){_BIG} ?(?:to|through|thru|-|\.\.+) ?{_BIG}",
            rf"\b(?:up to|below|under|less than|first|out of) {_BIG}\b(?! ?(?:win|game|straight|in a row|consec))",
            rf"{_BIG} (?:different |possible )?(?:seeds|seconds?|minutes?|mins?|hours?|days?|tries|values|numbers)\b",
            r"\b\d+ ?\^ ?\d+",
            r"\b\d+(?:st|nd|rd|th)\b",
        )
    )
)


def normalised(comment: str) -> str:
    text = unicodedata.normalize("NFKC", comment).lower().replace("’", "'").replace("→", "->")
    text = re.sub(r"(?<![\w])[−–](?=\d)", "-", text)
    text = re.sub(r"[—–]|--+>?|(?<=[a-z])_(?=[a-z])|[ \t]+", " ", text)
    text = re.sub(r"\b(?:negative|minus) (?=\d)", "-", re.sub(r" +", " ", text))
    text = re.sub(r"\b\d{1,3}([,_'])\d{3}(?:\1\d{3})*\b|\b\d{1,3}([ .])\d{3}(?:\2\d{3})+\b", _digits_only, text)
    text = re.sub(r"\b(?:a|one) dozen\b", "12", re.sub(r"\bhalf a dozen\b", "6", text))
    text = re.sub(r"\? *(?:a:)?(?= *-?\d)", ":", text)  # a question, and its answer
    units = "|".join(_UNITS)
    text = re.sub(
        rf"\b({'|'.join(_TENS)})(?:[ -]({units}))?\b", lambda m: str(_TENS[m[1]] + _UNITS.index(m[2] or "zero")), text
    )
    # "The best one" and "this one" hold no number.
    text = re.sub(r"\bone\b(?! (?:win|game|time|in a row))|(?<=best )one|(?<=this )one|(?<=that )one", "it", text)
    return re.sub(rf"\b({units})\b", lambda match: str(_UNITS.index(match[1])), text)


def _digits_only(match: re.Match[str]) -> str:
    return re.sub(r"\D", "", match[0])


def sentences_of(text: str) -> list[str]:
    """A line break ends a sentence unless the line plainly runs on."""
    text = _NOT_CLAIMED.sub(" ~ ", text)
    runs_on = r"(?:\b(?:of|is|was|value|seed|which|that|won|the|a|with|will|you|and|to|gives|gets|in|for)|[:=])"
    text = re.sub(r"(\bwins?) *\n *(?=\d)", r"\1 ", text)
    text = re.sub(rf"({runs_on}) *\n *(?!\n)", r"\1 ", text)
    text = re.sub(r" *\n *(?=(?:games?|times|in a row|straight|consecutive|wins)\b(?![a-z ]*[:=]))", " ", text)
    parts = re.split(r"(?<!\.)[.!?;](?:\s+|$)|\n|,? (?=but\b|and then\b)|\((?=[^()]*\bseed\b)", text)
    return [part.strip()[:500] for part in parts if part.strip()]
