"""The coach says what can still be reached from a position. docs/coach.md explains how.

Each question (`questions/`) asks a `Solver` about positions. The solver looks in the precomputed
`tables/` first, and runs a `search/` only for what they do not hold. Where several jumps are
equally good, `teaching/` picks those that a person can remember, and plans a whole win.
"""

from app.coach.answer import Outlook
from app.coach.classes import lost_starts
from app.coach.coach import Coach
from app.coach.questions.shortest import Shortest
from app.coach.search_limit import Busy, use_one_malloc_arena
from app.coach.tables import Tables

__all__ = ["Busy", "Coach", "Outlook", "Shortest", "Tables", "lost_starts", "use_one_malloc_arena"]
