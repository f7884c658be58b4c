"""Repairs: small edits to a student's source, each of which is proved by building the edited copy in the sandbox.

`edits.py` says what an edit is. For a program that does not build, `punctuation.py` and `names.py`
propose edits for its first error, and `mending.py` tries them.

For one that builds and fails, `parsing.py` reads it, and `slips/` proposes edits. `proposals.py` puts them all into one
source, the schema. `screening.py` runs that, and `search.py` finds those that help. `tracing.py` tells which line did
what.
"""
