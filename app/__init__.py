"""Peg solitaire in the browser. `create_app` is the WSGI factory."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__version__ = "1.1.0"


def create_app(*, preload: bool = False) -> "Flask":
    """Make the application.

    `preload` unpacks the coach's tables now, so that workers forked later share them.
    """
    # Imported late, so that the lower layers can be used without loading Flask.
    from app.web.factory import build_app

    return build_app(preload=preload)
