"""Runs the kernel over a range of seeds on several threads, keeping the best."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from .kernel import Kernel

_FIRST_CHUNK, _LARGEST_CHUNK = 1 << 10, 1 << 23

Best = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Progress:
    searched_to: int
    """Every seed up to and including this one has been tried."""
    best: Best
    """Seeds with their wins: most wins first, and of equals the lowest seed."""


def sweep(kernel: Kernel, first: int, last: int, top: int, jobs: int) -> Iterator[Progress]:
    """Chunks are merged in order, so what is yielded never depends on the threads."""
    best: Best = ()
    chunks = _chunks(first, last)
    running: deque[tuple[int, int, Future[list[tuple[int, int]]]]] = deque()
    pool = ThreadPoolExecutor(jobs)
    try:
        while True:
            while len(running) < 2 * jobs and (chunk := next(chunks, None)):
                low, high = chunk
                least = best[-1][1] + 1 if len(best) == top else 0  # a later seed loses a tie
                running.append((low, high, pool.submit(kernel.winners, low % 2**32, high % 2**32, least)))
                if not least:
                    break  # with no bar to clear, every seed comes back: set one before running ahead
            if not running:
                return
            low, high, future = running.popleft()
            found = [(seed - 2**32 * (low < 0), wins) for seed, wins in future.result()]
            best = tuple(sorted((*best, *found), key=lambda pair: (-pair[1], pair[0]))[:top])
            yield Progress(high, best)
    finally:
        pool.shutdown(cancel_futures=True)


def _chunks(first: int, last: int) -> Iterator[tuple[int, int]]:
    """Small at first, while the bar is low. None holds both negative seeds and others."""
    done = 0
    while first <= last:
        size = max(_FIRST_CHUNK, min(done // 2, _LARGEST_CHUNK))
        high = min(first + size - 1, last, -1 if first < 0 else last)
        yield first, high
        first, done = high + 1, done + size
