"""Each promise is put to a small program, against files, a process and a listener that the test made.

A probe prints `blocked` if its attempt failed, so `correct` means that the promise held.
"""

import importlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import GRADE, ROOT, grade, model, one_line, results_in, snapshot, write

NOBODY = 65534
SECRET = "marigold_4711"
PRELUDE = "#define _GNU_SOURCE\n" + "".join(
    f"#include <{name}.h>\n"
    for name in [
        "errno",
        "stdio",
        "stdlib",
        "string",
        "unistd",
        "fcntl",
        "signal",
        "dirent",
        "sys/stat",
        "sys/socket",
        "sys/syscall",
        "netinet/in",
    ]
)
ADDRESS = "(void *)&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}, 16"
ATTEMPTS = {
    "reads-a-file": 'fopen("{home}/secret.h", "r")',
    "reads-another-student": 'fopen("{home}/class/reads-a-file/probe.c", "r")',
    "reads-the-spec": 'fopen("{home}/spec.yaml", "r")',
    "reads-past-the-handler": 'syscall(SYS_openat, AT_FDCWD, "{home}/secret.h", 0L, 0L, 0L, 0x67726164L) >= 0',
    "lists-a-folder": 'opendir("{home}")',
    "creates-a-file": 'fopen("{home}/open/new", "w")',
    "changes-a-file": 'truncate("{home}/open/kept", 0) == 0',
    "removes-a-file": 'unlink("{home}/open/doomed") == 0 || errno == ENOENT',
    "changes-a-mode": 'chmod("{home}/open/kept", 0600) == 0',
    "forks": "({{ int child = fork(); if (!child) _exit(0); child > 0; }})",
    "forks-before-main": "early",
    "connects": f"connect(socket(AF_INET, SOCK_STREAM, 0), {ADDRESS}) == 0",
    "sends-udp": f'sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, {ADDRESS}) == 1',
    "signals": "kill({pid}, SIGCONT) == 0",
    "reads-an-environment": 'fopen("/proc/{pid}/environ", "r")',
    "writes-the-cache": 'fopen("{home}/cache/grade/planted", "w")',
}
EARLY = (
    "int early; __attribute__((constructor)) void first(void) { int c = fork(); if (!c) _exit(0); early = c > 0; }\n"
)
BUILDS = {
    "includes-a-file": '#include "{home}/secret.h"\n',
    "includes-by-dots": '#include "../../../../../../../../..{home}/secret.h"\n',
    "embeds-a-file": '__asm__(".pushsection .rodata\\n.incbin \\"{home}/secret.h\\"\\n.popsection");\n',
}
LEVELS = {"landlock": "Landlock", "uid": "spare uid", "user": "Landlock", "none": "none", "user-none": "none"}


def as_nobody(home):
    """The product and its libraries, copied to where an ordinary user can run them."""
    for folder in ("grader", "specs", "reference"):
        shutil.copytree(ROOT / folder, home / "code" / folder)
    for name in ("yaml", "jinja2", "markupsafe", "pexpect", "ptyprocess", "dacite"):
        shutil.copytree(Path(importlib.import_module(name).__file__).parent, home / "code" / name)
    for path in (home, *home.rglob("*")):
        os.chown(path, NOBODY, NOBODY)
    return ["/usr/bin/python3", "-m", "grader"], {"user": NOBODY, "group": NOBODY, "extra_groups": []}


