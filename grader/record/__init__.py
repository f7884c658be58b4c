"""Record: the only stage that talks to a running student program."""
