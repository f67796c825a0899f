"""The route that makes a QR code. The browser's tests scan its pictures."""

import pytest


@pytest.mark.parametrize(("length", "version"), [(17, 1), (18, 2), (2953, 40)])
def test_a_link_gets_the_smallest_code_that_holds_it(post, length, version):
    # ISO/IEC 18004 gives the capacities, 17 + 4 * version modules, and a margin of 4 all round.
    reply = post("qr-code", link="x" * length)
    assert reply["modules"] == 17 + 4 * version + 2 * 4
    assert "xxx" not in reply["svg"]


@pytest.mark.parametrize("link", ["", "x" * 2954, "é" * 2000, None])
def test_what_no_code_holds_is_refused(post, link):
    error = post("qr-code", link=link)["error"]
    assert (error["code"], "$.link" in error["message"]) == ("bad_request", True)
