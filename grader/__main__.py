"""Lets `python -m grader` stand for `grade`."""

import sys

from grader.cli.main import main

sys.exit(main())
