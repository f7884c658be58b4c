"""Machine: what it can do, and the means to build and run one program on it."""
