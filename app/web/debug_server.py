"""The server behind `peg-solitaire --debug`: Werkzeug's, with its debugger.

Werkzeug's reloader is not used, because it looks for edits only once a second, and a reload may
come sooner. Instead, the first request after an edit imports the application afresh. Static files
and templates are simply read at each request.
"""

import socket
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.datastructures import Headers
from werkzeug.debug import DebuggedApplication
from werkzeug.serving import make_server

from app.web.release import DEBUG_RELEASE, RELEASE_HEADER, source_files

PACKAGE = Path(__file__).parents[1]

Versions = frozenset[tuple[Path, int]]  # each source file, with the time of its last change

_loading = threading.Lock()


def serve_sources(listener: socket.socket) -> None:
    """Answer requests until interrupted."""
    app = _with_debug_headers(DebuggedApplication(_latest_app, evalex=True))
    host, port, *_ = listener.getsockname()
    make_server(host, port, app, threaded=True, fd=listener.fileno()).serve_forever()


def _latest_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    with _loading:
        app = _load_app(_source_versions())
    return app(environ, start_response)


def _source_versions() -> Versions:
    versions = set()
    for path in source_files(PACKAGE):
        with suppress(FileNotFoundError):  # an editor's lock file, or one that it is replacing
            versions.add((path, path.stat().st_mtime_ns))
    return frozenset(versions)


@lru_cache(maxsize=1)
def _load_app(versions: Versions) -> WSGIApplication:
    """Import the application afresh. The argument is only the cache's key."""
    for name in list(sys.modules):
        if name.partition(".")[0] == "app":
            del sys.modules[name]
    from app.web.factory import build_app

    return build_app(debug=True)


def _with_debug_headers(app: WSGIApplication) -> WSGIApplication:
    """Forbid caching, and name the release even on the debugger's own pages.

    Without that name, a service worker left by an ordinary run would take a traceback for a
    foreign page, and would show its old copy instead.
    """

    def wrapped(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, given: list[tuple[str, str]], exc_info: Any = None) -> Any:
            headers = Headers(given)
            headers.update({"Cache-Control": "no-store", RELEASE_HEADER: DEBUG_RELEASE})
            return start_response(status, headers.to_wsgi_list(), exc_info)

        return app(environ, start)

    return wrapped
