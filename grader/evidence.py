"""What shows a cause."""


class Evidence:
    """A subclass is a frozen dataclass of plain values, and has its words registered with `words_for`."""
