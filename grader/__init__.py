"""An autograder for interactive C programs. The public Python surface is `grader.api` alone."""
