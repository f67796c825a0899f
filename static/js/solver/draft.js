// A position and a goal that the player is setting up. Each change gives a new draft.

import { Goal, ONE_PEG } from "../core/goal.js";
import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";

/**
 * Where the pegs came from. Only those that were copied "by hand" may have a mistake in them. The
 * others are from the "game" in Play, or were "given" in any other way.
 * @typedef {"by hand" | "game" | "given"} Source
 */

export class Draft {
  /**
   * @param {Position} start
   * @param {Goal} [goal]
   * @param {Source} [source]
   */
  constructor(start, goal = ONE_PEG, source = "by hand") {
    this.start = start;
    this.goal = goal;
    this.source = source;
    this.board = start.board;
    this.puzzle = Puzzle.at(start, goal);
  }

  /** @param {import("../core/board.js").Board} board */
  static emptyOn(board) {
    return new Draft(new Position(board, []));
  }

  /** @param {Pick<Puzzle, "start" | "goal">} puzzle */
  static given({ start, goal }) {
    return new Draft(start, goal, "given");
  }

  /** @param {import("../core/game.js").Game} game */
  static ofGame({ position, goal }) {
    return new Draft(position, goal, "game");
  }

  /**
   * A player who changes the pegs of their game is copying something else, so the game's goal goes.
   * @param {Iterable<string>} holes
   */
  withPegs(holes) {
    return new Draft(new Position(this.board, holes), this.source === "game" ? ONE_PEG : this.goal);
  }

  /** @param {string[]} holes with none, the goal is one peg anywhere */
  withGoal(holes) {
    const goal = holes.length ? new Goal(new Position(this.board, holes)) : ONE_PEG;
    return new Draft(this.start, goal, this.source === "game" ? "given" : this.source);
  }
}
