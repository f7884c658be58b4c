"""`grade similar`: the pairs of submissions that are most alike. It changes no mark."""
