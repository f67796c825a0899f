"""What there is to play: data files, and the code that reads or builds them."""

from app.content.daily import daily, daily_at
from app.content.figures import figure_at, figures
from app.content.lessons import Lesson, Step, lessons
from app.content.library import Graded, library
from app.content.puzzle import Puzzle
from app.content.shortest_lines import shortest

__all__ = [
    "Graded",
    "Lesson",
    "Puzzle",
    "Step",
    "daily",
    "daily_at",
    "figure_at",
    "figures",
    "lessons",
    "library",
    "shortest",
]
