"""Starts worth playing: the figures and the daily puzzle."""

from app.puzzles.daily import daily
from app.puzzles.figures import FIGURES

__all__ = ["FIGURES", "daily"]
