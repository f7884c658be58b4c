"""Build: from C source to something that the host can load."""
