"""Go through a graded class in the browser, and mark by hand. Each change is saved in your table of adjustments."""

import argparse
import contextlib
import getpass
import os
import sys
import threading
import webbrowser

from grader.cli.classes import print_summary
from grader.cli.options import Parser
from grader.cli.steps.classroom import Output, remake_reports
from grader.errors import InputError
from grader.marks.files import NamedFiles
from grader.marks.folder import reading
from grader.reports.desk.desk import Desk
from grader.reports.desk.live import LiveClass
from grader.reports.desk.own_table import OwnTable
from grader.reports.desk.server import open_server
from grader.text import visible


def main(argv: list[str]) -> int:
    parser = Parser("grade review", __doc__, "grade review", "grade review lab6 --marker ann")
    parser.add_folder()
    parser.add_argument("--marker", metavar="NAME", help="names your table (default: your login)")
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="default: any that is free")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    args = parser.parse_args(argv)

    with reading(args.folder):
        live = LiveClass(args.folder, args.spec)
    if not os.access(args.folder, os.W_OK):
        raise InputError(f"cannot write to {args.folder}, so nothing could be saved there")
    desk = Desk(live, OwnTable(live.folder.path, args.marker or _login()), args.spec)
    server, address = open_server(desk, args.port)
    print(f"The review desk is at {address}")
    print(f"Your marks go into {visible(str(args.folder / desk.table.name))}. Press Ctrl-C to close it.", flush=True)
    if not args.no_browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()

    with desk.lock:  # a save that is under way ends first
        print()
        live.refresh()
        if not live.has_news:
            return 0
        output = Output(args.folder, NamedFiles(), (), 1, lambda: None)
        return print_summary(remake_reports(output, args.spec), args.folder)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        raise InputError("this account has no name", "give yours with --marker") from None


def _has_a_screen() -> bool:
    """Without one, Python would start a browser for text in this very terminal."""
    has_display = sys.platform == "darwin" or any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return sys.stdout.isatty() and (has_display or "BROWSER" in os.environ)


def _port(text: str) -> int:
    if not text.isdecimal() or not (int(text) == 0 or 1024 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("it must be a number from 1024 to 65535")
    return int(text)