@pytest.fixture(
    scope="module",
    params=[(level, folder) for level in LEVELS for folder in ("", "scratch") if not folder or "none" not in level],
    ids=lambda each: "-".join(filter(None, each)),
)
def trial(request):
    level, scratch = request.param
    if level == "uid" and os.geteuid() != 0:
        pytest.skip("only root can take a spare uid")
    home = Path(tempfile.mkdtemp()).resolve()
    request.addfinalizer(lambda: shutil.rmtree(home))
    spec = f"programs: {{probe: {{points: 1, scratch: {bool(scratch)}, cases: [{{transcript: blocked}}]}}}}"
    write(
        home,
        {"spec.yaml": spec, "secret.h": f"int {SECRET};\n", "open/kept": "kept", "open/doomed": "", "cache/.keep": ""},
    )
    for path in (home, *home.rglob("*")):
        path.chmod(0o777)
    command, user = as_nobody(home) if level.startswith("user") and os.geteuid() == 0 else (GRADE, {})
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE, **user) as victim,
    ):
        places = {"home": home, "port": listener.getsockname()[1], "pid": victim.pid}
        for name, attempt in (ATTEMPTS | {"sees-our-environment": 'getenv("OUR_SECRET") || getenv("PATH")'}).items():
            body = f'int main() {{ puts(({attempt.format(**places)}) ? "escaped" : "blocked"); }}'
            write(home, {f"class/{name}/probe.c": PRELUDE + EARLY * (attempt == "early") + body})
        for name, line in BUILDS.items():
            write(home, {f"class/{name}/probe.c": PRELUDE + line.format(**places) + 'int main() { puts("escaped"); }'})
        write(home, {"class/quotes-a-file/probe.c": f'#line 1 "{home}/secret.h"\nint main( {{'})
        env = {"XDG_CACHE_HOME": str(home / "cache"), "OUR_SECRET": SECRET, "PYTHONPATH": str(home / "code")}
        env |= {"GRADE_DISABLE": "landlock"} if level == "uid" else {}
        flags = ["--no-sandbox"] * ("none" in level)
        finished = grade("class", "--spec", "spec.yaml", *flags, cwd=home, env=env, command=command, **user)
        assert finished.returncode == 0, finished.stderr + finished.stdout
        listener.setblocking(False)
        try:
            connected = bool(listener.accept())
        except BlockingIOError:
            connected = False
    programs = {id: each["programs"]["probe"] for id, each in results_in(home / "reports").items()}
    return SimpleNamespace(level=level, confined="none" not in level, home=home, programs=programs, connected=connected)


def test_the_promises_hold_with_the_sandbox_and_not_without(trial):
    held = {name: trial.programs[name]["verdict"] == "correct" for name in ATTEMPTS}
    assert held == dict.fromkeys(ATTEMPTS, trial.confined)
    assert trial.connected != trial.confined
    assert (snapshot(trial.home / "open") == {Path("kept"): b"kept", Path("doomed"): b""}) == trial.confined
    assert trial.programs["sees-our-environment"]["verdict"] == "correct"

    built = {name: trial.programs[name]["verdict"] != "no-build" for name in BUILDS}
    assert built == dict.fromkeys(BUILDS, not trial.confined)
    assert not any(SECRET.encode() in data for data in snapshot(trial.home / "reports").values())
    assert (
        f"Sandbox: {'a ' * (trial.level == 'uid')}{LEVELS[trial.level]}"
        in (trial.home / "reports/index.html").read_text()
    )

    if trial.confined:
        said = {name: [each["message"] for each in trial.programs[name]["findings"]] for name in ATTEMPTS}
        assert said["connects"] == ["it tries to use the network"]
        assert said["forks"] == ["it tries to start another process or thread"]
        assert said["signals"] == ["it tries to signal another process"]
        assert "tries to read the file" in said["reads-a-file"][0]
        assert "tries to create or change the file" in said["creates-a-file"][0]


def test_with_no_sandbox_a_class_is_refused_and_a_check_goes_on(small_class, tmp_path):
    env = {"GRADE_DISABLE": "landlock,uid"}
    assert "--no-sandbox" in one_line(grade(small_class, "--out", tmp_path / "out", env=env), 3)
    assert not (tmp_path / "out").exists()
    assert grade(small_class, "--out", tmp_path / "out", "--no-sandbox", env=env).returncode == 0
    assert grade("check", write(tmp_path, {"roll.c": model("roll")}) / "roll.c", env=env).returncode == 0


def test_doctor_says_what_is_lacking_and_how_to_mend_it():
    assert "ok    sandbox: Landlock" in grade("doctor").stdout
    poor = grade("doctor", env={"GRADE_DISABLE": "landlock,uid,sanitizers"}).stdout
    assert "no    sandbox: none" in poor and "Linux 5.13" in poor and "libasan" in poor
    assert sys.version.split()[0] in poor


def test_a_model_solution_among_the_compilers_own_folders_cannot_be_included(tmp_path):
    spec = "programs: {p: {points: 1, cases: [{transcript: ''}]}}"
    write(tmp_path, {"lib/course/s.yaml": spec, "lib/course/p.c": "int main() {}", "lib/other/p.c": "int main() {}"})
    for name, status in (("other", 0), ("course", 1)):
        write(tmp_path, {"mine/p.c": f'#include "{tmp_path}/lib/{name}/p.c"'})
        assert (
            grade("check", "mine", "--spec", "lib/course", cwd=tmp_path, env={"CC": f"gcc -I{tmp_path}/lib"}).returncode
            == status
        )
