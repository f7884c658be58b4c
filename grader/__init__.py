"""An autograder for a first course in C or C++. The public Python surface is `grader.api` alone."""
