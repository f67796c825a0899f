"""Runs the commands and the nginx configuration of docs/hosting.md, exactly as written there.

It needs gunicorn and nginx, so it runs only when named. CI names it.
"""

import json
import os
import re
import signal
import socket
import subprocess
from collections import namedtuple
from contextlib import ExitStack, closing

import pytest

from tests import known
from tests.browser.player import Player
from tests.browser.tour import go_by_header
from tests.chromium import launch
from tests.serving import SCRIPTS, call, free_port, running

PAGE = (known.ROOT / "docs/hosting.md").read_text("utf-8")
MAKE_CERTIFICATE = """openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=peg
    -keyout privkey.pem -out fullchain.pem"""
NGINX = """daemon off; pid nginx.pid; error_log error.log; events {{}}
http {{
    log_format turns '$upstream_addr $request'; access_log access.log turns;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    {site}
}}"""


# `front` and `secure` are nginx's ports for HTTP and HTTPS. The other ports are the servers'.
Site = namedtuple("Site", "front secure prefix ports servers start_server")


def block(containing):
    """The page's first code block that contains this text."""
    return next(text for text in re.findall(r"```\w+\n(.*?)```", PAGE, re.S) if containing in text)


@pytest.fixture(params=["/peg", ""], ids=["under a prefix", "at the root"])
def site(request, tmp_path):
    """A test names this before `new_player`, so that its pages close before nginx stops."""
    prefix, (front, secure, *ports) = request.param, (free_port() for _ in range(4))
    command = block("gunicorn").replace(".venv/bin", str(SCRIPTS)).replace("/peg ", f"{prefix} ")
    subprocess.run(MAKE_CERTIFICATE.split(), cwd=tmp_path, check=True, capture_output=True)
    both = f"listen 127.0.0.1:{front}; listen 127.0.0.1:{secure}"
    config = block("upstream").replace("listen 443", both).replace("/etc/ssl/peg", str(tmp_path))
    # nginx sets a failed server aside for 10 s, which could run out during a slow restart.
    config = re.sub(r"(:800[12]);", r"\1 fail_timeout=10m;", config)
    config = re.sub(r":800([12])", lambda found: f":{ports[int(found[1]) - 1]}", config)
    (tmp_path / "nginx.conf").write_text(
        NGINX.format(site=config.replace("/peg/", f"{prefix}/")), "utf-8"
    )
    with ExitStack() as stack:

        def start(command, port):
            options = {"cwd": tmp_path, "start_new_session": True}
            return stack.enter_context(running(command, port, f"{prefix}/healthz", **options))

        def start_server(port):
            return start(["sh", "-c", "exec env " + command.replace("8001", str(port))], port)

        servers = [start_server(port) for port in ports]
        start(["nginx", "-p", tmp_path, "-e", "error.log", "-c", "nginx.conf"], front)
        yield Site(front, secure, prefix, ports, servers, start_server)


def test_a_game_alternates_between_two_servers_and_outlives_one(site, new_player, tmp_path):
    front, prefix, servers = site.front, site.prefix, site.servers
    player = new_player(url=f"http://127.0.0.1:{front}{prefix}").visit("/?lang=fr")
    # Playwright's "networkidle" only covers the loading of a page, so later requests are tracked.
    unanswered = set()
    player.page.on("request", lambda request: unanswered.add(request))
    for event in ("requestfinished", "requestfailed"):
        player.page.on(event, lambda request: unanswered.discard(request))
    for turn in range(31):
        jump = player.hint()
        if turn == 15:
            # nginx cannot retry a reply that it has begun to pass on, so the server is killed
            # between replies. test_foreign_replies.py covers a reply that is cut short.
            player.until(lambda: not unanswered)
            log = (tmp_path / "access.log").read_text("utf-8")
            assert len(set(re.findall(r"^(\S+) POST \S*/api/", log, re.M))) == 2
            os.killpg(servers[0].pid, signal.SIGKILL)
        player.play_at_once([jump])
    assert (player.status, player.pegs) == ("won", {"d4"})
    assert not re.search(r"\b[a-g]\d-[a-g]\d\b", (tmp_path / "access.log").read_text("utf-8"))

    player.press("more", "share")
    player.page.wait_for_selector("#share[open]")
    link = player.page.input_value("#puzzle-link")
    assert link == player.page.url
    player.page.goto("about:blank")
    player.visit(link.removeprefix(player.url)).wait_for_pegs({"d4"})
    for place in ("puzzles", "solver", "learn"):
        go_by_header(player, place)
    player.page.get_by_role("link", name="guide").click()
    player.page.get_by_role("heading", name="Stratégie").wait_for()


