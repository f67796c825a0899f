"""The `peg-solitaire` command."""

import errno
import socket
import threading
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
    if debug and not _is_loopback(host):
        raise click.UsageError(
            f"--debug cannot be used with --host {host!r}, because its debugger shows source code"
            " and can run any code. Leave --host out, or use 127.0.0.1, ::1 or localhost."
        )
    with suppress(KeyboardInterrupt):
        # A browser that comes before the server is ready waits at this socket.
        listener = _listen(host, port)
        if debug:
            from app.web.debug_server import serve_sources

            _announce(host, listener, open_browser=not no_browser)
            serve_sources(listener)
        else:
            _run(host, listener, open_browser=not no_browser)


def _run(host: str, listener: socket.socket, open_browser: bool) -> None:
    # Imported here, so that --help is quick and --debug can start with a broken coach.
    from app.coach import use_one_malloc_arena

    use_one_malloc_arena()
    app = create_app()
    _announce(host, listener, open_browser)
    unpack = threading.Timer(UNPACK_AFTER_SECONDS, app.extensions["coach"].tables.unpack_all)
    unpack.daemon = True
    unpack.start()
    serve(app, listener)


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


def _announce(host: str, listener: socket.socket, open_browser: bool) -> None:
    """Print the address to open in a browser."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    port = listener.getsockname()[1]
    address = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    click.echo(f"Peg Solitaire is at {address} (Ctrl+C stops it)")
    if open_browser:
        # In a thread, because a text-mode browser does not return until it quits.
        threading.Thread(target=_open_browser, args=[address], daemon=True).start()


def _open_browser(address: str) -> None:
    import webbrowser  # imported late, so that the server starts sooner

    webbrowser.open(address)
