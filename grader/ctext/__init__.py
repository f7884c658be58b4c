"""Reads C that need not compile: its comments, tokens and outline, and the names that libraries give it."""
