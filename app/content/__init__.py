"""Starts worth playing: the figures and the daily puzzle."""

from app.content.daily import daily
from app.content.figures import FIGURES

__all__ = ["FIGURES", "daily"]
