"""Builds, confines and records one program. `machine.py` finds out what this machine can do."""
