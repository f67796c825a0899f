"""A request whose host or query cannot be read gets 400, and never breaks the error page."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from werkzeug.test import TestResponse, create_environ, run_wsgi_app

from app.web.release import RELEASE_HEADER

# A page, and two ways to an error page: by routing, and by the check of the release.
PAGES = ["/guide", "/nowhere", "/guide?copy=another"]
BAD_HOSTS = [
    *["a..b", ".", "a" * 64, "xn--", "xn--a.example", "é.example", "a b", "a@b", "a/b"],
    *["[1:2]", "[::1", "a:x", "a:65536"],
]
HOST_PIECES = ["a", "1", "xn--", "XN--", "n3h", "-", "_", ".", ":", "[", "]", "::1", "80", "a" * 60]


def get(app, path, **environ):
    """Flask's test client reads the address itself, so it cannot send a bad one."""
    body, status, headers = run_wsgi_app(app, create_environ(path) | environ, buffered=True)
    return TestResponse(body, status, headers, request=None)


@pytest.mark.parametrize("host", BAD_HOSTS)
def test_a_host_that_cannot_be_part_of_a_url_is_refused(app, host):
    message = "The Host header is not a valid host name or address."
    for path in PAGES:
        response = get(app, path, HTTP_HOST=host)
        assert (response.status_code, response.text) == (400, f"{message}\n")
        assert response.headers[RELEASE_HEADER] == app.config["RELEASE"]
    response = get(app, "/api/boards", HTTP_HOST=host)
    assert response.status_code == 400
    assert response.json["error"] == {"code": "bad_request", "message": message}


@pytest.mark.parametrize(
    "host", ["Example.org.", "192.0.2.1:8033", "[::1]:8033", "xn--n3h.example", "peg_1:8001", ""]
)
def test_an_unusual_host_is_served(app, host):
    assert [get(app, path, HTTP_HOST=host).status_code for path in PAGES] == [200, 404, 404]
    assert get(app, "/api/boards", HTTP_HOST=host).status_code == 200


@settings(max_examples=250)
@given(host=st.lists(st.sampled_from(HOST_PIECES), max_size=6).map("".join))
def test_every_host_is_either_served_or_refused(app, host):
    statuses = [get(app, path, HTTP_HOST=host).status_code for path in ("/learn/card", "/nowhere")]
    assert statuses in ([200, 404], [400, 400])


@pytest.mark.parametrize("path", ["/guide", "/nowhere", "/api/daily"])
def test_a_query_that_is_not_utf_8_is_refused(app, path):
    response = get(app, path, QUERY_STRING="lang=\xff")
    assert response.status_code == 400
    assert "The query is not UTF-8." in response.text
