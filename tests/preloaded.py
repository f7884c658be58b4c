"""What the process from which `grade` is forked imports."""

from tests.forked import preload

preload()
