"""The handout's seven transcripts. The benchmark writes them to `transcripts.json`, beside this file."""

import json
from pathlib import Path

import check50
import check50.c

TRANSCRIPTS = json.loads(Path(__file__).with_name("transcripts.json").read_text())


def build(program: str) -> None:
    check50.c.compile(f"{program}.c", cc="gcc")


def play(program: str, number: int) -> None:
    printed, typed = TRANSCRIPTS[program][number]
    process = check50.run(f"./{program}")
    for shown, line in zip(printed, typed, strict=False):
        process.stdout(shown, regex=False).stdin(line, prompt=False)
    if printed[-1]:
        process.stdout(printed[-1], regex=False)
    process.exit()


@check50.check()
def roll() -> None:
    """roll.c compiles"""
    build("roll")


@check50.check(roll)
def roll_1() -> None:
    """roll, transcript 1"""
    play("roll", 0)


@check50.check(roll)
def roll_2() -> None:
    """roll, transcript 2"""
    play("roll", 1)


@check50.check()
def craps() -> None:
    """craps.c compiles"""
    build("craps")


@check50.check(craps)
def craps_1() -> None:
    """craps, transcript 1"""
    play("craps", 0)


@check50.check(craps)
def craps_2() -> None:
    """craps, transcript 2"""
    play("craps", 1)


@check50.check(craps)
def craps_3() -> None:
    """craps, transcript 3"""
    play("craps", 2)


@check50.check()
def realcraps() -> None:
    """realcraps.c compiles"""
    build("realcraps")


@check50.check(realcraps)
def realcraps_1() -> None:
    """realcraps, transcript 1"""
    play("realcraps", 0)


@check50.check(realcraps)
def realcraps_2() -> None:
    """realcraps, transcript 2"""
    play("realcraps", 1)
