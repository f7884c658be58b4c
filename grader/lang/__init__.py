"""All that knows C and C++: their files, their source, the compiler's flags and messages, and the driver for code."""
