"""The review desk: a class in the browser, marked by hand into a table of adjustments."""
