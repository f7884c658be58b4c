"""Runs `grade` as a process of its own, forked from one that has imported it. That halves the time of a test."""

import gc
import importlib
import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.preloaded"])


def run_forked(arguments, env, cwd):
    with tempfile.TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("stdout", "stderr")]
        process = _CONTEXT.Process(target=_main, args=(arguments, env, str(cwd or Path.cwd()), streams))
        process.start()
        process.join()
        return subprocess.CompletedProcess(arguments, process.exitcode, *(each.read_text() for each in streams))


def _main(arguments, env, cwd, streams):
    from grader.cli.main import main

    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None
    for descriptor, path in enumerate(streams, 1):
        with path.open("w") as stream:
            os.dup2(stream.fileno(), descriptor)
    sys.argv = ["grade", *arguments]
    sys.exit(main())


def preload():
    from grader.checks.examine import all_checks
    from grader.cli.main import COMMANDS
    from grader.reports import pages

    for command in COMMANDS:
        importlib.import_module(f"grader.cli.{command}")
    all_checks()
    for name in pages._environment().list_templates(extensions=["j2"]):
        pages._environment().get_template(name)
    gc.freeze()
