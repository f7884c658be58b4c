"""What is kept of Python's own compiling changes nothing but the time."""

import re
import sys

import pytest

from grader.cli.compiled import remembering_what_is_compiled

PATTERN = r"(?P<word>[é-ü]+)\s(\d{2})"


@pytest.fixture
def parsed(tmp_path, monkeypatch):
    """The patterns that Python has had to parse."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    parser = sys.modules.get("re._parser") or sys.modules["sre_parse"]
    parse, texts = parser.parse, []
    monkeypatch.setattr(parser, "parse", lambda text, *more: texts.append(text) or parse(text, *more))
    return texts


def started_with(code):
    """The names that a module of this code has after a new start."""
    re.purge()
    names = {"re": re, "PATTERN": PATTERN}
    with remembering_what_is_compiled():
        exec(code, names)
    return names


def test_a_modules_pattern_is_parsed_once_and_matches_as_before(parsed):
    first, second = (started_with("found = re.compile(PATTERN, re.IGNORECASE)")["found"] for _ in range(2))
    assert parsed == [PATTERN]
    assert first == second and second.search("a ÉÜ 42").groupdict() == {"word": "ÉÜ"}


def test_other_flags_make_another_pattern(parsed):
    started_with("re.compile(PATTERN, re.IGNORECASE)")
    assert started_with("found = re.compile(PATTERN)")["found"].search("ÉÜ 42") is None


def test_a_pattern_that_a_function_makes_is_not_kept(parsed):
    for _ in range(2):
        started_with("(lambda: re.compile(PATTERN))()")
    assert parsed == [PATTERN, PATTERN]


def test_a_faulty_pattern_is_still_refused(parsed):
    for _ in range(2):
        with pytest.raises(re.error):
            started_with("re.compile('(')")
