"""The teacher's C solution: what it supplies for the cases of a spec, and further samples of what it prints."""
