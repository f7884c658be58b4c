"""The desk's addresses, and the server on the loopback interface. It is the one module that imports Flask."""

import logging
import secrets
import socket
from pathlib import Path
from urllib.parse import urlencode

from flask import Flask, Response, abort, redirect, request, url_for
from werkzeug.serving import BaseWSGIServer, make_server
from werkzeug.wrappers import Response as Answer

from grader.errors import Fault, InputError
from grader.files import is_plain_file
from grader.marks.manifest import INDEX, SIMILAR_PAGE, page_name
from grader.marks.stored import Summary
from grader.reports.desk.desk import Desk
from grader.reports.desk.guard import HEADERS, HOST, Guard
from grader.reports.desk.queues import Queue
from grader.reports.pages import render

_MOST_REQUEST_BYTES = 200_000
_SCRIPT = Path(__file__).with_name("desk.js")
_SEE_OTHER, _BAD_REQUEST, _NOT_FOUND, _CONFLICT = 303, 400, 404, 409


def open_server(desk: Desk, port: int) -> tuple[BaseWSGIServer, str]:
    """A server that is listening, and its address."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}", "choose another --port, or none") from error
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # each line of its log would hold the token
    token = secrets.token_urlsafe(24)
    with listener:
        port = listener.getsockname()[1]
        server = make_server(HOST, port, Guard(_application(desk), token), threaded=True, fd=listener.fileno())
    return server, f"http://{HOST}:{port}/{token}/"


def _application(desk: Desk) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _MOST_REQUEST_BYTES

    @app.before_request
    def begin() -> None:
        request.form.to_dict()  # a client that is slow to send must hold up no other
        desk.lock.acquire()
        request.environ["grader.has_lock"] = True
        desk.live.refresh()

    @app.teardown_request
    def end(_: BaseException | None) -> None:
        if request.environ.pop("grader.has_lock", False):
            desk.lock.release()

    @app.after_request
    def with_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(Fault)
    @app.errorhandler(OSError)
    def cannot_go_on(error: Exception) -> tuple[str, int]:
        page = render("desk/problem.html.j2", heading=desk.live.heading, problem=str(error), form=request.form)
        return page, _CONFLICT

    _add_pages(app, desk)
    _add_changes(app, desk)
    return app


def _add_pages(app: Flask, desk: Desk) -> None:
    @app.get("/")
    def students() -> str:
        return desk.list_page(_queue(), {})

    @app.get("/mark-<file>")
    def student(file: str) -> str:
        return desk.student_page(_student(desk, file), _queue(), request.args)

    @app.get("/wordings")
    def wordings() -> str:
        return desk.wordings_page(request.args.get("at", ""), _queue())

    @app.get("/desk.js")
    def script() -> Response:
        return Response(_SCRIPT.read_bytes(), mimetype="text/javascript")

    @app.get("/reports/<path:name>")
    def static_page(name: str) -> bytes:
        """A name is only ever looked up among those of the pages."""
        path = desk.live.folder.path / name
        if name not in (INDEX, SIMILAR_PAGE, *map(page_name, desk.live.by_file)) or not is_plain_file(path):
            abort(_NOT_FOUND)
        return path.read_bytes()


def _add_changes(app: Flask, desk: Desk) -> None:
    @app.post("/mark-<file>")
    def save(file: str) -> Answer | tuple[str, int]:
        shown, queue = _student(desk, file), _queue()
        try:
            desk.save(shown, request.form)
        except InputError as error:
            return desk.student_page(shown, queue, request.form, error), _BAD_REQUEST
        if "looked" not in request.form:
            return _go_to(file, whom=request.form.get("whom", ""))
        following = queue.next_open(desk.live, shown)
        return _go_to(following.file if following else None)

    @app.post("/wordings")
    def answer() -> Answer | tuple[str, int]:
        try:
            following = desk.answer(request.form.get("key", ""), request.form.get("answer", ""))
        except InputError as error:
            return desk.wordings_page("", _queue(), error), _BAD_REQUEST
        return redirect(f"{url_for('wordings')}?{_queue().query}&{urlencode({'at': following})}", _SEE_OTHER)

    @app.post("/absent")
    def save_for_absent() -> Answer | tuple[str, int]:
        try:
            desk.save_for_absent(request.form)
        except InputError as error:
            return desk.list_page(_queue(), request.form, error), _BAD_REQUEST
        return _go_to(None)

    @app.post("/undo")
    def undo() -> Answer | tuple[str, int]:
        try:
            file = desk.undo(request.form.get("change", ""))
        except InputError as error:
            return desk.list_page(_queue(), {}, error), _BAD_REQUEST
        return _go_to(file if file in desk.live.by_file else None)

    @app.post("/remake")
    def remake() -> Answer | tuple[str, int]:
        try:
            desk.remake_pages()
        except InputError as error:
            return desk.list_page(_queue(), {}, error), _CONFLICT
        return _go_to(None)


def _queue() -> Queue:
    return Queue(request.args.get("show") == "all", request.args.get("section", ""))


def _student(desk: Desk, file: str) -> Summary:
    if file not in desk.live.by_file:
        if request.method == "POST":
            raise InputError("the class no longer has this student")
        abort(_NOT_FOUND)
    return desk.live.by_file[file]


def _go_to(file: str | None, whom: str = "") -> Answer:
    """A student's page, or the list."""
    path = url_for("student", file=file) if file else url_for("students")
    chosen = f"&{urlencode({'whom': whom})}" if whom else ""
    return redirect(f"{path}?{_queue().query}{chosen}", _SEE_OTHER)
