"""Every key of a spec. The loader and the published JSON Schema are both made from this table."""

import re

from grader.lang.compiler import FAMILIES
from grader.lang.languages import LANGUAGES
from grader.lang.suffixes import ANY_SOURCES
from grader.spec.shapes import Either, Flag, Key, ListOf, MapOf, Number, OneOf, Record, Schema, Text
from grader.spec.times import SPAN
from grader.spec.values import MOST_CPU_SECONDS

VERSION = 1

TEXT = Text()
LINES = ListOf(Text(r"[^\n]*", "one line of text"))
NAME = Text(r"[A-Za-z0-9_][A-Za-z0-9_-]*", "a name of letters, digits, `-` and `_`")
C_NAME = Text(r"[A-Za-z_][A-Za-z0-9_]*", "a C name")
FILE_NAME = Text(r"[A-Za-z0-9_][A-Za-z0-9_.+-]*", "a plain file name, with no folder")
FILE_PATH = Text(
    rf"{FILE_NAME.pattern}(?:/{FILE_NAME.pattern})*", "a plain file name, or a path such as `data/words.txt`"
)
SOURCE = Text("|".join((*map(re.escape, ANY_SOURCES), FILE_NAME.pattern)), FILE_NAME.wanted + ', "*.c" or "*.cpp"')
INT = Number(-(2**31), 2**31 - 1, whole=True)
POINTS = Number(0, 100_000)
FLAG = Text(
    r"-(?:std=\S+|[DU]\S+|[IL][\w./+-]+|l[\w.+-]+|W[\w=+-]+|pedantic(?:-errors)?|ansi|pthread|f[\w-]+|O0|g)",
    "one compiler flag: -std=, -D, -U, -I, -L, -l, -W, -f, -pedantic, -ansi, -pthread, -O0 or -g",
)

FACT = Record({
    "says": Key(
        Either(ListOf(TEXT), MapOf(NAME, ListOf(TEXT))),
        "Its wordings, or wordings by label. `{name}` is a number, and `...` any text without digits.",
        required=True,
    ),
    "after": Key(NAME, "The fact that this one must follow in order to count."),
})  # fmt: skip
MEANING = Either(OneOf(("results", "words", "numbers", "exact")), MapOf(NAME, FACT))

LINE_NUMBER = Number(-100_000, 100_000, whole=True)
LINE_RANGE = Record({
    "from": Key(LINE_NUMBER, "The first line. Default 1."),
    "to": Key(LINE_NUMBER, "The last line. Default -1, which is the last of the screen."),
})  # fmt: skip

_TERMS = {
    "exact": Key(Flag(), "Makes any difference `wrong`, but for trailing spaces."),
    "any_text": Key(Text(r"\S+", "a marker without spaces"), "A marker that stands for any text in what is expected."),
    "any_order": Key(
        Either(Flag(), LINE_RANGE), "Lets lines come in any order: all, or those `from` one `to` another."
    ),
    "accept": Key(
        Text(r".+\.py:[A-Za-z_]\w*", "a Python file and a function in it, as in `checks.py:is_valid`"),
        "A Python function that says whether an answer is valid, as `FILE.py:FUNCTION`.",
    ),
}

CASE = Record({
    "name": Key(TEXT, "What reports call the case."),
    "transcript": Key(TEXT, "The screen, with each typed line as [[text]]."),
    "input": Key(LINES, "The lines to type, when the model or the reference supplies the transcript."),
    "code": Key(Text(r"[^\0]*[^\s\0][^\0]*", "statements"), "Statements that run in place of `main`."),
    "stdin": Key(TEXT, "Piped input, in place of typed lines."),
    "stdin_from": Key(TEXT, "A file that is piped in."),
    "stderr": Key(TEXT, "A complaint that is due on standard error, in any words."),
    "ctrl_d": Key(Flag(), "Presses Ctrl-D after the typed lines. A transcript shows that as [[^D]]."),
    "args": Key(ListOf(TEXT, most=100), "Command-line arguments."),
    "exit_status": Key(Number(0, 255, whole=True), "The exit status that is due. Without it, any."),
    "files": Key(MapOf(FILE_PATH, TEXT), "Files that the program finds in its folder."),
    "writes": Key(MapOf(FILE_PATH, TEXT), "Files that the program must leave there."),
    "files_from": Key(TEXT, "A folder whose files the program finds, byte for byte."),
    "writes_from": Key(TEXT, "A folder whose files the program must leave, byte for byte."),
    "hidden": Key(Flag(), "Keeps the case out of the kit and off students' pages."),
    "points": Key(POINTS, "Its weight among the program's cases. Default 1."),
    **_TERMS,
})  # fmt: skip

