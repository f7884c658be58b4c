"""Checks for check50, which the speed benchmark compares against."""
