import json
import platform
import re
import signal
import subprocess
import sys
from random import Random

import pexpect
import pytest
from helpers import GRADE, ROOT, grade, one_line

from reference.search.kernel import Kernel

RANDOM = Random(6)
RANGES = [
    (0, 3000),
    (2**31 - 3000, 2**31 + 3000),
    (2**32 - 3000, 2**32 - 1),
    (77, 77),
    *((start := RANDOM.randrange(2**32 - 10**5), start + RANDOM.randrange(10**5)) for _ in range(6)),
]


@pytest.fixture(scope="module")
def glibc(tmp_path_factory):
    if platform.libc_ver()[0] != "glibc":
        pytest.skip("needs glibc")
    binary = tmp_path_factory.mktemp("plain") / "plain"
    subprocess.run(["gcc", "-O2", ROOT / "benchmarks" / "plain_search.c", "-o", binary], check=True)

    def winners(*numbers):
        rows = subprocess.check_output([binary, *map(str, numbers)], text=True).splitlines()
        return [tuple(map(int, row.split())) for row in rows]

    return winners


@pytest.mark.parametrize("name", Kernel("portable").builds_that_run)
def test_every_kernel_agrees_with_glibc(glibc, name):
    kernel = Kernel(name)
    for first, last in RANGES:
        everything = glibc(first, last, 0)
        for least in (0, 1, 2, 5, 11, 16, 17):
            assert kernel.winners(first, last, least) == [pair for pair in everything if pair[1] >= least]


@pytest.mark.parametrize("name", Kernel("portable").builds_that_run)
@pytest.mark.parametrize("first", [1_400_000, 2**31 + 77])
def test_no_survivor_is_lost_between_the_sieves(glibc, name, first):
    assert Kernel(name).winners(first, first + 150_000, 9) == glibc(first, first + 150_000, 9)


def search(*options):
    return [(each["seed"], each["wins"]) for each in json.loads(grade("search", "--json", *options).stdout)]


def test_the_best_of_the_first_two_million():
    assert search("--from", 0, "--to", 1_999_999, "--top", 1) == [(1495952, 22)]


@pytest.mark.parametrize("options", [("--jobs", 1), ("--jobs", 3, "--portable")])
def test_a_range_across_zero_is_listed_by_wins_and_then_by_seed(glibc, options):
    due = sorted(glibc(-40_000, 40_000, 0), key=lambda pair: (-pair[1], pair[0]))[:300]
    assert search("--from", -40_000, "--to", 40_000, "--top", 300, *options) == due


def test_a_bad_range_is_refused():
    assert "--to must not lie below" in one_line(grade("search", "--from", 5, "--to", 4), 2)


def test_ctrl_c_prints_the_best_so_far_and_how_to_go_on():
    child = pexpect.spawn(
        sys.executable,
        [*GRADE[1:], "search", "--jobs", "1", "--portable"],
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    child.expect(r"best: 2\d wins", timeout=120)
    child.sendintr()
    shown = child.read()
    child.close()
    assert child.exitstatus == 130 and "Traceback" not in shown
    reached, resumed = re.search(r"from 0 to (\d+)\. To go on:\s+grade search --from (\d+)", shown).groups()
    assert int(resumed) == int(reached) + 1
    assert re.findall(r"(?m)^ +(\d+) +(\d+)\r", shown) == [
        (str(wins), str(seed)) for seed, wins in search("--to", reached)
    ]
