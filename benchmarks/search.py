"""`grade search`, start-up included, against the plain loop over glibc's generator."""

from functools import partial
from pathlib import Path

from benchmarks.common import GRADE, medians, run, time_and_memory, workspace

PLAIN_SEEDS, OUR_SEEDS = 4_000_000, 2**30


def main() -> None:
    with workspace() as folder:
        run("gcc", "-O2", Path(__file__).with_name("plain_search.c"), "-o", folder / "plain")
        run(GRADE, "search", "--to", 9)
        ours = (GRADE, "search", "--to", OUR_SEEDS - 1, "--jobs")
        plain, one, two, portable = medians(
            [
                partial(run, folder / "plain", 0, PLAIN_SEEDS - 1, 20),
                *(partial(run, *ours, *rest) for rest in ([1], [2], [1, "--portable"])),
            ],
            rounds=3,
        )
        _, megabytes = time_and_memory(*ours, 2)
    plain_ns = 1e9 * plain / PLAIN_SEEDS
    print(f"plain loop: {plain_ns:.0f} ns a seed")
    for name, time in (("one core (must: 100 times)", one), ("one core, portable", portable)):
        print(f"{name}: {1e9 * time / OUR_SEEDS:.2f} ns a seed, {plain_ns * OUR_SEEDS / 1e9 / time:.0f} times")
    print(f"two cores: {one / two:.2f} times one (must: 1.8), in {megabytes:.0f} MB (must: under 100)")


if __name__ == "__main__":
    main()
