"""The contest for the best seed, which a spec calls its `bonus`. Only `grader.extensions` leads here."""
