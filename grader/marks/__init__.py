"""Marks: the instructor's word on top of the automatic results, and each submission's summary."""
