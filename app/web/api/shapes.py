"""The JSON form of each value. docs/api.md describes them."""

from functools import cache
from typing import Any

from app.coach import Outlook, floor_of
from app.rules import ONE_PEG, Board, Game, Jump, Position

Json = dict[str, Any]


def jumps(line: list[Jump] | tuple[Jump, ...]) -> list[str]:
    return [jump.name for jump in line]


def game(game: Game) -> Json:
    usual = game.start.bits == game.board.usual_start
    start = None if usual else game.start.pegs
    return {"board": game.board.id, "start": start, "jumps": jumps(game.jumps)}


def state(played: Game) -> Json:
    return {
        "game": game(played),
        "pegs": played.position.pegs,
        "legal": jumps(played.legal_jumps),
        "status": played.status,
    }


def outlook(outlook: Outlook) -> Json:
    return {"best": outlook.best, "at_least": outlook.at_least, "exact": outlook.exact}


@cache
def board(board: Board) -> Json:
    hopeful = [
        hole
        for hole in board.holes
        if floor_of(Position.without(board, [hole]), ONE_PEG) == ONE_PEG.pegs
    ]
    return {
        "id": board.id,
        "holes": board.holes,
        "lines": [[jump.origin, jump.over, jump.landing] for jump in board.jumps],
        "start": Position.usual(board).pegs,
        "points": {h: [round(p.real, 3), round(p.imag, 3)] for h, p in board.points.items()},
        "lost_starts": [hole for hole in board.holes if hole not in hopeful],
        # The first of each set of mirror images stands for the others.
        "winnable_starts": [
            hole
            for hole in hopeful
            if hole == min((turn[hole] for turn in board.symmetries), key=board.holes.index)
        ],
    }
