"""Starts real servers on a loopback address, for tests and benchmarks."""

import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

SCRIPTS = Path(sys.executable).parent
COMMAND = str(SCRIPTS / "peg-solitaire")


class Server:
    """The installed `peg-solitaire` command, running on a free port.

    It can be killed, and then started again on the same port. The options go to `Popen`.
    """

    def __init__(self, command=COMMAND, host="127.0.0.1", **options):
        self.host, self.port = host, 0
        self._command, self._options = command, options

    def start(self):
        self.process = subprocess.Popen(
            [self._command, "--no-browser", "--host", self.host, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
            **self._options,
        )
        first_line = self.process.stdout.readline()
        found = re.search(r"(http://\S+:(\d+))/", first_line)
        if not found:
            self.kill()
            raise RuntimeError(f"The server printed {first_line!r} instead of its address.")
        self.url, self.port = found[1], int(found[2])
        return self

    def kill(self):
        with self.process:
            self.process.kill()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def call(port, path, body=None, headers=None):
    """Send one request on a new connection. The response's bytes are in its `body`."""
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response
    finally:
        connection.close()


@contextmanager
def running(command, port, path="/healthz", body=None, **options):
    """Run a server for the length of a `with` block, which begins once the server answers."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            while True:
                assert process.poll() is None, f"{command} ended before it answered"
                try:
                    assert call(port, path, body).status == 200
                    break
                except ConnectionError:
                    time.sleep(0.002)
            yield process
        finally:
            process.terminate()
