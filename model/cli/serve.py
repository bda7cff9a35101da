"""`disk-mwp serve`."""

import argparse
import logging
import socket
import webbrowser

from werkzeug.serving import make_server

from .. import load
from ..common.console import say
from ..common.errors import UserError
from ..server.app import create_app

_LOOPBACK = "127.0.0.1"


def run(arguments: argparse.Namespace) -> int:
    try:
        listener = socket.create_server((_LOOPBACK, arguments.port))
    except (OSError, OverflowError) as error:
        raise UserError(f"could not listen on port {arguments.port} ({error}); choose another with --port") from None
    with listener:
        port = listener.getsockname()[1]
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        server = make_server(_LOOPBACK, port, create_app(load(arguments.model)), threaded=True, fd=listener.fileno())
        say(f"serving on http://{_LOOPBACK}:{port}/ until you press Ctrl-C")
        if arguments.browser:
            webbrowser.open(f"http://{_LOOPBACK}:{port}/")
        server.serve_forever()
    return 0
