"""Judge: pure comparisons of what was expected with what was recorded. Start reading at `compare.py`."""
