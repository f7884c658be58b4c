"""Reports: the pages and the terminal's view."""
