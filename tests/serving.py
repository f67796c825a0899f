"""Real servers on loopback, for tests and benchmarks."""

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
    """The installed command. It can be killed, and started again on the same port."""

    def __init__(self, command=COMMAND, **options):
        self.port = 0
        self._command, self._options = command, options

    def start(self):
        self.process = subprocess.Popen(
            [self._command, "--no-browser", "--port", str(self.port)],
            stdout=subprocess.PIPE,
            text=True,
            **self._options,
        )
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.process.stdout.readline())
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
    """One request on a connection of its own. The response has its bytes in `body`."""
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
    """Start a server, and go on as soon as it has answered one request."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, **options) as process:
        try:
            while True:
                assert process.poll() is None, f"{command} ended"
                try:
                    assert call(port, path, body).status == 200
                    break
                except ConnectionError:
                    time.sleep(0.002)
            yield process
        finally:
            process.terminate()
