"""Finds the faulty line of a program that builds. This is no check of its own: it works on what the checks found.

`locating.py` leads. `proving.py` looks for a repair and has a real build bear it out, `causes.py` puts it in the place
of the causes that it accounts for, and `shown.py` gives what is left the line where it shows.
"""
