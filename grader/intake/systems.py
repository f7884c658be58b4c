"""The names of the course systems, and of the downloads and tables that come from none. Users see these words."""

BLACKBOARD = "Blackboard"
BRIGHTSPACE = "Brightspace"
CANVAS = "Canvas"
GRADESCOPE = "Gradescope"
MOODLE = "Moodle"
"""As a table, this is the grading worksheet of one assignment."""

MOODLE_GRADES = "Moodle grade report"
PLAIN_TABLE = "plain"

GIT_CLONES = "git clones"
PLAIN_FOLDERS = "plain folders"
