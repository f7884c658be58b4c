"""Explain: what the words for a cause are made of. Each check words its own causes."""
