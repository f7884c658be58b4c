"""`grade search`, start-up included, against the plain loop over glibc's generator."""

from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, medians, run, time_and_memory, workspace

PLAIN_SEEDS, OUR_SEEDS = 4_000_000, 2**30
SEARCH = (GRADE, "search", "--to", OUR_SEEDS - 1)


def times_the_plain_loop(folder: Path, *options: str) -> float:
    """How many times as many seeds the search tries in a second, on one core."""
    run("gcc", "-O2", Path(__file__).with_name("plain_search.c"), "-o", folder / "plain")
    plain, ours = medians(
        [partial(run, folder / "plain", 0, PLAIN_SEEDS - 1, 20), partial(run, *SEARCH, "--jobs", 1, *options)], rounds=5
    )
    return (OUR_SEEDS / ours) / (PLAIN_SEEDS / plain)


def main() -> None:
    with workspace() as folder:
        print(f"one core: {times_the_plain_loop(folder):.0f} times the plain loop")
        print(f"one core, portable: {times_the_plain_loop(folder, '--portable'):.0f} times")
        one, two = medians([partial(run, *SEARCH, "--jobs", jobs) for jobs in (1, 2)], rounds=3)
        _, megabytes = time_and_memory(*SEARCH, "--jobs", 2)
        print(f"two cores: {one / two:.2f} times one, in {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
