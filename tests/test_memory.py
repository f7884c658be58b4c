"""Memory errors, unset variables, and machines on which the sanitizers have trouble."""

import json
import resource
import struct

import pytest
from helpers import CLASS, DIE, at_end, at_start, grade, ids, including, model, verdicts

ANSWER = "char answer = 'y';"


@pytest.mark.parametrize(
    ("program", "edits", "words", "line_of"),
    [
        ("realcraps", ('" %c"', '"%s"'), "writes outside `answer`, which has room for only 1 byte", "&answer"),
        ("roll", at_start("int seen[3]; int at = 3; seen[at] = 0;"), "index 3 is outside `seen`", "seen[at]"),
        (
            "roll",
            at_start("int *p = malloc(4); free(p); volatile int x = *p; (void)x;"),
            "after it was freed",
            "free(p)",
        ),
        ("roll", at_end("int big = 2147483647; big += 1;"), "grows too large", "big +="),
        (
            "realcraps",
            (ANSWER, "char answer;", "answer == 'y'", "answer != 'n'"),
            "`answer` is read before",
            "answer != ",
        ),
        (
            "realcraps",
            (
                ANSWER,
                "char answer; int done;",
                "answer == 'y'",
                "!done",
                "&answer);",
                "&answer); done = answer == 'n';",
            ),
            "`done` is read before",
            "!done",
        ),
        (
            "realcraps",
            (
                ANSWER,
                "char answer; _Bool done;",
                "answer == 'y'",
                "!done",
                "&answer);",
                "&answer); done = answer == 'n';",
            ),
            "`done` is read before",
            "!done",
        ),
        ("roll", (DIE, "    int face;\n", "face > 6", "face < 1 || face > 6"), "`face` is read before", "face < 1"),
    ],
)
def test_a_memory_error_is_told_with_its_line_and_variable(edited, program, edits, words, line_of):
    result = edited(program, *edits)
    finding = result.findings[0]
    assert result.verdict == "memory"
    assert words in finding.message
    assert line_of in model(program, *edits).split("\n")[finding.line - 1]


def test_an_unset_variable_behind_a_wrong_result_is_its_cause(edited):
    result = edited("roll", DIE, "    int face;\n")
    assert result.verdict == "wrong"
    assert any("`face` is read before it has a value" in each.hint for each in result.findings[:1])


def test_a_path_that_never_happens_costs_nothing(edited):
    maybe = "int kept; if (face >= 1 && face <= 3) kept = face; else if (face >= 4) kept = face; return kept;"
    result = edited("roll", "return face;", maybe, *at_start("_Bool unused_flag; (void)&unused_flag;"))
    assert (result.verdict, result.score) == ("correct", 30)


def test_a_leak_is_only_a_note_unless_the_spec_says_otherwise(edited):
    result = edited("roll", DIE, "    if (!malloc(100)) exit(1);\n" + DIE)
    assert (ids(result), result.verdict, result.score) == (["leak"], "correct", 30)


def test_a_stack_that_only_the_sanitizer_overflows_is_no_fault(edited):
    deep = (
        "int deep(int n) { char a[2] = {0}, b[2] = {0}; return n ? deep(n - 1) + a[n & 1] + b[n & 1] : 0; }\nint main"
    )
    assert edited("roll", "int main", deep, *at_start("deep(100000);")).verdict == "correct"


def test_the_sanitizers_host_is_not_position_independent(bench):
    """That is what lets AddressSanitizer start under 32 bits of mmap randomisation."""
    header = (bench.machine.builder.toolchain.folder / "host-sanitized").read_bytes()[:18]
    assert bench.machine.builder.sanitizers and struct.unpack_from("<H", header, 16) == (2,)


def _limit_address_space():
    resource.setrlimit(resource.RLIMIT_AS, (4 * 2**30, 4 * 2**30))


@pytest.mark.parametrize("trouble", ["ulimit -v", "no library"])
def test_without_working_sanitizers_grading_goes_on_and_says_so(tmp_path, trouble):
    compiler = tmp_path / "cc"
    compiler.write_text(
        '#!/bin/sh\ncase "$*" in *host-sanitized*) echo "cannot find -lasan"; exit 1;; esac\nexec gcc "$@"\n'
    )
    compiler.chmod(0o755)
    options = {"preexec_fn": _limit_address_space} if trouble == "ulimit -v" else {"env": {"CC": str(compiler)}}
    results = json.loads(grade("check", "--json", CLASS / "answer-buffer-one-byte", **options).stdout)
    assert set(verdicts(results["submissions"][0]).values()) == {"correct"}
    assert "No sanitizer library works here" in results["heading"]["remarks"][0]


@pytest.mark.parametrize("word", ["char word[5];", "char *word = malloc(5);"])
@pytest.mark.parametrize(
    ("use", "words"),
    [('strcmp(word, "dice")', "on this line is read before"), ('strcasecmp(word, "dice")', "depends on memory")],
)
def test_a_text_without_its_end_is_a_fault_though_a_zero_happens_to_follow(edited, word, use, words):
    code = f'static char *kept; {word} FILE *in = fmemopen("dice", 4, "r"); fread(kept = word, 1, 4, in);'
    result = edited("roll", *including("string", "strings"), *at_start(f"{code} if ({use}) return 0;"))
    assert (result.verdict, ids(result)) == ("memory", ["unset-variable"])
    assert words in result.findings[0].message


@pytest.mark.parametrize("array", ["char word[4] = {0};", "char *word = calloc(4, 1);"])
def test_a_read_just_before_an_array_is_told_as_that(edited, array):
    result = edited("roll", *at_start(f"{array} char *at = word; if (at[-1] == 'q') puts(at);"))
    assert "reads before the start of" in result.findings[0].message


def test_of_several_unset_variables_in_one_call_the_same_is_always_named(mark):
    source = model("roll", *at_start('int e, d, c, b, a; printf("%d %d %d %d %d\\n", e, d, c, b, a);'))
    for _ in range(3):
        findings = mark({"roll.c": source}, repairs=False).programs["roll"].findings
        assert "`a` is read before" in findings[0].message