CALL = Record({
    "args": Key(ListOf(INT, most=6), "The int arguments."),
    "rand": Key(ListOf(Number(0, 2**31 - 1, whole=True), most=200), "What rand() returns, in order."),
    "returns": Key(INT, "The int that is due.", required=True),
    "meaning": Key(TEXT, "This call in the student's terms; it completes `when ...`."),
})  # fmt: skip

FUNCTION = Record({
    "contract": Key(TEXT, "What the function must do, in a sentence for the student."),
    "calls": Key(ListOf(CALL, most=200), "Calls that test it."),
})  # fmt: skip

DISTRIBUTION = Record({
    "value": Key(
        Text(r"[\w-]+\.\w+|\w+\(\)", "`fact.field` or `function()`"),
        "What to gather: a field of a fact, or what a required function returns.",
        required=True,
    ),
    "input": Key(LINES, "The lines typed in each run. `{random}` is another number each time."),
    "runs": Key(Number(1, 20_000, whole=True), "How many runs, each at another time.", required=True),
    "per_run": Key(Number(1, 1000, whole=True), "How many values each run gives. Default 1."),
    "expected": Key(
        MapOf(Text(r"-?\d{1,9}", "a whole number"), Number(0, 10**9)), "Each value's weight.", required=True
    ),
})  # fmt: skip

INPUTS = Record({
    "input": Key(ListOf(TEXT, most=200), "A template for each line that is typed or piped."),
    "args": Key(ListOf(TEXT, most=100), "Templates for the arguments, which are split at spaces."),
    "ctrl_d": Key(Flag(), "Presses Ctrl-D after the typed lines. Default: as in the written cases."),
})  # fmt: skip

CONSTRAINTS = Record({
    "recursive": Key(ListOf(C_NAME, most=16), "Functions that must do their work by recursion."),
    "globals": Key(OneOf(("none", "any")), "With `none`, no variable may stand outside the functions."),
    "banned": Key(ListOf(C_NAME, most=200), "Library functions and keywords, such as `goto`, that may not be used."),
})  # fmt: skip

PROGRAM = Record({
    "points": Key(POINTS, "What the program is worth.", required=True),
    "sources": Key(ListOf(SOURCE), "The student's files, or `*.c` or `*.cpp` for any names. Default: NAME.c."),
    "also_named": Key(ListOf(FILE_NAME), "Other names accepted for the first source."),
    "supplied": Key(ListOf(TEXT), "The teacher's headers and sources, or folders of them, as paths from the spec."),
    "flags": Key(ListOf(FLAG), "Further compiler flags."),
    "piped": Key(Flag(), "Pipes `input` and planned input instead of typing it."),
    "scratch": Key(Flag(), "Gives the program a folder to write in. `files` and `writes` imply it."),
    "meaning": Key(MEANING, "Replaces the spec's `meaning` for this program."),
    "tolerance": Key(Number(0, 10**9), "How far a printed decimal number may be off."),
    "requires": Key(ListOf(C_NAME, most=16), "Which of the spec's `functions` it must define and use."),
    "constraints": Key(CONSTRAINTS, "How it must be written. Breaking one is the verdict `contract`."),
    "leaks": Key(
        OneOf(("note", "fault", "strict")),
        "With `fault`, a leak is the verdict `memory`, and with `strict` so is all unfreed memory. Default `note`.",
    ),
    "open_files": Key(OneOf(("any", "fault")), "With `fault`, a file that is left open is the verdict `memory`."),
    "stderr": Key(OneOf(("any", "required")), "With `required`, it must complain there wherever the model does."),
    "cases": Key(ListOf(CASE), "Its cases."),
    "cases_from": Key(TEXT, "A folder of NAME.in and NAME.out pairs; those in any `hidden/` in it are hidden."),
    "inputs": Key(Either(ListOf(TEXT, most=200), INPUTS), "Bounds on its input, within which cases are planned."),
    "distributions": Key(MapOf(TEXT, DISTRIBUTION), "Fairness checks, by the name of what is counted."),
    **_TERMS,
})  # fmt: skip

