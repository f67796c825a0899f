"""The traditional figures of the English board, from easy to hard."""

from app.rules import ENGLISH, Game, Position

_PICTURES = {
    "cross": "... .X. ..XXX.. ...X... ...X... ... ...",
    "plus": "... .X. ...X... .XXXXX. ...X... .X. ...",
    "fireplace": "XXX XXX ..XXX.. ..X.X.. ....... ... ...",
    "pyramid": "... .X. ..XXX.. .XXXXX. XXXXXXX ... ...",
    "arrow": ".X. XXX .XXXXX. ...X... ...X... XXX XXX",
    "diamond": ".X. XXX .XXXXX. XXX.XXX .XXXXX. XXX .X.",
}

FIGURES = {id: Game.at(Position.from_picture(ENGLISH, rows)) for id, rows in _PICTURES.items()}
