"""Repairs: small edits to a student's source, each of which is proved by building the edited copy in the sandbox.

`edits.py` says what an edit is. For a program that does not build, start at `unbuilt.py`: `punctuation.py` and
`names.py` propose edits for its first error, and `mending.py` tries them.

For one that builds and fails, start at `locating.py`. `slips/` and `borrowing/` propose edits, and `schema.py` puts
them all into one source. `screening.py` runs that, `search.py` finds the edits that help, and `proving.py` builds and
examines the edited copy. `tracing.py` tells which line did what.
"""
