"""`disk-mwp serve`."""

from pathlib import Path

import click

from .. import load
from ..common.console import say
from ..common.errors import UserError
from . import options
from .parsing import Command

_LOOPBACK = "127.0.0.1"


@click.command(cls=Command)
@options.model_option
@options.stories_option
@click.option("--port", default=8765, metavar="N", help="Default: 8765; 0 takes any free port.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(model_folder: Path | None, stories_folder: Path | None, port: int, no_browser: bool) -> int:
    """Open a page for making worksheets, on this computer."""
    import logging
    import socket
    import webbrowser

    from werkzeug.serving import make_server

    from ..server.app import create_app

    # The port is taken first, so that a busy one is reported before the model loads.
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except (OSError, OverflowError) as error:
        raise UserError(f"could not listen on port {port} ({error}); choose another with --port") from None
    with listener:
        _, bound_port = listener.getsockname()
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        app = create_app(load(model_folder, stories=stories_folder))
        server = make_server(host=_LOOPBACK, port=bound_port, app=app, threaded=True, fd=listener.fileno())
        address = f"http://{_LOOPBACK}:{bound_port}/"
        say(f"serving on {address} until you press Ctrl-C")
        if not no_browser:
            webbrowser.open(address)
        server.serve_forever()
    return 0
