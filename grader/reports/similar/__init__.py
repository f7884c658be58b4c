"""`grade similar`: the submissions that are most alike. It changes no mark."""
