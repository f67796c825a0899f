"""The `peg-solitaire` command."""

import errno
import threading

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
@click.version_option(__version__, prog_name="peg-solitaire")
def main(host: str, port: int, no_browser: bool) -> None:
    """Play peg solitaire in your browser."""
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Is the game already running? If not, use --port."
        else:
            problem = f"Cannot listen on {host} port {port}: {error}"
        raise click.ClickException(problem) from None

    try:
        app = create_app()
        address = _address(host, listener.getsockname()[1])
        click.echo(f"Peg Solitaire is at {address} (Ctrl+C stops it)")
        unpack = threading.Timer(UNPACK_AFTER_SECONDS, app.extensions["coach"].tables.unpack_all)
        unpack.daemon = True
        unpack.start()
        if not no_browser:
            # A text-mode browser keeps this call until it quits.
            threading.Thread(target=_open_browser, args=[address], daemon=True).start()
        serve(app, listener)
    except KeyboardInterrupt:
        pass


def _open_browser(address: str) -> None:
    import webbrowser  # late, like all that the first page does not wait for

    webbrowser.open(address)


def _address(host: str, port: int) -> str:
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
