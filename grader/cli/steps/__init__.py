"""Pipeline: runs the stages in order, for a program, a submission and a class."""
