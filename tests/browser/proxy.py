"""A proxy in front of a test's server. It can go down, hang, be slow, or answer in its place.

It imitates a lost connection, a host's maintenance page, a hotel's portal or a login. That costs
far less than starting a server for each test. Playwright's own routing cannot do this job, because
it switches the browser's HTTP cache off.
"""

import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.serving import call

FOREIGN_TEXT = "Back in a minute"
FOREIGN_PAGE = f"<!doctype html><link rel=icon href=data:,><h1>{FOREIGN_TEXT}</h1>"
# A slow network: 400 kbit/s, which all requests share, and 400 ms there and back.
SLOW_BYTES_PER_SECOND, SLOW_ROUND_TRIP = 50_000, 0.4
CACHEABLE = {"Cache-Control": "max-age=3600"}


class Proxy:
    """Passes every request on to `upstream_port`, except those that `intercept` names."""

    def __init__(self, upstream_port):
        self.upstream_port = upstream_port
        self.drops_cookies = False
        self.hangs = False
        self.is_slow = False
        self.line = threading.Lock()
        self.intercepted = []
        self.stopped = threading.Event()
        self._port = 0
        self.stop_intercepting()

    def start(self):
        """Begin to listen. After a `stop`, the same port is used again."""
        self._listener = _Listener(("127.0.0.1", self._port), _Handler)
        self._listener.proxy = self
        self._port = self._listener.server_port
        self.url = f"http://127.0.0.1:{self._port}"
        self.stopped.clear()
        threading.Thread(target=self._listener.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        """To the browser, this is a server that was killed: its connections are refused."""
        self.stopped.set()
        self._listener.shutdown()
        self._listener.server_close()

    def intercept(self, pattern="", status=200, body=FOREIGN_PAGE, headers=None):
        """From now on, give this reply to every request whose path and query match."""
        headers = {"Content-Type": "text/html", **(headers or {})}
        self.rule = re.compile(pattern), (status, headers.items(), body.encode())

    def stop_intercepting(self):
        self.rule = None, None

    __enter__ = start

    def __exit__(self, *error):
        self.stop()


class _Listener(ThreadingHTTPServer):
    request_queue_size = 128  # with the default of 5, a page's sixth connection waits a second


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        # The browser may hang up at any time, and the server behind may be down.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        proxy = self.server.proxy
        if proxy.hangs:
            proxy.stopped.wait()
        # A browser opens spare connections ahead of time, and they outlive the listener.
        if proxy.stopped.is_set():
            return
        status, headers, body = self._reply(proxy)
        if proxy.is_slow:
            time.sleep(SLOW_ROUND_TRIP)
            with proxy.line:
                time.sleep((len(str(headers)) + len(body)) / SLOW_BYTES_PER_SECOND)
        self.send_response_only(status)
        for name, value in headers:
            if not (proxy.drops_cookies and name == "Set-Cookie"):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def _reply(self, proxy):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
        pattern, reply = proxy.rule
        if pattern and pattern.search(self.path):
            proxy.intercepted.append(self.path)
            return reply
        headers = dict(self.headers)
        # Brotli takes each new server two seconds, and gains something only on a slow line.
        if not proxy.is_slow and "Accept-Encoding" in headers:
            headers["Accept-Encoding"] = "gzip"
        response = call(proxy.upstream_port, self.path, body, headers)
        return response.status, response.getheaders(), response.body
