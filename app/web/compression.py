"""Compresses pages and static files. API replies are too small to gain from it."""

import gzip
from functools import lru_cache

import brotli
from flask import Response, request

# A page is the same for all players of one language, so this holds nearly all that is asked for.
KEPT_REPLIES = 256


def compressed(response: Response) -> Response:
    response.vary.add("Accept-Encoding")
    if encoding := request.accept_encodings.best_match(["br", "gzip"]):
        response.data, response.content_encoding = _pack(response.data, encoding), encoding
    return response


@lru_cache(KEPT_REPLIES)
def _pack(data: bytes, encoding: str) -> bytes:
    """Both work at their highest quality, which is too slow to repeat for every request."""
    return bytes(brotli.compress(data)) if encoding == "br" else gzip.compress(data)
