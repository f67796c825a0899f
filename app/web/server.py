"""The command's own server: waitress, made to refuse a large body before reading it."""

import logging
import socket
import sys
from typing import Any

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask, Task, WSGITask
from waitress.utilities import RequestEntityTooLarge

from app.web.limits import MAX_BODY

SPARE_THREADS = 4  # beyond those that searches may take
CONNECTIONS = 1000  # a browser keeps up to six open
SPARE_FILES = 24  # beyond the connections
IDLE_SECONDS = 15  # every open connection slows each turn of the server's loop


class _Channel(HTTPChannel):
    """Left alone, waitress either stores a whole body first, or refuses it in plain text."""

    discarding = False

    def error_task_class(self, channel: HTTPChannel, request: Any) -> Task:  # type: ignore[override]
        too_large = isinstance(request.error, RequestEntityTooLarge)
        return (_Refusal if too_large else ErrorTask)(channel, request)

    def received(self, data: bytes) -> bool:
        return self.discarding or super().received(data)


class _Refusal(WSGITask):
    """Lets the application word the 413, from the headers alone."""

    channel: Any
    request: Any

    def service(self) -> None:
        self.request.headers["CONTENT_LENGTH"] = str(MAX_BODY + 1)
        self.request.headers["CONNECTION"] = "close"
        with self.channel.requests_lock:
            self.channel.discarding = True
            del self.channel.requests[1:]  # pieces of the body, mistaken for requests
        super().service()
        # The client hangs up. If we did, while it is still sending, it would lose the reply.
        self.close_on_finish = False


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family)


def serve(app: Flask, listener: socket.socket) -> None:
    """Answer requests until interrupted."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every wait
    server = create_server(
        app,
        sockets=[listener],
        threads=app.config["SEARCHES"] + SPARE_THREADS,
        max_request_body_size=MAX_BODY + 1,
        connection_limit=_room_for_connections(),
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=IDLE_SECONDS // 3,
        asyncore_use_poll=True,  # select() cannot watch a file whose number is past 1023
    )
    server.channel_class = _Channel  # type: ignore[union-attr]
    server.run()


def _room_for_connections() -> int:
    """Ask the system for enough open files, and say how many connections that allows."""
    if sys.platform == "win32":
        return 500  # Windows has only select(), which watches 512
    import resource

    wanted = CONNECTIONS + SPARE_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed - SPARE_FILES
