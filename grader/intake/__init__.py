"""Intake: from a download or a folder to submissions."""
