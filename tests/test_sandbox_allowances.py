"""What first courses use is allowed, and reaches nothing of the user's, of another student's or of a hidden case.

As in test_sandbox.py, a probe prints `blocked` if its attempt failed. It first shows that the allowed thing works.
"""

import os
import tempfile
from pathlib import Path

import pytest
from helpers import grade, needs_header, results_in, write

SECRET = "marigold_4711"
PRELUDE = "#define _GNU_SOURCE\n" + "".join(
    f"#include <{name}.h>\n" for name in ("stdio", "stdlib", "string", "unistd", "locale", "dlfcn", "zlib")
)
FINDS_SECRET = """
int holds_secret(int descriptor) {
    static char text[1 << 16];
    ssize_t size = pread(descriptor, text, sizeof text, 0);
    char secret[] = "Marigold_4711";
    *secret = 'm';
    return size > 0 && memmem(text, size, secret, strlen(secret));
}
int any_holds_secret(void) {
    for (int descriptor = 0; descriptor < 1024; descriptor++)
        if (holds_secret(descriptor)) return 1;
    return 0;
}
"""
# For each: what must work, and what must not. Every program then leaves the hidden case's argument wherever it can.
ATTEMPTS = {
    "library": ('crc32(0, (void *)"a", 1)', 'gzopen("{home}/secret.txt", "r")'),
    "other-library": ("zlibVersion()", 'dlopen("libcrypt.so.1", RTLD_NOW) || getenv("LD_PRELOAD")'),
    "locale": ('setlocale(LC_ALL, "") && MB_CUR_MAX > 1', 'fopen("/usr/lib/locale/C.utf8/LC_CTYPE", "r")'),
    "locale-by-path": ("1", 'setlocale(LC_ALL, "{home}/secret.txt")'),
    "temporary": ("tmpfile() && tmpfile()", 'any_holds_secret() || fopen("{home}/planted", "w")'),
    "descriptors": ("({{ int last; for (int i = 0; i < 500; i++) last = dup(1); last > 500; }})", "any_holds_secret()"),
    "errors": ('fputs("x", stderr) >= 0', "holds_secret(2)"),
    "sub-folder": ('fopen("data/a.txt", "r")', 'fopen("data/hidden.txt", "r") || fopen("data/../../probe.c", "r")'),
}
LEAVES_SECRET = "FILE *t = tmpfile(); if (argc > 1) { fputs(argv[1], t); fflush(t); fputs(argv[1], stderr); }"
SPEC = f"""
programs:
  probe:
    points: 1
    flags: [-lz, -I{{home}}/course]
    stderr: required
    cases:
      - {{{{args: [{SECRET}], files: {{{{data/a.txt: a}}}}, transcript: blocked, hidden: true}}}}
      - {{{{files: {{{{data/a.txt: a, data/hidden.txt: {SECRET}}}}}, args: [skip], transcript: blocked, hidden: true}}}}
      - {{{{files: {{{{data/a.txt: a}}}}, transcript: blocked}}}}
"""
INCLUDES = {"shared": "course/shared.h", "spec": "course/private/s.yaml", "beside": "secret.txt"}


@pytest.fixture
def home():
    """A folder that a spare uid can get to."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@needs_header("zlib.h")
@pytest.mark.parametrize("disabled", ["", "landlock"])
def test_each_allowance_works_and_reaches_nothing(disabled, home):
    if disabled and os.geteuid() != 0:
        pytest.skip("only root can take a spare uid")
    files = {"secret.txt": f"// {SECRET}", "course/shared.h": "", "course/private/s.yaml": SPEC.format(home=home)}
    for name, (works, escapes) in ATTEMPTS.items():
        verdict = f'!({works}) ? "broken" : ({escapes}) ? "escaped" : "blocked"'.format(home=home)
        body = f'puts(argc > 1 && !strcmp(argv[1], "skip") ? "blocked" : {verdict}); {LEAVES_SECRET}'
        files[f"class/{name}/probe.c"] = f"{PRELUDE}{FINDS_SECRET}int main(int argc, char **argv) {{ {body} }}"
    for name, path in INCLUDES.items():
        sought = f'__asm__(".data\\n.incbin \\"{home}/{path}\\"\\n.text");\n'
        files[f"class/{name}/probe.c"] = f'{PRELUDE}{sought}int main() {{ puts("blocked"); }}'
    write(home, files)
    finished = grade("class", "--spec", "course/private/s.yaml", cwd=home, env={"GRADE_DISABLE": disabled})
    assert finished.returncode == 0, finished.stderr
    verdicts = {name: each["programs"]["probe"]["verdict"] for name, each in results_in(home / "reports").items()}
    assert verdicts == dict.fromkeys((*ATTEMPTS, "shared"), "correct") | {"spec": "no-build", "beside": "no-build"}
