"""All that knows C: its suffixes, its source, its compiler's flags and messages, and the driver for cases with code."""
