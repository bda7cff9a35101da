"""The web application: who may ask, how much, and how errors are told."""

import re

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException

from ..algebra import EquationError
from ..api import ProblemGenerator
from ..common.errors import UserError
from .api import routes

MAX_REQUEST_BYTES = 2_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(generator: ProblemGenerator) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.register_blueprint(routes(generator), url_prefix="/api")
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.before_request(_refuse_strangers)
    app.after_request(_with_headers)
    app.register_error_handler(UserError, _user_error)
    app.register_error_handler(HTTPException, _http_error)
    return app


def _refuse_strangers() -> None:
    """Any site can make a browser call a local port, under its own name (DNS rebinding) or from its own origin."""
    host = request.headers.get("Host", "").lower()
    if not re.fullmatch(r"(127\.0\.0\.1|localhost)(:[0-9]+)?", host):
        abort(403, "the Host header must name 127.0.0.1 or localhost")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "requests from other sites are refused")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _user_error(error: UserError) -> tuple[Response, int]:
    return jsonify(error=str(error), position=error.position if isinstance(error, EquationError) else None), 400


def _http_error(error: HTTPException) -> tuple[Response, int]:
    too_large = f"the request is over the limit of {MAX_REQUEST_BYTES // 10**6} MB"
    return jsonify(error=too_large if error.code == 413 else error.description, position=None), error.code or 500
