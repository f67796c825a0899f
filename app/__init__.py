"""Peg solitaire in the browser. `create_app` is the WSGI factory."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__version__ = "2.0.0"


def create_app(*, preload: bool = False) -> "Flask":
    """Make the application.

    `preload` is for a server that forks its workers and runs nothing but this game. It unpacks the
    coach's tables now, so that the workers share them. With glibc it also makes the whole process
    use one malloc arena, so that the memory of a finished search goes back to the system.
    """
    # Imported late, so that the lower layers can be used without loading Flask.
    from app.web.factory import build_app

    return build_app(preload=preload)
