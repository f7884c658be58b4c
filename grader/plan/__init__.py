"""Plan: the cases of each program, with what the reference expects of them."""
