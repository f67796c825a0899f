"""The `peg-solitaire` command, and the server that it runs."""

import json
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import pytest
from click.testing import CliRunner

from app import __version__, cli, coach, create_app
from app.web import factory
from app.web.server import IDLE_SECONDS, listen
from tests.serving import Server, call

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals and limits")


def run(*arguments):
    return CliRunner().invoke(cli.main, arguments)


def test_help_and_version():
    assert __version__ in run("--version").output
    assert all(default in run("--help").output for default in ("127.0.0.1", "8033"))


def test_the_browser_opens_on_the_printed_address(monkeypatch):
    opened, done = [], threading.Event()
    monkeypatch.setattr(webbrowser, "open", lambda url: (opened.append(url), done.set()))
    monkeypatch.setattr(cli, "serve", lambda app, listener: (done.wait(10), listener.close()))
    output = run("--port", "0").output
    assert f" {opened[0]} " in output


@pytest.mark.parametrize("options", [[], ["--debug"]])
def test_a_port_in_use_gets_one_line(server, options):
    result = run("--port", str(server.port), *options)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert f"Port {server.port} is in use" in result.output


@pytest.mark.parametrize(
    ("host", "is_allowed"),
    [
        *[(host, True) for host in ("127.0.0.1", "127.0.0.2", "::1", "localhost")],
        *[(host, False) for host in ("0.0.0.0", "::", "", "192.0.2.1", "localhost.invalid")],
    ],
)
def test_debug_mode_is_for_this_machine_only(monkeypatch, host, is_allowed):
    # No socket is opened, even if the check should fail.
    monkeypatch.setattr(cli, "listen", lambda host, port: sys.exit("would listen"))
    result = run("--debug", "--host", host)
    assert ("would listen" in result.output) is is_allowed
    assert (f"--debug cannot be used with --host {host!r}" in result.output) is not is_allowed


def test_only_the_command_and_a_preloading_host_change_the_allocator(monkeypatch):
    calls = []
    for module in (coach, factory):
        monkeypatch.setattr(module, "use_one_malloc_arena", lambda: calls.append("changed"))
    monkeypatch.setattr(coach.Tables, "unpack_all", lambda tables: None)
    monkeypatch.setattr(cli, "serve", lambda app, listener: listener.close())
    create_app()
    assert len(calls) == 0
    create_app(preload=True)
    assert len(calls) == 1
    run("--port", "0", "--no-browser")
    assert len(calls) == 2


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("PEG_SEARCHES", "many")
    with pytest.raises(SystemExit, match="PEG_SEARCHES"):
        create_app()


@unix_only
def test_ctrl_c_ends_it_cleanly_and_no_game_reached_a_log():
    def interruptible():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job starts with it ignored

    with Server(stderr=subprocess.STDOUT, preexec_fn=interruptible) as server:
        assert call(server.port, "/api/hint", b'{"jumps": ["d2-d4"]}').status == 200
        assert call(server.port, "/api/state", b'{"jumps": ["d2-d5"]}').status == 422
        server.process.send_signal(signal.SIGINT)
        assert (server.process.communicate(timeout=20)[0], server.process.returncode) == ("", 0)


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("size", [65_537, 1_000_000])
def test_a_large_body_gets_the_apis_own_refusal(server, size, chunked):
    body = b"{}".ljust(size)
    response = call(server.port, "/api/state", iter([body]) if chunked else body)
    assert (response.status, json.loads(response.body)["error"]["code"]) == (413, "too_large")


@pytest.mark.parametrize("size", [1024 * 1024, 900_000_000])
def test_a_huge_body_is_refused_before_it_is_sent(server, size):
    assert call(server.port, "/api/state", b"", {"Content-Length": size}).status == 413


def test_a_client_that_asks_first_may_send_a_body_at_the_limit(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as connection:
        connection.sendall(
            b"POST /api/state HTTP/1.1\r\nHost: localhost\r\n"
            b"Content-Length: 65536\r\nExpect: 100-continue\r\n\r\n"
        )
        assert connection.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 100"
        connection.sendall(b"{}".ljust(65536))
        with HTTPResponse(connection) as response:
            response.begin()
            assert json.load(response)["status"] == "playing"


@pytest.mark.parametrize("opening", [b"", b'{"start": ', b'{"unknown": '])
def test_the_deepest_nesting_does_not_overflow_a_threads_stack(server, opening):
    response = call(server.port, "/api/state", opening.ljust(65_536, b"["))
    assert (response.status, json.loads(response.body)["error"]["code"]) == (400, "bad_request")
    assert call(server.port, "/api/state", b"{}").status == 200


@pytest.mark.parametrize(
    ("host", "proxy", "scheme"),
    [
        ("127.0.0.1", "127.0.0.1", "https"),
        ("::1", "::1", "https"),
        ("127.0.0.1", "127.0.0.2", "http"),
    ],
)
def test_only_a_proxy_at_the_loopback_address_is_believed_about_https(host, proxy, scheme):
    try:
        listen(proxy, 0).close()
    except OSError:
        pytest.skip(f"this machine does not have the address {proxy}")
    headers = {"Host": "example.org", "X-Forwarded-Proto": "https", "X-Forwarded-Host": "a.test"}
    with (
        Server(host=host) as server,
        closing(HTTPConnection(host, server.port, 30, source_address=(proxy, 0))) as connection,
    ):
        connection.request("GET", "/guide", headers=headers)
        page = connection.getresponse().read().decode()
    assert f'hreflang="de" href="{scheme}://example.org/guide?lang=de"' in page
    assert f'"og:image" content="{scheme}://example.org/static/' in page


@unix_only
def test_a_hundred_browsers_keep_six_connections_each():
    import resource

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)

    def few_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, most))  # the default on macOS

    with Server(preexec_fn=few_files) as server, ExitStack() as held:
        for _ in range(600):
            # This times out before the server could make room by closing an idle connection.
            connection = HTTPConnection("127.0.0.1", server.port, timeout=IDLE_SECONDS / 3)
            held.enter_context(closing(connection)).request("GET", "/healthz")
            assert json.load(connection.getresponse()) == {"status": "ok"}
