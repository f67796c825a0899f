// Runs one of the page's functions for the Python tests. The arguments are its name, and the path
// of a JSON list of what to give it. The result is printed as JSON.

import { namedBoard } from "../../static/js/core/board.js";
import { Game } from "../../static/js/core/game.js";
import { Library } from "../../static/js/core/library.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";

const boardsOf = (described) => new Map(described.map((board) => [board.id, namedBoard(board)]));

const FUNCTIONS = {
  /** The pegs and the legal jumps at each position of each game. */
  positions: (board, games) =>
    games.map((jumps) =>
      Position.usual(namedBoard(board)).along(jumps)
        .map(({ pegs, legal }) => [[...pegs].sort(), legal])
    ),

  listingIds(described, library) {
    const { listings } = new Library(boardsOf(described), ...library);
    return listings.map((each) => [each.puzzleId, each.puzzle.id]);
  },

  /** Each game as text and as a picture, in the language of a catalogue's script. */
  async copies(catalogue, described, games) {
    new Function(catalogue)();
    const { writeGame, writePicture } = await import("../../static/js/ui/game-to-text.js");
    return games.map((sent) => new Game(Puzzle.of(boardsOf(described), sent), sent))
      .map((game) => [writeGame(game), writePicture(game)]);
  },
};

const [name, path] = Deno.args;
console.log(JSON.stringify(await FUNCTIONS[name](...JSON.parse(Deno.readTextFileSync(path)))));
