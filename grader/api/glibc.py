"""glibc's `srand` and `rand`: an additive generator over 31 words, seeded by a multiplicative one."""

import functools

_MODULUS = 2**31 - 1
_WORD = 2**32 - 1


class Generator:
    def __init__(self, seed: int = 1) -> None:
        self._words = list(_warmed_up(seed & _WORD))

    def rand(self) -> int:
        words = self._words
        word = (words[-31] + words[-3]) & _WORD
        words.append(word)
        return word >> 1


@functools.lru_cache(maxsize=2048)
def _warmed_up(seed: int) -> tuple[int, ...]:
    # glibc treats 0 as 1, and reads the seed as a signed word.
    words = [(seed or 1) - (2**32 if seed >= 2**31 else 0)]
    for _ in range(30):
        words.append(words[-1] * 16807 % _MODULUS)
    words += words[:3]
    for _ in range(310):
        words.append((words[-31] + words[-3]) & _WORD)
    return tuple(words[-31:])
