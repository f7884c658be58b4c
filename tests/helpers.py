import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from forked import run_forked

ROOT = Path(__file__).parent.parent
PROGRAMS = ROOT / "tests" / "programs"
CLASS = PROGRAMS / "class"
FILES = ROOT / "tests" / "files"
LABELS = json.loads((PROGRAMS / "class-labels.json").read_text())
GRADE = [sys.executable, "-m", "grader"]

# Places in the model solution at which tests put their own code.
START = "    int seed;\n"
END = "    return 0;\n}\n\n"
INCLUDES = "#include <stdlib.h>\n"
DIE = "    int face = 1 + rand() % 8;\n"


def grade(*arguments, env=None, command=None, **options):
    """With a command, other code to import, or an option of `subprocess` other than `cwd`, it starts cold."""
    has_other_code = "PYTHONPATH" in (env or {}) or ("cwd" in options and Path(options["cwd"], "grader").exists())
    words, env = list(map(str, arguments)), os.environ | (env or {})
    if "preexec_fn" in options:  # under a limit on file size, Python leaves half a .pyc, and later fails on it
        env |= {"PYTHONDONTWRITEBYTECODE": "1"}
    if command is None and not has_other_code and set(options) <= {"cwd"}:
        return run_forked(words, env, options.get("cwd"))
    return subprocess.run([*(command or GRADE), *words], capture_output=True, text=True, env=env, **options)


def results_in(out):
    return {each["id"]: each for each in json.loads((out / "results.json").read_text())["submissions"]}


def verdicts(submission):
    return {name: program["verdict"] for name, program in submission["programs"].items()}


def model(program, *edits):
    source = (ROOT / "specs" / "craps-lab" / "model" / f"{program}.c").read_text()
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new, 1)
    return source


def whole_model(*edits):
    return {f"{name}.c": model(name, *edits) for name in ("roll", "craps", "realcraps")}


def at_start(code):
    return START, f"    {code}\n{START}"


def at_end(code):
    return END, f"    {code}\n{END}"


def including(*headers):
    return INCLUDES, INCLUDES + "".join(f"#include <{name}.h>\n" for name in headers)


def ids(result):
    return [finding.id for finding in result.findings]


def differing_line(side):
    return side.lines[side.at] if side.at < len(side.lines) else None


def write(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def snapshot(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def one_line(finished, status):
    assert finished.returncode == status, finished.stderr
    assert finished.stderr.count("\n") == 1, finished.stderr
    return finished.stderr


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def faults_of_access(page):
    from axe_playwright_python.sync_playwright import Axe

    violations = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in violations]


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def needs_header(name):
    return pytest.mark.skipif(not Path("/usr/include", name).exists(), reason=f"needs {name}")
