"""Measurements, each a ratio taken in one run. docs/figures.md has the latest."""
