"""C as tokens: what a file defines and calls, and the names of the standard library. It need not compile."""
