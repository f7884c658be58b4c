"""Runs the kernel over a range of seeds on several threads, keeping the best.

The range is cut into chunks, and the kernel returns only those seeds of a chunk that clear a bar. Once the list of the
best is full, the bar is one win more than its last entry has. It rises as the search goes on, and the kernel has ever
less to report.

Chunks are handed out ahead, with the bar as it then stands, and merged in order. An outdated bar only lets through
seeds that the merge drops, so the result never depends on the threads.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from .kernel import Kernel

_FIRST_CHUNK_SEEDS = 1 << 10
_LARGEST_CHUNK_SEEDS = 1 << 23
_CHUNKS_PER_THREAD = 2

Best = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Progress:
    """How far a search has come, and what it has found."""

    searched_to: int
    """Every seed up to and including this one has been tried."""
    best: Best
    """Seeds with their wins: most wins first, and of equals the lowest seed."""


def sweep(kernel: Kernel, first: int, last: int, top: int, jobs: int) -> Iterator[Progress]:
    """Searches the seeds from `first` to `last` on `jobs` threads, and yields the `top` best after each chunk."""
    best: Best = ()
    chunks = _chunks(first, last)
    running: deque[tuple[int, Future[list[tuple[int, int]]]]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        while True:
            while len(running) < _CHUNKS_PER_THREAD * jobs and (chunk := next(chunks, None)):
                low, high = chunk
                least = _wins_to_enter(best, top)
                running.append((high, pool.submit(_winners, kernel, low, high, least)))
                if not least:
                    break  # with no bar to clear, every seed comes back: set one before running ahead
            if not running:
                return
            searched_to, future = running.popleft()
            ranked = sorted((*best, *future.result()), key=_rank)
            best = tuple(ranked[:top])
            yield Progress(searched_to, best)
    finally:
        pool.shutdown(cancel_futures=True)


def _wins_to_enter(best: Best, top: int) -> int:
    """The bar: how many wins a further seed needs for a place among the best."""
    if len(best) < top:
        return 0
    _, fewest_wins = best[-1]
    return fewest_wins + 1  # a later seed loses a tie


def _winners(kernel: Kernel, low: int, high: int, least: int) -> list[tuple[int, int]]:
    """`Kernel.winners` for a chunk that may be negative. The kernel knows only unsigned seeds."""
    offset = 2**32 if low < 0 else 0
    found = kernel.winners(low % 2**32, high % 2**32, least)
    return [(seed - offset, wins) for seed, wins in found]


def _rank(entry: tuple[int, int]) -> tuple[int, int]:
    seed, wins = entry
    return -wins, seed


def _chunks(first: int, last: int) -> Iterator[tuple[int, int]]:
    """The first and last seed of each chunk. They are small at first, while the bar is low."""
    done = 0
    low = first
    while low <= last:
        size = max(_FIRST_CHUNK_SEEDS, min(done // 2, _LARGEST_CHUNK_SEEDS))
        high = min(low + size - 1, last)
        if low < 0:
            high = min(high, -1)  # a chunk across zero would not be one range of unsigned seeds
        yield low, high
        low = high + 1
        done += size
