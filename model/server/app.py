"""The web application: who may ask, how much, and how errors are told."""

import mimetypes
import re
from http import HTTPStatus

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from ..algebra import EquationError
from ..api import ProblemGenerator
from ..common.errors import UserError
from .bodies import MAX_REQUEST_BYTES
from .routes import api_routes

_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")  # such as localhost:8765
_STATIC_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(generator: ProblemGenerator) -> Flask:
    """Return the application that serves the page at / and its API under /api."""
    # On Windows the types come from the registry, which may call a script plain text. A browser would not run it.
    for extension, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES + 1  # see _refuse_large_bodies
    app.register_blueprint(api_routes(generator), url_prefix="/api")
    app.before_request(_refuse_other_sites)
    app.before_request(_refuse_large_bodies)
    app.after_request(_add_headers)
    app.register_error_handler(UserError, _report_user_error)
    app.register_error_handler(HTTPException, _report_http_error)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    return app


def _refuse_other_sites() -> None:
    """Refuse a request that the local page did not make.

    Any site can make a browser call a local port, under its own name (DNS rebinding) or from its own origin.
    """
    host = request.headers.get("Host", "").lower()
    if not _LOCAL_HOST.fullmatch(host):
        abort(HTTPStatus.FORBIDDEN, "the Host header must name 127.0.0.1 or localhost")
    origin = request.headers.get("Origin")
    if origin is not None and origin != f"http://{host}":
        abort(HTTPStatus.FORBIDDEN, "requests from other sites are refused")


def _refuse_large_bodies() -> None:
    """Refuse a body that is over the limit, whether or not it states its length.

    Flask cuts a chunked body short at its own limit without a word. So that limit is one byte more than ours.
    """
    if len(request.get_data()) > MAX_REQUEST_BYTES:
        raise RequestEntityTooLarge


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _report_user_error(error: UserError) -> tuple[Response, int]:
    position = error.position if isinstance(error, EquationError) else None
    return jsonify(error=str(error), position=position), HTTPStatus.BAD_REQUEST


def _report_http_error(error: HTTPException) -> tuple[Response, int]:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"the request is over the limit of {MAX_REQUEST_BYTES // 10**6} MB"
    return jsonify(error=message, position=None), error.code or HTTPStatus.INTERNAL_SERVER_ERROR
