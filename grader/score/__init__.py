"""Score: from findings to points."""
