"""The `__main__` of a kit. Any Python can read this file, so that an old one is told what to do."""

import os
import sys


def unpacked(archive):
    # type: (str) -> str
    """The kit's files, in the user's cache: the compiler needs real files, and Python starts faster from them."""
    name = "kit-" + globals()["__loader__"].get_data("digest").decode()
    cache = os.path.join(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "grade")
    home = os.path.join(cache, name)
    if os.path.exists(os.path.join(home, "spec.json")) and os.lstat(cache).st_uid == os.geteuid():
        return home
    import atexit
    import shutil
    import tempfile
    import zipfile

    try:
        os.makedirs(cache, 0o700, True)
        draft = tempfile.mkdtemp(dir=cache)
    except OSError:
        draft = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, draft, True)
    zipfile.ZipFile(archive).extractall(draft)
    try:
        os.rename(draft, home)
    except OSError:  # no cache here, or another run was quicker
        return draft
    return home


def main():
    # type: () -> int
    problem = ""
    if sys.platform == "win32":
        problem = "this needs Linux or macOS: run `wsl --install`, and then run it inside WSL"
    elif tuple(sys.version_info) < (3, 10):
        problem = "this needs Python 3.10 or later: install it from python.org or your package manager"
    if problem:
        sys.stderr.write("grade: " + problem + "\n")
        return 3
    archive = os.path.dirname(os.path.abspath(__file__))
    try:
        sys.path[0] = home = unpacked(archive)
    except OSError as error:
        sys.stderr.write("grade: cannot unpack the kit: " + str(error) + "\n")
        return 3
    sys.dont_write_bytecode = False  # into our own cache folder, whatever the user wants for their code
    from grader.cli.packed import main as packed_main

    return packed_main(home, os.path.basename(archive))


if __name__ == "__main__":
    sys.exit(main())
