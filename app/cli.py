"""The `peg-solitaire` command."""

import errno
import socket
import threading
import time
from contextlib import suppress
from ipaddress import ip_address

import click

from app import __version__, create_app
from app.web.server import listen, serve

# The tables are unpacked in the background, once the first page has had time to load.
UNPACK_AFTER_SECONDS = 1


@click.command(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option(
    "--port",
    default=8033,
    type=click.IntRange(0, 65535),
    help="Keep to one port: saved games belong to their address. 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option(
    "--debug",
    is_flag=True,
    help="For developers: serve the sources as they are, and show errors. This machine only.",
)
@click.version_option(__version__, prog_name="peg-solitaire")
def main(host: str, port: int, no_browser: bool, debug: bool) -> None:
    """Play peg solitaire in your browser."""
    with suppress(KeyboardInterrupt):
        (_debug if debug else _run)(host, port, open_browser=not no_browser)


def _run(host: str, port: int, open_browser: bool) -> None:
    listener = _listen(host, port)
    # Imported here, so that --help is quick and --debug can start with a broken coach.
    from app.coach import use_one_malloc_arena

    use_one_malloc_arena()
    app = create_app()
    address = _announce(host, listener.getsockname()[1])
    unpack = threading.Timer(UNPACK_AFTER_SECONDS, app.extensions["coach"].tables.unpack_all)
    unpack.daemon = True
    unpack.start()
    if open_browser:
        # In a thread, because a text-mode browser does not return until it quits.
        threading.Thread(target=_open_browser, args=[address], daemon=True).start()
    serve(app, listener)


def _debug(host: str, port: int, open_browser: bool) -> None:
    if not _is_loopback(host):
        raise click.UsageError(
            f"--debug cannot be used with --host {host!r}, because its debugger shows source code"
            " and can run any code. Leave --host out, or use 127.0.0.1, ::1 or localhost."
        )
    from app.web.debug_server import serve_sources

    # Werkzeug opens its own socket, and does not return the port that it got. So find one first.
    with _listen(host, port) as probe:
        port = probe.getsockname()[1]
    threading.Thread(target=_announce_when_up, args=[host, port, open_browser], daemon=True).start()
    serve_sources(host, port)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Is the game already running? If not, use --port."
        else:
            problem = f"Cannot listen on {host} port {port}: {error}"
        raise click.ClickException(problem) from None


def _announce(host: str, port: int) -> str:
    """Print the address to open in a browser, and return it."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    address = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    click.echo(f"Peg Solitaire is at {address} (Ctrl+C stops it)")
    return address


def _announce_when_up(host: str, port: int, open_browser: bool) -> None:
    """If the browser came too early, a service worker would open its old copy instead."""
    while True:
        with suppress(ConnectionError), socket.create_connection((host, port)):
            break
        time.sleep(0.05)
    address = _announce(host, port)
    if open_browser:
        _open_browser(address)


def _open_browser(address: str) -> None:
    import webbrowser  # imported late, so that the server starts sooner

    webbrowser.open(address)
