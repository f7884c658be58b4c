"""Explain: pure functions from evidence to findings. All wording for students lives here."""