def test_hints_keep_coming_while_one_server_hangs(site, new_player, tmp_path):
    front, prefix, servers = site.front, site.prefix, site.servers
    player = new_player(url=f"http://127.0.0.1:{front}{prefix}").visit()
    # nginx cannot retry a reply that it has begun to pass on, so the page finishes loading
    # before the server is frozen.
    player.page.wait_for_load_state("networkidle")
    # Otherwise the check of each jump could take every turn of the frozen server.
    player.hold_back("**/api/move*")
    os.killpg(servers[0].pid, signal.SIGSTOP)
    try:
        # nginx takes turns, so some of these go to the frozen server. The page remembers a plan, so
        # each hint is asked for in a position that the earlier plans do not reach.
        for jump in ("d2-d4", "d6-d4", "f4-d4"):
            player.play(jump)
            with player.page.expect_response("**/api/solution*") as reply:
                player.press("hint")
            assert reply.value.status == 200
            player.press("undo")
    finally:
        os.killpg(servers[0].pid, signal.SIGCONT)
    tried_both = re.compile(r"^\S+, \S+ POST \S*/api/solution", re.M)
    assert tried_both.search((tmp_path / "access.log").read_text("utf-8"))


def test_no_request_fails_while_a_server_is_up(site):
    def statuses():
        # nginx takes turns, so several requests try every server.
        return {call(site.front, f"{site.prefix}/api/hint", b"{}").status for _ in range(4)}

    def kill(server):
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()

    kill(site.servers[0])
    assert statuses() == {200}
    first = site.start_server(site.ports[0])
    kill(site.servers[1])
    assert statuses() == {200}

    kill(first)
    assert statuses() == {502}
    site.start_server(site.ports[1])
    assert statuses() == {200}


def test_a_large_body_gets_the_apis_own_refusal(site):
    response = call(site.front, f"{site.prefix}/api/state", b" " * 200_000)
    assert (response.status, json.loads(response.body)["error"]["code"]) == (413, "too_large")

    def statuses_before_the_body(port):
        with socket.create_connection(("127.0.0.1", port), timeout=10) as connection:
            headers = "Host: peg\r\nContent-Length: 200000\r\nExpect: 100-continue\r\n\r\n"
            connection.sendall(f"POST {site.prefix}/api/state HTTP/1.1\r\n{headers}".encode())
            statuses = []
            with connection.makefile("rb") as reply:
                while not statuses or statuses[-1] == 100:
                    if (line := next(reply)).startswith(b"HTTP/"):
                        statuses.append(int(line.split()[1]))
            return statuses

    assert statuses_before_the_body(site.front) == [413]
    assert statuses_before_the_body(site.ports[0]) == [100, 413]


def test_over_https_the_game_goes_on_when_nginx_has_no_server_left(playwright, site):
    # The certificate is self-signed, and Chromium would refuse a service worker for that.
    with closing(launch(playwright, args=["--ignore-certificate-errors"])) as browser:
        errors, url = [], f"https://127.0.0.1:{site.secure}{site.prefix}"
        player = Player(browser.new_page(), url, errors).visit("/?lang=fr").wait_for_copy()
        assert player.page.get_attribute("link[hreflang=de]", "href") == f"{url}/?lang=de"
        player.expects_failed_requests = True
        for server in site.servers:
            os.killpg(server.pid, signal.SIGKILL)
        player.visit("/learn/six").visit().pick("figure:cross")
        for _ in range(5):
            player.play(player.hint())
        assert player.status == "won"
    assert errors == []
