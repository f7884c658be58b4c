"""Exports: files for course systems and for students."""
