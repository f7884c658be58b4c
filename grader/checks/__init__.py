"""Checks: one unit for each kind. `check.py` says what a unit is, and `examine.py` runs them all."""
