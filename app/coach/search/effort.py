"""How hard to search. Apart from the search itself, so that naming an effort loads no NumPy."""

# Beam widths to try in turn, until one gives a proof. None is no limit.
Effort = tuple[int | None, ...]
NARROW: Effort = (300,)
BEAMS: Effort = (*NARROW, 4000)
EXHAUSTIVE: Effort = (None,)

# So few pegs are always searched to the end, whatever it costs. It costs little.
ALWAYS_EXACT = 16
