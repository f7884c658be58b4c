"""Sanitizers' reports, cut down to the lines that matter."""

import pytest

from grader.run.alarms import Alarm, read_alarm

BASE = 0x7F0000000000
OVERFLOW = """\
==9==ERROR: AddressSanitizer: {kind} on address 0x7ffd00000034 at pc 0x7f00000011ff
{access} of size 4 at 0x7ffd00000034 thread T0
    #0 0x7f00000011ff  (program.so+0x11ff)
    #1 0x7f00000012ff  (program.so+0x12ff)

{memory}
    #0 0x7f00000013ff  (program.so+0x13ff)
"""
LOCALS = """\
    [16, 20) 'count' (line 3)
    [32, 52) 'scores' (line 4) <== Memory access at offset 52 overflows this variable"""
GLOBALS = """\
0x01 is located 44 bytes to the left of global variable 'names' defined in 'a.c:2:6' (0x02) of size 80
0x01 is located 8 bytes to the right of global variable 'scores' defined in 'a.c:1:5' (0x03) of size 20"""
BLOCK = "0x01 is located 0 bytes after 12-byte region [0x02,0x01)"


def test_undefined_behaviour_names_its_own_place():
    report = "./sum.c:7:15: runtime error: division by zero\nSUMMARY: UndefinedBehaviorSanitizer\n"
    assert read_alarm(report, BASE) == Alarm("undefined", "division by zero", False, "", None, (), ("sum.c", 7), 15)


@pytest.mark.parametrize(
    ("kind", "access", "memory", "variable", "size_bytes"),
    [
        ("stack-buffer-overflow", "WRITE", LOCALS, "scores", 20),
        ("global-buffer-overflow", "READ", GLOBALS, "scores", 20),
        ("heap-buffer-overflow", "WRITE", BLOCK, "", 12),
        ("SEGV", "READ", "AddressSanitizer can not provide additional info.", "", None),
    ],
)
def test_a_bad_access_has_its_own_stack_and_the_nearest_variable(kind, access, memory, variable, size_bytes):
    alarm = read_alarm(OVERFLOW.format(kind=kind, access=access, memory=memory), BASE)
    assert alarm == Alarm(kind, "", access == "WRITE", variable, size_bytes, (0x1200, 0x1300), None, 0)


def test_a_double_free_is_named_by_its_kind():
    assert read_alarm("==9==ERROR: AddressSanitizer: attempting double-free on 0x01", BASE) == Alarm("double-free")


@pytest.mark.parametrize(
    "report",
    [
        "",
        "==9==ERROR: AddressSanitizer: failed to allocate 0x1000 (4096) bytes",
        "==9==ERROR: AddressSanitizer: allocator is out of memory trying to allocate 0x10 bytes",
        "==9==ERROR: AddressSanitizer: out of memory: allocator is trying to allocate 0x10 bytes",
        "==9==ERROR: AddressSanitizer: requested allocation size 0xffffffffff exceeds maximum supported size",
        "==9==ERROR: AddressSanitizer: calloc parameters overflow",
    ],
)
def test_the_sanitizers_own_trouble_is_not_the_students(report):
    assert read_alarm(report, BASE) is None
