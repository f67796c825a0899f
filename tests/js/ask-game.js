// Runs one of the core's functions for the Python tests. The arguments are its name, and the path
// of a JSON list of what to give it. The result is printed as JSON.

import { namedBoard } from "../../static/js/core/board.js";
import { Library } from "../../static/js/core/library.js";
import { Position } from "../../static/js/core/position.js";

const FUNCTIONS = {
  /** The pegs and the legal jumps at each position of each game. */
  positions: (board, games) =>
    games.map((jumps) =>
      Position.usual(namedBoard(board)).along(jumps)
        .map(({ pegs, legal }) => [[...pegs].sort(), legal])
    ),

  listingIds(described, library) {
    const boards = new Map(described.map((board) => [board.id, namedBoard(board)]));
    return new Library(boards, ...library).listings.map((each) => [each.puzzleId, each.puzzle.id]);
  },
};

const [name, path] = Deno.args;
console.log(JSON.stringify(FUNCTIONS[name](...JSON.parse(Deno.readTextFileSync(path)))));