LIMITS = Record({
    "cpu_seconds": Key(
        Number(0.1, MOST_CPU_SECONDS), "Processor time for one case. Default 2, or more for a slow model."
    ),
    "memory_mb": Key(Number(16, 8192, whole=True), "Memory for one case. Default 256."),
    "output_kb": Key(Number(1, 10_000, whole=True), "Output beyond twice what is due. Default 256."),
})  # fmt: skip

HIDDEN = Record({
    "secret": Key(TEXT, "Any text; further cases follow from it. GRADE_SECRET replaces it."),
    "count": Key(Number(1, 1000, whole=True), "How many such cases for each program. Default 5."),
    "show": Key(
        OneOf(("nothing", "input", "everything")),
        "What students see of a hidden case: `nothing` (default), `input` or `everything`.",
    ),
})  # fmt: skip

_TOLD = OneOf(("nothing", "line", "cause", "edit"))
TELL = Record({
    "check": Key(_TOLD, "In `grade check`, the kit and Gradescope. Default `cause`."),
    "page": Key(_TOLD, "In the feedback that comes with the mark. Default `edit`."),
})  # fmt: skip

RUBRIC_ITEM = Record({
    "points": Key(Number(-100_000, 100_000), "What it adds, or with a minus takes off.", required=True),
    "reason": Key(Text(r"[^\0]*\S[^\0]*", "some words"), "What the student reads.", required=True),
})  # fmt: skip

LATE = Record({
    "per_day": Key(Number(0, 100), "Percent of the full points, for each day or part of one.", required=True),
    "due": Key(TEXT, "The deadline, as in 2026-03-02 23:59 America/New_York. `--due` replaces it."),
    "grace": Key(Text(SPAN, "a span such as `15 minutes` or `1 hour`"), "So much lateness is free. Default none."),
    "cap": Key(Number(0, 100), "The most percent that lateness can cost. Default 100."),
})  # fmt: skip

KNOWN_CLAIM = Record({
    "seed": Key(Number(-(2**31), 2**32 - 1, whole=True), "The seed.", required=True),
    "count": Key(Number(0, 10**9, whole=True), "What it scores.", required=True),
})  # fmt: skip

BONUS = Record({
    "program": Key(NAME, "The program whose opening comment holds the claim.", required=True),
    "points": Key(POINTS, "Extra points for a verified claim. Default 0."),
    "known": Key(ListOf(KNOWN_CLAIM), "Claims that the reference must confirm."),
})  # fmt: skip

SPEC = Record({
    "version": Key(Number(VERSION, VERSION, whole=True), "The version of the spec format. Default 1."),
    "name": Key(NAME, "The name in results. Default: the file's."),
    "title": Key(TEXT, "The heading of the pages."),
    "reference": Key(TEXT, "The Python reference, as a path from the spec."),
    "model": Key(TEXT, "The folder of the model solution, which supplies what cases leave out."),
    "examples": Key(TEXT, "A folder of example programs, filed as VERDICT/NAME/."),
    "commands": Key(MapOf(NAME, TEXT), "Further `grade` commands: Python files with a `main(argv)`."),
    "languages": Key(
        ListOf(OneOf(tuple(LANGUAGES))), "Those accepted for each program: `c`, `c++`. Default: that of its sources."
    ),
    "compiler": Key(OneOf(FAMILIES), "The course's compiler: `gcc` or `clang`. Default: this machine's."),
    "format": Key(OneOf(("normal", "strict", "free")), "How differences without meaning count."),
    "meaning": Key(MEANING, "What carries meaning: `results` (default), `words`, `numbers`, `exact` or facts."),
    "deductions": Key(MapOf(NAME, Number(0, 100)), "Percent of a program's points, by topic."),
    "limits": Key(LIMITS, "Caps on each run."),
    "hidden": Key(HIDDEN, "Hidden cases."),
    "tell": Key(TELL, "How much students are told of a fault: `nothing`, its `line`, its `cause` or the `edit`."),
    "rubric": Key(MapOf(NAME, RUBRIC_ITEM), "Items that markers give by hand, by name."),
    "late": Key(LATE, "What late work costs."),
    "functions": Key(MapOf(C_NAME, FUNCTION), "Functions that programs can require."),
    "programs": Key(MapOf(NAME, PROGRAM), "The programs, by name.", required=True),
    "bonus": Key(BONUS, "A contest for the best seed, which the reference settles."),
})  # fmt: skip


def json_schema() -> Schema:
    return {"$schema": "http://json-schema.org/draft-07/schema#", "title": "grade spec"} | SPEC.schema()
