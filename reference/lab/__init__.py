"""The craps lab: its games, their known mistakes and its bonus."""
