"""The server that the command runs: waitress."""

import logging
import socket
import sys

from flask import Flask
from waitress.server import create_server

EXTRA_THREADS = 4  # besides one for each large search
CONNECTIONS = 1000  # a browser keeps up to six open
EXTRA_FILES = 24  # open files besides the connections
IDLE_SECONDS = 15  # short, because every open connection slows the server's loop
# Waitress reads a whole body before the application can refuse it in JSON. From this size on,
# waitress itself refuses it, in plain text.
MAX_BUFFERED_BODY = 1024 * 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def serve(app: Flask, listener: socket.socket) -> None:
    """Answer requests until interrupted."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every wait
    server = create_server(
        app,
        sockets=[listener],
        threads=app.config["SEARCHES"] + EXTRA_THREADS,
        max_request_body_size=MAX_BUFFERED_BODY,
        connection_limit=_raise_file_limit(),
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=IDLE_SECONDS // 3,
        asyncore_use_poll=True,  # select() cannot watch a file whose number is past 1023
        # A proxy on this machine may say that the player's connection is HTTPS.
        trusted_proxy="::1" if listener.family == socket.AF_INET6 else "127.0.0.1",
        trusted_proxy_headers="x-forwarded-proto",
    )
    server.run()


def _raise_file_limit() -> int:
    """Ask the system for enough open files, and return how many connections that allows."""
    if sys.platform == "win32":
        return 500  # Windows has only select(), which watches 512
    import resource

    wanted = CONNECTIONS + EXTRA_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed - EXTRA_FILES
