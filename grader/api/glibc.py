"""glibc's `srand` and `rand`: an additive generator over 31 words, seeded by a multiplicative one."""

import functools

_MULTIPLIER = 16807
_MODULUS = 2**31 - 1
_WORD_MASK = 2**32 - 1
# Each new word is the sum of the words that lie these two distances back.
_LONG_LAG = 31
_SHORT_LAG = 3
_DISCARDED_WORDS = 310


class Generator:
    """The numbers that `rand()` returns after `srand(seed)`."""

    def __init__(self, seed: int = 1) -> None:
        self._words = list(_warmed_up(seed & _WORD_MASK))

    def rand(self) -> int:
        words = self._words
        word = (words[-_LONG_LAG] + words[-_SHORT_LAG]) & _WORD_MASK
        words.append(word)
        return word >> 1


@functools.lru_cache(maxsize=2048)
def _warmed_up(seed: int) -> tuple[int, ...]:
    """The generator's state as `srand` leaves it, for an unsigned seed."""
    # glibc reads the seed as a signed word, and treats 0 as 1.
    signed_seed = seed - 2**32 if seed >= 2**31 else seed
    words = [signed_seed or 1]
    while len(words) < _LONG_LAG:
        words.append(words[-1] * _MULTIPLIER % _MODULUS)
    words += words[:_SHORT_LAG]
    for _ in range(_DISCARDED_WORDS):
        words.append((words[-_LONG_LAG] + words[-_SHORT_LAG]) & _WORD_MASK)
    return tuple(words[-_LONG_LAG:])
